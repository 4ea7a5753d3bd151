"""How each kind of computer wizard leans. A liking is in the same units as a card's score."""

from collections.abc import Mapping
from dataclasses import dataclass

from flipledger.engine.singularity.vocabulary import ATTACKS, COUNTERS, Temperament, Verb


@dataclass(frozen=True)
class Leaning:
    # For casting a card with each effect. It draws a card before it casts one that scores below 0.
    likes: Mapping[Verb, int]
    detonation: int = 20
    wall: int = 0
    legendary: int = 0
    # The lightest attack on which it spends a counter, and the lightest that it chains.
    counters_from: int = 1
    chains_from: int = 2
    saves_for_super: bool = False
    # With nothing to cast, it goes on drawing while it holds fewer cards than this.
    digs_below: int = 0


LEANINGS: Mapping[Temperament, Leaning] = {
    "hoarder": Leaning(
        dict.fromkeys(COUNTERS, -60), counters_from=3, saves_for_super=True, digs_below=7
    ),
    "hothead": Leaning(dict.fromkeys(ATTACKS, 50), detonation=60, chains_from=0),
    "trickster": Leaning({"flip": 80, "swap": 50, "trade": 50, "take": 30, "turn": 30}),
    "warden": Leaning({"ward": 60, "hide": 60}, wall=40, counters_from=0),
    "gambler": Leaning({"cataclysm": 80}, detonation=40, legendary=70, saves_for_super=True),
}
