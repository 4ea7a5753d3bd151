"""Joins: what a player brings to a match, and whether they may bring it now."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.signed_play import must_sign
from flipledger.audit.tickets import MAX_ENTROPY_BYTES
from flipledger.client.shapes import GameEntry, GameOptions
from flipledger.engine.games import Game
from flipledger.engine.inputs import Against, Signature, SignedJoin, Start
from flipledger.engine.terms import Data, Json, Options, Rejected, as_json, read_as
from flipledger.events import store
from flipledger.events.database import Connection, Pool
from flipledger.events.records import read_record
from flipledger.service.accounts import IdempotencyKey
from flipledger.service.careers import Career
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.collection import (
    Collections,
    cards_at_hand,
    copies_to_stake,
    relieve,
    require_room,
)
from flipledger.service.lobby import signed_joins
from flipledger.service.lobby.locks import Locked
from flipledger.service.lobby.pauses import is_keeps_paused
from flipledger.service.lobby.waiting import Entrant, Waiting
from flipledger.service.runtime import Clock, Problem, TimeMs
from flipledger.service.settings import Settings

J = TypeVar("J", bound="Join")


class Join(Data, frozen=True):
    """`entry` and `options` have the game's own shapes, and default to the usual ones.

    With no `entry`, you are dealt the one that you last saved, even while the join was waiting.

    `entropy` is up to 32 bytes in hex, mixed into your deal. `ticket` is the counter that you
    mean to spend: if it is spent already, the answer is what it bought, unless that was dealt
    with other entropy.

    A signed join has `signature`, `against` and `expires_ms`, and signs `options` and `entry` just
    as they are sent. A player who has a key must sign for Keeps or a rating.
    """

    game: str
    entry: GameEntry | None = None
    options: GameOptions | None = None
    entropy: str | None = None
    ticket: Annotated[int, msgspec.Meta(ge=1)] | None = None
    signature: Signature | None = None
    against: Against | None = None
    expires_ms: TimeMs | None = None

    def signed_terms(self, saved_entry: Json | None) -> SignedJoin | None:
        """What the join says that it signed, with no key yet."""
        if self.signature and self.against is not None and self.expires_ms is not None:
            entry = saved_entry if self.entry is None else self.entry
            terms = self.against, self.expires_ms, entry, self.options or {}
            return SignedJoin("", self.signature, *terms)
        if (self.signature, self.against, self.expires_ms) != (None, None, None):
            raise Rejected("invalid_body", "`signature`, `against` and `expires_ms` go together")
        return None


class SeatedJoin(Join, frozen=True):
    """A join that may name its `seat`, and so its team. Otherwise it takes the first free one."""

    seat: Annotated[int, msgspec.Meta(ge=0)] | None = None


@dataclass(frozen=True, slots=True)
class Purchase:
    """What a spent ticket bought. It names a challenge only for as long as that is kept."""

    match_id: str
    origin: str
    challenge_id: str | None
    options: Json

    def refusal(self) -> Problem:
        detail = f"that ticket has been spent on a match by way of the {self.origin}"
        return Problem(409, "ticket_spent", detail, match_id=self.match_id)


@dataclass(eq=False)
class Joins:
    _pool: Pool
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets
    _collections: Collections

    async def with_ticket(self, player: str, join: J, key: str | None, path: str) -> J:
        """An Idempotency-Key stands for the ticket that was next when the key was first sent."""
        if key is None or join.ticket is not None:
            return join
        stored = IdempotencyKey(
            key, player, msgspec.json.encode((ascii(path), join)), guards_token=False
        )
        async with self._pool.transaction() as db:
            if (first := await stored.claim(db, self._clock())) is None:
                game = find_offered(self._settings, join.game)
                career = await self._collections.lock(db, game, player)
                first = 200, b"%d" % career.counter
                await stored.save(db, player, *first)
        return msgspec.structs.replace(join, ticket=int(first[1]))

    async def admit(
        self,
        locked: Locked,
        options: Options,
        join: Join | Waiting,
        cards: PublishedSet | None = None,
        *,
        rivals: Against | None = None,
        chooses_rivals: bool = False,
    ) -> Entrant:
        """Check that the player is free, and that their join is legal. Rivals share `cards`.

        A join that has just arrived needs `rivals`, which is everybody whom it may meet.
        """
        require_free(locked.career)
        if options.stakes == "keeps" and await is_keeps_paused(locked.db):
            raise Problem(409, "keeps_paused", "an operator has paused Keeps; Friendly is open")
        if options.stakes == "keeps" and chooses_rivals:
            most = self._settings.gained_copies_per_day
            await require_room(locked.db, locked.career, most, self._clock())
        entrant = await self.check_entry(locked, options, join.entry, cards)
        entrant = replace(entrant, entropy=read_entropy(join.entropy))
        if isinstance(join, Waiting):
            return self.check_signature(locked, options, entrant, join.signed)
        if (signed := join.signed_terms(locked.career.saved_entry)) and rivals is not None:
            signed_joins.require_covers(signed.against, rivals)
        return self.check_signature(locked, options, entrant, signed)

    def check_signature(
        self, locked: Locked, options: Options, entrant: Entrant, signed: SignedJoin | None
    ) -> Entrant:
        """Check that a join is signed if it must be, and then as it would be dealt now."""
        if signed:
            signed = signed_joins.verified(signed, locked.career, entrant.entropy, locked.keys)
            rules = entrant.cards.rules(locked.game.current)
            signed_joins.require_terms(rules, signed, options, entrant.entry, self._clock())
            return replace(entrant, signed=signed, keys=locked.keys)
        if locked.keys and must_sign(as_json(options)):
            detail = "you have a key, so you must sign a join for Keeps or a rating"
            raise Problem(403, "signature_required", detail)
        return entrant

    async def check_entry(
        self,
        locked: Locked,
        options: Options,
        given: Json | None,
        cards: PublishedSet | None = None,
    ) -> Entrant:
        """Check that an entry, or else the player's usual one, is legal and theirs to bring."""
        db, game, career, _ = locked
        cards = cards or self._card_sets.current(game)
        rules = cards.rules(game.current)
        follows_saved = given is None
        is_saved = follows_saved and career.saved_entry is not None
        given = career.saved_entry if is_saved else given
        entry = asked = (
            rules.default_entry() if given is None else read_as(rules.entry_type, given, "entry")
        )
        if options.stakes == "keeps":
            await relieve(db, rules, career, self._clock())
        if not rules.is_complete(asked):
            entry = rules.complete(asked, await cards_at_hand(db, rules, career, options.stakes))
        try:
            rules.admit(options, entry)
        except Rejected as refusal:
            if not is_saved:
                raise
            advice = f"name an entry, or save another with PUT /v1/me/entry/{game.id}"
            raise Rejected(refusal.code, f"your saved entry: {refusal.detail}; {advice}") from None
        staked = await copies_to_stake(db, rules, career, rules.cards_in(entry), options.stakes)
        return Entrant(career, cards, as_json(asked), as_json(entry), staked, follows_saved)


