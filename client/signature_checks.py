"""Checking that a player's own seat was signed by them. None of this needs the game's rules.

The audit shows that the log gave a seat's keys to its player. An operator can add a key to the log,
so only the player can tell that those keys are theirs.
"""

from collections.abc import Container, Iterator

import msgspec

from flipledger.audit.bundles import Bundle
from flipledger.audit.faults import Fault
from flipledger.audit.player_keys import has_signed, signed_bytes
from flipledger.audit.signed_play import join_message, may_meet
from flipledger.client.errors import CheckFailed
from flipledger.client.profile import Join
from flipledger.engine.inputs import Act, HandOver, Input, Start
from flipledger.engine.terms import Options


def check_signed_join(join: Join, start: Start, own_keys: Container[str]) -> None:
    """A join that this client signed must be dealt as it was signed, and under the same key."""
    offered = [join.against, *join.or_against]
    if not any(offered):
        return
    is_keeps = start.options.get("stakes") == "keeps"
    if join.queued and is_against_keeper(start):
        # The offer may have been taken elsewhere. For Friendly that needs no signature.
        offered.append("keeper" if is_keeps else None)
    taken = next(seat for seat in start.seats if seat.player == join.player)
    if (signed := taken.signed) is None:
        if None not in offered:
            raise CheckFailed("signature", "you signed your join, and your seat is not signed")
        return
    if signed.key not in own_keys:
        raise CheckFailed("signature", f"your join is signed with {signed.key}, not with your key")
    options = Options(stakes="keeps" if is_keeps else "friendly")
    rivals_fit = all(may_meet(signed.against, it, options) for it in start.seats if it is not taken)
    if signed.against not in offered or not rivals_fit:
        raise CheckFailed("signature", f"you signed for {join.against}, and met other rivals")


def keys_of_seat(bundle: Bundle, start: Start, seat: int | None) -> Iterator[str]:
    """The key behind a signed seat's join and each of its moves. Fault if one does not hold."""
    taken = next((it for number, it in enumerate(start.seats) if number == seat), None)
    if not (taken and taken.signed and taken.player and taken.ticket):
        return
    message = join_message(start.game, taken.player, taken.ticket, taken.entropy, taken.signed)
    if not has_signed(taken.signed.key, taken.signed.signature, message):
        raise Fault.in_record(1, "input", "your join's signature does not hold")
    yield taken.signed.key
    heads = {record.seq: record.hash for record in bundle.records}
    for record in bundle.records:
        move = msgspec.convert(record.input, Input)
        if not isinstance(move, Act | HandOver) or move.seat != seat:
            continue
        # Only an erased player's hand-over may go unsigned, and they cannot be here to check it.
        if not (signed := move.signed):
            raise Fault.in_record(record.seq, "input", "this move of yours is not signed")
        place = {"head": heads.get(signed.seq), "match": bundle.match, "seq": signed.seq}
        message = (
            signed_bytes("act", action=move.action, prompt=move.prompt, **place)
            if isinstance(move, Act)
            else signed_bytes("hand_over", **place)
        )
        if not has_signed(signed.key, signed.signature, message):
            raise Fault.in_record(record.seq, "input", "your move's signature does not hold")
        yield signed.key


def is_against_keeper(start: Start) -> bool:
    return any(seat.kind == "keeper" for seat in start.seats)
