"""What a game implements. Nothing outside a game's folder knows more of it than this.

A ruleset says which decisions are open (prompts), what each seat may see (views) and what an
action does (events). Prompt ids, clocks, absent players and copies are the runner's business.

A game needs five methods: `start`, `status`, `view`, `legal_actions` and `apply`. The rest have
defaults. `legal_actions`, `check` and `default` are handed a view and never the state, so neither
a list of moves nor a refusal can leak a secret, and the house cannot peek at one.
"""

from abc import ABC, abstractmethod
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from enum import EnumType
from functools import cached_property
from typing import (
    Annotated,
    Any,
    ClassVar,
    Generic,
    Literal,
    Never,
    TypeVar,
    cast,
    get_args,
    get_origin,
)

import msgspec

from flipledger.engine.campaign import AnyCampaign
from flipledger.engine.chance import Chance, Stream
from flipledger.engine.event import Event
from flipledger.engine.features import hashed_features
from flipledger.engine.legal import LegalActions
from flipledger.engine.monitors import Monitor, Sample
from flipledger.engine.numbering import Numbering
from flipledger.engine.outcome import Luck, Outcome
from flipledger.engine.shop import Shop
from flipledger.engine.terms import (
    CardSet,
    Json,
    NoEntry,
    NoStakes,
    Options,
    Prompt,
    Rejected,
    Seat,
    SeatKind,
    SeatOptions,
    Untimely,
    read_as,
)

CardsT = TypeVar("CardsT", bound=CardSet)
OptionsT = TypeVar("OptionsT", bound=Options)
EntryT = TypeVar("EntryT")
StateT = TypeVar("StateT")
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")


