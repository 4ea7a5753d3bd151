"""Tracking each player's keys through the log, and checking signed play against them."""

from collections.abc import Iterable

import msgspec

from flipledger.audit.leaves import PlayerKeyLeaf
from flipledger.audit.player_keys import is_signed_by, signed_bytes
from flipledger.audit.receipts import Receipt
from flipledger.audit.signed_play import Signing, must_sign
from flipledger.audit.whole.state import DerivedState, Match

# A move and a change of key are dated by different nodes, and each may wait for a lock.
GRACE_MS = 60_000


class Tenure(msgspec.Struct):
    """When a player first had a key and, if they no longer have it, when it ended."""

    from_ms: int
    until_ms: int | None = None


def keys_of(state: DerivedState, player: str) -> list[str]:
    return state.store.get("player_keys", player, list[str]) or []


def add_key(state: DerivedState, leaf: PlayerKeyLeaf) -> None:
    held = keys_of(state, leaf.player)
    message = signed_bytes("player_key", key=leaf.key, player=leaf.player)
    state.require(is_signed_by(leaf.key, leaf.signature, message), "the key did not sign for it")
    if leaf.endorsement:
        is_endorsed = any(is_signed_by(key, leaf.endorsement, message) for key in held)
        state.require(is_endorsed, f"no key of {leaf.player} made its endorsement")
    elif held:
        what = "got a key that no earlier one endorsed"
        state.add_remark("player_key", f"{leaf.player} {what}")
        _doubt(state, leaf.player, what)
    _end(state, leaf.player, leaf.ended, leaf.at_ms)
    state.store.put("player_keys", leaf.player, [*keys_of(state, leaf.player), leaf.key])
    earlier = _tenure(state, leaf.player, leaf.key)
    tenure = Tenure(earlier.from_ms if earlier else leaf.at_ms)
    state.store.put("tenure", f"{leaf.player} {leaf.key}", tenure)


def end_keys(state: DerivedState, player: str, at_ms: int, why: str) -> None:
    """End all of a player's keys, with no signature to show that the player asked for it."""
    if held := keys_of(state, player):
        _doubt(state, player, f"lost their keys {why}")
        _end(state, player, held, at_ms)


def check_receipt(state: DerivedState, receipt: Receipt, match: Match) -> None:
    """This needs only the log, so that anybody can tell when signatures have been left out."""
    for seat, player in enumerate(receipt.players):
        is_signed = receipt.signed[seat : seat + 1] == (True,)
        if player and must_sign(receipt.options):
            state.count("seats_signed" if is_signed else "seats_unsigned")
            unsigned = f"{player} had a key, and did not sign this Keeps or rated join"
            state.require(is_signed or player not in match.keys, unsigned)
        if is_signed:
            state.require(player in match.keys, f"seat {seat} is signed, but had no key")
        if player and (doubt := state.store.get("doubt", player, str)):
            moved = [it for it in receipt.result.transfers if it.from_ == seat]
            if lost := ", ".join(f"{it.card} (copy {it.copy})" for it in moved):
                state.add_remark("player_key", f"{player} lost {lost}, after they {doubt}")


def check_signings(state: DerivedState, signings: Iterable[Signing], match: Match) -> None:
    assert match.opening, "an open match has its opening"
    for _, player, key, record, at_ms in signings:
        if key is None:
            handed = f"record {record} hands over the seat of {player}"
            if state.store.get("erased", player, bool):
                state.add_remark("erasure", f"{handed}, who was erased")
            else:
                state.add_finding(f"{handed}, who neither signed that nor was erased")
            continue
        if record == 1:
            # The join's expiry was checked against this date, so it must agree with the log.
            misdated = f"the join of {player} was dealt at another time than the log says"
            state.require(at_ms == match.opening.at_ms, misdated)
        tenure, was_held = _tenure(state, player, key), key in match.keys.get(player, ())
        if tenure and record > 1:
            until_ms = at_ms if tenure.until_ms is None else tenure.until_ms
            was_held = tenure.from_ms - GRACE_MS <= at_ms <= until_ms + GRACE_MS and (
                was_held or until_ms >= match.opening.at_ms
            )
        state.require(was_held, f"record {record} is signed by a key that {player} did not hold")


def _end(state: DerivedState, player: str, keys: Iterable[str], at_ms: int) -> None:
    held = keys_of(state, player)
    for key in keys:
        if key in held and (tenure := _tenure(state, player, key)):
            held.remove(key)
            state.store.put("tenure", f"{player} {key}", Tenure(tenure.from_ms, at_ms))
    state.store.put("player_keys", player, held)


def _doubt(state: DerivedState, player: str, what: str) -> None:
    """Record that from here on somebody else may be signing as this player."""
    state.store.put("doubt", player, f"{what}, at {state.where}")


def _tenure(state: DerivedState, player: str, key: str) -> Tenure | None:
    return state.store.get("tenure", f"{player} {key}", Tenure)
