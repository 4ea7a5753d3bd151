"""The choices open to the seat that is prompted, so that a front-end needs no rules."""

from collections.abc import Iterator
from itertools import product

from flipledger.engine.legal import Selections
from flipledger.engine.singularity import actions
from flipledger.engine.singularity.actions import MAX_SET, Action
from flipledger.engine.singularity.index import Card
from flipledger.engine.singularity.play import answers, buildup, casting, effects, exchange
from flipledger.engine.singularity.play.table import Player, Table
from flipledger.engine.singularity.vocabulary import DRAWS_A_TURN, Element, PowerName
from flipledger.engine.terms import Data, Seat


class Playable(Data, frozen=True):
    """A card that may lead a cast.

    Choose one of its `elements`, and one each of its `targets` and `skills` if it has any. Any of
    `joins` may follow it as a set. It is `awake` if its hidden power would work.
    """

    card: Card
    elements: tuple[Element, ...]
    targets: tuple[Seat, ...] = ()
    skills: tuple[str, ...] = ()
    joins: tuple[Card, ...] = ()
    awake: bool = False


class Answerable(Data, frozen=True):
    """A card that lights up against the attack."""

    card: Card
    how: answers.How
    targets: tuple[Seat, ...] = ()


class Usable(Data, frozen=True):
    """A consumable by its id, or `power` or `super_power`."""

    id: str
    targets: tuple[Seat, ...] = ()


class Legal(Data, frozen=True):
    """The viewer's choices, all empty unless the viewer is prompted. `accept` is always open at an
    `answer` prompt. `detonations` has what each element would set off, if cast now.
    """

    casts: tuple[Playable, ...] = ()
    detonations: dict[Element, str] = {}  # noqa: RUF012
    draw: bool = False
    end_turn: bool = False
    powers: tuple[Usable, ...] = ()
    consumables: tuple[Usable, ...] = ()
    answers: tuple[Answerable, ...] = ()
    free_counter: bool = False
    picks: tuple[Card, ...] = ()


def legal_for(table: Table, player: Player, prompt: str) -> Legal:
    if prompt == "pick":
        return Legal(picks=tuple(sorted(set(exchange.picks(table, table.choices[0])))))
    return _answers(table, player) if prompt == "answer" else _turn(table, player)


def _turn(table: Table, player: Player) -> Legal:
    turn, cast_filter = table.turn, casting.CastFilter(table, player)
    casts = [
        _playable(table, player, card, elements)
        for card in dict.fromkeys(player.hand)
        if (elements := cast_filter.elements_for(card))
    ]
    ready = [
        Usable(name, effects.targets(table, player, power.effects))
        for name, power in table.index.wizards[player.wizard].powers.items()
        if power.cost <= player.meter and not turn.invoked
    ]
    held = [
        Usable(it, effects.targets(table, player, table.index.consumables[it].effects))
        for it in dict.fromkeys(player.consumables)
    ]
    castable = (element for playable in casts for element in playable.elements)
    return Legal(
        casts=tuple(casts),
        detonations={it: d.id for it in castable if (d := buildup.detonation_by(table, it))},
        draw=turn.block is None and turn.drawn < DRAWS_A_TURN,
        end_turn=turn.block is not None or turn.drawn > 0,
        powers=tuple(ready),
        consumables=tuple(held),
    )


def _playable(table: Table, player: Player, card: Card, elements: tuple[Element, ...]) -> Playable:
    face = table.face(card)
    awake = casting.is_awake(table, player, face)
    if face.number is not None:
        joins = [it for it in player.hand if table.face(it).number == face.number]
        joins.remove(card)
        return Playable(card, elements, joins=tuple(joins), awake=awake)
    targets = effects.targets(table, player, casting.own_turn_effects(face))
    return Playable(card, elements, targets, casting.ready_skills(table, player, face), awake=awake)


def _answers(table: Table, player: Player) -> Legal:
    answerable = [
        Answerable(card, how, effects.targets(table, player, table.face(card).effects))
        for card in dict.fromkeys(player.hand)
        if (how := answers.how_it_answers(table, player, table.face(card)))
    ]
    free = player.free_counters > 0 and not table.attacks[0].piercing
    return Legal(answers=tuple(answerable), free_counter=free)


def actions_in(legal: Legal, prompt: str) -> Iterator[Action | Selections[Action]]:
    """The actions that these choices make. Each names its choice even where there is only one."""
    for it in legal.casts:
        for choices in product(it.elements, it.targets or [None], it.skills or [None]):
            cast = actions.Cast((it.card,), *choices)
            yield Selections(cast, "cards", it.joins, most=MAX_SET - 1, ordered=True)
    for power in legal.powers:
        name: PowerName = "power" if power.id == "power" else "super_power"
        yield from (actions.Invoke(name, target) for target in power.targets or [None])
    for held in legal.consumables:
        yield from (actions.Consume(held.id, target) for target in held.targets or [None])
    for answer in legal.answers:
        yield from (actions.Answer(answer.card, target) for target in answer.targets or [None])
    yield from map(actions.Pick, legal.picks)
    yield from [actions.Draw()] * legal.draw
    yield from [actions.EndTurn()] * legal.end_turn
    yield from [actions.Answer()] * legal.free_counter
    yield from [actions.Accept()] * (prompt == "answer")
