"""Joins: what a player brings to a match, and whether they may bring it now."""

from dataclasses import dataclass, replace
from typing import Annotated, TypeVar

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.signed_play import must_sign
from flipledger.audit.tickets import MAX_ENTROPY_BYTES
from flipledger.client.shapes import GameEntry, GameOptions
from flipledger.engine.games import Game
from flipledger.engine.inputs import Against, Signature, SignedJoin
from flipledger.engine.terms import Data, Json, Options, Rejected, as_json, read_as
from flipledger.events.database import Pool
from flipledger.service.accounts import IdempotencyKey
from flipledger.service.careers import Career
from flipledger.service.catalog import CardSets, find_offered
from flipledger.service.collection import (
    Collections,
    cards_at_hand,
    check_gain_limit,
    copies_to_stake,
    relieve,
)
from flipledger.service.lobby import signed_joins
from flipledger.service.lobby.locks import LockedPlayer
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
        """The terms that the join claims to have signed. The key is filled in once it is found."""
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
        locked: LockedPlayer,
        options: Options,
        join: Join | Waiting,
        cards: PublishedSet | None = None,
        *,
        rivals: Against | None = None,
        chooses_rivals: bool = False,
    ) -> Entrant:
        """Check that the player is free, and that their join is legal.

        Pass the same `cards` for everybody at one table. A join that has just arrived needs
        `rivals`, which is everybody whom it may meet. `chooses_rivals` says that the player could
        have arranged whom they meet, so the daily limit on gaining cards applies.
        """
        require_free(locked.career)
        if options.stakes == "keeps" and await is_keeps_paused(locked.db):
            raise Problem(409, "keeps_paused", "an operator has paused Keeps; Friendly is open")
        if options.stakes == "keeps" and chooses_rivals:
            most = self._settings.gained_copies_per_day
            await check_gain_limit(locked.db, locked.career, most, self._clock())
        entrant = await self.check_entry(locked, options, join.entry, cards)
        entrant = replace(entrant, entropy=read_entropy(join.entropy))
        if isinstance(join, Waiting):
            return self.check_signature(locked, options, entrant, join.signed)
        if (signed := join.signed_terms(locked.career.saved_entry)) and rivals is not None:
            signed_joins.require_covers(signed.against, rivals)
        return self.check_signature(locked, options, entrant, signed)

    def check_signature(
        self, locked: LockedPlayer, options: Options, entrant: Entrant, signed: SignedJoin | None
    ) -> Entrant:
        """Check that a join is signed if it must be, and that it signs what would be dealt now."""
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
        locked: LockedPlayer,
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
