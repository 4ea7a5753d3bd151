import pytest
from magpie import GAME
from magpie.v1 import DECK

from flipledger.testing import GameKit, digest_of


class TestMagpie(GameKit):
    game = GAME

    def disguise(self, rules, state, seat, dice):
        known = {card for trick in state.tricks for card in trick}
        for other, hand in enumerate(state.hands):
            if other != seat:
                known |= {*hand, state.face_down.get(other)}
        pile = dice.shuffled(card for card in DECK if card not in known)
        state.hands[seat] = sorted(pile.pop() for _ in state.hands[seat])
        if seat in state.face_down:
            state.face_down[seat] = pile.pop()


@pytest.mark.parametrize(("version", "digest"), [(1, "d5846805d53d92d6"), (2, "a45b27bf9dca3c49")])
def test_a_released_version_plays_as_it_did(version, digest):
    assert digest_of(GAME, version) == digest
