"""The random player of the kit and of `simulate`. Its tables are short, so that many can be run."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import TypeVar, get_args

from flipledger.engine.chance import Stream
from flipledger.engine.singularity.actions import (
    Accept,
    Action,
    Answer,
    Cast,
    Consume,
    Draw,
    EndTurn,
    Invoke,
    Pick,
)
from flipledger.engine.singularity.catalogue import Spellbook
from flipledger.engine.singularity.entry import Entry
from flipledger.engine.singularity.legal import Legal
from flipledger.engine.singularity.lore import Lore
from flipledger.engine.singularity.options import SingularityOptions
from flipledger.engine.singularity.vocabulary import ELEMENTS, ExtraRule

T = TypeVar("T")


def options(lore: Lore, dice: Stream) -> SingularityOptions:
    """They leave out what only the realm may ask for."""
    seats = 2 + dice.below(5)
    sides = [0, 1, *(dice.below(3) for _ in range(seats - 2))] if dice.below(3) == 0 else []
    return SingularityOptions(
        seats=seats,
        sides=tuple(dice.shuffled(sides)),
        elements=tuple(dice.shuffled(ELEMENTS)[: dice.choice((4, 6, 9))]),
        hand=3 + dice.below(3),
        life=5 + dice.below(20),
        consumables=dice.below(3),
        extra_cards=_some(lore.spells, 3, dice),
        extra_rules=_some(get_args(ExtraRule), 2, dice),
    )


def entry(lore: Lore, dice: Stream) -> Entry:
    skills, left = [], lore.limits.skill_budget
    for skill in dice.shuffled(lore.skills.values()):
        if skill.cost <= left:
            skills.append(skill.id)
            left -= skill.cost
    return Entry(dice.choice(list(lore.wizards)), tuple(skills), spellbook(lore, dice))


def spellbook(lore: Lore, dice: Stream) -> Spellbook:
    limits, spells = lore.limits, dice.shuffled(lore.spells.values())
    numbers = [it.id for it in spells if it.light.kind == "number" and it.rarity != "legendary"]
    cards = (numbers * limits.copies_of_a_card)[: limits.least_numbers]
    cards += [it.id for it in spells if it.rarity == "legendary"][: limits.most_legendaries]
    cards += [it.id for it in spells if it.light.kind != "number" and it.rarity != "legendary"]
    shares = dice.shuffled(ELEMENTS * limits.shares_of_an_element)[: limits.shares]
    return Spellbook(dict(Counter(cards[: limits.cards])), dict(Counter(shares)))


def action(legal: Legal, prompt: str, dice: Stream) -> Action:
    """Mostly a cast if there is one, since a player who draws at random is soon crushed."""
    if prompt == "pick":
        return Pick(dice.choice(legal.picks))
    choices: list[Action] = []
    if prompt == "answer":
        choices += [Answer(it.card, _any(it.targets, dice)) for it in legal.answers]
        return dice.choice([*choices, *[Answer()] * legal.free_counter, Accept()])
    if legal.casts:
        it = dice.choice(legal.casts)
        cards = (it.card, *_some(it.joins, len(it.joins), dice))
        element, target = dice.choice(it.elements), _any(it.targets, dice)
        choices += [Cast(cards, element, target, _any(it.skills, dice))] * 12
    for each in legal.powers:
        choices.append(
            Invoke("power" if each.id == "power" else "super_power", _any(each.targets, dice))
        )
    choices += [Consume(each.id, _any(each.targets, dice)) for each in legal.consumables]
    return dice.choice([*choices, *[Draw()] * legal.draw, *[EndTurn()] * legal.end_turn])


def _any(items: Sequence[T], dice: Stream) -> T | None:
    return dice.choice(items) if items else None


def _some(items: Iterable[T], most: int, dice: Stream) -> tuple[T, ...]:
    return tuple(dice.shuffled(items)[: dice.below(most + 1)])
