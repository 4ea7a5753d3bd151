"""Checking each match's ratings, and the daily limits on them, against all that went before."""

from flipledger.audit import rating_limits
from flipledger.audit.faults import first_difference
from flipledger.audit.installed import installed_rules
from flipledger.audit.leaves import OpeningLeaf
from flipledger.audit.rating_limits import DailySum
from flipledger.audit.ratings import MEETINGS_A_DAY, is_ratable, pairing_key, rate
from flipledger.audit.receipts import Receipt
from flipledger.audit.whole.state import DerivedState, Match
from flipledger.engine.shop import DAY_MS
from flipledger.engine.terms import as_json
from flipledger.events.records import Rating


def check_opening(state: DerivedState, leaf: OpeningLeaf) -> None:
    if leaf.rating is None:
        return
    state.summary.rating_formula = 2
    players = [seat.player for seat in leaf.seats if seat.player]
    sums = {key: _sum(state, leaf.game, key) for key in rating_limits.keys_of(players)}
    due = rating_limits.rating_for(players, leaf.origin or "challenge", sums, leaf.at_ms // DAY_MS)
    # The options are known only from the receipt.
    state.require(leaf.rating in (due, "options"), f"its `rating` should be {due!r}")


def check_receipt(state: DerivedState, receipt: Receipt, match: Match | None) -> None:
    rating = _rating(state, receipt, match) if is_ratable(receipt) else None
    careers = [state.career(receipt.game, player) if player else None for player in receipt.players]
    due = rate(receipt, [career.standing.rating if career else None for career in careers], rating)
    expected, found = ([as_json(change) for change in each] for each in (due, receipt.ratings))
    if difference := first_difference(expected, found, "ratings"):
        state.add_finding(": ".join(difference))
    if rating == "rated" and match and match.opening:
        added = rating_limits.additions(receipt, match.opening.origin or "challenge")
        for key, amount in added.items():
            _add(state, "rating_sum", receipt, key, amount)
    for seat, (player, career) in enumerate(zip(receipt.players, careers, strict=True)):
        if player and career:
            career.standing = career.standing.after(receipt, seat)
            state.save_career(receipt.game, player, career)


def _rating(state: DerivedState, receipt: Receipt, match: Match | None) -> Rating | None:
    if state.summary.rating_formula == 1:
        meetings = _add(state, "meeting", receipt, pairing_key(receipt.players), 1)
        return "daily_limit" if meetings > MEETINGS_A_DAY else None
    if match is None or match.opening is None:
        return None
    if (rating := match.opening.rating) is None:
        state.require(match.rating_formula == 1, "its opening does not say whether it is rated")
    elif installed_rules(receipt.game, receipt.rules_version).may_rate(receipt.options):
        if rating == "options":
            # This is only a remark, since a game may later rate more options.
            state.add_remark("unrated", "it was not rated for its options, which the game rates")
    else:
        state.require(rating == "options", "the game does not rate its options")
    return rating


def _sum(state: DerivedState, game: str, key: str) -> DailySum:
    return state.store.get("rating_sum", f"{game} {key}", tuple[int, int]) or (0, 0)


def _add(state: DerivedState, kind: str, receipt: Receipt, key: str, amount: int) -> int:
    before = state.store.get(kind, f"{receipt.game} {key}", tuple[int, int])
    after = rating_limits.added_to(before, amount, receipt.settled_ms // DAY_MS)
    state.store.put(kind, f"{receipt.game} {key}", after)
    return after[1]
