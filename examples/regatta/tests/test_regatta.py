import pytest
from regatta import GAME
from regatta.v1 import Entry

from flipledger.engine import NoStakes, Rejected
from flipledger.testing import GameKit, digest_of


class TestRegatta(GameKit):
    game = GAME

    def disguise(self, rules, state, seat, dice):
        pile = dice.shuffled(sorted(rules.cards.ids - {race.boats[seat] for race in state.races}))
        state.hands[seat] = [pile.pop() for _ in state.hands[seat]]
        if seat in state.launched:
            state.launched[seat] = pile.pop()
        unseen = len(state.races) + 1
        state.winds[unseen:] = dice.shuffled(state.winds[unseen:])

    def vary_entry(self, rules, entry, dice):
        spare = dice.choice(sorted(rules.cards.ids - set(entry.deck)))
        return Entry((spare, *entry.deck[1:]))


@pytest.mark.parametrize("rest", [(), ("punt",), ("submarine",), ("raft", "trawler")])
def test_a_deck_is_five_different_boats_of_the_set(rest):
    rules = GAME.current(GAME.shipped_cards())
    with pytest.raises(Rejected, match="5 different boats"):
        rules.admit(NoStakes(), Entry(("punt", "dinghy", "skiff", "ketch", *rest)))


def test_the_released_version_plays_as_it_did():
    assert digest_of(GAME, 1) == "b9ebf21601fd4555"
