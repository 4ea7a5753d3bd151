"""How the computer wizards and the Keeper decide."""
