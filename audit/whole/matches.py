"""The leaves of a match: its opening, and then one receipt or one void."""

import msgspec

from flipledger.audit.faults import first_difference
from flipledger.audit.leaves import OpeningLeaf
from flipledger.audit.ratings import RATED_MEETINGS_A_DAY, is_ratable, meeting_of, rate
from flipledger.audit.receipts import Receipt, rivals_of
from flipledger.audit.voids import VoidReceipt
from flipledger.audit.whole.books import Books, Match, Move
from flipledger.audit.whole.replays import Deal, Replayed
from flipledger.engine.outcome import Copy, Result, Reward
from flipledger.engine.shop import DAY_MS, Money
from flipledger.engine.terms import Json, as_json


def open_match(books: Books, leaf: OpeningLeaf) -> None:
    books.require(not books.shelf.get("match", leaf.match, Match), "the match is opened twice")
    for seat in leaf.seats:
        if seat.player and seat.spent and seat.next:
            books.spend_ticket(leaf.game, seat.player, "matches", seat.spent, seat.next)
        else:
            books.require(seat.kind != "human" and not seat.player, "a player spends no ticket")
    listed = {
        "game": leaf.game,
        "opened_ms": leaf.at_ms,
        "players": [seat.player for seat in leaf.seats],
        "kinds": [seat.kind for seat in leaf.seats],
        "settled_ms": None,
        "result": None,
    }
    card_sets = len(books.summary.card_sets.get(leaf.game, ()))
    books.shelf.put("match", leaf.match, Match("open", listed, leaf, card_sets))


def void_match(books: Books, void: VoidReceipt, replayed: Replayed | None) -> None:
    match = _close(books, void, Match("void", {}))
    replayed = replayed or Replayed()
    said = f"voided ({void.reason})"
    damage = f", and {replayed.damage}" if replayed.damage else ""
    if replayed.undone:
        undone = _in_words(replayed.undone, void.players)
        books.remark("void_after_result", f"{said} AFTER its result was known: {undone}{damage}")
    else:
        books.remark("void_damaged" if damage else "void", said + damage)
    if replayed.fault:
        books.fault(replayed.fault)
    elif match and match.opening and (replayed.deal or replayed.damage):
        committed = tuple(seat.spent and seat.spent.commitment for seat in match.opening.seats)
        withheld = "its seeds are withheld: its bundle lacks those that the log committed to"
        books.require(replayed.opened == committed, withheld)
    if match and replayed.deal:
        _check_deal(books, match, replayed.deal)


def settle_match(books: Books, receipt: Receipt, replayed: Replayed | None) -> None:
    match = _close(books, receipt, Match("settled", _as_listed(receipt)))
    if match:
        dealt = tuple(match.listed["kinds"])
        books.require(dealt == receipt.kinds, "its seats are not of the kinds that were dealt")
    if replayed and replayed.fault:
        books.fault(replayed.fault)
    elif replayed and replayed.deal and match:
        _check_deal(books, match, replayed.deal)
        for seat in replayed.deal.start.seats:
            for copy in seat.staked:
                books.require_owner(receipt.game, copy, seat.player)
    _move_copies(books, receipt)
    _rate(books, receipt)
    _pay_rewards(books, receipt)


def _close(books: Books, receipt: Receipt | VoidReceipt, ended: Match) -> Match | None:
    """The match as it was, if it was open."""
    match = books.shelf.get("match", receipt.match, Match)
    ended.listed = (match.listed if match else {}) | ended.listed
    books.shelf.put("match", receipt.match, ended)
    if match is None or match.opening is None:
        books.fault(f"it is {match.status} already" if match else "it was never opened")
        return None
    opened = match.opening.game, tuple(seat.player for seat in match.opening.seats)
    books.require(opened == (receipt.game, receipt.players), "it was dealt to other players")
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


def _check_deal(books: Books, match: Match, deal: Deal) -> None:
    assert match.opening, "an open match has its opening"
    books.require(
        [seat.ticket for seat in deal.start.seats] == [seat.spent for seat in match.opening.seats],
        "record 1 is dealt from another seed than the log committed to",
    )
    books.require(deal.head == match.opening.head, "record 1 is not the deal that was logged")
    books.use_set(deal.start.game, deal.start.card_set, match.card_sets)


def _move_copies(books: Books, receipt: Receipt) -> None:
    for transfer in receipt.result.transfers:
        books.require(receipt.options.get("stakes") == "keeps", "a copy moves, but not for Keeps")
        copy = Copy(transfer.copy, transfer.card)
        loser, taker = receipt.players[transfer.from_], receipt.players[transfer.to]
        move = Move(loser, taker, "match", receipt.settled_ms, receipt.match, transfer.flip)
        if loser:
            books.require_owner(receipt.game, copy, loser)
            books.move(receipt.game, copy, move)
        else:
            books.mint(receipt.game, copy, move)


def _rate(books: Books, receipt: Receipt) -> None:
    careers = [books.career(receipt.game, player) if player else None for player in receipt.players]
    over_limit = False
    if is_ratable(receipt):
        meeting = f"{receipt.game} {meeting_of(receipt.players)}"
        today = receipt.settled_ms // DAY_MS
        day, count = books.shelf.get("meeting", meeting, tuple[int, int]) or (0, 0)
        count = count + 1 if day == today else 1
        books.shelf.put("meeting", meeting, (today, count))
        over_limit = count > RATED_MEETINGS_A_DAY
    before = [career.standing.rating if career else None for career in careers]
    due = rate(receipt, before, over_daily_limit=over_limit)
    expected, found = ([as_json(change) for change in each] for each in (due, receipt.ratings))
    if difference := first_difference(expected, found, "ratings"):
        books.fault(": ".join(difference))
    for seat, (player, career) in enumerate(zip(receipt.players, careers, strict=True)):
        if player and career:
            career.standing = career.standing.after(receipt, seat)
            books.save_career(receipt.game, player, career)


def _pay_rewards(books: Books, receipt: Receipt) -> None:
    for paid in receipt.rewards:
        player = receipt.players[paid.seat] or ""
        key = f"{receipt.game} {paid.currency} {receipt.settled_ms // DAY_MS} {player}"
        today = books.shelf.get("rewards", key, list[str]) or []
        rivals = rivals_of(player, receipt.players)
        due = Reward(paid.seat, paid.currency, paid.amount, paid.per_day).why_not(rivals, today)
        books.require(due == paid.why_not, f"its reward's `why_not` should be {due}")
        if paid.amount:
            books.require(not due, "it pays a reward past the limits")
            books.shelf.put("rewards", key, [*today, rivals])
            books.pay(receipt.game, player, Money(paid.currency, paid.amount))
