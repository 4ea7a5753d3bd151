"""Skills and cores: their passive edges, and the conditions that abilities wait for."""

from collections.abc import Iterable

from flipledger.engine.singularity.catalogue import Core, Skill
from flipledger.engine.singularity.events import Triggered
from flipledger.engine.singularity.lore import Lore
from flipledger.engine.singularity.play.table import Grant, Player, Table
from flipledger.engine.singularity.vocabulary import (
    BUILT_UP,
    FEW_CARDS,
    MANY_CARDS,
    Condition,
    Element,
    PerkKind,
)


def granted(
    lore: Lore, skills: Iterable[str], cores: Iterable[str]
) -> dict[PerkKind, tuple[Grant, ...]]:
    perks: dict[PerkKind, tuple[Grant, ...]] = {}
    holders: list[Skill | Core] = [lore.skills[it] for it in skills]
    holders += [lore.cores[it] for it in cores]
    for holder in holders:
        perk, is_core = holder.perk, isinstance(holder, Core)
        grant = Grant("core" if is_core else "skill", holder.id, perk.amount, perk.element)
        perks[perk.kind] = (*perks.get(perk.kind, ()), grant)
    return perks


def held(player: Player, kind: PerkKind) -> int:
    return sum(grant.amount for grant in player.perks.get(kind, ()))


def use(table: Table, player: Player, kind: PerkKind, element: Element | None = None) -> int:
    """The size of the wizard's edge, announced as it takes effect; 0 if they have none."""
    amount = 0
    for grant in player.perks.get(kind, ()):
        if grant.element == element:
            table.tell(Triggered(grant.what, grant.id, seat=player.seat))
            amount += grant.amount
    return amount


def use_once_a_round(table: Table, player: Player, kind: PerkKind) -> bool:
    if kind in player.spent or not use(table, player, kind):
        return False
    player.spent += (kind,)
    return True


def holds(table: Table, player: Player, condition: Condition | None) -> bool:
    match condition:
        case None:
            return True
        case "built_up":
            return table.buildup >= BUILT_UP
        case "few_cards":
            return len(player.hand) <= FEW_CARDS
        case "many_cards":
            return len(player.hand) >= MANY_CARDS
        case "wounded":
            return 2 * player.life <= player.full_life
