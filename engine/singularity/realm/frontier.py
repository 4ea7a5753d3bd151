"""Where new regions open, and which old ones leave the map to make room for them."""

from msgspec.structs import replace

from flipledger.engine.singularity.realm.progress import (
    ARCHMAGE,
    Cell,
    Origin,
    Progress,
    Region,
    dice_for,
)
from flipledger.engine.singularity.roster import CORES, WIZARDS, archmage_of

HOME: Cell = (0, 0)
# The map has 61 cells, so there is always a free one beside a region.
RADIUS = 4
MAX_REGIONS = 37

_STEPS = ((1, 0), (0, 1), (-1, 1), (-1, 0), (0, -1), (1, -1))


def first_regions(player: str) -> Progress:
    return replenished(_with_new_region(Progress(player), "home", [HOME]))


def replenished(progress: Progress) -> Progress:
    """Keep one unplayed region of each origin on the map, and drop the oldest if it is full."""
    origin: Origin
    for origin in ("border", "rival", "edge"):
        is_on_offer = any(it.origin == origin and not it.claims for it in progress.regions)
        if not is_on_offer and (cells := _free_cells(origin, progress.regions)):
            progress = _with_new_region(progress, origin, cells)
    regions = list(progress.regions)
    while len(regions) > MAX_REGIONS:
        regions.remove(next(it for it in regions if it.claims))
    return replace(progress, regions=tuple(regions))


def _free_cells(origin: Origin, regions: tuple[Region, ...]) -> list[Cell]:
    """Where a region of this origin may open: nearest to home, or a ring further for the edge."""
    lands = [it for it in regions if any(map(it.is_yours, it.claims))]
    beside = {cell for it in (lands if origin == "border" else regions) for cell in around(it.cell)}
    free = sorted(it for it in beside - {it.cell for it in regions} if distance(it) <= RADIUS)
    nearest = min(map(distance, free), default=0)
    inner = [it for it in free if distance(it) == nearest]
    outer = [it for it in free if distance(it) == nearest + 1]
    return outer if origin == "edge" and outer else inner


def _with_new_region(progress: Progress, origin: Origin, cells: list[Cell]) -> Progress:
    number = progress.regions_opened + 1
    dice = dice_for(progress.player, number, "opening")
    # Give the archmage a core that the player lacks, and if possible that no other region offers.
    wanted = [it for it in CORES if it not in progress.cores]
    unwon = {it.core for it in progress.regions if not it.is_yours(ARCHMAGE)}
    core = dice.choice([it for it in wanted if it not in unwon] or wanted)
    lords = [it for it in WIZARDS if it != archmage_of(core)]
    lord = dice.choice(lords) if origin == "rival" else None
    region = Region(number, dice.choice(cells), origin, core, lord, {})
    return replace(progress, regions=(region, *progress.regions), regions_opened=number)


def around(cell: Cell) -> list[Cell]:
    return [(cell[0] + across, cell[1] + down) for across, down in _STEPS]


def distance(cell: Cell) -> int:
    """The number of steps from home."""
    return max(abs(cell[0]), abs(cell[1]), abs(cell[0] + cell[1]))
