"""What a player can do to a match, and the move that is logged for each."""

from collections.abc import Sequence
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from flipledger.audit.signed_play import move_message
from flipledger.client.shapes import GameAction
from flipledger.engine.inputs import Act, Attend, HandOver, Move, Signature, SignedMove
from flipledger.engine.terms import Data, Rejected
from flipledger.events.canonical import NotCanonical
from flipledger.service.accounts import signer_of
from flipledger.service.matches.loader import LoadedMatch
from flipledger.service.runtime import Problem

# The clocks and the Keeper can still end a longer match.
MAX_RECORDS = 10_000
Seq = Annotated[int, Meta(ge=0, lt=2**31)]


class Command(Data, frozen=True):
    """An answer to the prompt with that id.

    In a signed seat it needs a `signature`, and the `seq` whose head that signs.
    """

    prompt: Annotated[int, Meta(examples=[1])]
    action: GameAction
    seq: Seq | None = None
    signature: Signature | None = None


class HandingOver(Data, frozen=True):
    """In a signed seat it needs a `signature`, and the `seq` whose head that signs."""

    seq: Seq | None = None
    signature: Signature | None = None


def decide_command(player: str, command: Command | HandingOver, match: LoadedMatch) -> Move | None:
    """None if the player has done this already, so that a repeat appends nothing."""
    if (seat := match.seat_of(player)) is None:
        raise not_your_match()
    runner = match.runner
    move: Act | HandOver
    if isinstance(command, HandingOver):
        move = HandOver(seat)
        if runner and seat in runner.handed_over:
            return None
    else:
        move = Act(seat, command.prompt, command.action)
        if runner and runner.is_repeat(move):
            return None
        if match.replay.seq >= MAX_RECORDS:
            detail = f"a match takes commands up to its {MAX_RECORDS}th record; hand it over"
            raise Problem(409, "match_too_long", detail)
    if runner and runner.start.seats[seat].signed:
        return replace(move, signed=_verified(move, command, match, match.keys.get(player, ())))
    if runner and command.signature:
        raise Rejected("seat_not_signed", "your join was not signed, so your moves cannot be")
    return move


def _verified(
    move: Act | HandOver, command: Command | HandingOver, match: LoadedMatch, keys: Sequence[str]
) -> SignedMove:
    if command.signature is None or command.seq is None:
        detail = "your join was signed, so each move needs a `signature` and a `seq`"
        raise Problem(403, "signature_required", detail)
    try:
        message = move_message(match.replay, move, command.seq)
    except NotCanonical as error:
        raise Rejected("invalid_action", f"this cannot be signed: {error}") from None
    return SignedMove(signer_of(keys, command.signature, message), command.seq, command.signature)


def decide_attendance(player: str | None, named_seq: int, match: LoadedMatch) -> Attend | None:
    """A player's read is logged first if it starts their clock or brings them back.

    A read that names a record which does not exist is refused, and so starts nothing.
    """
    if named_seq > match.replay.seq:
        raise Rejected("unknown_seq", f"the match has only {match.replay.seq} records")
    seat = match.seat_of(player)
    if seat is not None and match.status == "playing" and match.replay.runner.awaits(seat):
        return Attend(seat)
    return None


def not_your_match() -> Problem:
    return Problem(403, "not_your_match", "you have no seat in this match")


def not_over() -> Problem:
    return Problem(409, "match_not_over", "the match has not been played to its end")
