"""The game's id, and the versions of its rules, oldest first."""

from flipledger.engine import Game

from snow_fight.rules import Rules

GAME = Game("snow-fight", __name__, (Rules,))
