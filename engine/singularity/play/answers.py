"""Chains and counters. An answer needs no match, and leaves the top card and the buildup alone."""

from typing import Literal

from msgspec.structs import replace

from flipledger.engine.singularity.actions import Answer
from flipledger.engine.singularity.catalogue import Face
from flipledger.engine.singularity.events import Accepted, Answered
from flipledger.engine.singularity.pieces import Attack
from flipledger.engine.singularity.play import attacks, effects, hands, perks, rounds
from flipledger.engine.singularity.play.table import Player, Table
from flipledger.engine.singularity.vocabulary import COUNTERS, Counter

How = Counter | Literal["chain"]
CHAINED = ("hex", "bind")


def how_it_answers(table: Table, player: Player, face: Face) -> How | None:
    attack = table.attacks[0]
    if attack.piercing:
        return None
    if face.kind in COUNTERS:
        return face.kind
    # A partner may counter for the target, but the chain is the target's own to pass on.
    if player.seat != attack.target or "no_chains" in table.options.extra_rules:
        return None
    for effect in face.effects:
        same_kind = {"hex": attack.draw, "bind": attack.skip}.get(effect.do)
        if same_kind and effect.aim != "all":
            return "chain"
    return None


def accept(table: Table, player: Player) -> None:
    """The target's nearest partner gets a chance to counter before the attack lands."""
    attack = table.attacks[0]
    table.emit(Accepted(seat=player.seat))
    table.asked = None
    if player.seat == attack.target and not attack.piercing:
        partners = (it for it in table.after(player.seat) if it.side == player.side and it.hand)
        table.asked = next((partner.seat for partner in partners), None)
    if table.asked is None:
        attacks.land(table, table.attacks.pop(0))


def answer(table: Table, player: Player, action: Answer) -> None:
    player.tallies["answers"] += 1
    table.asked = None
    if action.card is None:
        player.free_counters -= 1
        perks.use(table, player, "free_counter")
        table.emit(Answered("ward", seat=player.seat))
        del table.attacks[0]
        return
    face = table.face(action.card)
    how = how_it_answers(table, player, face)
    assert how is not None
    attack = table.attacks.pop(0)
    hands.throw_in(table, player, [action.card])
    table.emit(Answered(how, action.card, seat=player.seat))
    chosen = effects.chosen_rival(table, player, action.target)
    if redirected := _redirected(table, player, attack, face, how, chosen):
        table.attacks.insert(0, redirected)
    # The card's other effects still happen. For example, a second Ward gives a shield.
    rest = (
        [it for it in face.effects if it.do not in CHAINED] if how == "chain" else face.effects[1:]
    )
    effects.run(table, player, rest, action.target)
    rounds.record_finish(table, player, face, held_back=False)


def _redirected(
    table: Table, player: Player, attack: Attack, face: Face, how: How, chosen: Player
) -> Attack | None:
    mine = replace(attack, source=player.seat)
    match how:
        case "ward":
            return None
        case "mirror":
            return replace(mine, target=attack.source)
        case "riposte":
            return replace(attacks.added(mine, attack), target=attack.source)
        case "bend":
            return replace(mine, target=chosen.seat)
        case "blink":
            return replace(mine, target=table.rivals(player)[0].seat)
        case "chain":
            draw, skip = (sum(it.amount for it in face.effects if it.do == do) for do in CHAINED)
            longer = attacks.added(mine, Attack(player.seat, chosen.seat, draw, skip))
            return replace(longer, target=chosen.seat, links=attack.links + 1)
