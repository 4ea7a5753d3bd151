"""A player's campaign: the terms of its matches, where it stands, and its chronicle."""

from dataclasses import dataclass
from typing import Any

import msgspec

from flipledger.audit.campaigns import campaign_match, read_progress
from flipledger.audit.receipts import Receipt
from flipledger.client.shapes import GameChapter, GameProgress
from flipledger.engine.campaign import AnyCampaign
from flipledger.engine.games import Game
from flipledger.engine.terms import Options, Rejected
from flipledger.events.archive import complete_notes
from flipledger.events.database import Pool
from flipledger.service.careers import Career, read_careers
from flipledger.service.matches import Matches
from flipledger.service.runtime import NEWEST, MatchCursor, Page, not_found

# One page looks through no more of a player's matches than this.
MAX_SEARCHED = 1000
# They are read this many at a time, so that a short page is cheap and a long one blocks nobody.
BATCH = 25
_MATCHES_BEFORE = """
SELECT match_id, match_status(match_id) AS status,
       (SELECT note FROM receipts r WHERE r.match_id = seats.match_id)
FROM seats WHERE player_id = $1 AND game = $2 AND match_id < $3
ORDER BY match_id DESC LIMIT $4
"""


class CampaignDocument(msgspec.Struct):
    game: str
    progress: GameProgress


class Chronicle(msgspec.Struct):
    """A page may be short, or empty, and still have a `next_cursor`."""

    game: str
    chapters: list[GameChapter]
    next_cursor: str | None


ChroniclePage = Page[MatchCursor]


@dataclass(eq=False)
class Campaigns:
    _pool: Pool
    _matches: Matches

    async def progress(self, game: Game, player: str) -> CampaignDocument:
        campaign, career = _campaign_of(game), await self._settled_career(game, player)
        progress = read_progress(campaign, career.progress if career else None, player)
        return CampaignDocument(game.id, campaign.show(progress))

    async def chronicle(self, game: Game, player: str, query: ChroniclePage) -> Chronicle:
        _campaign_of(game)
        await self._settled_career(game, player)
        chapters: list[Any] = []
        cursor = query.cursor or NEWEST
        for _ in range(MAX_SEARCHED // BATCH):
            rows = await self._pool.fetch(_MATCHES_BEFORE, player, game.id, cursor, BATCH)
            settled = {match_id: note for match_id, status, note in rows if status == "settled"}
            notes = await complete_notes(self._pool, settled)
            for match_id, *_ in rows:
                note = notes.get(match_id)
                if note and (chapter := _chapter(Receipt.read(note), player)):
                    if len(chapters) == query.limit:
                        return Chronicle(game.id, chapters, cursor)
                    chapters.append(chapter)
                cursor = match_id
            if len(rows) < BATCH:
                return Chronicle(game.id, chapters, None)
        return Chronicle(game.id, chapters, cursor)

    async def _settled_career(self, game: Game, player: str) -> Career | None:
        """Waits out the audit of a match that has just ended, so that the answer includes it."""
        career = (await read_careers(self._pool, player)).get(game.id)
        if career is None or career.open_match is None:
            return career
        await self._matches.await_audit(career.open_match)
        return (await read_careers(self._pool, player))[game.id]


def options_against_ai(game: Game, career: Career, asked: Options) -> Options:
    """The options of a match against the AI: the campaign's own, if it is one of its matches."""
    campaign = game.current.campaign
    if campaign is None or not campaign.includes(asked):
        return asked
    progress = read_progress(campaign, career.progress, career.player_id)
    options: Options = campaign.terms(progress, asked)
    return options


def refuse_campaign_options(game: Game, options: Options) -> None:
    """A match of the campaign is played alone, so no challenge or queue may ask for one."""
    campaign = game.current.campaign
    if campaign and campaign.includes(options):
        raise Rejected("campaign_is_solo", "a match of the campaign is dealt by POST /v1/matches")


def _campaign_of(game: Game) -> AnyCampaign:
    campaign = game.current.campaign
    if campaign is None:
        raise not_found("campaign", game.id)
    return campaign


def _chapter(receipt: Receipt, player: str) -> Any:
    found = campaign_match(receipt, receipt.players.index(player))
    return found and found[0].chapter(found[1])
