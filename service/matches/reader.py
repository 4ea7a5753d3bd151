"""All that is stored of a match, as of one moment. Reads that come together share a query."""

from typing import NamedTuple

from flipledger.events import archive
from flipledger.events.batching import Batcher
from flipledger.events.database import Pool
from flipledger.events.records import Sealed, Secrets, Status
from flipledger.events.store import Header
from flipledger.service.runtime import not_found

MAX_BATCH = 64

_READ = """
SELECT number, id, game, rules_version, card_set, origin, options, kinds, players, opened_ms,
       rating, reference, chain_key, seat_seeds,
       coalesce((SELECT status FROM unsettled WHERE match_id = id),
                (SELECT status FROM receipts WHERE match_id = id), 'quarantined'),
       (SELECT note FROM receipts WHERE match_id = id AND status = 'settled'),
       (SELECT note IS NULL FROM receipts WHERE match_id = id),
       (SELECT stalled_seq FROM unsettled WHERE match_id = id),
       ARRAY(SELECT (SELECT name FROM players p WHERE p.id = player) FROM unnest(players) player),
       ARRAY(SELECT (player_id::text, key) FROM player_keys WHERE player_id = ANY(players)),
       log.*
FROM unnest($1::text[], $2::int[]) WITH ORDINALITY AS asked (wanted, after, number),
     LATERAL (SELECT * FROM matches WHERE id = wanted LIMIT 1) AS match,
     LATERAL (SELECT array_agg(seq), array_agg(body), array_agg(hash) FROM (
         SELECT * FROM records WHERE match_id = id AND seq > after ORDER BY seq) AS news) AS log
"""


class Stored(NamedTuple):
    """`records` are those that were asked for, and `receipt` is that of a settled match.

    An erased player is not in `names`.
    """

    header: Header
    status: Status
    records: list[Sealed]
    names: dict[str, str]
    receipt: str | None
    stalled_seq: int | None
    keys: dict[str, list[str]]


class Reader:
    def __init__(self, pool: Pool) -> None:
        self._pool = pool
        self._batcher = Batcher(self._read_all, MAX_BATCH)

    async def read(self, match_id: str, after: int = 0) -> Stored:
        found = await self._batcher((match_id, after))
        if found is None:
            raise not_found("match", match_id)
        stored, is_archived = found
        if not is_archived:
            return stored
        # Outside the batch, so that no match in play waits for the archive.
        note, records = await archive.read_match(self._pool, match_id, after)
        return stored._replace(
            records=records, receipt=note if stored.status == "settled" else None
        )

    async def _read_all(self, asked: list[tuple[str, int]]) -> list[tuple[Stored, bool] | None]:
        found: list[tuple[Stored, bool] | None] = [None] * len(asked)
        for row in await self._pool.fetch(_READ, *zip(*asked, strict=True)):
            *match, status, note, is_archived, stalled_seq, names, held, seqs, bodies, hashes = row
            number, *fields, chain_key, seeds = match
            header = Header._make([*fields, Secrets(chain_key, seeds)])
            records = list(map(Sealed, seqs, map(str.encode, bodies), hashes)) if seqs else []
            seated = zip(header.players, names, strict=True)
            named = {player: name for player, name in seated if player and name}
            keys = {player: [key for it, key in held if it == player] for player, _ in held}
            stored = Stored(header, status, records, named, note, stalled_seq, keys)
            found[number - 1] = stored, is_archived
        return found
