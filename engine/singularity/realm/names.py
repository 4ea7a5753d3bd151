"""What regions and convergences are called. No rule depends on a name."""

from collections.abc import Mapping

from flipledger.engine.singularity.realm.progress import ARCHMAGE, CHAOS, SINGLE, Site, dice_for
from flipledger.engine.singularity.roster import CORES, archmage_of
from flipledger.engine.singularity.vocabulary import Element

_EPITHETS = (
    "Whispering", "Sundered", "Gilded", "Hollow", "Restless", "Starlit", "Forgotten", "Howling",
    "Sleeping", "Crooked", "Elder", "Shrouded", "Wandering", "Moonlit", "Bitter", "Singing",
    "Outer", "Twilight", "Silent", "Endless", "Broken", "Painted", "Lonely", "Dreaming",
    "Hungry", "Veiled", "Haunted", "Shining", "Scarred", "Wintry", "Far", "Wakeful",
    "Jealous", "Kindly", "Riddling", "Ragged", "Solemn", "Nameless", "Last", "Midnight", "Proud",
)  # fmt: skip
_LANDS: Mapping[Element, tuple[str, ...]] = {
    "water": ("Fens", "Shoals", "Meres"),
    "fire": ("Calderas", "Cinders", "Kilns"),
    "plant": ("Weald", "Thickets", "Groves"),
    "electric": ("Plains", "Steppes", "Heaths"),
    "ground": ("Barrows", "Mesas", "Canyons"),
    "psychic": ("Mirages", "Vales", "Mazes"),
    "metal": ("Forges", "Lodes", "Spires"),
    "aether": ("Heights", "Isles", "Reaches"),
    "null": ("Wastes", "Flats", "Marches"),
}
_OWNERS = ("Raven", "Hermit", "Comet", "Adder", "Lantern", "Widow", "Stag", "Owl", "Pilgrim", "Fox")
_LANDMARKS = ("Gate", "Tor", "Ford", "Well", "Stair", "Ring", "Bridge", "Tower", "Cairn", "Arch")


def region_name(player: str, region: int, core: str) -> str:
    # Regions take the epithets in turn, so that those opened close together never share one.
    epithet = (dice_for(player, 0, "epithets").below(len(_EPITHETS)) + region) % len(_EPITHETS)
    return f"{_EPITHETS[epithet]} {dice_for(player, region, 'name').choice(_LANDS[CORES[core]])}"


def site_names(player: str, region: int, core: str) -> dict[Site, str]:
    dice = dice_for(player, region, "names")
    single, chaos, *owners = dice.shuffled(_OWNERS)
    pairs = zip(owners, dice.shuffled(_LANDMARKS), strict=False)
    return {str(number): " ".join(pair) for number, pair in enumerate(pairs, 1)} | {
        ARCHMAGE: f"{wizard_name(archmage_of(core))}'s Seat",
        SINGLE: f"{single} Crossing",
        CHAOS: f"{chaos} Rift",
    }


def wizard_name(wizard: str) -> str:
    return wizard.replace("_", " ").title()
