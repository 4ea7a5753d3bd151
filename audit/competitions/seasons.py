"""A season's own ratings, which begin afresh and move by the usual formula."""

from collections.abc import Sequence

from flipledger.audit.rating_limits import CHOSEN_POINTS_A_DAY, added_to
from flipledger.audit.ratings import FIRST_RATING, rate
from flipledger.audit.receipts import Receipt
from flipledger.engine.shop import DAY_MS
from flipledger.engine.terms import Data
from flipledger.events.records import Origin


class SeasonScore(Data, frozen=True):
    """`chosen` is the points netted on `day` from rivals whom the player chose."""

    rating: int = FIRST_RATING
    wins: int = 0
    losses: int = 0
    draws: int = 0
    auto_played: int = 0
    day: int = 0
    chosen: int = 0

    @property
    def is_on_the_board(self) -> bool:
        return self.wins + self.losses + self.draws > 0


def scores_after(
    before: Sequence[SeasonScore], receipt: Receipt, origin: Origin
) -> list[SeasonScore]:
    """Each seat's score once a rated match is counted."""
    after = []
    changes = rate(receipt, [score.rating for score in before], "rated")
    for seat, (was, change) in enumerate(zip(before, changes, strict=True)):
        gain = (change.after or 0) - was.rating
        day, chosen = added_to((was.day, was.chosen), 0, receipt.settled_ms // DAY_MS)
        if origin != "queue":
            # A strong player gains little lifetime rating, so that limit would not bound this.
            gain = min(gain, CHOSEN_POINTS_A_DAY - chosen)
            chosen += gain
        counts_as = receipt.result.counts_as(seat) if change.rated else None
        after.append(
            SeasonScore(
                was.rating + gain,
                was.wins + (counts_as == "wins"),
                was.losses + (counts_as == "losses"),
                was.draws + (counts_as == "draws"),
                was.auto_played + receipt.auto_played[seat],
                day,
                chosen,
            )
        )
    return after
