"""Comparing the derived state with the service's lists, while the service goes on playing.

The lists are read between two checkpoints. A row that differs from the state at the first is a
mismatch, and is cleared if some leaf before the second makes it true.
"""

from collections.abc import AsyncIterator, Iterator
from itertools import count
from typing import NamedTuple

import msgspec

from flipledger.audit.competitions.seasons import SeasonScore
from flipledger.audit.faults import first_difference
from flipledger.audit.leaves import SeasonLeaf
from flipledger.audit.standings import CareerTotals
from flipledger.audit.whole import prizes, seasons, tournaments
from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.lists import Row, ServiceLists
from flipledger.audit.whole.source import CannotAudit, Source
from flipledger.audit.whole.state import Career, DerivedState, Match, OwnedCopy
from flipledger.engine.terms import Json

# For each list, the kind of stored value whose keys its rows have.
_BOARDS = {"board": "career", "accuracy": "career", "score": "score"}
_PUBLIC = _BOARDS | {"terms": "terms", "place": "place", "result": "result"}
_STAFF = {"career": "career", "copy": "copy", "move": "move", "match": "match"}


class Mismatch(NamedTuple):
    list_name: str
    key: str
    reported: Json | None


class Reconciliation:
    """Mismatches go in the store, since there may be one for every row. Each run clears them."""

    def __init__(self, source: Source, state: DerivedState) -> None:
        self._state = state
        self._store = state.store
        self._lists = ServiceLists(source)
        self._kinds = _PUBLIC | _STAFF if source.is_staff else _PUBLIC
        self._numbers = count()
        self.compared = 0

    async def read_lists(self) -> None:
        store = self._store
        store.clear("reported *")
        try:
            async for each in self._rows():
                if isinstance(each, Row):
                    self._compare(each)
                else:
                    self._note(each)
                store.touched.clear()
        except (KeyError, TypeError, AttributeError, ValueError) as error:
            raise CannotAudit(f"a list of the service's is malformed: {error!r}") from None
        for game in self._state.summary.card_sets.keys() - self._lists.games:
            self._note(Finding(f"game {game}", "in the log, and no longer served"))
        for list_name, kind in self._kinds.items():
            for key in store.keys(kind):
                if not store.get(f"reported seen {list_name}", key, bool):
                    self._record_if_mismatched(Mismatch(list_name, key, None))
                    store.touched.clear()
        store.clear("reported seen *")

    def after_leaf(self, touched: list[str]) -> None:
        for subject in set(map(_subject, touched)):
            for name, mismatch in self._store.items("reported dispute", Mismatch, f"{subject} "):
                # A board is paged by score, so paging can miss a player whose score changed.
                slipped = mismatch.reported is None and mismatch.list_name in _BOARDS
                if slipped or mismatch.reported == self._expected(mismatch.list_name, mismatch.key):
                    self._store.remove("reported dispute", name)

    def findings(self) -> Iterator[Finding]:
        yield from prizes.overdue(self._state)
        yield from tournaments.overdue(self._state)
        yield from (finding for _, finding in self._store.items("reported finding", Finding))
        for _, (list_name, key, reported) in self._store.items("reported dispute", Mismatch):
            expected = self._expected(list_name, key)
            if expected is None:
                text = msgspec.json.encode(reported).decode()
                problem = f"reported as {text}, with no leaf for it"
            elif reported is None:
                problem = "in the log, and missing from what the service reports"
            else:
                problem = _difference(expected, reported)
            yield Finding(f"{list_name} {key}", problem)

    async def _rows(self) -> AsyncIterator[Row | Finding]:
        store = self._store
        async for each in self._lists.read():
            yield each
        statuses = {key: row["status"] for key, row in store.items("terms", Json)}
        ended = {key for key, status in statuses.items() if status == "finished"}
        # Release 0.1.0 and its exports lack these lists, so ask only if the log has a competition.
        for name in ("seasons", "tournaments") if statuses else ():
            async for each in self._lists.read_terms(name):
                yield each
        for _, season in list(store.items("season", SeasonLeaf)):
            async for each in self._lists.read_season(season, season.id in ended):
                yield each
        for tournament_id in sorted(ended.intersection(store.keys("tournament"))):
            async for each in self._lists.read_standings(tournament_id):
                yield each

    def _compare(self, row: Row) -> None:
        """Repeated rows are compared too, so that a true row cannot hide a false one."""
        seen = f"reported seen {row.list_name}"
        if row.list_name not in _BOARDS and self._store.get(seen, row.key, bool):
            self._note(Finding(f"{row.list_name} {row.key}", "listed twice"))
        self._store.put(seen, row.key, True)
        self._record_if_mismatched(Mismatch(*row))
        self.compared += 1

    def _record_if_mismatched(self, mismatch: Mismatch) -> None:
        if mismatch.reported != self._expected(mismatch.list_name, mismatch.key):
            name = f"{_subject(mismatch.key)} {next(self._numbers):012}"
            self._store.put("reported dispute", name, mismatch)

    def _note(self, finding: Finding) -> None:
        self._store.put("reported finding", f"{next(self._numbers):012}", finding)

    def _expected(self, list_name: str, key: str) -> Json | None:
        store = self._store
        if list_name == "copy":
            held = store.get("copy", key, OwnedCopy)
            return {"game": held.game, "card": held.card, "owner": held.owner} if held else None
        if list_name in ("move", "terms", "place", "result"):
            return store.get(list_name, key, Json)
        if list_name == "score":
            return seasons.board_row(self._state, key, store.get("score", key, SeasonScore))
        if list_name == "match":
            match = store.get("match", key, Match)
            return match.listed | {"status": match.status} if match else None
        career = store.get("career", key, Career)
        game, _, player = key.partition(" ")
        if career is None or game not in self._lists.games:
            return None
        if list_name == "career":
            parts = ("tickets", "balances", "standing")
            return {part: msgspec.to_builtins(getattr(career, part)) for part in parts}
        if self._state.barred_reason(player):
            return None
        if list_name == "accuracy":
            return _accuracy_row(career.standing, self._lists.min_calls[game])
        return _rating_row(career.standing)


def _accuracy_row(standing: CareerTotals, min_calls: int) -> Json | None:
    made, right = standing.calls_made, standing.calls_right
    calls = {"made": made, "right": right, "accuracy": right / made if made else None}
    return calls if made >= min_calls else None


def _rating_row(standing: CareerTotals) -> Json | None:
    row = {name: getattr(standing, name) for name in ("rating", "wins", "losses", "draws")}
    row["auto_played"] = standing.tallies.get("human", {}).get("auto_played", 0)
    return row if standing.wins + standing.losses + standing.draws else None


def _difference(expected: Json, reported: Json) -> str:
    """A wrong status is named first, since all else follows from it."""
    statuses = [each.get("status") for each in (expected, reported)]
    found = first_difference(statuses[0], statuses[1], "status")
    return ": ".join(found or first_difference(expected, reported) or ())


def _subject(key: str) -> str:
    """The id at the end of a key: a player, a copy or a match."""
    return key.rpartition(" ")[2]
