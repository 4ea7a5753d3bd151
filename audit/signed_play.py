"""Checking that each join and move of a signed seat has a valid signature.

The service makes these checks as a signature arrives, and every audit makes them again. Only the
log can show that a key belonged to the player.
"""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from flipledger.audit.faults import Fault
from flipledger.audit.player_keys import has_signed, signed_bytes
from flipledger.audit.replay import Replay
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.inputs import Act, Against, HandOver, Seating, SignedJoin, Start, Ticket
from flipledger.engine.pacing import Paced
from flipledger.engine.terms import Json, Options, Rejected, Seat, read_as
from flipledger.events.records import Claimed, Record


class Signing(NamedTuple):
    """A signed seat's join, which is in record 1, or a move. A hand-over may have no `key`."""

    seat: Seat
    player: str
    key: str | None
    record: int
    at_ms: int


def must_sign(options: Json) -> bool:
    """Whether a player who has a key must sign a join with these options."""
    return options.get("stakes") == "keeps" or bool(options.get("rated"))


def join_message(game: str, player: str, ticket: Ticket, entropy: str, join: SignedJoin) -> bytes:
    return signed_bytes(
        "join",
        against=join.against,
        commitment=ticket.commitment,
        entropy=entropy,
        entry=join.entry,
        expires_ms=join.expires_ms,
        game=game,
        options=join.options,
        player=player,
        ticket=ticket.counter,
    )


def move_message(replay: Replay, move: Act | HandOver, seq: int) -> bytes:
    """The bytes to sign for a move made on seeing record `seq`. A wrong `seq` is Rejected."""
    if not 1 <= seq <= len(replay.steps):
        raise Rejected("unknown_seq", f"the match has no record {seq}")
    head, prompts = replay.steps[seq - 1]
    if isinstance(move, HandOver):
        return signed_bytes("hand_over", head=head.hex(), match=replay.match_id, seq=seq)
    if move.prompt > prompts:
        raise Rejected("terms_not_signed", f"prompt {move.prompt} came after record {seq}")
    answer = {"action": move.action, "prompt": move.prompt}
    return signed_bytes("act", head=head.hex(), match=replay.match_id, seq=seq, **answer)


def differing_term(
    rules: AnyRuleset, join: SignedJoin, options: Options, entry: Json
) -> str | None:
    """`options` or `entry`, if what is dealt is not what the join signed."""
    if read_as(rules.options_type, join.options, "options") != options:
        return "options"
    dealt, asked = read_as(rules.entry_type, entry, "entry"), rules.default_entry()
    if join.entry is not None:
        asked = read_as(rules.entry_type, join.entry, "entry")
    if not rules.is_complete(asked):
        asked = rules.complete(asked, Counter(rules.cards_in(dealt)))
    return None if asked == dealt else "entry"


def may_meet(against: Against, rival: Seating, options: Options) -> bool:
    if against in ("ai", "keeper"):
        return rival.kind == against
    if rival.kind == "human":
        return against == "anyone" or rival.player in against
    # The maker of a Friendly challenge may start it early, with the AI in the empty seats.
    return rival.kind == "ai" and options.stakes != "keeps"


def check_signatures_paced(replay: Replay) -> Paced[None]:
    """Raise Fault at the first join or move whose signature is missing or wrong."""
    for record in replay.records:
        given = record.input
        try:
            if isinstance(given, Start):
                for seat in range(len(given.seats)):
                    _check_join(replay, seat)
            elif isinstance(given, Act | HandOver) and (given.signed or replay.steps):
                yield
                _check_move(replay, record.seq, given)
        except Rejected as refusal:
            raise Fault.in_record(record.seq, "input", f"not as signed: {refusal}") from None


def signings_in(records: Iterable[Record | Claimed]) -> Iterator[Signing]:
    """What the records say of who signed them. This checks nothing."""
    players: dict[Seat, str] = {}
    for record in records:
        given = record.input
        if isinstance(given, Start):
            for seat, taken in enumerate(given.seats):
                if taken.signed and taken.player:
                    players[seat] = taken.player
                    yield Signing(seat, taken.player, taken.signed.key, record.seq, record.at_ms)
        elif isinstance(given, Act | HandOver) and given.seat in players:
            key = given.signed.key if given.signed else None
            yield Signing(given.seat, players[given.seat], key, record.seq, record.at_ms)
        if not players:
            return


def signed_seats(seats: Sequence[Seating]) -> tuple[bool, ...]:
    """Whether each seat is signed, or nothing if none is."""
    signed = tuple(seat.signed is not None for seat in seats)
    return signed if any(signed) else ()


def _check_join(replay: Replay, seat: Seat) -> None:
    runner, path = replay.runner, f"input.seats[{seat}].signed"
    start, taken = runner.start, runner.start.seats[seat]
    if not (join := taken.signed):
        return
    if not (taken.player and taken.ticket and taken.entry is not None):
        raise Fault.in_record(1, path, "only a player signs")
    message = join_message(start.game, taken.player, taken.ticket, taken.entropy, join)
    if not has_signed(join.key, join.signature, message):
        raise Fault.in_record(1, f"{path}.signature", "the key did not sign this join")
    if join.expires_ms <= replay.records[0].at_ms:
        raise Fault.in_record(1, f"{path}.expires_ms", "the join had expired when it was dealt")
    if term := differing_term(runner.rules, join, runner.options, taken.entry):
        raise Fault.in_record(1, f"{path}.{term}", "not what was dealt")
    for number, rival in enumerate(start.seats):
        if number != seat and not may_meet(join.against, rival, runner.options):
            problem = f"the player did not agree to play {rival.player or rival.kind}"
            raise Fault.in_record(1, f"{path}.against", problem)


def _check_move(replay: Replay, number: int, move: Act | HandOver) -> None:
    is_signed_seat = replay.runner.start.seats[move.seat].signed is not None
    if move.signed is None:
        # An unsigned hand-over is allowed for an erased player, which `key_leaves` checks.
        if is_signed_seat and isinstance(move, Act):
            raise Fault.in_record(number, "input.signed", "missing, in a signed seat")
    elif not is_signed_seat:
        raise Fault.in_record(number, "input.signed", "the seat's join was not signed")
    elif move.signed.seq >= number:
        raise Fault.in_record(number, "input.signed.seq", "not an earlier record")
    elif not has_signed(
        move.signed.key, move.signed.signature, move_message(replay, move, move.signed.seq)
    ):
        problem = "the key did not sign this move at this point of this match"
        raise Fault.in_record(number, "input.signed.signature", problem)
