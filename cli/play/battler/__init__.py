"""battler in the terminal, on top of the public client."""
