"""What seasons and tournaments share: their terms, their end, and the prizes that are then due."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

import msgspec

from flipledger.audit.competitions.prizes import Prize, prize_for
from flipledger.audit.leaves import PrizeLeaf, SeasonLeaf, TournamentLeaf
from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.state import DerivedState, Move
from flipledger.engine.terms import Json, as_json

# A service ends a season and pays within seconds, so a delay this long is a finding.
OVERDUE_MS = 3_600_000

# The fields that a leaf of terms shares with the service's lists.
TERMS = "game", "format", "options", "starts_ms", "ends_ms", "show_up_s", "max_players", "prizes"


class DuePrize(msgspec.Struct):
    game: str
    place: int
    prize: Prize
    since_ms: int


def note_status(state: DerivedState, terms: SeasonLeaf | TournamentLeaf, status: str) -> None:
    """Store a competition's expected row in the service's list. It is `open` until it ends."""
    leaf = as_json(terms)
    row = {name: leaf[name] for name in TERMS if name in leaf}
    state.store.put("terms", terms.id, row | {"status": status})


def award(
    state: DerivedState,
    terms: SeasonLeaf | TournamentLeaf,
    rows: Mapping[str, Json],
    eligible: Collection[str],
) -> None:
    """Store each player's final row, which has their `place`, and what they are owed."""
    for player, row in rows.items():
        key = f"{terms.id} {player}"
        prize = prize_for(terms.prizes, row["place"])
        if prize and player in eligible and not state.barred_reason(player):
            due = DuePrize(terms.game, row["place"], prize, state.summary.last_ms)
            state.store.put("due_prize", key, due)
            row = row | {"won_prize": True} if "won_prize" in row else row
        state.store.put("place", key, row)
    note_status(state, terms, "finished")


def pay(state: DerivedState, leaf: PrizeLeaf) -> None:
    key = f"{leaf.competition} {leaf.player}"
    if due := state.store.get("due_prize", key, DuePrize):
        state.store.remove("due_prize", key)
        paid = leaf.game, leaf.place, Counter(copy.card for copy in leaf.copies), leaf.money
        owed = due.game, due.place, Counter(due.prize.cards), due.prize.money
        state.require(paid == owed, f"this is not the prize for place {due.place}")
    else:
        state.add_finding(f"{leaf.player} is owed no prize from {leaf.competition}")
    for copy in leaf.copies:
        state.mint(leaf.game, copy, Move(None, leaf.player, "prize", leaf.at_ms))
    if leaf.money:
        state.change_balance(leaf.game, leaf.player, leaf.money, +1)


def overdue(state: DerivedState) -> Iterator[Finding]:
    """Findings for leaves that are overdue. A later leaf can clear them, so none is stored."""
    long_ago_ms = state.summary.last_ms - OVERDUE_MS
    for key, due in state.store.items("due_prize", DuePrize):
        if due.since_ms < long_ago_ms:
            yield Finding(f"prize {key}", f"the prize for place {due.place} has not been paid")
    for _, season in state.store.items("open_season", SeasonLeaf):
        if season.ends_ms < long_ago_ms:
            yield Finding(f"season {season.id}", "its time is over, and it has not been ended")
