"""Scheduling seasons, and ending each when its time is over."""

from dataclasses import dataclass
from typing import Annotated, Any

import msgspec

from flipledger.audit.leaves import SeasonEndLeaf, SeasonLeaf
from flipledger.client.competition_documents import Season
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Pool
from flipledger.service.careers import final_places, freeze_boards
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.competitions.prizes import Prizes, award, check_prizes
from flipledger.service.log import add_leaf
from flipledger.service.runtime import (
    NEWEST,
    Clock,
    Id,
    Page,
    Problem,
    TimeMs,
    id_pattern,
    matching,
    new_id,
    not_found,
)
from flipledger.service.settings import Settings
from flipledger.service.text import Line
from flipledger.service.trail import Explained
from flipledger.service.webhooks import SeasonEnded, enqueue_webhook


class NewSeason(Explained, frozen=True, kw_only=True):
    """It counts the rated matches that settle from `starts_ms` until just before `ends_ms`."""

    game: str
    name: Line
    starts_ms: TimeMs
    ends_ms: TimeMs
    prizes: Prizes = ()


class SeasonsPage(Page[Annotated[str, matching(id_pattern("s"))]], frozen=True, kw_only=True):
    game: Id | None = None


class SeasonList(msgspec.Struct):
    seasons: list[Season]
    next_cursor: str | None


@dataclass(eq=False)
class Seasons:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets

    async def schedule(self, db: Connection, new: NewSeason) -> Season:
        game = find_offered(self._settings, new.game)
        check_prizes(self._card_sets.rules(game), new.prizes)
        if new.ends_ms <= max(new.starts_ms, self._clock()):
            detail = "body.ends_ms: a time in Unix ms, later than now and than `starts_ms`"
            raise Rejected("invalid_body", detail)
        await freeze_boards(db)
        if other := await db.fetchrow(
            """SELECT id, name FROM seasons
               WHERE game = $1 AND status <> 'cancelled' AND starts_ms < $3 AND $2 < ends_ms""",
            *(game.id, new.starts_ms, new.ends_ms),
        ):
            raise Rejected("seasons_overlap", f"it overlaps {other['name']!r}, {other['id']}")
        now_ms = self._clock()
        leaf = SeasonLeaf(
            now_ms, new_id("s", now_ms), game.id, new.starts_ms, new.ends_ms, new.prizes
        )
        row = await db.fetchrow(
            "INSERT INTO seasons VALUES ($1, $2, $3, $4, $5, $6, 'open', $7) RETURNING *",
            *(leaf.id, game.id, new.name, new.starts_ms, new.ends_ms, new.prizes),
            await add_leaf(db, leaf),
        )
        return self._document(row)

    async def read(self, page: SeasonsPage) -> SeasonList:
        rows = await self._pool.fetch(
            """SELECT * FROM seasons WHERE id < $1 AND game = coalesce($2, game)
               ORDER BY id DESC LIMIT $3""",
            *(page.cursor or NEWEST, page.game, page.limit + 1),
        )
        return SeasonList(*page.cut(list(map(self._document, rows)), lambda season: season.id))

    async def cancel(self, season_id: str) -> Season:
        async with self._pool.transaction() as db:
            await freeze_boards(db)
            if (row := await db.fetchrow("SELECT * FROM seasons WHERE id = $1", season_id)) is None:
                raise not_found("season", season_id)
            if row["status"] == "open" and (now_ms := self._clock()) < row["ends_ms"]:
                return await self._end(db, row, now_ms, cancelled=True)
        if row["status"] != "cancelled":
            raise Problem(409, "season_over", "the season's time is over, and its prizes are due")
        return self._document(row)

    async def end_those_over(self) -> None:
        due = "SELECT * FROM seasons WHERE status = 'open' AND ends_ms <= $1 LIMIT 1"
        if await self._pool.fetchrow(due, self._clock()):
            async with self._pool.transaction() as db:
                await freeze_boards(db)
                if row := await db.fetchrow(due, self._clock()):
                    await self._end(db, row, self._clock(), cancelled=False)

    async def _end(self, db: Connection, row: Any, now_ms: int, *, cancelled: bool) -> Season:
        season_id = row["id"]
        if not cancelled:
            prizes = msgspec.convert(row["prizes"], Prizes)
            last_place = max((prize.to_place for prize in prizes), default=0)
            places = await final_places(db, season_id, last_place)
            await award(db, season_id, row["game"], prizes, places)
        leaf = await add_leaf(db, SeasonEndLeaf(now_ms, season_id, cancelled))
        await enqueue_webhook(db, now_ms, SeasonEnded(season_id, row["game"], cancelled))
        query = "UPDATE seasons SET (status, end_leaf) = ($2, $3) WHERE id = $1 RETURNING *"
        status = "cancelled" if cancelled else "finished"
        return self._document(await db.fetchrow(query, season_id, status, leaf))

    def _document(self, row: Any) -> Season:
        begun = "running" if row["starts_ms"] <= self._clock() else "scheduled"
        status = begun if row["status"] == "open" else row["status"]
        return msgspec.convert({**row, "status": status}, Season)