class Ruleset(ABC, Generic[CardsT, OptionsT, EntryT, StateT, ActionT, ViewT]):
    """One version of one game's rules, over one card set. Once released it never changes."""

    version: ClassVar[int] = 1
    published: ClassVar[str]  # An ISO date.
    # A game that lists its legal actions and names no clock gets a minute for each `turn`.
    clocks_ms: ClassVar[Mapping[str, int]] = {}
    # After this many timeouts in a row, the Keeper plays the seat until its player is back.
    timeouts_until_away: ClassVar[int] = 1
    # Letting one of these clocks run out is no sign of absence. It neither adds to a run of
    # timeouts nor ends one, and it does not make a player miss the end of the match.
    excused_clocks: ClassVar[tuple[str, ...]] = ()
    # A rated match has the default options, or for these options one of the values listed.
    rated_options: ClassVar[Mapping[str, Sequence[object]]] = {}
    shop: ClassVar[Shop] = Shop()
    campaign: ClassVar[AnyCampaign | None] = None
    monitors: ClassVar[tuple[Monitor, ...]] = ()
    # The tallies that are summed over all players as metrics, and what each means.
    published_tallies: ClassVar[Mapping[str, str]] = {}
    # For the accuracy board: the tally of a player's attempts, and that of their right ones.
    accuracy_tallies: ClassVar[tuple[str, str] | None] = None
    # The field of events that equals a spoil's `flip`. A copy's history shows those events.
    spoil_event_field: ClassVar[str | None] = None
    # The most actions that are ever legal at once. `flipledger.rl` serves games that declare it.
    max_actions: ClassVar[int | None] = None

    cards_type: type[CardsT] = cast(Any, CardSet)
    options_type: type[OptionsT] = cast(Any, NoStakes)
    entry_type: type[EntryT] = cast(Any, NoEntry)
    action_type: ClassVar[Any]  # A union of tagged structs, which `type[...]` cannot express.

    def __init_subclass__(cls, **options: Any) -> None:
        super().__init_subclass__(**options)
        if cls.lists_actions() and not cls.clocks_ms:
            cls.clocks_ms = {"turn": 60_000}

    def __init__(self, cards: CardsT) -> None:
        self.cards = cards

    @classmethod
    def lists_actions(cls) -> bool:
        return cls.legal_actions is not Ruleset.legal_actions

    # Before the deal

    @classmethod
    def may_rate(cls, options: Json) -> bool:
        """Odd options make a queue of their own, in which accomplices meet nobody else."""
        kind: type[Options] = cls.options_type
        given, usual = read_as(kind, options, "options"), kind()
        shared = SeatOptions if isinstance(given, SeatOptions) else Options
        return all(
            getattr(given, name) in (getattr(usual, name), *cls.rated_options.get(name, ()))
            for name in kind.__struct_fields__
            if name not in shared.__struct_fields__
        )

    def seat_count(self, options: OptionsT) -> int:
        return options.seats if isinstance(options, SeatOptions) else 2

    def is_practice(self, options: OptionsT) -> bool:
        """Whether the match counts for nothing, so that leaving it early owes no replay."""
        return False

    def default_entry(self) -> EntryT:
        """What a player brings when their join names nothing."""
        return self.entry_type()

    def is_complete(self, entry: EntryT) -> bool:
        """False if the entry leaves something to be chosen from the player's collection."""
        return True

    def complete(self, entry: EntryT, owned: Counter[str]) -> EntryT:
        """An incomplete entry, with those choices made. This is what the match logs.

        Owning just the cards of the result must give that result: an audit checks a signed join so.
        """
        return entry

    def admit(self, options: OptionsT, entry: EntryT) -> None:
        """Raise Rejected unless the entry is legal, whoever owns its cards."""
        return

    def cards_in(self, entry: EntryT) -> Sequence[str]:
        """The cards that a player must hold to bring this entry, and stakes under Keeps."""
        return ()

    def relief(self, owned: Counter[str]) -> Sequence[str]:
        """The cards that a player with this collection may be granted once a day."""
        return ()

    # Play

    @abstractmethod
    def start(
        self,
        options: OptionsT,
        kinds: Sequence[SeatKind],
        entries: Sequence[EntryT | None],
        chance: Chance,
    ) -> tuple[StateT, list[Event]]:
        """Deal. A house seat's entry is None."""

    @abstractmethod
    def status(self, state: StateT) -> tuple[Prompt, ...] | Outcome:
        """The open prompts, at least one, or else how the match ended."""

    @abstractmethod
    def view(self, state: StateT, seat: Seat | None) -> ViewT:
        """What a seat may see, or a spectator (None). Later play must not alter the result."""

    def blank_view(self, options: OptionsT) -> ViewT | None:
        """The table before the deal, shown to those who may not see the deal yet."""
        return None

    def legal_actions(self, view: ViewT, prompt: Prompt) -> Iterable[ActionT]:
        """The answers to a prompt, at least one, in an order that never changes.

        If they are too many to yield, return `Selections`, or `LegalActions` with some in it. A
        game may leave this out if it has its own `check`, `default` and `random_action`.
        """
        raise Untimely("no_legal_actions", "these rules do not list their legal actions")

    def check(self, view: ViewT, prompt: Prompt, action: ActionT) -> None:
        """Raise Rejected unless the action answers the prompt legally."""
        if action not in (legal := LegalActions(self.legal_actions(view, prompt))):
            given, example = (msgspec.json.encode(it).decode() for it in (action, legal[0]))
            raise Rejected("illegal_action", f"{given} is not legal now, as {example} would be")

    @abstractmethod
    def apply(self, state: StateT, seat: Seat, action: ActionT, chance: Chance) -> list[Event]:
        """Carry out a checked action, changing the state in place."""

    def default(self, view: ViewT, prompt: Prompt, kind: SeatKind, dice: Stream) -> ActionT | None:
        """The house's answer: for a seat of its own, or as the Keeper for a `human` one.

        None leaves the prompt unanswered, which `lapse` must then handle.
        """
        return LegalActions(self.legal_actions(view, prompt)).pick(dice)

    def lapse(self, state: StateT, seat: Seat, chance: Chance) -> list[Event]:
        """Close a prompt that `default` left unanswered."""
        raise TypeError(f"{type(self).__name__}.default returned None, but no prompt may lapse")

    # Statistics

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        """The monitored draws among a match's events so far, in the order of those events.

        `chance` has the match's streams from their start, to repeat a draw that no event shows.
        """
        return ()

    def luck(self, state: StateT) -> Luck | None:
        """What chances the seats of a finished match had, if that can be worked out exactly."""
        return None

    # A random player, for simulations and the test kit. These are not part of a version's
    # behaviour, and may change.

    def random_options(self, dice: Stream) -> OptionsT:
        """By default, any value of each option that is a `Literal`, an enum or a bool."""
        chosen = {
            field.name: dice.choice(values)
            for field in msgspec.structs.fields(self.options_type)
            if len(values := _values_of(field.type)) > 1 and field.name != "rated"
        }
        return self.options_type(**chosen)

    def random_entry(self, dice: Stream) -> EntryT:
        return self.default_entry()

    def random_action(self, view: ViewT, prompt: Prompt, dice: Stream) -> ActionT:
        return LegalActions(self.legal_actions(view, prompt)).pick(dice)

    # The game in numbers, for `flipledger.rl`. No match depends on these, but trained models do.

    def observation(self, view: ViewT, seat: Seat, prompt: Prompt | None) -> Sequence[int]:
        """A seat's view and its open prompt, always as equally many numbers from 0 to 255."""
        return hashed_features({"view": view, "seat": seat, "prompt": prompt and prompt.kind})

    def action_count(self) -> int:
        """How many numbers actions can have."""
        return self._numbering.count

    def action_numbers(self, view: ViewT, prompt: Prompt) -> Sequence[int]:
        """A different number below `action_count` for each of `legal_actions`, in their order."""
        legal = LegalActions(self.legal_actions(view, prompt))
        if legal.size > (self.max_actions or 0):
            name = type(self).__name__
            raise ValueError(f"{legal.size} actions are legal, which is over {name}.max_actions")
        return self._numbering.numbers_of(legal)

    @cached_property
    def _numbering(self) -> Numbering:
        return Numbering(self.action_type, self.cards.ids, self.max_actions or 0)


class NoDecisions(Ruleset[CardsT, OptionsT, EntryT, StateT, Never, ViewT]):
    """A game that ends as it starts. It opens no prompt, and so has no action."""

    action_type = None

    def apply(self, state: StateT, seat: Seat, action: Never, chance: Chance) -> list[Event]:
        raise TypeError(f"{type(self).__name__} opened a prompt, but has no decisions")


def _values_of(kind: Any) -> Sequence[Any]:
    if get_origin(kind) in (Literal, Annotated):
        arguments = get_args(kind)
        return arguments if get_origin(kind) is Literal else _values_of(arguments[0])
    return (False, True) if kind is bool else list(kind) if isinstance(kind, EnumType) else ()


AnyRuleset = Ruleset[Any, Any, Any, Any, Any, Any]
