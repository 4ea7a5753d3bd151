"""regatta: collect boats, bring five, and choose in secret which one sails in each wind."""

from flipledger.engine import Game
from regatta.v1 import RegattaV1

__version__ = "1.0"

REFUSALS = {"invalid_deck": "A deck is five different boats of the card set."}

GAME = Game("regatta", __name__, (RegattaV1,), ai_name="Old Salt", refusals=REFUSALS)
