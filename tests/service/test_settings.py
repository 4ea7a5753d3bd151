import pytest

from flipledger.service.settings import CannotStart, Settings


async def test_a_games_own_clock_beats_that_of_every_game_which_beats_the_rules(service):
    api = await service.start_node(clocks_s="conquer.turn = 7.5, battler.call=3", turn_clock_s=11)
    ada, bo, clocks_ms = await api.sign_up(), await api.sign_up(), {}
    for game, options in ("battler", {}), ("conquer", {}), ("singularity", {"seats": 2}):
        match = await api.read(await ada.challenge(bo, game=game, options=options))
        clocks_ms |= {f"{game}.{name}": ms for name, ms in match["clocks_ms"].items()}
    names = "conquer.turn", "singularity.turn", "battler.call", "battler.arrange"
    assert [clocks_ms[name] for name in names] == [7500, 11_000, 3000, 90_000]


@pytest.mark.parametrize(
    ("text", "why"),
    [
        ("turn=30", "no clock is called 'turn'; try battler.arrange, battler.call, conquer.turn"),
        ("trio.turn=30", "no clock is called 'trio.turn'"),
        ("conquer.turn", "as in conquer.turn=30"),
        ("conquer.turn=30s", "not 'conquer.turn=30s'"),
        ("conquer.turn=0", "conquer.turn must be from"),
        ("conquer.turn=nan", "conquer.turn must be from"),
        ("conquer.turn=1,conquer.turn=2", "given twice"),
    ],
)
def test_a_mistake_in_the_clocks_is_named(text, why):
    with pytest.raises(CannotStart, match=why):
        Settings(clocks_s=text)
