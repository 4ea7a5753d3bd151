from flipledger.testing import GameKit

from snow_fight import GAME
from snow_fight.rules import CARDS


class TestRules(GameKit):
    """The kit checks that random matches end, replay exactly and leak nothing.

    Before you release, also pin `flipledger.testing.digest_of(GAME, 1)` in a test. It
    changes if you edit what stored matches depend on, such as the legal actions' order.
    """

    game = GAME

    def disguise(self, rules, state, seat, dice):
        """Change all that only this seat knows. No other seat may notice."""
        state.hands[seat] = [dice.choice(CARDS) for _ in state.hands[seat]]
