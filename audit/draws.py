"""Packs and drops. Each spends a ticket of its own sequence, and reveals the seed at once."""

from msgspec.structs import replace

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import Fault, mismatch
from flipledger.audit.statements import Statement
from flipledger.audit.tickets import ticket_for
from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.inputs import Ticket
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money, Offer


class Draw(Statement, frozen=True, kw_only=True):
    """The receipt of a pack or a drop. Its nth card's copy has the id `ID.n`, from 0."""

    title = "flipledger draw v1"

    id: str
    game: str
    rules_version: int
    card_set: str
    player: str
    offer: str
    price: Money | None
    ticket: Ticket
    seed: str
    entropy: str
    cards: tuple[str, ...]
    next: Ticket
    at_ms: int

    @property
    def copies(self) -> list[Copy]:
        return [Copy(f"{self.id}.{number}", card) for number, card in enumerate(self.cards)]

    def check(self, cards: PublishedSet) -> None:
        """Raise Fault unless the seed opens the ticket, and yields these cards at this price."""
        try:
            if self.game != cards.game:
                raise Fault("card_set.game", mismatch(self.game, cards.game))
            rules = cards.pinned_rules(self.game, self.rules_version)
            offer, seed = rules.shop.offer(self.offer), bytes.fromhex(self.seed)
            due = replace(
                self,
                card_set=cards.id,
                price=offer.price,
                ticket=ticket_for(self.ticket.counter, seed),
                cards=draw_cards(
                    rules, offer, seed, self.player, self.ticket.counter, self.entropy
                ),
                next=Ticket(self.ticket.counter + 1, self.next.commitment),
            )
        except Fault:
            raise
        except Exception as error:
            where = "receipt" if cards.id == self.card_set else "card_set"
            raise Fault(where, f"the draw cannot be repeated: {error}") from None
        self.require(due)


def draw_cards(
    rules: AnyRuleset, offer: Offer, seed: bytes, player: str, counter: int, entropy: str
) -> tuple[str, ...]:
    key = derive(seed, "draw", player, str(counter), bytes.fromhex(entropy))
    return offer.draw(rules.cards.cards, Stream(key, "cards"))
