"""The game that `flipledger new-game` writes, imported from where it lies."""

import sys

from tests.support.samples import ROOT

sys.path.append(str(ROOT / "cli/template/src"))

from snow_fight import GAME
from snow_fight.rules import Rules, Throw

__all__ = ["GAME", "Rules", "Throw"]
