"""Teams: the one a player names, the slots filled for them, and the Keeper's."""

from collections.abc import Iterable, Mapping

from flipledger.engine.chance import Stream
from flipledger.engine.terms import Data, Rejected
from flipledger.engine.trio.cards import TEAM_SIZE, Card

KEEPER_SHORTLIST = 9


class Entry(Data, frozen=True):
    """Up to three different cards in fighting order; null leaves a slot empty.

    The service sets `fillers`, from the player's collection, to take the empty slots in order.
    """

    team: tuple[str | None, ...] = ()
    fillers: tuple[str, ...] = ()

    @property
    def named(self) -> list[str]:
        return [card for card in self.team if card is not None]

    @property
    def empty_slots(self) -> list[int]:
        taken = [slot for slot, card in enumerate(self.team) if card is not None]
        return [slot for slot in range(TEAM_SIZE) if slot not in taken]

    def fielded(self) -> tuple[str, ...]:
        team = self.named
        for slot, card in zip(self.empty_slots, self.fillers, strict=True):
            team.insert(slot, card)
        return tuple(team)


def fill(entry: Entry, owned: Iterable[str], cards: Mapping[str, Card]) -> Entry:
    """Each empty slot takes the strongest card not yet in the team; of equals, the lowest id."""
    if entry.fillers:
        raise Rejected("invalid_entry", "entry.fillers: these are chosen for you")
    spare = [card for card in owned if card in cards and card not in entry.team]
    spare.sort(key=lambda card: (-cards[card].total, card))
    return Entry(entry.team, tuple(spare[: len(entry.empty_slots)]))


def check_team(entry: Entry, cards: Mapping[str, Card]) -> None:
    if len(entry.team) > TEAM_SIZE:
        raise Rejected("team_size", f"a team is at most {TEAM_SIZE} cards, not {len(entry.team)}")
    chosen = [*entry.named, *entry.fillers]
    for card in chosen:
        if card not in cards:
            raise Rejected("unknown_card", f"the card set has no card {card!r}")
        if chosen.count(card) > 1:
            raise Rejected("too_many_copies", f"{card!r} can be in a team only once")
    if len(chosen) != TEAM_SIZE:
        raise Rejected("team_size", f"team and fillers must make {TEAM_SIZE}, not {len(chosen)}")


def keepers_team(strength: int, cards: Mapping[str, Card], dice: Stream) -> tuple[str, ...]:
    """Three at random from the cards that are nearest to a third of the player's stat total."""
    nearest = sorted(cards, key=lambda card: (abs(TEAM_SIZE * cards[card].total - strength), card))
    return tuple(dice.shuffled(nearest[:KEEPER_SHORTLIST])[:TEAM_SIZE])
