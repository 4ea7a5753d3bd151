"""The computer wizards and the Keeper.

They decide from one seat's view and draw no chance, so a table dealt again from its seed is played
the same way for as long as the person plays the same way.
"""

from collections.abc import Sequence

from flipledger.engine.singularity import actions
from flipledger.engine.singularity.actions import Action
from flipledger.engine.singularity.catalogue import Face
from flipledger.engine.singularity.house.temperaments import PREFERENCES
from flipledger.engine.singularity.index import Card, CatalogueIndex
from flipledger.engine.singularity.legal import Playable
from flipledger.engine.singularity.pieces import Attack
from flipledger.engine.singularity.view import View
from flipledger.engine.singularity.vocabulary import ATTACKS, FEW_CARDS, Effect, Element, PowerName
from flipledger.engine.terms import Seat

# The terms of a cast's score, to which the wizard's temperament adds.
BASE = 30
EACH_CARD = 15
FOLLOW_UP = 4
KEEP_WILD = -25
STOP_A_FINISH = 30
EACH_CARD_SWAPPED = 10
GOING_OUT = 1000
# An attack this heavy is worth a free counter.
HEAVY = 3


class Policy:
    """Chooses one wizard's answer to one prompt."""

    def __init__(self, index: CatalogueIndex, view: View, seat: Seat) -> None:
        self.index = index
        self.view = view
        self.me = view.seats[seat]
        self.hand = view.hand or ()
        self.prefs = PREFERENCES[index.wizards[self.me.wizard].temperament]

    def decide(self) -> Action:
        if self.view.attack:
            return self._answer(self.view.attack)
        if self.view.choice:
            return self._pick(self.view.choice.to == "take")
        return self._use_something() or self._cast_or_draw()

    def _cast_or_draw(self) -> Action:
        legal, best, best_score = self.view.legal, None, -GOING_OUT
        for playable in legal.casts:
            if self._would_be_crushed(_own_draws(self._face(playable.card).effects) - 1):
                continue
            card_score = self._card_score(playable)
            for element in playable.elements:
                if (score := card_score + self._element_score(playable, element)) > best_score:
                    best, best_score = (playable, element), score
        may_wait = legal.draw and not self.view.drawn and not self._would_be_crushed(1)
        if best is None or (best_score < 0 and may_wait):
            may_end = legal.end_turn and not self._would_draw_again()
            return actions.EndTurn() if may_end else actions.Draw()
        playable, element = best
        skill = playable.skills[0] if playable.skills else None
        # An aimed Turn brings its target's turn sooner, so it must not be aimed at the leader.
        aim = self._favour if self._face(playable.card).kind == "turn" else self._aim
        return actions.Cast((playable.card, *playable.joins), element, aim(playable.targets), skill)

    def _would_draw_again(self) -> bool:
        """Another draw seldom pays: it always adds a card, and may not find one to cast."""
        roomy = self.me.cards < self.prefs.redraws_below
        return self.view.legal.draw and roomy and self._fewest_cards() > FEW_CARDS

    def _card_score(self, playable: Playable) -> int:
        if len(playable.joins) + 1 == len(self.hand):
            return GOING_OUT
        spell, face = self.index.cards[playable.card].spell, self._face(playable.card)
        score = BASE + EACH_CARD * len(playable.joins) + face.points // 4
        score += self.prefs.legendary if spell.rarity == "legendary" else 0
        score += 0 if spell.elements else KEEP_WILD
        effects = face.effects + (face.hidden.effects if face.hidden and playable.awake else ())
        for effect in effects:
            score += self.prefs.likes.get(effect.do, 0)
            if effect.do in ATTACKS and self._fewest_cards() <= FEW_CARDS:
                score += STOP_A_FINISH
            elif effect.do == "swap":
                score += EACH_CARD_SWAPPED * (len(self.hand) - 1 - self._fewest_cards())
        return score

    def _element_score(self, playable: Playable, element: Element) -> int:
        cards = self.index.cards
        score = FOLLOW_UP * sum([element in cards[card].elements for card in self.hand])
        score += self.prefs.wall if element in self.index.walls else 0
        return score + (self.prefs.detonation if element in self.view.legal.detonations else 0)

    def _use_something(self) -> Action | None:
        legal, wizard = self.view.legal, self.index.wizards[self.me.wizard]
        ready = {it.id: it.targets for it in legal.powers}
        for name, power in reversed(wizard.powers.items()):
            if name in ready and self._would_spend_on(name) and self._is_useful(power.effects):
                return actions.Invoke(name, self._aim(ready[name]))
        for usable in legal.consumables:
            effects = self.index.consumables[usable.id].effects
            if self._fewest_cards() <= FEW_CARDS and self._is_useful(effects):
                return actions.Consume(usable.id, self._aim(usable.targets))
        return None

    def _would_spend_on(self, power: PowerName) -> bool:
        """Even a wizard who saves for the Super Power spends to stop a rival on one card."""
        return power == "super_power" or not self.prefs.saves_for_super or self._fewest_cards() == 1

    def _is_useful(self, effects: Sequence[Effect]) -> bool:
        # A scry never hurts, so judge by the first other effect.
        main = next((it for it in effects if it.do != "scry"), effects[0])
        match main.do:
            case "heal":
                return self.me.full_life - self.me.life >= main.amount
            case "swap":
                return len(self.hand) > self._fewest_cards()
            case "shed" | "give":
                return len(self.hand) > main.amount
        return not self._would_be_crushed(_own_draws(effects))

    def _answer(self, attack: Attack) -> Action:
        legal, prefs = self.view.legal, self.prefs
        weight = attack.draw + 2 * attack.skip + attack.mutate + attack.hunt // 2
        # Near the end of a round, any card that leaves the hand is a gain.
        eager = len(self.hand) <= 2
        for answerable in sorted(legal.answers, key=lambda it: it.how != "chain"):
            least = prefs.chains_from if answerable.how == "chain" else prefs.counters_from
            if eager or weight >= least:
                return actions.Answer(answerable.card, self._aim(answerable.targets))
        return actions.Answer() if legal.free_counter and weight >= HEAVY else actions.Accept()

    def _pick(self, taking: bool) -> actions.Pick:
        """Take the card that does most, and part with a curse or else the one that does least."""

        def worth(card: Card) -> int:
            face = self._face(card)
            return -1 if face.kind == "curse" else face.points

        return actions.Pick((max if taking else min)(self.view.legal.picks, key=worth))

    def _aim(self, targets: Sequence[Seat]) -> Seat | None:
        """The rival who is nearest to going out."""
        return min(targets, key=self._harmlessness, default=None)

    def _favour(self, targets: Sequence[Seat]) -> Seat | None:
        """A partner, or else the rival who is furthest from going out."""
        return max(targets, key=self._harmlessness, default=None)

    def _harmlessness(self, seat: Seat) -> tuple[bool, int]:
        other = self.view.seats[seat]
        return other.side == self.me.side, other.cards

    def _would_be_crushed(self, more_cards: int) -> bool:
        return self.me.cards + more_cards >= self.me.hand_limit

    def _fewest_cards(self) -> int:
        """The size of the smallest hand among the rivals who are still standing."""
        return min([it.cards for it in self.view.seats if it.side != self.me.side and not it.out])

    def _face(self, card: Card) -> Face:
        return self.index.cards[card].faces[self.view.showing]


def _own_draws(effects: Sequence[Effect]) -> int:
    return sum([it.amount for it in effects if it.do in ("cataclysm", "burden")])
