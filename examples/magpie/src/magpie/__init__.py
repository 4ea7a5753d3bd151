"""magpie: everybody plays a card face down, and the highest takes the trick."""

from flipledger.engine import Game
from magpie.v1 import MagpieV1
from magpie.v2 import MagpieV2

__version__ = "2.0"

GAME = Game("magpie", __name__, (MagpieV1, MagpieV2))
