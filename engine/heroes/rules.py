"""heroes' rules, version 1: deal, then a card a turn, until a deck runs out."""

from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from flipledger.engine.chance import Chance, Stream
from flipledger.engine.contract import Ruleset
from flipledger.engine.event import Event
from flipledger.engine.heroes import turns
from flipledger.engine.heroes.actions import Action, Pass
from flipledger.engine.heroes.cards import DECK_SIZE, HAND_SIZE, Cards
from flipledger.engine.heroes.checks import check_action
from flipledger.engine.heroes.dealer import Dealer
from flipledger.engine.heroes.events import Dealt, Hand
from flipledger.engine.heroes.house import house_action
from flipledger.engine.heroes.monitors import FIRST, JUDGE, samples_in
from flipledger.engine.heroes.scores import verdict
from flipledger.engine.heroes.table import Player, Table
from flipledger.engine.heroes.view import View, view_of
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Outcome, places_for
from flipledger.engine.terms import NoEntry, NoStakes, Prompt, Seat, SeatKind

TALLIES = "plays", "reveals", "judges"


class Heroes(Ruleset[Cards, NoStakes, NoEntry, Table, Action, View]):
    version = 1
    published = "2026-12-25"
    clocks_ms: ClassVar[Mapping[str, int]] = {"turn": 45_000, "window": 10_000}
    # A missed window counts as a timeout here, and a player who is present can easily miss one.
    timeouts_until_away = 3
    monitors = FIRST, JUDGE

    cards_type = Cards
    action_type = Action

    def __init__(self, cards: Cards) -> None:
        super().__init__(cards)
        self.by_id = {card.id: card for card in cards.cards}

    def start(
        self,
        options: NoStakes,
        kinds: Sequence[SeatKind],
        entries: Sequence[NoEntry | None],
        chance: Chance,
    ) -> tuple[Table, list[Event]]:
        pile = chance.shared("deal").shuffled(sorted(self.by_id))
        first, share = chance.shared("first").below(2), HAND_SIZE + DECK_SIZE
        shares = pile[:share], pile[share : 2 * share]
        players = tuple(Player(hand=it[:HAND_SIZE], deck=it[HAND_SIZE:]) for it in shares)
        dealer = Dealer(Table(players, pile[2 * share :], first, active=first), self.by_id, chance)
        for seat, player in enumerate(players):
            hand = Hand(tuple(player.hand))
            dealer.emit(Dealt(hand_size=HAND_SIZE, deck_size=DECK_SIZE, seat=seat, secret=hand))
        turns.begin_turn(dealer, first)
        return dealer.table, dealer.emitted

    def status(self, state: Table) -> tuple[Prompt, ...] | Outcome:
        if not state.over:
            return (turns.prompt_of(state),)
        winner, reason = verdict(state.scores)
        return Outcome(
            places=places_for(winner),
            reason=reason,
            tallies=tuple({name: it.tallies[name] for name in TALLIES} for it in state.players),
        )

    def view(self, state: Table, seat: Seat | None) -> View:
        return view_of(state, seat, self.by_id)

    def blank_view(self, options: NoStakes) -> View:
        return View(public_deck_left=len(self.by_id))

    def legal_actions(self, view: View, prompt: Prompt) -> list[Action]:
        return [choice.action for choice in view.choices]

    def check(self, view: View, prompt: Prompt, action: Action) -> None:
        check_action(view, prompt, action, self.by_id)

    def apply(self, state: Table, seat: Seat, action: Action, chance: Chance) -> list[Event]:
        dealer = Dealer(state, self.by_id, chance)
        turns.answer(dealer, action)
        return dealer.emitted

    def default(self, view: View, prompt: Prompt, kind: SeatKind, dice: Stream) -> Action | None:
        # The Keeper lets a person's window lapse, so that a missed one costs them no rating.
        if kind == "human" and prompt.kind == "window":
            return None
        return house_action(view, prompt, self.by_id, reveals=kind != "human")

    def lapse(self, state: Table, seat: Seat, chance: Chance) -> list[Event]:
        return self.apply(state, seat, Pass(), chance)

    def samples(self, events: Sequence[Event], chance: Chance) -> Iterable[Sample]:
        return samples_in(events, chance, self.by_id)
