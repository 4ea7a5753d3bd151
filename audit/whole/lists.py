"""The service's boards and lists, as lines that can be held against the books."""

from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.source import Source, pages, read_json, segment
from flipledger.engine.terms import Json


class Line(NamedTuple):
    report: str
    key: str
    fields: Json


class Lists:
    """`games` and `min_calls` are known once the lines that depend on them are read."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.games: list[str] = []
        self.min_calls: dict[str, int] = {}

    async def read(self) -> AsyncIterator[Line | Finding]:
        served = await read_json(self._source, "/v1/games", "reported/games.json")
        self.games = [game["id"] for game in served["games"]]
        for game in self.games:
            async for each in self._board("board", game, "", _rated):
                yield each
            async for each in self._board("accuracy", game, "/accuracy", _accurate):
                yield each
        for name, line_of in _STAFF_LISTS.items() if self._source.is_staff else ():
            async for page in pages(self._source, f"/v1/audit/{name}", f"reported/{name}"):
                for entry in page[name]:
                    yield line_of(entry)

    async def _board(
        self, report: str, game: str, suffix: str, scored: Callable[[Json], tuple[int, Json]]
    ) -> AsyncIterator[Line | Finding]:
        """A player whose score fell between two pages is on both, but is never twice on one."""
        route, last = f"/v1/leaderboards/{segment(game)}{suffix}", None
        async for page in pages(self._source, route, f"reported/{segment(game)}-{report}"):
            if report == "accuracy":
                self.min_calls[game] = int(page["min_calls"])
            on_page = set()
            for entry in page["entries"]:
                player, (score, fields) = entry["player_id"], scored(entry)
                if player in on_page or last == (-score, player):
                    yield Finding(f"{report} {game} {player}", "listed twice")
                elif last and last > (-score, player):
                    yield Finding(f"{report} {game} {player}", f"out of order, below {last[1]}")
                on_page.add(player)
                last = -score, player
                yield Line(report, f"{game} {player}", fields)


def _rated(entry: Json) -> tuple[int, Json]:
    return entry["rating"], _only(entry, "rating", "wins", "losses", "draws", "auto_played")


def _accurate(entry: Json) -> tuple[int, Json]:
    """That board ranks by whole millionths."""
    calls = _only(entry["calls"], "made", "right", "accuracy")
    return int(calls["right"]) * 1_000_000 // max(calls["made"], 1), calls


def _copy(copy: Json) -> Line:
    return Line("copy", str(copy["id"]), _only(copy, "game", "card", "owner"))


def _move(move: Json) -> Line:
    fields = _only(move, "from", "to", "cause", "at_ms", "match_id", "flip")
    return Line("move", f"{move['step']} of {move['copy']}", fields)


def _career(career: Json) -> Line:
    fields = _only(career, "tickets", "balances", "standing")
    return Line("career", f"{career['game']} {career['player_id']}", fields)


def _match(match: Json) -> Line:
    status, seats = match["status"], match["seats"]
    fields = _only(match, "game", "opened_ms", "settled_ms", "result") | {
        "status": status if status in ("settled", "void") else "open",
        "players": [seat["player_id"] for seat in seats],
        "kinds": [seat["kind"] for seat in seats],
    }
    if status == "settled":
        fields |= _only(match, "rules_version", "options")
        fields["auto_played"] = [seat["auto_played"] for seat in seats]
    return Line("match", str(match["id"]), fields)


def _only(fields: Any, *names: str) -> Json:
    return {name: fields[name] for name in names}


_STAFF_LISTS = {"copies": _copy, "moves": _move, "careers": _career, "matches": _match}
