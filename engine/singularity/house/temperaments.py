"""Each temperament's preferences, as amounts that are added to the score of a cast."""

from collections.abc import Mapping
from dataclasses import dataclass

from flipledger.engine.singularity.vocabulary import ATTACKS, COUNTERS, Temperament, Verb


@dataclass(frozen=True)
class Preferences:
    # What each effect adds. A wizard whose best cast scores below 0 draws a card first.
    likes: Mapping[Verb, int]
    detonation: int = 20
    wall: int = 0
    legendary: int = 0
    # The lightest attack on which it spends a counter, and the lightest that it chains.
    counters_from: int = 1
    chains_from: int = 2
    saves_for_super: bool = False
    # With nothing to cast, it goes on drawing while it holds fewer cards than this.
    redraws_below: int = 0


PREFERENCES: Mapping[Temperament, Preferences] = {
    "hoarder": Preferences(
        dict.fromkeys(COUNTERS, -60), counters_from=3, saves_for_super=True, redraws_below=7
    ),
    "hothead": Preferences(dict.fromkeys(ATTACKS, 50), detonation=60, chains_from=0),
    "trickster": Preferences({"flip": 80, "swap": 50, "trade": 50, "take": 30, "turn": 30}),
    "warden": Preferences({"ward": 60, "hide": 60}, wall=40, counters_from=0),
    "gambler": Preferences({"cataclysm": 80}, detonation=40, legendary=70, saves_for_super=True),
}
