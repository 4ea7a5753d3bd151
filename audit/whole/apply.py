"""Applying one leaf of the log to the derived state."""

import sqlite3
from typing import assert_never

import msgspec

from flipledger.audit import leaves
from flipledger.audit.draws import Draw
from flipledger.audit.faults import RulesMissing
from flipledger.audit.receipts import Receipt
from flipledger.audit.statements import Endorsement
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.voids import VoidReceipt
from flipledger.audit.whole import (
    grants,
    matches,
    player_keys,
    prizes,
    recoveries,
    seasons,
    shop,
    tournaments,
)
from flipledger.audit.whole.bundle_checks import BundleCheck
from flipledger.audit.whole.source import CannotAudit
from flipledger.audit.whole.state import DerivedState

read_leaf = msgspec.json.Decoder(leaves.AnyLeaf).decode

# Clock skew and waits for locks can date a leaf before the previous one, but not by this much.
MAX_BACKDATING_MS = 10 * 60_000
_MISDATED = "the leaf and its note have different times"


def apply_leaf(state: DerivedState, index: int, raw: bytes, checked: BundleCheck | None) -> None:
    """Apply a leaf to the state. Anything wrong with the leaf becomes a finding."""
    state.where = f"leaf {index}"
    try:
        leaf: leaves.AnyLeaf = read_leaf(raw)
        state.count(str(leaf.__struct_config__.tag))
        _check_clock(state, leaf)
        _dispatch(state, leaf, checked)
    except RulesMissing as lack:
        raise CannotAudit(lack.problem) from None
    except (sqlite3.Error, MemoryError):
        raise
    except Exception as error:
        # The operator controls the leaf, so any error that it causes is a finding.
        state.add_finding(str(error) or repr(error))


def _dispatch(state: DerivedState, leaf: leaves.AnyLeaf, checked: BundleCheck | None) -> None:
    match leaf:
        case leaves.KeyLeaf():
            _rotate_key(state, leaf)
        case leaves.RecoveryLeaf():
            recoveries.recover(state, leaf)
        case leaves.CardSetLeaf():
            _publish(state, leaf)
        case leaves.FirstTicketLeaf():
            state.replace_ticket(leaf.game, leaf.player, leaf.buys, None, leaf.ticket)
        case leaves.RetiredTicketLeaf():
            recoveries.retire(state, leaf)
        case leaves.OpeningLeaf():
            state.where += f", match {leaf.match}"
            _note_play(state, *filter(None, (seat.player for seat in leaf.seats)))
            matches.open_match(state, leaf)
        case leaves.RatingFormulaLeaf():
            state.summary.rating_formula = leaf.formula
        case leaves.ReceiptLeaf():
            receipt = Receipt.open(leaf.note, _key(state))
            state.where += f", match {receipt.match}"
            state.require(receipt.settled_ms == leaf.at_ms, _MISDATED)
            matches.settle_match(state, receipt, checked)
        case leaves.VoidLeaf():
            void = VoidReceipt.open(leaf.note, _key(state))
            state.where += f", match {void.match}"
            state.require(void.at_ms == leaf.at_ms, _MISDATED)
            matches.void_match(state, void, checked)
        case leaves.GrantLeaf():
            grants.grant(state, leaf)
        case leaves.RevocationLeaf():
            grants.revoke(state, leaf)
        case leaves.DrawLeaf():
            drawn = Draw.open(leaf.note, _key(state))
            state.require(drawn.at_ms == leaf.at_ms, _MISDATED)
            _note_play(state, drawn.player)
            shop.draw(state, drawn)
        case leaves.ClaimLeaf():
            _note_play(state, leaf.player)
            shop.claim(state, leaf)
        case leaves.ExchangeLeaf():
            _note_play(state, leaf.player)
            shop.exchange(state, leaf)
        case leaves.CreditLeaf():
            money = f"{leaf.money.amount} {leaf.money.currency}"
            state.add_remark("grant", f"the operator granted {leaf.player} {money}")
            state.change_balance(leaf.game, leaf.player, leaf.money, +1)
        case leaves.DebitLeaf():
            money = f"{leaf.money.amount} {leaf.money.currency}"
            state.add_remark("revocation", f"the operator took {money} from {leaf.player}")
            state.change_balance(leaf.game, leaf.player, leaf.money, -1)
        case leaves.PlayerKeyLeaf():
            player_keys.add_key(state, leaf)
        case leaves.ErasureLeaf():
            state.add_remark("erasure", f"{leaf.player} was erased, and left the boards")
            state.store.put("erased", leaf.player, True)
            player_keys.end_keys(state, leaf.player, leaf.at_ms, "by erasure")
        case leaves.OperatorLeaf():
            state.add_remark(
                "operator", f"the operator did {leaf.action} {leaf.subject or ''}".strip()
            )
            if leaf.action in ("suspend", "reinstate") and leaf.subject:
                state.store.put("suspended", leaf.subject, leaf.action == "suspend")
            if leaf.action == "use_way_back" and leaf.subject:
                player_keys.end_keys(state, leaf.subject, leaf.at_ms, "to a way back in")
        case leaves.SeasonLeaf():
            seasons.schedule(state, leaf)
        case leaves.SeasonEndLeaf():
            seasons.end(state, leaf)
        case leaves.TournamentLeaf():
            tournaments.announce(state, leaf)
        case leaves.TournamentStep():
            tournaments.apply(state, leaf)
        case leaves.PrizeLeaf():
            prizes.pay(state, leaf)
        case _:
            assert_never(leaf)


def _check_clock(state: DerivedState, leaf: leaves.Leaf) -> None:
    """Daily limits use these dates. A leaf dated ahead is noticed at the next leaf."""
    back_ms = state.summary.last_ms - leaf.at_ms
    state.summary.last_ms = leaf.at_ms
    if back_ms > MAX_BACKDATING_MS:
        state.add_remark(
            "clock", f"it is dated {back_ms // 60_000} minutes before the previous leaf"
        )


def _note_play(state: DerivedState, *players: str) -> None:
    recoveries.resume_play(state)
    for player in players:
        # This is only a remark, because a request may be under way when its player is barred.
        if why := state.barred_reason(player):
            state.add_remark("barred_player", f"{player} is {why}, and goes on playing")


def _publish(state: DerivedState, leaf: leaves.CardSetLeaf) -> None:
    published = state.summary.card_sets.setdefault(leaf.game, [])
    if published:
        state.add_remark("card_set", f"the card set of {leaf.game} became {leaf.card_set}")
    published.append(leaf.card_set)
    is_served = state.card_set(leaf.card_set).id == leaf.card_set
    state.require(is_served, f"the service does not serve the card set {leaf.card_set}")


def _rotate_key(state: DerivedState, leaf: leaves.KeyLeaf) -> None:
    key = Verifier.parse(leaf.key)
    if not state.summary.keys:
        state.summary.origin = key.name
    elif leaf.endorsement is None:
        # A finding would be permanent. Instead, each run fails unless it is given this key.
        state.summary.unendorsed.append(leaf.key)
        state.add_remark("key", f"the signing key became {leaf.key}, with no endorsement")
    else:
        # This raises before the key is accepted, so a forged endorsement has no effect.
        Endorsement.open(leaf.endorsement, _key(state)).require(Endorsement(leaf.key))
        state.add_remark("key", f"the signing key became {leaf.key}")
    state.summary.keys.append(leaf.key)


def _key(state: DerivedState) -> Verifier:
    return Verifier.parse(state.summary.keys[-1])
