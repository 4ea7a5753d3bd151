"""Who won a finished match, and why."""

from flipledger.engine.conquer.table import Table
from flipledger.engine.outcome import Outcome, places_for
from flipledger.engine.terms import Seat

TALLIES = ("flips", "attacks", "sales", "purchases")


def outcome_of(table: Table) -> Outcome:
    winner, reason = _verdict(table)
    return Outcome(
        places=places_for(winner),
        reason=reason,
        tallies=tuple({name: player.tallies[name] for name in TALLIES} for player in table.players),
    )


def _verdict(table: Table) -> tuple[Seat | None, str]:
    if table.crossed_by is not None:
        return table.crossed_by, "crossed"
    land = [table.owners.count(seat) for seat in (0, 1)]
    tokens = [player.tokens for player in table.players]
    for reason, scores in (("most_cards", land), ("most_tokens", tokens)):
        if scores[0] != scores[1]:
            return scores.index(max(scores)), reason
    return None, "draw"
