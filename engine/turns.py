"""Turn order, for a game in which seats play one after another and may be eliminated."""

from dataclasses import dataclass, field

from flipledger.engine.outcome import Outcome
from flipledger.engine.terms import Prompt, Seat


@dataclass
class Turns:
    """Whose turn it is among `seats` seats, and who is out. A game keeps one in its state.

    Released games replay through this class, so what it does can never change.
    """

    seats: int
    current: Seat = 0
    eliminated: list[Seat] = field(default_factory=list)

    @property
    def remaining(self) -> list[Seat]:
        return [seat for seat in range(self.seats) if seat not in self.eliminated]

    def advance(self) -> None:
        """Pass the turn to the next seat that is still in."""
        self.current = self._first_from(self.current + 1)

    def eliminate(self, seat: Seat) -> None:
        """Put a seat out. It is never prompted again."""
        if seat not in self.eliminated:
            self.eliminated.append(seat)

    def status(self) -> tuple[Prompt, ...] | Outcome:
        """A prompt for the current seat, until one is left. Whoever lasted longer places higher."""
        if len(self.remaining) > 1:
            # Done here and not in `eliminate`, so that it may come before or after `advance`.
            self.current = self._first_from(self.current)
            return (Prompt(self.current),)
        order = self.eliminated + self.remaining
        return Outcome.by_score([order.index(seat) for seat in range(self.seats)], "last_standing")

    def _first_from(self, start: Seat) -> Seat:
        return min(self.remaining, key=lambda seat: (seat - start) % self.seats, default=0)
