"""battler's rules, version 1: commit, deal, switch, arrange, flip and call, end."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import product
from typing import ClassVar, get_args

from flipledger.engine.battler.actions import (
    HIDDEN_SLOTS,
    SHOWN_SLOTS,
    Action,
    Arrange,
    BattlerOptions,
    Call,
    Entry,
    Fate,
    Switch,
    check_arrange,
    check_switch,
    every_arrangement,
    every_switch,
    split_slots,
)
from flipledger.engine.battler.cards import Cards
from flipledger.engine.battler.deck import LINE_SIZE, can_field_a_deck, check_deck, random_deck
from flipledger.engine.battler.ending import CALLS_MADE, CALLS_RIGHT, PUBLISHED_TALLIES, outcome_of
from flipledger.engine.battler.events import (
    Arranged,
    Built,
    Dealt,
    HiddenCards,
    Order,
    Strength,
    SwapsMade,
    Switched,
)
from flipledger.engine.battler.flips import flip_next, take_call
from flipledger.engine.battler.house import House
from flipledger.engine.battler.learning import ACTION_COUNT, ACTION_NUMBERS, ARRANGEMENTS, Observer
from flipledger.engine.battler.luck import luck_of
from flipledger.engine.battler.monitors import MONITORS, samples_in
from flipledger.engine.battler.table import Claim, Hand, Table, View, view_of
from flipledger.engine.chance import Chance, Stream
from flipledger.engine.contract import Ruleset
from flipledger.engine.event import Event
from flipledger.engine.legal import LegalActions
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Luck, Outcome
from flipledger.engine.terms import Prompt, Seat, SeatKind, wrong_phase

# Each seat's prompts, made once because `status` runs after every move.
_SWITCH = tuple(Prompt(seat, "switch", clock="arrange") for seat in (0, 1))
_ARRANGE = tuple(Prompt(seat, "arrange", clock="arrange", continues=True) for seat in (0, 1))
_CALL = tuple(Prompt(seat, "call", clock="call") for seat in (0, 1))

_SWITCHES = LegalActions[Action](every_switch())
_CALLS = LegalActions[Action](Call(*fates) for fates in product(get_args(Fate), repeat=2))


class Battler(Ruleset[Cards, BattlerOptions, Entry, Table, Action, View]):
    version = 1
    published = "2026-12-25"
    clocks_ms: ClassVar[Mapping[str, int]] = {"arrange": 90_000, "call": 20_000}
    rated_options: ClassVar = {"mode": ["all_in"]}
    monitors = MONITORS
    published_tallies = PUBLISHED_TALLIES
    accuracy_tallies = CALLS_MADE, CALLS_RIGHT
    spoil_event_field = "flip"
    max_actions = ARRANGEMENTS

    cards_type = Cards
    options_type = BattlerOptions
    entry_type = Entry
    action_type = Action

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards)
        self.by_id = {card.id: card for card in cards.cards}
        self.house = House(self.by_id)

    def default_entry(self) -> Entry:
        return Entry(self.cards.starter_deck)

    def admit(self, options: BattlerOptions, entry: Entry) -> None:
        check_deck(entry.deck, self.by_id)

    def cards_in(self, entry: Entry) -> Sequence[str]:
        return entry.deck

    def relief(self, owned: Counter[str]) -> Sequence[str]:
        if can_field_a_deck(owned):
            return ()
        return list((Counter(self.cards.starter_deck) - owned).elements())

    def start(
        self,
        options: BattlerOptions,
        kinds: Sequence[SeatKind],
        entries: Sequence[Entry | None],
        chance: Chance,
    ) -> tuple[Table, list[Event]]:
        events: list[Event] = []
        hands = []
        for seat, entry in enumerate(entries):
            if entry:
                deck = list(entry.deck)
            else:
                strength = self.house.strength(next(filter(None, entries)).deck)
                deck = self.house.build_deck(strength, chance.own(seat, "deck"))
                events.append(Built(seat=seat, secret=Strength(strength)))
            slots = tuple(chance.own(seat, "deal").shuffled(sorted(deck)))
            hands.append(Hand(slots))
            hidden = HiddenCards(slots[LINE_SIZE:])
            events.append(Dealt(seat=seat, shown=slots[:LINE_SIZE], secret=hidden))
        ai = kinds.index("ai") if "ai" in kinds else None
        return Table(options, (hands[0], hands[1]), ai), events

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        if state.ending:
            return outcome_of(state, state.ending)
        prompts = []
        for seat, hand in enumerate(state.hands):
            if hand.swaps is None:
                prompts.append(_SWITCH[seat])
            elif hand.line is None:
                prompts.append(_ARRANGE[seat])
            elif state.flips and seat not in state.calls:
                prompts.append(_CALL[seat])
        return tuple(prompts)

    def view(self, state: Table, seat: Seat | None) -> View:
        return view_of(state, seat)

    def blank_view(self, options: BattlerOptions) -> View:
        return View()

    def legal_actions(self, view: View, prompt: Prompt) -> Sequence[Action]:
        if prompt.kind == "arrange":
            return every_arrangement(view.swaps or ())
        return _SWITCHES if prompt.kind == "switch" else _CALLS

    def check(self, view: View, prompt: Prompt, action: Action) -> None:
        if action.__struct_config__.tag != prompt.kind:
            raise wrong_phase(action, prompt)
        if isinstance(action, Switch):
            check_switch(action)
        elif isinstance(action, Arrange):
            check_arrange(action, view.swaps or ())

    def apply(self, state: Table, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        if isinstance(action, Call):
            return take_call(state, seat, Claim(action.mine, action.theirs), self.by_id)
        hand = state.hands[seat]
        if isinstance(action, Switch):
            hand.swaps = action.swaps
            return [Switched(seat=seat, secret=SwapsMade(action.swaps))]
        hand.line = action.line
        hand.bench = action.bench or tuple(split_slots(hand.swaps or ())[1])
        arranged = Arranged(seat=seat, secret=Order(hand.line, hand.bench))
        return [arranged, flip_next(state)] if state.hands[1 - seat].line else [arranged]

    def default(self, view: View, prompt: Prompt, kind: SeatKind, dice: Stream) -> Action | None:
        if prompt.kind == "switch":
            return self.house.switch(view, prompt.seat)
        if prompt.kind == "arrange":
            return self.house.arrange(view, dice)
        if kind == "human":
            return None  # The Keeper makes no calls for a player.
        return self.house.call(view, prompt.seat, dice, miscalls=kind == "ai")

    def lapse(self, state: Table, seat: Seat, chance: Chance) -> list[Event]:
        return take_call(state, seat, None, self.by_id)

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        return samples_in(events, chance, self.by_id)

    def luck(self, state: Table) -> Luck:
        return luck_of(state, self.by_id)

    def random_entry(self, dice: Stream) -> Entry:
        return Entry(tuple(random_deck(sorted(self.by_id), dice)))

    def random_action(self, view: View, prompt: Prompt, dice: Stream) -> Action:
        if prompt.kind == "switch":
            pairs = zip(dice.shuffled(SHOWN_SLOTS), dice.shuffled(HIDDEN_SLOTS), strict=False)
            return Switch(tuple(pairs)[: dice.below(len(HIDDEN_SLOTS) + 1)])
        if prompt.kind == "arrange":
            return self.house.arrange(view, dice)
        return Call(dice.choice(("stands", "falls")), dice.choice(("stands", "falls")))

    def observation(self, view: View, seat: Seat, prompt: Prompt | None) -> list[int]:
        return self._observer.observe(view, seat, prompt.kind if prompt else None)

    def action_count(self) -> int:
        return ACTION_COUNT

    def action_numbers(self, view: View, prompt: Prompt) -> range:
        return ACTION_NUMBERS[prompt.kind]

    @cached_property
    def _observer(self) -> Observer:
        return Observer(self.by_id)
