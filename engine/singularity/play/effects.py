"""Carrying out effects, whether of a card, a detonation, a power, an ability or a consumable."""

from collections.abc import Iterable

from flipledger.engine.singularity.events import Built, Flipped, Hid
from flipledger.engine.singularity.pieces import Attack, Choice
from flipledger.engine.singularity.play import (
    attacks,
    direction,
    exchange,
    hands,
    knowledge,
    perks,
    stats,
)
from flipledger.engine.singularity.play.table import Player, Table
from flipledger.engine.singularity.vocabulary import NUKE, Effect
from flipledger.engine.terms import Seat

# The effects that may be aimed at a partner as well as at a rival.
FRIENDLY = ("turn", "swap", "trade", "give")


def targets(table: Table, player: Player, effects: Iterable[Effect]) -> tuple[Seat, ...]:
    """The wizards to choose among; none if nothing is to be chosen."""
    aimed = [effect.do for effect in effects if effect.aim == "chosen"]
    if not aimed:
        return ()
    anybody = all(do in FRIENDLY for do in aimed)
    return tuple(it.seat for it in table.after(player.seat) if anybody or it.side != player.side)


def chosen_rival(table: Table, player: Player, target: Seat | None) -> Player:
    """The named target, or the next rival if the action names none."""
    return table.rivals(player)[0] if target is None else table.players[target]


def run(table: Table, player: Player, effects: Iterable[Effect], target: Seat | None) -> None:
    for effect in effects:
        if table.ending or player.fell:
            return
        if effect.amount:
            other = chosen_rival(table, player, target if effect.aim == "chosen" else None)
            if not other.fell:
                _carry_out(table, player, effect, other)


def _carry_out(table: Table, player: Player, effect: Effect, other: Player) -> None:
    amount, everybody = effect.amount, effect.aim == "all"
    match effect.do:
        case "hex" | "bind" | "stun" | "hunt" | "mutate" | "plasma":
            _attack(table, player, effect, other)
        case "ward":
            stats.gain(table, player, "shields", amount)
        case "turn" if effect.aim == "chosen":
            direction.lure(table, player, other)
        case "turn":
            direction.reverse(table, player)
        case "cataclysm":
            hands.cataclysm(table, player, amount)
        case "scry" if everybody:
            knowledge.open_hands(table, player)
        case "scry":
            knowledge.show(table, player, other, other.hand)
        case "swap":
            exchange.swap(table, [player, *(table.after(player.seat) if everybody else [other])])
        case "give" | "trade" | "take":
            table.choices += [Choice(player.seat, other.seat, effect.do)] * amount
        case "flip":
            table.showing = "dark" if table.showing == "light" else "light"
            table.emit(Flipped(table.showing, seat=player.seat))
        case "hide":
            player.hidden = True
            table.emit(Hid(seat=player.seat))
        case "heal" | "wound":
            stats.gain(table, player, "life", amount if effect.do == "heal" else -amount)
        case "charge":
            stats.gain(table, player, "meter", amount)
        case "shackle":
            stats.gain(table, player, "skips", amount)
        case "burden":
            hands.draw(table, player, amount, "curse")
        case "shed":
            hands.shed(table, player, amount)
        case "attune":
            _attune(table, player, amount)
        case "mirror" | "bend" | "riposte" | "blink" | "ability":
            pass  # The first four work only as answers, and a cast fires its ability itself.


def _attack(table: Table, player: Player, effect: Effect, other: Player) -> None:
    do, amount, struck = effect.do, effect.amount, [other]
    if do == "stun" or effect.aim == "all":
        reached = table.rivals(player)[: amount if do == "stun" else None]
        struck = [it for it in reached if not attacks.misses(table, it)]
    if do == "hex":
        amount += perks.use(table, player, "hex_more")
    for target in struck:
        attack = Attack(
            player.seat,
            target.seat,
            draw=amount if do in ("hex", "plasma") else 0,
            skip={"bind": amount, "stun": 1}.get(do, 0),
            mutate=amount if do == "mutate" else 0,
            hunt=amount if do == "hunt" else 0,
            element=table.element if do == "hunt" else None,
            piercing=do == "plasma",
        )
        attacks.launch(table, attack)


def _attune(table: Table, player: Player, amount: int) -> None:
    if (own := table.index.wizards[player.wizard].element) in table.elements:
        table.element = own
    if table.element != "null":
        table.buildup, table.builder = min(NUKE, table.buildup + amount), player.seat
    table.emit(Built(table.element, table.buildup, seat=player.seat))
