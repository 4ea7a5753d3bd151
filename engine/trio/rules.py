"""trio's rules, version 1: field two teams, and fight slot against slot to two rounds won."""

from collections import Counter
from collections.abc import Iterable, Sequence

from msgspec.structs import asdict

from flipledger.engine.chance import Chance, Stream
from flipledger.engine.contract import NoDecisions
from flipledger.engine.event import Event
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Outcome
from flipledger.engine.terms import NoStakes, Seat, SeatKind
from flipledger.engine.trio.battle import Battle, Kind, fight
from flipledger.engine.trio.cards import TEAM_SIZE, Cards
from flipledger.engine.trio.ending import outcome_of
from flipledger.engine.trio.events import Fielded, Fought
from flipledger.engine.trio.monitors import MONITORS, samples_in
from flipledger.engine.trio.shop import SHOP
from flipledger.engine.trio.team import Entry, check_team, fill, keepers_team


class Trio(NoDecisions[Cards, NoStakes, Entry, Battle, Battle]):
    version = 1
    published = "2026-12-25"
    shop = SHOP
    monitors = MONITORS

    cards_type = Cards
    entry_type = Entry

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards)
        self.by_id = {card.id: card for card in cards.cards}

    def is_complete(self, entry: Entry) -> bool:
        return not entry.empty_slots

    def complete(self, entry: Entry, owned: Counter[str]) -> Entry:
        return fill(entry, owned, self.by_id)

    def admit(self, options: NoStakes, entry: Entry) -> None:
        check_team(entry, self.by_id)

    def cards_in(self, entry: Entry) -> Sequence[str]:
        return entry.fielded()

    def start(
        self,
        options: NoStakes,
        kinds: Sequence[SeatKind],
        entries: Sequence[Entry | None],
        chance: Chance,
    ) -> tuple[Battle, list[Event]]:
        fielded = [self._field(seat, kinds[seat], entries, chance) for seat in (0, 1)]
        first, second = ([self.by_id[card] for card in side.team] for side in fielded)
        battle = fight(_kind(options, kinds), first, second, chance)
        fought = [
            Fought(seat=None, round=number, **asdict(played))
            for number, played in enumerate(battle.rounds, 1)
        ]
        return battle, [*fielded, *fought]

    def status(self, state: Battle) -> Outcome:
        return outcome_of(state)

    def view(self, state: Battle, seat: Seat | None) -> Battle:
        return state

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        return samples_in(events)

    def random_options(self, dice: Stream) -> NoStakes:
        return NoStakes(rated=dice.choice((False, True)))

    def random_entry(self, dice: Stream) -> Entry:
        owned = dice.shuffled(sorted(self.by_id))[: 2 * TEAM_SIZE]
        return fill(Entry(tuple(owned[: dice.below(TEAM_SIZE + 1)])), owned, self.by_id)

    def _field(
        self, seat: Seat, kind: SeatKind, entries: Sequence[Entry | None], chance: Chance
    ) -> Fielded:
        if entry := entries[seat]:
            return Fielded(seat=seat, team=entry.fielded(), filled=tuple(entry.empty_slots))
        team = self.cards.legend_team
        if kind == "keeper":
            strength = sum(self.by_id[card].total for card in next(filter(None, entries)).fielded())
            team = keepers_team(strength, self.by_id, chance.own(seat, "team"))
        return Fielded(seat=seat, team=team, filled=())


def _kind(options: NoStakes, kinds: Sequence[SeatKind]) -> Kind:
    if "ai" in kinds:
        return "legend"
    if "keeper" in kinds:
        return "keeper"
    return "ranked" if options.rated else "friendly"
