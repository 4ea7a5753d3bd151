"""A player's results in one game, as their receipts add up."""

from collections import Counter

import msgspec

from flipledger.audit.campaigns import progress_after
from flipledger.audit.ratings import FIRST_RATING
from flipledger.audit.receipts import Receipt
from flipledger.engine.outcome import CALLS_MADE, CALLS_RIGHT
from flipledger.engine.terms import Data, Json, Seat, opponent_of


class Standing(Data, frozen=True):
    """`wins`, `losses` and `draws` are rated ones; `tallies` has all, by kind of opponent.

    `progress` is that of the game's campaign, once a match has moved it.
    """

    rating: int = FIRST_RATING
    wins: int = 0
    losses: int = 0
    draws: int = 0
    calls_made: int = 0
    calls_right: int = 0
    tallies: dict[str, dict[str, int]] = msgspec.field(default_factory=dict)
    progress: Json | None = None

    def after(self, receipt: Receipt, seat: Seat) -> "Standing":
        change, earned = receipt.ratings[seat], receipt.result.tallies[seat]
        counts_as = receipt.result.counts_as(seat)
        rated_as = counts_as if change.rated else None
        opponent = opponent_of(receipt.kinds)
        totals = Counter(self.tallies.get(opponent, {}))
        totals.update({"matches": 1, counts_as: 1, "auto_played": int(receipt.auto_played[seat])})
        totals.update(earned)
        return Standing(
            self.rating if change.after is None else change.after,
            self.wins + (rated_as == "wins"),
            self.losses + (rated_as == "losses"),
            self.draws + (rated_as == "draws"),
            self.calls_made + earned.get(CALLS_MADE, 0),
            self.calls_right + earned.get(CALLS_RIGHT, 0),
            self.tallies | {opponent: dict(totals)},
            progress_after(self.progress, receipt, seat),
        )
