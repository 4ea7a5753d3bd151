"""The PettingZoo environment, and the numbers that a game gives it."""

import enum
import importlib
import sys
from dataclasses import replace
from typing import Annotated, Literal

import pytest

if sys.version_info >= (3, 15):
    pytest.skip("PettingZoo needs an earlier Python", allow_module_level=True)

import numpy as np
from msgspec import Meta, structs
from pettingzoo.test import api_test, seed_test

from flipledger import rl
from flipledger.bots import PolicyFailed, play_match
from flipledger.engine import Data, LegalActions, Rejected, Result, Selections, battler
from flipledger.engine.battler import Arrange, Call, Switch, View
from flipledger.engine.features import hashed_features
from flipledger.engine.numbering import Numbering
from flipledger.engine.policies import rules_of
from flipledger.testing import GameKit
from tests.support import template

SWITCH, ARRANGE, CALL = 0, 358, 30_598


def finish(env, choose):
    """Each agent's reward."""
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, truncated, _ = env.last()
        env.step(None if terminated or truncated else choose(seen))
    return rewards


def last_legal(seen):
    return np.flatnonzero(seen["action_mask"])[-1]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(
    ("game", "terms"),
    [
        ("battler", {}),
        ("battler", {"house": [0], "options": {"mode": "all_in"}}),
        *((template.GAME, {"options": {"seats": seats}}) for seats in (2, 3, 4)),
    ],
)
def test_pettingzoos_own_tests_pass(game, terms):
    # api_test also deals with no seed, but the last seed that it gave decides those deals.
    env = rl.env(game, **terms)
    for agent in env.possible_agents:
        env.action_space(agent).seed(0)
    api_test(env)
    seed_test(lambda: rl.env(game, **terms))


def test_each_reset_deals_afresh_and_a_seed_repeats_the_whole_run():
    def deals(seed):
        env, seen = rl.env("battler"), []
        for given in seed, None, None:
            env.reset(given)
            seen.append(env.render())
        return seen

    assert deals(1) == deals(1)
    assert len({*deals(1), *deals(2), *deals(None), *deals(None)}) == 12


def test_an_agent_learns_nothing_from_an_answer_given_at_the_same_time():
    def second_agents_turns(*first_agents):
        env, seen = rl.env("battler"), []
        env.reset(seed=0)
        for own, other in zip(first_agents, (SWITCH, ARRANGE, CALL), strict=False):
            env.step(own)
            observation, *rest = env.last()
            seen.append((env.agent_selection, [it.tobytes() for it in observation.values()], rest))
            env.step(other)
        return seen

    assert second_agents_turns(SWITCH, ARRANGE) == second_agents_turns(SWITCH + 300, ARRANGE + 9000)
    assert second_agents_turns(0, ARRANGE, CALL) == second_agents_turns(0, ARRANGE, CALL + 3)


def test_battlers_numbers_are_those_of_the_manual():
    env = rl.env("battler")
    env.reset(seed=0)
    assert env.action_space("player_0").n == 30_602
    for number in SWITCH + 1, SWITCH, ARRANGE, CALL - 1, CALL + 1:
        env.step(number)
    runner = env.unwrapped._runner
    assert [runner.prompts.find(number).answer for number in range(1, 6)] == [
        Switch(((0, 7),)),
        Switch(()),
        Arrange((1, 2, 3, 4, 5, 6, 7), (0, 8, 9)),
        Arrange((6, 5, 4, 3, 2, 1, 0), (9, 8, 7)),
        Call("stands", "falls"),
    ]
    assert not env.observe("player_0")["action_mask"].any()


def test_every_field_of_battlers_view_reaches_its_observation():
    views = []

    def noting(view, legal, dice):
        views.append(view)
        return legal[-1]

    play_match("battler", [noting])
    rules, view = rules_of("battler"), views[-1]
    flip, other = view.flips[0], view.flips[0].calls[0]
    changes = {
        "shown": (view.shown[0], view.shown[1][::-1]), "flips": view.flips[:-1], "captures": (9, 9),
        "slots": view.slots[::-1], "swaps": view.swaps[1:], "line": view.line[::-1],
        "bench": view.bench[::-1], "call": other, "rival_call": None,
    }  # fmt: skip
    assert set(changes) == set(View.__struct_fields__)
    variants = [structs.replace(view, **{name: value}) for name, value in changes.items()]
    changes = {
        "cards": view.flips[1].cards, "falls": None, "conceded": not flip.conceded, "right": None,
        "captured_by": 1 if flip.captured_by == 0 else 0, "attack": (9, 9), "bonus": (9, 9),
        "calls": None,
    }  # fmt: skip
    assert set(changes) == set(flip.__struct_fields__)
    for name, value in changes.items():
        flips = structs.replace(flip, **{name: value}), *view.flips[1:]
        variants.append(structs.replace(view, flips=flips))
    seen = {tuple(rules.observation(each, 0, None)) for each in [view, *variants]}
    assert len(seen) == len(variants) + 1


def test_battler_looks_the_same_from_either_seat():
    def mirrored(value):
        pairs = {name: it[::-1] for name, it in structs.asdict(value).items() if type(it) is tuple}
        taker = None if value.captured_by is None else 1 - value.captured_by
        return structs.replace(value, **pairs, captured_by=taker)

    def comparing(view, legal, rules, prompt):
        flips = tuple(map(mirrored, view.flips))
        other = structs.replace(
            view, shown=view.shown[::-1], captures=view.captures[::-1], flips=flips
        )
        assert rules.observation(view, 0, prompt) == rules.observation(other, 1, prompt)
        return legal[-1]

    assert play_match("battler", [comparing]).result.tallies[0]["calls_made"] >= 4


