"""Games as PettingZoo environments, for reinforcement learning. See docs/authors/bots.md."""

import operator
import secrets
from collections.abc import Callable, Collection, Sequence
from typing import Any

import msgspec

from flipledger.engine.contract import AnyRuleset
from flipledger.engine.features import MAX_FEATURE
from flipledger.engine.games import Game
from flipledger.engine.inputs import Act
from flipledger.engine.legal import LegalActions
from flipledger.engine.outcome import Result
from flipledger.engine.policies import Policy, next_prompt, open_match, options_of, rules_of
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import MAX_MOVES
from flipledger.engine.terms import Prompt, Rejected, Seat, SeatKind, as_json

try:
    import numpy as np
    from gymnasium import spaces
    from numpy.typing import NDArray
    from pettingzoo import AECEnv
    from pettingzoo.utils.wrappers import OrderEnforcingWrapper
except ModuleNotFoundError as error:
    raise ModuleNotFoundError(
        f"flipledger.rl needs {error.name}: install flipledger with its extra, as flipledger[rl]",
        name=error.name,
    ) from None

__all__ = ["as_policy", "env"]

Observation = dict[str, NDArray[Any]]


def env(
    game: str | Game | AnyRuleset,
    *,
    options: object = None,
    entries: Sequence[object] = (),
    house: Collection[Seat] = (),
) -> AECEnv[str, Observation, int | None]:
    """An AEC environment with an agent `player_N` for each seat N that is not in `house`."""
    return OrderEnforcingWrapper(_MatchEnv(rules_of(game), options, entries, house))


def as_policy(choose: Callable[[Observation], int]) -> Policy:
    """A policy that asks a model, which maps an environment's observation to an action's number."""

    def policy(view: Any, legal: LegalActions[Any], rules: AnyRuleset, prompt: Prompt) -> Any:
        _require_bound(rules)
        number = choose(_observation(rules, view, prompt.seat, prompt))
        return _action(rules, view, prompt, legal, number)

    policy.__name__ = getattr(choose, "__name__", type(choose).__name__)
    return policy


class _MatchEnv(AECEnv[str, Observation, int | None]):
    render_mode = "ansi"
    action_spaces: dict[str, spaces.Space[Any]]
    observation_spaces: dict[str, spaces.Space[Any]]

    def __init__(
        self, rules: AnyRuleset, options: object, entries: Sequence[object], house: Collection[Seat]
    ) -> None:
        _require_bound(rules)
        self._rules, self._options, self._entries = rules, options_of(rules, options), entries
        seats = range(rules.seat_count(self._options))
        if strays := [seat for seat in house if seat not in seats]:
            raise Rejected("wrong_seats", f"the seats are 0 to {seats[-1]}, not {strays[0]!r}")
        self._kinds: list[SeatKind] = ["ai" if seat in house else "human" for seat in seats]
        self._seats = {f"player_{seat}": seat for seat in seats if seat not in house}
        self._seed, self._episode = secrets.token_hex(16), 0
        # This first deal checks the entries, and shows how long an observation is.
        self._runner = self._deal()
        self.metadata = {
            "name": f"{type(rules).__name__}_v{rules.version}",
            "render_modes": [self.render_mode],
            "is_parallelizable": False,
        }
        self.possible_agents = list(self._seats)
        shape = self.observe(self.possible_agents[0])["observation"].shape
        self.action_spaces = {agent: spaces.Discrete(rules.action_count()) for agent in self._seats}
        self.observation_spaces = {
            agent: spaces.Dict(
                observation=spaces.Box(0, MAX_FEATURE, shape, np.float32),
                action_mask=spaces.Box(0, 1, (rules.action_count(),), np.int8),
            )
            for agent in self._seats
        }

    def observation_space(self, agent: str) -> spaces.Space[Observation]:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[int | None]:
        return self.action_spaces[agent]

    def reset(self, seed: int | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal again. `options` is ignored, because the game's options fix the spaces."""
        if seed is not None:
            self._seed, self._episode = str(seed), 0
        self._runner, self._moves = self._deal(), 0
        self._episode += 1
        self.agents = list(self._seats)
        self.rewards = dict.fromkeys(self.agents, 0)
        self._cumulative_rewards = dict.fromkeys(self.agents, 0)
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = dict.fromkeys(self.agents, False)
        self.infos = {agent: {} for agent in self.agents}
        self._select_agent()

    def observe(self, agent: str) -> Observation:
        seat = self._seats[agent]
        issued = self._runner.prompts.open.get(seat)
        prompt = issued.prompt if issued else None
        return _observation(self._rules, self._runner.view(seat), seat, prompt)

    def step(self, action: int | None) -> None:
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        runner, seat = self._runner, self._seats[self.agent_selection]
        issued, legal = runner.prompts.open[seat], runner.legal_actions(seat)
        chosen = _action(self._rules, runner.view(seat), issued.prompt, legal, action)
        runner.step(Act(seat, issued.id, as_json(chosen)), 0)
        self._moves += 1
        self._select_agent()

    def render(self) -> str:
        """What a spectator sees, as JSON."""
        return msgspec.json.encode(self._runner.view(None)).decode()

    def close(self) -> None:
        """There is nothing to release, but PettingZoo requires this of whatever renders."""

    def _deal(self) -> Runner:
        seed = f"{self._seed}/{self._episode}"
        return open_match(self._rules, self._options, self._kinds, self._entries, seed)

    def _select_agent(self) -> None:
        if result := self._runner.result:
            self.rewards = {agent: _reward(result, seat) for agent, seat in self._seats.items()}
            self._accumulate_rewards()
            self.terminations = dict.fromkeys(self.agents, True)
            self.agent_selection = self.agents[0]
        else:
            self.truncations = dict.fromkeys(self.agents, self._moves >= MAX_MOVES)
            self.agent_selection = f"player_{next_prompt(self._runner).prompt.seat}"


def _require_bound(rules: AnyRuleset) -> None:
    if rules.max_actions is None or not rules.lists_actions():
        raise Rejected(
            "unbounded_actions",
            f"{type(rules).__name__} has no environment: its rules need `legal_actions`, and "
            "`max_actions` to say how many can be legal at once",
        )


def _observation(rules: AnyRuleset, view: Any, seat: Seat, prompt: Prompt | None) -> Observation:
    mask = np.zeros(rules.action_count(), np.int8)
    if prompt:
        numbers = rules.action_numbers(view, prompt)
        if isinstance(numbers, range) and numbers.step == 1:
            # A slice is far quicker than battler's 30,240 numbers one by one.
            mask[numbers.start : numbers.stop] = 1
        else:
            mask[list(numbers)] = 1
    features = np.array(rules.observation(view, seat, prompt), np.float32)
    return {"observation": features, "action_mask": mask}


def _action(
    rules: AnyRuleset, view: Any, prompt: Prompt, legal: LegalActions[Any], chosen: Any
) -> Any:
    numbers, number = rules.action_numbers(view, prompt), operator.index(chosen)
    if number not in numbers:
        detail = f"action {number} is not in the `action_mask` of seat {prompt.seat}"
        raise Rejected("illegal_action", detail)
    return legal[numbers.index(number)]


def _reward(result: Result, seat: Seat) -> float:
    """The share of rivals that the seat finished ahead of, less the share that it trailed."""
    own, others = result.places[seat], [result.places[it] for it in result.rivals_of(seat)]
    return sum((own < place) - (own > place) for place in others) / max(len(others), 1)
