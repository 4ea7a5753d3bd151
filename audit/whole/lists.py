"""Reading the service's boards and lists as rows to compare with the derived state."""

from collections.abc import AsyncIterator, Callable
from typing import Any, NamedTuple

from flipledger.audit.leaves import SeasonLeaf
from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.prizes import TERMS
from flipledger.audit.whole.source import Source, pages, path_segment, read_json
from flipledger.engine.terms import Json


class Row(NamedTuple):
    list_name: str
    key: str
    fields: Json


class ServiceLists:
    """`read` fills in `games` and `min_calls` before it yields a row that depends on them."""

    def __init__(self, source: Source) -> None:
        self._source = source
        self.games: list[str] = []
        self.min_calls: dict[str, int] = {}

    async def read(self) -> AsyncIterator[Row | Finding]:
        served = await read_json(self._source, "/v1/games", "reported/games.json")
        self.games = [game["id"] for game in served["games"]]
        # A game that is off the menu still has its boards. Release 0.1.0 offered every game.
        self.games += served.get("not_offered", [])
        for game in self.games:
            async for each in self._board("board", game, game, "", _rating_row):
                yield each
            async for each in self._board("accuracy", game, game, "/accuracy", _accuracy_row):
                yield each
        for name, row_of in _STAFF_LISTS.items() if self._source.is_staff else ():
            async for page in pages(self._source, f"/v1/audit/{name}", f"reported/{name}"):
                for entry in page[name]:
                    yield row_of(entry)

    async def read_season(
        self, season: SeasonLeaf, has_ended: bool
    ) -> AsyncIterator[Row | Finding]:
        list_name, row_of = ("place", _final_row) if has_ended else ("score", _rating_row)
        suffix = f"?season={path_segment(season.id)}"
        async for each in self._board(list_name, season.game, season.id, suffix, row_of):
            yield each

    async def read_standings(self, tournament_id: str) -> AsyncIterator[Row]:
        name = path_segment(tournament_id)
        served = await read_json(self._source, f"/v1/tournaments/{name}", f"reported/{name}.json")
        for it in served["standings"]:
            fields = _pick(it, "place", "points", "tiebreaks", "won_prize")
            yield Row("place", f"{tournament_id} {it['player_id']}", fields)
        for each in served["rounds"]:
            for it in each["pairings"]:
                key = f"{tournament_id} {each['number']} {it['board']}"
                yield Row("result", key, _pick(it, "players", "results", "forfeited"))

    async def read_terms(self, name: str) -> AsyncIterator[Row]:
        """`name` is "seasons" or "tournaments"."""
        async for page in pages(self._source, f"/v1/{name}", f"reported/{name}"):
            for it in page[name]:
                status = it["status"] if it["status"] in ("finished", "cancelled") else "open"
                fields = {field: it[field] for field in TERMS if field in it}
                yield Row("terms", str(it["id"]), fields | {"status": status})

    async def _board(
        self,
        list_name: str,
        game: str,
        key: str,
        suffix: str,
        scored: Callable[[Json], tuple[int, Json]],
    ) -> AsyncIterator[Row | Finding]:
        """Read a board and check its order. A player whose score falls may be on two pages."""
        route, last = f"/v1/leaderboards/{path_segment(game)}{suffix}", None
        async for page in pages(self._source, route, f"reported/{path_segment(key)}-{list_name}"):
            if list_name == "accuracy":
                self.min_calls[game] = int(page["min_calls"])
            on_page = set()
            for entry in page["entries"]:
                player, (score, fields) = entry["player_id"], scored(entry)
                if player in on_page or last == (-score, player):
                    yield Finding(f"{list_name} {key} {player}", "listed twice")
                elif last and last > (-score, player):
                    yield Finding(f"{list_name} {key} {player}", f"out of order, below {last[1]}")
                on_page.add(player)
                last = -score, player
                yield Row(list_name, f"{key} {player}", fields)


def _rating_row(entry: Json) -> tuple[int, Json]:
    return entry["rating"], _pick(entry, "rating", "wins", "losses", "draws", "auto_played")


def _final_row(entry: Json) -> tuple[int, Json]:
    rating, fields = _rating_row(entry)
    return rating, fields | _pick(entry, "place")


def _accuracy_row(entry: Json) -> tuple[int, Json]:
    """The accuracy board is sorted by accuracy in whole millionths."""
    calls = _pick(entry["calls"], "made", "right", "accuracy")
    return int(calls["right"]) * 1_000_000 // max(calls["made"], 1), calls


def _copy(copy: Json) -> Row:
    return Row("copy", str(copy["id"]), _pick(copy, "game", "card", "owner"))


def _move(move: Json) -> Row:
    fields = _pick(move, "from", "to", "cause", "at_ms", "match_id", "flip")
    return Row("move", f"{move['step']} of {move['copy']}", fields)


def _career(career: Json) -> Row:
    fields = _pick(career, "tickets", "balances", "standing")
    return Row("career", f"{career['game']} {career['player_id']}", fields)


def _match(match: Json) -> Row:
    status, seats = match["status"], match["seats"]
    fields = _pick(match, "game", "opened_ms", "settled_ms", "result") | {
        "status": status if status in ("settled", "void") else "open",
        "players": [seat["player_id"] for seat in seats],
        "kinds": [seat["kind"] for seat in seats],
    }
    if status == "settled":
        fields |= _pick(match, "rules_version", "options")
        fields["auto_played"] = [seat["auto_played"] for seat in seats]
    return Row("match", str(match["id"]), fields)


def _pick(fields: Any, *names: str) -> Json:
    return {name: fields[name] for name in names}


_STAFF_LISTS = {"copies": _copy, "moves": _move, "careers": _career, "matches": _match}
