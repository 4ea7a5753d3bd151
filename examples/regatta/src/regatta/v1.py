"""regatta's rules, version 1. Logged matches replay through this file, so it never changes."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal

from flipledger.engine import (
    CardSet,
    Chance,
    Data,
    Event,
    Flaw,
    Money,
    NoStakes,
    Odds,
    Offer,
    Outcome,
    Prompt,
    Rejected,
    Reward,
    Ruleset,
    Seat,
    SeatKind,
    Shop,
)

DECK_SIZE = 5
WINS_NEEDED = 3
WINDS = ("calm", "breeze", "gale")
PACK = Offer(
    id="pack", size=3, odds=(Odds("common", 7000), Odds("rare", 3000)), price=Money("shells", 5)
)


class Boat(Data, frozen=True):
    id: str
    name: str
    rarity: Literal["common", "rare"]
    calm: int
    breeze: int
    gale: int


class Boats(CardSet, frozen=True, kw_only=True):
    cards: tuple[Boat, ...] = ()

    def is_deck(self, ids: Sequence[str]) -> bool:
        return len(ids) == len(self.ids.intersection(ids)) == DECK_SIZE

    def flaws(self) -> Iterator[Flaw]:
        if not self.is_deck(self.starter_deck):
            yield Flaw(f"a deck is {DECK_SIZE} different boats", "starter_deck")


class Entry(Data, frozen=True):
    deck: tuple[str, ...]


class Launch(Data, frozen=True, tag="launch"):
    boat: str


class Race(Data, frozen=True):
    wind: str
    boats: tuple[str, ...]
    winner: Seat | None


@dataclass
class Table:
    hands: list[list[str]]
    winds: list[str]
    launched: dict[Seat, str] = field(default_factory=dict)
    races: list[Race] = field(default_factory=list)

    def wins(self) -> tuple[int, ...]:
        return tuple(sum(race.winner == seat for race in self.races) for seat in (0, 1))

    def is_over(self) -> bool:
        return len(self.races) == DECK_SIZE or WINS_NEEDED in self.wins()


class View(Data, frozen=True):
    wind: str | None
    wins: tuple[int, ...]
    races: tuple[Race, ...]
    hand: tuple[str, ...] = ()
    launched: str | None = None


class Choice(Data, frozen=True):
    boat: str


class Launched(Event, tag="launched", kw_only=True):
    secret: Choice


class Raced(Event, tag="raced", kw_only=True):
    wind: str
    boats: tuple[str, ...]


class RegattaV1(Ruleset[Boats, NoStakes, Entry, Table, Launch, View]):
    published = "2026-12-31"
    cards_type = Boats
    entry_type = Entry
    action_type = Launch
    shop = Shop(currencies=("shells",), offers=(PACK,))

    def default_entry(self) -> Entry:
        return Entry(self.cards.starter_deck)

    def admit(self, options: NoStakes, entry: Entry) -> None:
        if not self.cards.is_deck(entry.deck):
            raise Rejected("invalid_deck", f"a deck is {DECK_SIZE} different boats of the set")

    def cards_in(self, entry: Entry) -> Sequence[str]:
        return entry.deck  # The service checks that the player has these.

    def start(
        self,
        options: NoStakes,
        kinds: Sequence[SeatKind],
        entries: Sequence[Entry | None],
        chance: Chance,
    ) -> tuple[Table, list[Event]]:
        hands = [list((entry or self.default_entry()).deck) for entry in entries]
        return Table(hands, chance.shared("winds").shuffled(WINDS * 2)), []

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        if not state.is_over():
            waiting = (seat for seat in (0, 1) if seat not in state.launched)
            return tuple(Prompt(seat, "launch") for seat in waiting)
        wins = state.wins()
        reason = "level" if wins[0] == wins[1] else "most_races"
        shells = (10 if own > min(wins) else 5 for own in wins)
        rewards = (Reward(seat, "shells", amount, per_day=5) for seat, amount in enumerate(shells))
        return Outcome.by_score(wins, reason, rewards=tuple(rewards))

    def view(self, state: Table, seat: Seat | None) -> View:
        wind = None if state.is_over() else state.winds[len(state.races)]
        public = wind, state.wins(), tuple(state.races)
        if seat is None:
            return View(*public)
        return View(*public, tuple(state.hands[seat]), state.launched.get(seat))

    def legal_actions(self, view: View, prompt: Prompt) -> list[Launch]:
        return [Launch(boat) for boat in view.hand]

    def apply(self, state: Table, seat: Seat, action: Launch, chance: Chance) -> list[Event]:
        state.hands[seat].remove(action.boat)
        state.launched[seat] = action.boat
        launched = Launched(seat=seat, secret=Choice(action.boat))
        if len(state.launched) < 2:
            return [launched]
        wind, boats = state.winds[len(state.races)], (state.launched.pop(0), state.launched.pop(1))
        speed_of = {boat.id: getattr(boat, wind) for boat in self.cards.cards}
        speeds = [speed_of[boat] for boat in boats]
        winner = None if speeds[0] == speeds[1] else speeds.index(max(speeds))
        state.races.append(Race(wind, boats, winner))
        return [launched, Raced(seat=winner, wind=wind, boats=boats)]
