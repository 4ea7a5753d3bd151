"""Matches in memory between policies: functions from a view and its legal actions to an action."""

import inspect
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any, Literal

from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset, Ruleset
from flipledger.engine.event import Event
from flipledger.engine.games import Game, find_game
from flipledger.engine.inputs import Act
from flipledger.engine.legal import LegalActions
from flipledger.engine.outcome import Result
from flipledger.engine.prompts import IssuedPrompt
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import MAX_MOVES, deal, key_of
from flipledger.engine.terms import Json, Options, Prompt, Rejected, SeatKind, as_json, read_as

Policy = Callable[..., Any]
Player = Policy | Literal["house", "random"]


class PolicyFailed(Exception):
    """A policy raised an exception, which is this one's cause, or its answer was not legal."""


@dataclass(frozen=True)
class PlayedMatch:
    """The events hold every seat's secrets."""

    result: Result
    events: list[Event]


class Bot:
    """A policy, with the name that errors give it."""

    def __init__(self, policy: Player, name: str | None = None) -> None:
        function = _at_random if policy == "random" else policy
        if not callable(function):
            raise Rejected("not_a_policy", f"{name or repr(policy)} is not a function")
        self.name = name or str(getattr(policy, "__name__", policy))
        self._policy: Policy = function
        self._wanted: list[str] = []
        # A function that is written in C may have no signature.
        with suppress(ValueError):
            self._wanted = list(inspect.signature(function).parameters)[2:]

    def answer(
        self, rules: AnyRuleset, options: Options, view: Any, prompt: Prompt, dice: Stream, at: str
    ) -> Json:
        """The policy's action, once it has been checked. `at` names the match in an error."""
        legal = LegalActions(rules.legal_actions(view, prompt))
        offered = {
            "seat": prompt.seat, "prompt": prompt, "rules": rules, "options": options, "dice": dice
        }  # fmt: skip
        asked = {name: offered[name] for name in self._wanted if name in offered}
        failure = f"the policy {self.name} failed at seat {prompt.seat}'s {prompt.kind} in {at}"
        try:
            action = self._policy(view, legal, **asked)
        except Exception as error:
            raise PolicyFailed(f"{failure}: it raised {error!r}") from error
        try:
            checked = _read(rules.action_type, action, "action")
            rules.check(view, prompt, checked)
        except Rejected as refusal:
            problem = f"its answer {action!r} is refused: {refusal}"
            raise PolicyFailed(f"{failure}: {problem}") from None
        return as_json(checked)


def play_match(
    game: str | Game | AnyRuleset,
    policies: Sequence[Player],
    *,
    seed: str | int = 0,
    options: object = None,
    entries: Sequence[object] = (),
) -> PlayedMatch:
    """Play one match, with `policies` and `entries` by seat. The house takes any seats left."""
    rules = rules_of(game)
    bots = [None if policy == "house" else Bot(policy) for policy in policies]
    return _play(rules, options_of(rules, options), bots, entries, str(seed))


@dataclass
class Score:
    """A policy with several seats in a match gets the share of them that had each result."""

    wins: Fraction = field(default_factory=Fraction)
    draws: Fraction = field(default_factory=Fraction)
    losses: Fraction = field(default_factory=Fraction)


def compete(
    rules: AnyRuleset,
    options: Options,
    bots: Sequence[Bot | None],
    entry: object,
    matches: int,
    seed: str,
) -> dict[str, Score]:
    """Play many matches, in which each bot has each seat in turn. None is the house."""
    lineup = _filled(rules, options, bots)
    scores = {_name_of(bot): Score() for bot in lineup}
    seats_held = Counter(map(_name_of, lineup))
    dice = Stream(key_of(seed), "seating")
    for number in range(matches):
        # Rotation alone would give each bot the same neighbours in every match.
        if number and number % len(lineup) == 0:
            lineup = dice.shuffled(lineup)
        entries = [entry if bot else None for bot in lineup]
        result = _play(rules, options, lineup, entries, f"{seed}/{number}").result
        for seat, name in enumerate(map(_name_of, lineup)):
            count = result.counts_as(seat)
            share = Fraction(1, seats_held[name])
            setattr(scores[name], count, getattr(scores[name], count) + share)
        lineup = [lineup[-1], *lineup[:-1]]
    return scores