async def purchase_of(db: Connection, career: Career, join: Join) -> Purchase | None:
    """What the join's ticket bought, if it is spent. Refused if another join spent it."""
    if join.ticket is None or join.ticket == career.counter:
        return None
    row = await db.fetchrow(
        """SELECT match_id, origin, (SELECT c.id FROM challenges c WHERE c.id = challenge_id),
                  options, array_position(players, $1) - 1
           FROM seats JOIN matches ON id = match_id
           WHERE player_id = $1::text AND seats.game = $2 AND ticket = $3::bigint""",
        career.player_id,
        career.game,
        join.ticket,
    )
    if row is None:
        raise Problem(409, "ticket_unknown", f"your ticket is {career.counter}, not {join.ticket}")
    *bought, seat = row
    purchase, entropy = Purchase(*bought), read_entropy(join.entropy)
    # This deal would fail the caller's check of their entropy, as if the service had cheated.
    if entropy and entropy != await _entropy_dealt(db, purchase.match_id, seat):
        raise purchase.refusal()
    return purchase


async def _entropy_dealt(db: Connection, match_id: str, seat: int) -> str | None:
    _, records = await store.read_log(db, match_id)
    # A damaged log shows no entropy.
    with suppress(ValueError, LookupError):
        if isinstance(start := read_record(records[0].body).input, Start):
            return start.seats[seat].entropy
    return None


def require_free(career: Career) -> None:
    if career.open_match:
        detail = f"you have a {career.game} match open; finish it or hand it over"
        raise Problem(409, "match_open", detail, match_id=career.open_match)
    if career.unwatched_match:
        detail = "you missed some of your last match; watch it, and mark it watched"
        raise Problem(409, "replay_pending", detail, match_id=career.unwatched_match)


def read_options(game: Game, given: Json | None) -> Options:
    options: Options = read_as(game.current.options_type, given or {}, "options")
    return options


def read_entropy(given: str | None) -> str:
    text = given or ""
    try:
        entropy = bytes.fromhex(text)
    except ValueError:
        entropy = b""
    if entropy.hex() != text.lower() or len(entropy) > MAX_ENTROPY_BYTES:
        raise Rejected("invalid_entropy", f"entropy is up to {MAX_ENTROPY_BYTES} bytes, in hex")
    return entropy.hex()
