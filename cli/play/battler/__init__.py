"""battler's own screens, which extend those that every game shares."""
