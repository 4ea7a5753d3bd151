from types import SimpleNamespace

from flipledger.engine import Data, Event, PerSeat, Ruleset, Seat, Turns, for_seats

CARDS, HAND_SIZE, LIVES = (1, 2, 3, 4, 5), 3, 12


class Throw(Data, frozen=True, tag="throw"):  # An action: what a player may send.
    card: int
    target: Seat


class Threw(Event, tag="threw"):  # An event: everybody is told these fields.
    card: int
    target: Seat
    hurt: Seat
    says = "{seat} throws {card} at {target}, and it hits {hurt}."


class View(Data, frozen=True):  # All that one seat may see.
    hand: tuple[int, ...]
    lives: PerSeat[int]
    last_throw: Throw | None


class Rules(Ruleset):
    published = "2000-01-01"
    options_type = for_seats(2, 3, 4)
    action_type = Throw
    max_actions = HAND_SIZE * 3  # Each card at each rival.

    def start(self, options, kinds, entries, chance):
        dice, seats = chance.shared("deal"), options.seats
        hands = [[dice.choice(CARDS) for _ in range(HAND_SIZE)] for _ in range(seats)]
        lives, turns = [LIVES] * seats, Turns(seats, current=dice.below(seats))
        return SimpleNamespace(hands=hands, lives=lives, turns=turns, last=None), []

    def status(self, state):
        return state.turns.status()

    def view(self, state, seat) -> View:
        hand = [] if seat is None else sorted(state.hands[seat])
        return View(tuple(hand), tuple(state.lives), state.last)

    def legal_actions(self, view, prompt):  # Once released, keep their order.
        rivals = [s for s, lives in enumerate(view.lives) if lives and s != prompt.seat]
        return [Throw(card, target) for card in view.hand for target in rivals]

    def apply(self, state, seat, action, chance):
        card, target, hand = action.card, action.target, state.hands[seat]
        hand[hand.index(card)] = drawn = chance.own(seat, "draw").choice(CARDS)
        hurt = seat if card in state.hands[target] else target  # A catch comes back.
        state.lives[hurt] = max(state.lives[hurt] - card, 0)
        if state.lives[hurt] == 0:
            state.turns.eliminate(hurt)
        state.turns.advance()
        state.last = action
        return [Threw(card, target, hurt, seat=seat, secret={"drew": drawn})]
