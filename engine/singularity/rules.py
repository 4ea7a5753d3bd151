"""singularity's rules, version 1: rounds around the singularity until one side is left."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from flipledger.engine.chance import Chance, Stream
from flipledger.engine.contract import Ruleset
from flipledger.engine.event import Event
from flipledger.engine.legal import LegalActions
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Outcome
from flipledger.engine.singularity import random_play
from flipledger.engine.singularity.actions import Action
from flipledger.engine.singularity.catalogue import Catalogue
from flipledger.engine.singularity.checks import check_action
from flipledger.engine.singularity.entry import Entry, admit
from flipledger.engine.singularity.house.policy import Policy
from flipledger.engine.singularity.index import CatalogueIndex
from flipledger.engine.singularity.legal import actions_in
from flipledger.engine.singularity.monitors import MONITORS, samples_in
from flipledger.engine.singularity.options import SingularityOptions
from flipledger.engine.singularity.play import turns
from flipledger.engine.singularity.play.ending import outcome_of
from flipledger.engine.singularity.play.seating import set_table
from flipledger.engine.singularity.play.table import Table
from flipledger.engine.singularity.realm.campaign import Realm
from flipledger.engine.singularity.view import View, view_of
from flipledger.engine.singularity.vocabulary import ELEMENTS
from flipledger.engine.terms import Prompt, Rejected, Seat, SeatKind

SEED_BYTES = 16


class Singularity(Ruleset[Catalogue, SingularityOptions, Entry, Table, Action, View]):
    version = 1
    published = "2026-12-25"
    clocks_ms: ClassVar[Mapping[str, int]] = {"turn": 30_000, "answer": 8_000}
    # An answer's clock is short, and one missed answer should not hand the seat to the Keeper.
    timeouts_until_away = 3
    rated_options: ClassVar = {
        "seats": [3, 4, 5, 6],
        "sides": [(0, 1, 0, 1), (0, 1, 0, 1, 0, 1), (0, 1, 2, 0, 1, 2)],
    }
    monitors = MONITORS
    campaign = Realm()

    cards_type = Catalogue
    options_type = SingularityOptions
    entry_type = Entry
    action_type = Action

    def __init__(self, cards: Catalogue) -> None:
        super().__init__(cards)
        self.index = CatalogueIndex(cards)

    def seat_count(self, options: SingularityOptions) -> int:
        return options.seats

    def is_practice(self, options: SingularityOptions) -> bool:
        return options.seed is not None

    def admit(self, options: SingularityOptions, entry: Entry) -> None:
        admit(self.index, options, entry)

    def start(
        self,
        options: SingularityOptions,
        kinds: Sequence[SeatKind],
        entries: Sequence[Entry | None],
        chance: Chance,
    ) -> tuple[Table, list[Event]]:
        if options.seed is None:
            seed = bytes(chance.shared("seed").below(256) for _ in range(SEED_BYTES))
        elif kinds.count("human") > 1:
            raise Rejected("practice_is_solo", "a table with a `seed` is for one person")
        else:
            seed = bytes.fromhex(options.seed)
        table = set_table(self.index, options, entries, seed)
        return table, _take_events(table)

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        return outcome_of(state, state.ending) if state.ending else (turns.prompt_of(state),)

    def view(self, state: Table, seat: Seat | None) -> View:
        return view_of(state, seat)

    def blank_view(self, options: SingularityOptions) -> View:
        return View(tuple(it for it in ELEMENTS if it in options.elements))

    def legal_actions(self, view: View, prompt: Prompt) -> Sequence[Action]:
        return LegalActions(actions_in(view.legal, prompt.kind))

    def check(self, view: View, prompt: Prompt, action: Action) -> None:
        check_action(self.index, view, prompt, action)

    def apply(self, state: Table, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        turns.act(state, seat, action)
        return _take_events(state)

    def default(self, view: View, prompt: Prompt, kind: SeatKind, dice: Stream) -> Action:
        return Policy(self.index, view, prompt.seat).decide()

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        return samples_in(events)

    def random_options(self, dice: Stream) -> SingularityOptions:
        return random_play.options(self.index, dice)

    def random_entry(self, dice: Stream) -> Entry:
        return random_play.entry(self.index, dice)

    def random_action(self, view: View, prompt: Prompt, dice: Stream) -> Action:
        return random_play.action(view.legal, prompt.kind, dice)


def _take_events(table: Table) -> list[Event]:
    events, table.events = table.events, []
    return events
