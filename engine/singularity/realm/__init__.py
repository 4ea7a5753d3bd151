"""The realm: singularity's campaign.

Only what a player has done is stored: which regions have opened, who holds each convergence that
has been played for, and the cores. Ladders, tables and names are rolled afresh from the player's id
whenever they are needed, each from a stream of its own.
"""
