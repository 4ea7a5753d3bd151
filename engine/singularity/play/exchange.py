"""Cards changing hands. No exchange empties a hand, or fills that of a wizard who has gone out."""

from collections.abc import Sequence

from flipledger.engine.singularity.events import CardReceived, Cards, HandReceived
from flipledger.engine.singularity.lore import Card
from flipledger.engine.singularity.pieces import Choice
from flipledger.engine.singularity.play import hands, knowledge
from flipledger.engine.singularity.play.table import Player, Table


def swap(table: Table, ring: Sequence[Player]) -> None:
    """Each passes their hand to the next, and the last to the first."""
    if not all(player.hand for player in ring):
        return
    moves = list(zip(ring, (*ring[1:], ring[0]), strict=True))
    knowledge.follow_hands(table, moves)
    # Sorted, because the order of a hand tells when its cards were drawn.
    passed = [sorted(giver.hand) for giver in ring]
    for (giver, taker), hand in zip(moves, passed, strict=True):
        taker.hand = hand
        secret, also_to = Cards(tuple(hand)), knowledge.onlookers(table)
        table.tell(HandReceived(giver=giver.seat, seat=taker.seat, secret=secret, also_to=also_to))
    for player in ring:
        hands.weigh(table, player)


def ask(table: Table) -> bool:
    """Make the first choice that can still be made ready for its prompt; False if none can."""
    while table.choices:
        choice = table.choices[0]
        chooser, other = table.players[choice.seat], table.players[choice.other]
        enough = len(picks(table, choice)) > (0 if choice.to == "trade" else 1)
        if chooser.hand and other.hand and enough:
            if choice.to == "take":
                knowledge.show(table, chooser, other, other.hand)
            return True
        del table.choices[0]
    return False


def picks(table: Table, choice: Choice) -> list[Card]:
    return table.players[choice.other if choice.to == "take" else choice.seat].hand


def pick(table: Table, card: Card) -> None:
    choice = table.choices.pop(0)
    chooser, other = table.players[choice.seat], table.players[choice.other]
    if choice.to == "take":
        _hand_over(table, choice, other, chooser, card)
    elif choice.to == "give":
        _hand_over(table, choice, chooser, other, card)
    else:
        in_return = table.fate.choice(other.hand)
        _hand_over(table, choice, other, chooser, in_return)
        _hand_over(table, choice, chooser, other, card)
    hands.weigh(table, chooser if choice.to == "take" else other)


def _hand_over(table: Table, choice: Choice, giver: Player, taker: Player, card: Card) -> None:
    giver.hand.remove(card)
    taker.hand.append(card)
    knowledge.forget((it for it in table.players if it is not taker), giver)
    knowledge.saw_leave([taker], giver, card)
    giver.known[taker.seat].append(card)
    secret, also_to = Cards((card,)), knowledge.onlookers(table, giver.seat)
    table.tell(
        CardReceived(
            giver=giver.seat, how=choice.to, seat=taker.seat, secret=secret, also_to=also_to
        )
    )