def rules_of(game: str | Game | AnyRuleset) -> AnyRuleset:
    """Given a game or its id, its current rules over the cards that it ships with."""
    if isinstance(game, Ruleset):
        return game
    if not isinstance(game, str | Game):
        raise TypeError(f"a game is an id, a Game or an instance of a Ruleset, not {game!r}")
    found = find_game(game) if isinstance(game, str) else game
    return found.current(found.shipped_cards())


def options_of(rules: AnyRuleset, given: object) -> Options:
    options: Options = _read(rules.options_type, {} if given is None else given, "options")
    return options


def open_match(
    rules: AnyRuleset,
    options: Options,
    kinds: Sequence[SeatKind],
    entries: Sequence[object],
    seed: str,
) -> Runner:
    """Deal. A player with no entry brings what a new player of the service would."""
    if "human" not in kinds:
        raise Rejected("wrong_seats", "the house cannot have every seat")
    brought: list[object] = [None] * len(kinds)
    for seat, entry in enumerate(entries):
        if entry is not None:
            if seat >= len(kinds) or kinds[seat] != "human":
                raise Rejected("wrong_seats", f"seat {seat} has an entry, but no player")
            brought[seat] = _read(rules.entry_type, entry, "entry")
    owned = Counter(rules.cards.starter_deck + rules.cards.starter_extras)
    for seat in (seat for seat, kind in enumerate(kinds) if kind == "human"):
        entry = rules.default_entry() if brought[seat] is None else brought[seat]
        brought[seat] = entry if rules.is_complete(entry) else rules.complete(entry, owned)
    return deal("", rules, seed, options, kinds, brought)[0]


def next_prompt(runner: Runner) -> IssuedPrompt:
    """The prompt that has been open longest, so that no seat can keep another waiting."""
    return min(runner.prompts.open.values(), key=lambda issued: issued.id)


def _play(
    rules: AnyRuleset,
    options: Options,
    bots: Sequence[Bot | None],
    entries: Sequence[object],
    seed: str,
) -> PlayedMatch:
    bots = _filled(rules, options, bots)
    runner = open_match(rules, options, ["human" if bot else "ai" for bot in bots], entries, seed)
    # Each has a key of its own, so that a policy's dice tell it nothing of the deal.
    dice = [Stream(derive(key_of(seed), "policy", str(seat)), "") for seat in range(len(bots))]
    at = f"the match with seed {seed!r} between {', '.join(map(_name_of, bots))}"
    events, moves = list(runner.opening), 0
    while runner.result is None:
        if (moves := moves + 1) > MAX_MOVES:
            raise PolicyFailed(f"{at} did not end in {MAX_MOVES} moves")
        issued = next_prompt(runner)
        seat = issued.prompt.seat
        bot = bots[seat]
        assert bot is not None, "the runner answers for the house"
        action = bot.answer(rules, options, runner.view(seat), issued.prompt, dice[seat], at)
        events += runner.step(Act(seat, issued.id, action), 0)
    return PlayedMatch(runner.result, events)


def _filled(rules: AnyRuleset, options: Options, bots: Sequence[Bot | None]) -> list[Bot | None]:
    if len(bots) > (seats := rules.seat_count(options)):
        raise Rejected("wrong_seats", f"these options give {seats} seats, for {len(bots)} policies")
    return [*bots, *[None] * (seats - len(bots))]


def _name_of(bot: Bot | None) -> str:
    return bot.name if bot else "house"


def _read(kind: Any, given: object, name: str) -> Any:
    """A struct goes through JSON as a dict does, because making one checks none of its fields."""
    try:
        plain = as_json(given)
    except TypeError as error:
        raise Rejected(f"invalid_{name}", f"{name}: {error}") from None
    return read_as(kind, plain, name)


def _at_random(view: Any, legal: object, rules: AnyRuleset, prompt: Prompt, dice: Stream) -> Any:
    return rules.random_action(view, prompt, dice)
