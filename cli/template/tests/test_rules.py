from flipledger.testing import GameKit

from snow_fight import GAME
from snow_fight.rules import CARDS


class TestRules(GameKit):
    """The kit checks that random matches end, replay exactly and leak nothing."""

    game = GAME

    def disguise(self, rules, state, seat, dice):
        """Change all that only this seat knows. No other seat may notice."""
        state.hands[seat] = [dice.choice(CARDS) for _ in state.hands[seat]]
