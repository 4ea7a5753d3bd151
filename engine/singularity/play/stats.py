"""A wizard's life, meter, shields and missed turns, each kept within its bounds."""

from flipledger.engine.singularity.events import Gained, Stat
from flipledger.engine.singularity.play.table import Player, Table

MAX_SHIELDS = 3
MAX_SKIPS = 4


def full_meter(table: Table, player: Player) -> int:
    return table.index.wizards[player.wizard].super_power.cost


def gain(table: Table, player: Player, what: Stat, amount: int) -> None:
    """Change a stat within its bounds. Life stops at 1, because only a finish takes the last."""
    least, most = {
        "life": (1, player.full_life),
        "meter": (0, full_meter(table, player)),
        "shields": (0, MAX_SHIELDS),
        "skips": (0, MAX_SKIPS),
    }[what]
    before: int = getattr(player, what)
    if change := max(least, min(most, before + amount)) - before:
        setattr(player, what, before + change)
        table.emit(Gained(what, change, seat=player.seat))
