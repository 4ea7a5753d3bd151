"""Taking seats at a challenge. Its maker takes the first, and taking the last deals the match."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.client.documents import Challenge, Sitter
from flipledger.engine.games import Game
from flipledger.engine.inputs import Against
from flipledger.engine.terms import Options, Rejected, Seat, as_json
from flipledger.service.accounts import ERASED_NAME, check_invitation, tag_of
from flipledger.service.catalog import CardSets
from flipledger.service.lobby import challenge_store
from flipledger.service.lobby.campaigns import refuse_campaign_options
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.joins import Joins, SeatedJoin, read_options, require_free
from flipledger.service.lobby.locks import LockedPlayer
from flipledger.service.lobby.waiting import (
    Entrant,
    Waiting,
    begin_waiting,
    update_entry,
    withdraw,
)
from flipledger.service.runtime import Clock, Problem, announce, new_id, try_again
from flipledger.service.settings import Settings, to_ms


@dataclass(eq=False)
class ChallengeSeating:
    _clock: Clock
    _settings: Settings
    _card_sets: CardSets
    _joins: Joins
    _dealer: Dealer

    async def offer(
        self,
        locked: LockedPlayer,
        join: SeatedJoin,
        invited: tuple[str, ...],
        rematch_of: str | None = None,
    ) -> tuple[Challenge, bool]:
        """Make a challenge, and say whether it is new: the same join again finds the same one."""
        db, game, career, transaction = locked
        player, now_ms = career.player_id, self._clock()
        for each in invited:
            await check_invitation(db, player, each, now_ms)
        require_free(career)
        options = read_options(game, join.options)
        refuse_campaign_options(game, options)
        if options.rated and self._settings.rated_challenges == "off":
            raise Rejected("rated_challenges_off", "this service rates only matches from the queue")
        seats = self._card_sets.rules(game).seat_count(options)
        seat = _choose_seat(join.seat, seats, ())
        entrant = await self._joins.admit(
            locked, options, join, rivals=invited or "anyone", chooses_rivals=True
        )
        waiting = locked.waiting
        if waiting and waiting.challenge_id and waiting.is_same_join(options, entrant):
            made = await challenge_store.find_challenge(db, waiting.challenge_id, now_ms)
            terms = made.status, made.from_, made.invited, made.rematch_of, waiting.seat
            if terms == ("open", player, invited, rematch_of, seat):
                await update_entry(db, entrant)
                return made, False
        name = career.name or ERASED_NAME
        expires_ms = now_ms + to_ms(self._settings.challenge_ttl_s)
        seated = (Sitter(seat, player, name, tag_of(player)),)
        made = Challenge(
            id=new_id("c", now_ms),
            game=game.id,
            options=as_json(options),
            from_=player,
            from_name=name,
            from_tag=tag_of(player),
            to=invited[0] if len(invited) == 1 else None,
            invited=invited,
            declined=(),
            seats=seats,
            seated=seated,
            rematch_of=rematch_of,
            status="open",
            expires_ms=min(expires_ms, entrant.signed.expires_ms) if entrant.signed else expires_ms,
            match_id=None,
            version=challenge_store.version_of(seated, []),
            unrated=None,
        )
        row = made.id, game.id, made.options, player, invited, seats, made.expires_ms
        waits = await begin_waiting(db, entrant, options, (made.id, seat), now_ms, waiting)
        transaction.write(*waits, challenge_store.inserting_challenge(*row, rematch_of=rematch_of))
        announce(*invited)
        return await challenge_store.with_rating_forecast(db, made, now_ms), True

    async def accept(self, locked: LockedPlayer, join: SeatedJoin, challenge_id: str) -> Challenge:
        """Take a seat, and deal if it was the last. Those seated must be locked too."""
        db, game, career, transaction = locked
        player, now_ms = career.player_id, self._clock()
        challenge, seated = await transaction.challenge(challenge_id, now_ms)
        if challenge.status != "open":
            if await challenge_store.plays_in(db, player, challenge.match_id):
                return challenge
            raise challenge_store.not_open(challenge)
        if player in challenge.declined:
            raise Problem(409, "challenge_declined", "you have declined this challenge")
        require_free(career)
        options = read_options(game, join.options)
        if options != read_options(game, challenge.options):
            terms = msgspec.json.encode(challenge.options).decode()
            raise Rejected("options_differ", f"to accept, name the challenge's options: {terms}")
        entrant = await self._joins.admit(
            locked, options, join, rivals=_rivals_at(challenge, player), chooses_rivals=True
        )
        _require_locked(locked, seated)
        own, others = locked.waiting, [it for it in seated if it.player_id != player]
        if challenge.keeps_seats:
            seat = _kept_seat(challenge, player, join.seat)
            if len(others) + 1 == challenge.seats:
                others = await self._unseat_the_unready(locked, challenge, options, others)
        else:
            await _refuse_blocked(locked, others)
            had = own.seat if own and own.challenge_id == challenge.id else None
            seat = _choose_seat(had if join.seat is None else join.seat, challenge.seats, others)
        if len(others) + 1 < challenge.seats:
            waits = await begin_waiting(db, entrant, options, (challenge.id, seat), now_ms, own)
            transaction.write(*waits)
            await transaction.flush()
            announce(challenge.id)
            return await challenge_store.find_challenge(db, challenge.id, now_ms)
        if _any_absent(game, options, challenge, others, now_ms):
            detail = (
                "a rival is not here, and nobody is dealt in for Keeps or a rating while absent"
            )
            raise Problem(409, "rival_absent", detail)
        entrants = await self._readmit(locked, options, others, entrant.cards)
        if own:
            await withdraw(db, game.id, [player], now_ms)
        entrants[seat] = entrant
        match_id = await self._dealer.deal(locked, options, entrants, challenge)
        return challenge_store.closed(challenge, "accepted", match_id)

    async def start(self, locked: LockedPlayer, challenge_id: str) -> Challenge:
        """Deal to those who are seated, with the AI in the empty seats."""
        game = locked.game
        challenge, seated = await locked.transaction.challenge(challenge_id, self._clock())
        if challenge.status == "accepted":
            return challenge
        if challenge.status != "open":
            raise challenge_store.not_open(challenge)
        options = read_options(game, challenge.options)
        if options.stakes == "keeps":
            raise Rejected(
                "keeps_needs_everyone", "a challenge for Keeps waits for all its players"
            )
        _require_locked(locked, seated)
        entrants = await self._readmit(locked, options, seated, self._card_sets.current(game))
        match_id = await self._dealer.deal(locked, options, entrants, challenge)
        return challenge_store.closed(challenge, "accepted", match_id)

    async def _unseat_the_unready(
        self, locked: LockedPlayer, challenge: Challenge, options: Options, seated: list[Waiting]
    ) -> list[Waiting]:
        """Free the kept seats of those who cannot be dealt in now, and return the others.

        Refusing the last player to arrive instead would make that player the no-show.
        """
        ready, cards = [], self._card_sets.current(locked.game)
        for each in seated:
            if not _any_absent(locked.game, options, challenge, [each], self._clock()):
                with suppress(Problem):
                    await self._readmit(locked, options, [each], cards)
                    ready.append(each)
                    continue
            await challenge_store.leave_seat(locked.db, challenge, each.player_id)
        return ready

    async def _readmit(
        self, locked: LockedPlayer, options: Options, seated: list[Waiting], cards: PublishedSet
    ) -> dict[Seat, Entrant]:
        try:
            return {
                it.seat: await self._joins.admit(
                    locked.transaction.for_player(it.player_id), options, it, cards
                )
                for it in seated
            }
        except (Rejected, Problem):
            # The reason would name the rival's cards.
            detail = "somebody who is seated can no longer play what they brought"
            raise Problem(409, "rival_unready", detail) from None


def _rivals_at(challenge: Challenge, player: str) -> Against:
    """Everybody whom a player who sits down may find at the table."""
    maker = () if challenge.keeps_seats else (challenge.from_,)
    if challenge.seats == 2 and maker not in ((), (player,)):
        return maker
    if not challenge.invited:
        return "anyone"
    return tuple(each for each in (*maker, *challenge.invited) if each != player)


def _any_absent(
    game: Game, options: Options, challenge: Challenge, seated: Sequence[Waiting], now_ms: int
) -> bool:
    """Whether somebody is away who would lose by it: cards under Keeps, or rating to a clock.

    A tournament ignores absence. Otherwise, arriving at the last second would win the pairing.
    """
    if challenge.tournament_id:
        return False
    is_costly = options.stakes == "keeps" or (options.rated and bool(game.current.clocks_ms))
    return is_costly and not all(each.is_present(now_ms) for each in seated)


async def _refuse_blocked(locked: LockedPlayer, others: Sequence[Waiting]) -> None:
    player = locked.career.player_id
    if blocks := await locked.transaction.blocks_among(
        [player, *(each.player_id for each in others)]
    ):
        if any(blocker == player for blocker, _ in blocks):
            raise Problem(409, "blocked", "you have blocked somebody who is at this table")
        raise Problem(409, "not_invitable", "you cannot join this table just now")


def _kept_seat(challenge: Challenge, player: str, wanted: Seat | None) -> Seat:
    seat = challenge.invited.index(player)
    if wanted not in (None, seat):
        raise Problem(409, "seat_taken", f"seat {seat} is kept for you, and the rest for others")
    return seat


def _choose_seat(wanted: Seat | None, seats: int, others: Sequence[Waiting]) -> Seat:
    free = sorted(set(range(seats)) - {each.seat for each in others})
    if wanted is None:
        return free[0]
    if wanted >= seats:
        raise Rejected("invalid_body", f"body.seat: the seats are 0 to {seats - 1}")
    if wanted not in free:
        raise Problem(409, "seat_taken", f"seat {wanted} is taken; these are free: {free}")
    return wanted


def _require_locked(locked: LockedPlayer, seated: Sequence[Waiting]) -> None:
    if not all(each.player_id in locked.transaction.players for each in seated):
        raise try_again("challenge_busy", "somebody else took a seat at the same moment")
