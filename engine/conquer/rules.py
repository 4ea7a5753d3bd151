"""conquer's rules, version 1: deal, then rounds of buying and acting until somebody crosses."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from flipledger.engine.chance import Chance, Stream
from flipledger.engine.conquer import actions, purchases, turns
from flipledger.engine.conquer.actions import Action
from flipledger.engine.conquer.cards import DECK
from flipledger.engine.conquer.checks import check_action
from flipledger.engine.conquer.ending import outcome_of
from flipledger.engine.conquer.events import Dealt
from flipledger.engine.conquer.house import house_action
from flipledger.engine.conquer.table import Table, Turn
from flipledger.engine.conquer.view import View, view_of
from flipledger.engine.contract import Ruleset
from flipledger.engine.event import Event
from flipledger.engine.legal import LegalActions, Selections
from flipledger.engine.monitors import Monitor, Sample
from flipledger.engine.outcome import Outcome
from flipledger.engine.terms import CardSet, NoEntry, Prompt, Seat, SeatKind

FIRST = Monitor("first_player", "Each seat goes first half the time", (1, 1))


class Conquer(Ruleset[CardSet, actions.ConquerOptions, NoEntry, Table, Action, View]):
    version = 1
    published = "2026-12-25"
    clocks_ms: ClassVar[Mapping[str, int]] = {"turn": 45_000}
    timeouts_until_away = 2
    rated_options: ClassVar = {"size": [6]}
    monitors = (FIRST,)

    options_type = actions.ConquerOptions
    action_type = Action

    def start(
        self,
        options: actions.ConquerOptions,
        kinds: Sequence[SeatKind],
        entries: Sequence[NoEntry | None],
        chance: Chance,
    ) -> tuple[Table, list[Event]]:
        pile, first = chance.shared("deal").shuffled(DECK), chance.shared("first").below(2)
        places = options.size * options.size
        table = Table(
            size=options.size,
            first=first,
            turn=Turn(first),
            cards=tuple(pile[:places]),
            deck=pile[places:],
            known=[None] * places,
            owners=[None] * places,
        )
        return table, [Dealt(first, seat=None), turns.begin_round(table)]

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        if state.over:
            return outcome_of(state)
        turn = state.turn
        kind = "turn" if turn.offer is None else "offer"
        return (Prompt(turn.seat, kind, clock="turn", continues=turn.under_way),)

    def view(self, state: Table, seat: Seat | None) -> View:
        return view_of(state)

    def blank_view(self, options: actions.ConquerOptions) -> View:
        unseen = (None,) * (options.size * options.size)
        return View(options.size, values=unseen, owners=unseen, deck_left=len(DECK) - len(unseen))

    def legal_actions(self, view: View, prompt: Prompt) -> Sequence[Action]:
        if prompt.kind == "offer":
            return actions.Pay(), actions.Decline()
        legal = view.legal
        sales = Selections[Action](actions.Sell(()), "places", legal.sales, least=1)
        flips = map(actions.Flip, legal.flips)
        return LegalActions([*[actions.Draw()] * legal.draw, *flips, *legal.attacks, sales])

    def check(self, view: View, prompt: Prompt, action: Action) -> None:
        check_action(view, prompt, action)

    def apply(self, state: Table, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        match action:
            case actions.Draw():
                return purchases.draw(state)
            case actions.Pay():
                return [purchases.pay(state)]
            case actions.Decline():
                return [purchases.discard(state, "declined")]
            case _:
                return turns.finish_turn(state, seat, action)

    def default(self, view: View, prompt: Prompt, kind: SeatKind, dice: Stream) -> Action:
        return house_action(view, prompt.seat)

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        return [FIRST.sample(event.first) for event in events if isinstance(event, Dealt)]
