"""Applying a season's leaves, and counting receipts toward its board."""

from flipledger.audit.competitions.prizes import places_by
from flipledger.audit.competitions.seasons import SeasonScore, scores_after
from flipledger.audit.leaves import SeasonEndLeaf, SeasonLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.whole import prizes
from flipledger.audit.whole.state import DerivedState
from flipledger.engine.terms import Json
from flipledger.events.records import Origin


def schedule(state: DerivedState, leaf: SeasonLeaf) -> None:
    state.require(not state.store.get("season", leaf.id, SeasonLeaf), "it is scheduled twice")
    for other in _open_seasons(state, leaf.game):
        is_apart = other.ends_ms <= leaf.starts_ms or leaf.ends_ms <= other.starts_ms
        state.require(is_apart, f"it overlaps the season {other.id}")
    state.store.put("season", leaf.id, leaf)
    prizes.note_status(state, leaf, "open")
    state.store.put("open_season", f"{leaf.game} {leaf.id}", leaf)


def count(state: DerivedState, receipt: Receipt, origin: Origin) -> None:
    """Count a rated match toward the season in which it settled."""
    for season in _open_seasons(state, receipt.game):
        if season.starts_ms <= receipt.settled_ms < season.ends_ms:
            keys = [f"{season.id} {player}" for player in receipt.players]
            before = [state.store.get("score", key, SeasonScore) or SeasonScore() for key in keys]
            for key, score in zip(keys, scores_after(before, receipt, origin), strict=True):
                state.store.put("score", key, score)


def end(state: DerivedState, leaf: SeasonEndLeaf) -> None:
    season = state.store.get("season", leaf.season, SeasonLeaf)
    if season is None or not _is_open(state, season):
        raise ValueError(f"the season {leaf.season} is not open")
    state.store.remove("open_season", f"{season.game} {season.id}")
    scores = dict(state.store.items("score", SeasonScore, f"{season.id} "))
    for key in scores:
        state.store.remove("score", key)
    state.store.touched += scores
    if leaf.cancelled:
        state.require(leaf.at_ms < season.ends_ms, "the season is cancelled after its end")
        prizes.note_status(state, season, "cancelled")
        state.add_remark("cancelled", f"the operator cancelled the season {season.id}")
        return
    state.require(leaf.at_ms >= season.ends_ms, "the season is ended early")
    rows = {key.partition(" ")[2]: board_row(state, key, score) for key, score in scores.items()}
    listed = {player: row for player, row in rows.items() if row}
    places = places_by({player: (row["rating"],) for player, row in listed.items()})
    prizes.award(state, season, {it: listed[it] | {"place": places[it]} for it in listed}, listed)


def board_row(state: DerivedState, key: str, score: SeasonScore | None) -> Json | None:
    if not (score and score.is_on_the_board) or state.barred_reason(key.partition(" ")[2]):
        return None
    names = "rating", "wins", "losses", "draws", "auto_played"
    return {name: getattr(score, name) for name in names}


def _is_open(state: DerivedState, season: SeasonLeaf) -> bool:
    return season in _open_seasons(state, season.game)


def _open_seasons(state: DerivedState, game: str) -> list[SeasonLeaf]:
    return [season for _, season in state.store.items("open_season", SeasonLeaf, f"{game} ")]