def test_the_templates_numbers_keep_their_meaning_and_its_views_stay_apart():
    meanings, observations = {}, {}

    def noting(view, legal, rules, prompt, dice):
        for number, action in zip(rules.action_numbers(view, prompt), legal, strict=True):
            assert meanings.setdefault(number, action) == action
        seen = tuple(rules.observation(view, prompt.seat, prompt))
        assert observations.setdefault(seen, (view, prompt)) == (view, prompt)
        return legal.pick(dice)

    for seed in range(10):
        play_match(template.GAME, [noting] * 4, options={"seats": 4}, seed=seed)
    assert len(meanings) == len(set(meanings.values())) == 20
    assert len(observations) > 100


def test_hashed_features_are_the_same_in_every_process_and_release():
    features = hashed_features({"hand": {"b", "a"}, "lives": [0] * 300})
    assert features == hashed_features({"lives": [0] * 300, "hand": ["a", "b"]})
    assert (len(features), max(features), features.index(255)) == (1024, 255, 33)


class Suit(enum.Enum):
    RED = "red"
    BLACK = "black"


class Bid(Data, frozen=True, tag="bid"):
    amount: Annotated[int, Meta(gt=0, le=3)]
    suit: Suit | None
    blind: bool
    pace: Literal["fast"]


class Play(Data, frozen=True, tag="play"):
    card: str
    target: int


class Sell(Data, frozen=True, tag="sell"):
    cards: tuple[str, ...]


def test_bounded_fields_give_fixed_numbers_and_other_actions_take_the_spare_ones():
    assert Numbering(Bid, (), 5).count == 3 * 3 * 2
    numbering = Numbering(Bid | Play | Sell, {"b", "a"}, 5)
    assert numbering.count == 18 + 2 * 16 + 5
    sales = Selections(Sell(()), "cards", "ab", least=1)
    legal = [Play("b", 1), Play("a", 99), sales, Bid(3, None, True, "fast"), Play("z", 0)]
    assert numbering.numbers_of(LegalActions(legal)) == [18 + 17, 50, 51, 52, 53, 17, 54]


def test_rewards_follow_places_when_some_are_eliminated_early():
    env = rl.env(template.GAME, options={"seats": 4})
    env.reset(seed=0)
    rewards, places = finish(env, last_legal), env.unwrapped._runner.result.places
    by_place = {1: 1, 2: 1 / 3, 3: -1 / 3, 4: -1}
    assert rewards == {f"player_{seat}": by_place[place] for seat, place in enumerate(places)}


def test_a_draw_is_worth_nothing_and_a_partner_is_no_rival():
    assert rl._reward(Result((), (1, 1), "draw", (), ()), 0) == 0
    assert rl._reward(Result((0, 2), (1, 2, 1, 2), "won", (), (), (0, 1, 0, 1)), 2) == 1


def test_a_match_that_never_ends_is_truncated(monkeypatch):
    monkeypatch.setattr(rl, "MAX_MOVES", 3)
    env = rl.env("battler")
    env.reset()
    assert finish(env, last_legal) == {"player_0": 0, "player_1": 0}
    assert env.unwrapped._moves == 3


def test_a_model_plays_as_a_policy_just_as_it_did_in_the_environment():
    seen = []

    def model(observation):
        seen.append([it.tobytes() for it in observation.values()])
        return last_legal(observation)

    env = rl.env("battler", house=[1])
    env.reset(seed=7)
    finish(env, model)
    trained, seen = seen, []
    match = play_match("battler", [rl.as_policy(model)], seed="7/0")
    assert (seen, match.result) == (trained, env.unwrapped._runner.result)


def test_a_masked_action_is_refused_and_changes_nothing():
    env = rl.env("battler")
    env.reset()
    for number in ARRANGE, -1, 10**9:
        with pytest.raises(Rejected, match=f"action {number} is not in the `action_mask`"):
            env.step(number)
    assert env.agent_selection == "player_0"
    with pytest.raises(PolicyFailed, match=r"policy len failed.*not in the `action_mask`"):
        play_match("battler", [rl.as_policy(len)])


@pytest.mark.parametrize(
    ("game", "terms", "said"),
    [
        ("conquer", {}, "Conquer has no environment.*`max_actions`"),
        ("trio", {}, "Trio has no environment"),
        ("battler", {"house": [2]}, "the seats are 0 to 1, not 2"),
        ("battler", {"house": [0, 1]}, "the house cannot have every seat"),
    ],
)
def test_what_cannot_be_an_environment_is_refused(game, terms, said):
    with pytest.raises(Rejected, match=said):
        rl.env(game, **terms)


def test_without_the_extra_the_import_says_what_to_install(monkeypatch):
    monkeypatch.setitem(sys.modules, "pettingzoo", None)
    monkeypatch.delitem(sys.modules, "flipledger.rl")
    with pytest.raises(ModuleNotFoundError, match=r"needs pettingzoo.*flipledger\[rl\]"):
        importlib.import_module("flipledger.rl")


@pytest.mark.parametrize(
    ("members", "said"),
    [
        ({"max_actions": 30_239}, "30240 actions are legal, so raise `max_actions`"),
        ({"action_count": lambda self: 30_240}, "not below `action_count`"),
        ({"action_numbers": lambda *given: [0] * 358}, "its own number"),
        ({"observation": lambda self, view, *more: [0] * (1 + len(view.flips))}, "one length"),
        ({"observation": lambda *given: [256]}, "outside 0 to 255"),
    ],
)
def test_the_kit_catches_numbers_out_of_bounds(members, said):
    kit = GameKit()
    kit.game = replace(battler.GAME, versions=(type("Faulty", (battler.Battler,), members),))
    with pytest.raises(AssertionError, match=said):
        kit.test_actions_and_observations_keep_within_their_bounds()
