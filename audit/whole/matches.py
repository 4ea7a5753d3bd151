"""Applying a match's leaves: its opening, and then one receipt or one void."""

import msgspec

from flipledger.audit.leaves import OpeningLeaf
from flipledger.audit.receipts import Receipt, rivals_of
from flipledger.audit.voids import VoidReceipt
from flipledger.audit.whole import player_keys, ratings, seasons, tournaments
from flipledger.audit.whole.bundle_checks import BundleCheck, Deal
from flipledger.audit.whole.state import DerivedState, Match, Move
from flipledger.engine.outcome import Copy, Result, Reward
from flipledger.engine.shop import DAY_MS, Money
from flipledger.engine.terms import Json


def open_match(state: DerivedState, leaf: OpeningLeaf) -> None:
    state.require(not state.store.get("match", leaf.match, Match), "the match is opened twice")
    for seat in leaf.seats:
        if seat.player and seat.spent and seat.next:
            state.spend_ticket(leaf.game, seat.player, "matches", seat.spent, seat.next)
        else:
            state.require(seat.kind != "human" and not seat.player, "a player spends no ticket")
    listed = {
        "game": leaf.game,
        "opened_ms": leaf.at_ms,
        "players": [seat.player for seat in leaf.seats],
        "kinds": [seat.kind for seat in leaf.seats],
        "settled_ms": None,
        "result": None,
    }
    card_sets = len(state.summary.card_sets.get(leaf.game, ()))
    ratings.check_opening(state, leaf)
    players = [seat.player for seat in leaf.seats if seat.player]
    keys = {player: held for player in players if (held := player_keys.keys_of(state, player))}
    opened = Match("open", listed, leaf, card_sets, state.summary.rating_formula, keys)
    state.store.put("match", leaf.match, opened)
    if leaf.tournament:
        tournaments.open_match(state, leaf)


def void_match(state: DerivedState, void: VoidReceipt, checked: BundleCheck | None) -> None:
    match = _close(state, void, Match("void", {}))
    checked = checked or BundleCheck()
    said = f"voided ({void.reason})"
    damage = f", and {checked.damage}" if checked.damage else ""
    if checked.voided_result:
        undone = _in_words(checked.voided_result, void.players)
        state.add_remark(
            "void_after_result", f"{said} AFTER its result was known: {undone}{damage}"
        )
    else:
        state.add_remark("void_damaged" if damage else "void", said + damage)
    if checked.fault:
        state.add_finding(checked.fault)
    elif match and match.opening and (checked.deal or checked.damage):
        committed = tuple(seat.spent and seat.spent.commitment for seat in match.opening.seats)
        withheld = "its seeds are withheld: its bundle lacks those that the log committed to"
        state.require(checked.commitments == committed, withheld)
    if match and checked.deal:
        _check_deal(state, match, checked.deal)
    if match and match.opening and match.opening.tournament:
        tournaments.close_match(state, match.opening, None, frozenset())


def settle_match(state: DerivedState, receipt: Receipt, checked: BundleCheck | None) -> None:
    match = _close(state, receipt, Match("settled", _as_listed(receipt)))
    if match:
        dealt = tuple(match.listed["kinds"])
        state.require(dealt == receipt.kinds, "its seats are not of the kinds that were dealt")
        player_keys.check_receipt(state, receipt, match)
    if checked and checked.fault:
        state.add_finding(checked.fault)
    elif checked and checked.deal and match:
        _check_deal(state, match, checked.deal)
        for seat in checked.deal.start.seats:
            for copy in seat.staked:
                state.require_owner(receipt.game, copy, seat.player)
    _move_copies(state, receipt)
    ratings.check_receipt(state, receipt, match)
    _pay_rewards(state, receipt)
    if opening := match.opening if match else None:
        if opening.rating == "rated":
            seasons.count(state, receipt, opening.origin or "challenge")
        if opening.tournament:
            tournaments.close_match(state, opening, receipt, checked.deserters if checked else None)


def _close(state: DerivedState, receipt: Receipt | VoidReceipt, ended: Match) -> Match | None:
    """Store the match as ended. Returns its earlier state, or None if it was not open."""
    match = state.store.get("match", receipt.match, Match)
    ended.listed = (match.listed if match else {}) | ended.listed
    state.store.put("match", receipt.match, ended)
    if match is None or match.opening is None:
        state.add_finding(f"it is {match.status} already" if match else "it was never opened")
        return None
    opened = match.opening.game, tuple(seat.player for seat in match.opening.seats)
    state.require(opened == (receipt.game, receipt.players), "it was dealt to other players")
    return match


def _as_listed(receipt: Receipt) -> Json:
    fields = msgspec.to_builtins(receipt)
    result = fields["result"] | {name: fields[name] for name in ("ratings", "rewards")}
    names = ("settled_ms", "rules_version", "options", "auto_played")
    return {name: fields[name] for name in names} | {"result": result}


def _in_words(result: Result, players: tuple[str | None, ...]) -> str:
    winners = [player or "the house" for at, player in enumerate(players) if at in result.winners]
    moved = f"copies that would have moved: {len(result.transfers)}"
    return f"won by {' and '.join(winners) or 'nobody'}; {moved}"


def _check_deal(state: DerivedState, match: Match, deal: Deal) -> None:
    assert match.opening, "an open match has its opening"
    state.require(
        [seat.ticket for seat in deal.start.seats] == [seat.spent for seat in match.opening.seats],
        "record 1 is dealt from another seed than the log committed to",
    )
    state.require(deal.head == match.opening.head, "record 1 is not the deal that was logged")
    state.check_card_set(deal.start.game, deal.start.card_set, match.card_sets)
    player_keys.check_signings(state, deal.signings, match)


def _move_copies(state: DerivedState, receipt: Receipt) -> None:
    for transfer in receipt.result.transfers:
        state.require(receipt.options.get("stakes") == "keeps", "a copy moves, but not for Keeps")
        copy = Copy(transfer.copy, transfer.card)
        loser, taker = receipt.players[transfer.from_], receipt.players[transfer.to]
        move = Move(loser, taker, "match", receipt.settled_ms, receipt.match, transfer.flip)
        if loser:
            state.require_owner(receipt.game, copy, loser)
            state.move(receipt.game, copy, move)
        else:
            state.mint(receipt.game, copy, move)


def _pay_rewards(state: DerivedState, receipt: Receipt) -> None:
    for paid in receipt.rewards:
        player = receipt.players[paid.seat] or ""
        key = f"{receipt.game} {paid.currency} {receipt.settled_ms // DAY_MS} {player}"
        today = state.store.get("rewards", key, list[str]) or []
        rivals = rivals_of(player, receipt.players)
        due = Reward(paid.seat, paid.currency, paid.amount, paid.per_day).why_not(rivals, today)
        state.require(due == paid.why_not, f"its reward's `why_not` should be {due}")
        if paid.amount:
            state.require(not due, "it pays a reward past the limits")
            state.store.put("rewards", key, [*today, rivals])
            state.change_balance(receipt.game, player, Money(paid.currency, paid.amount), +1)
