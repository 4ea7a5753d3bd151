"""The limits of rating formula 2, which decide at the deal whether a match is rated.

They use two kinds of sum for each UTC day. The sum whose key is two players' ids counts their rated
results as rivals. The sum whose key is one id is that player's net gain from rivals they chose.
"""

from collections.abc import Mapping, Sequence
from itertools import combinations

from flipledger.audit.ratings import MEETINGS_A_DAY, pairing_key
from flipledger.audit.receipts import Receipt
from flipledger.events.records import Origin, Rating

CHOSEN_POINTS_A_DAY = 150

# A day, and the sum on that day.
DailySum = tuple[int, int]


def keys_of(players: Sequence[str]) -> list[str]:
    """The keys of the sums that `rating_for` needs."""
    return [*players, *map(pairing_key, combinations(players, 2))]


def rating_for(
    players: Sequence[str], origin: Origin, sums: Mapping[str, DailySum], today: int
) -> Rating:
    totals = {key: total for key, (day, total) in sums.items() if day >= today}
    if any(totals.get(pairing_key(two), 0) >= MEETINGS_A_DAY for two in combinations(players, 2)):
        return "daily_limit"
    if origin != "queue" and any(totals.get(it, 0) >= CHOSEN_POINTS_A_DAY for it in players):
        return "gain_limit"
    return "rated"


def additions(receipt: Receipt, origin: Origin) -> dict[str, int]:
    """What a rated match adds to the sums."""
    added = {}
    for seat, (player, change) in enumerate(zip(receipt.players, receipt.ratings, strict=True)):
        for rival in receipt.result.rivals_of(seat):
            added[pairing_key([player, receipt.players[rival]])] = 1
        if player and origin != "queue":
            added[player] = (change.after or 0) - (change.before or 0)
    return added


def added_to(before: DailySum | None, amount: int, today: int) -> DailySum:
    day, total = before or (today, 0)
    # Nodes' clocks differ a little, and a day must not begin twice.
    return (day, total + amount) if day >= today else (today, amount)
