"""`flipledger simulate`."""

import traceback
from collections import Counter
from typing import Annotated

import msgspec
from cyclopts import Parameter, validators

from flipledger.cli.intervals import CONFIDENCE, interval
from flipledger.cli.policy_files import load_bot
from flipledger.cli.terminal import print_json, print_lines, warn
from flipledger.engine import simulation
from flipledger.engine.games import find_game
from flipledger.engine.policies import PolicyFailed, Score, compete, options_of, rules_of
from flipledger.engine.terms import Rejected


class Rates(msgspec.Struct):
    """A policy's shares of the matches. `low` and `high` bound its true rate of winning."""

    policy: str
    wins: float
    low: float
    high: float
    draws: float
    losses: float


def simulate(
    game: str,
    /,
    *,
    matches: Annotated[int, Parameter(validator=validators.Number(gte=1))] = 1000,
    seed: str = "0",
    json: bool = False,
    policy: tuple[str, ...] = (),
    options: str | None = None,
    entry: str | None = None,
) -> int:
    """Play bots against each other in memory, and check that each match replays.

    Seat 0 plays at random against another random player, the AI and the Keeper in turn. With
    `--policy`, the command measures how often each policy wins instead. The exit code is 1 if a
    replay disagrees or a policy fails.

    Parameters
    ----------
    game
        The game's id.
    matches
        How many matches to play.
    seed
        The same seed gives the same matches.
    json
        Report as JSON.
    policy
        Name each player as `FILE.py`, `FILE.py:FUNCTION`, `MODULE:FUNCTION`, `random` or `house`.
        The house takes the seats that are left, and all change seats in turn.
    options
        The options of the policies' matches, as JSON.
    entry
        The deck or team that each policy brings, as JSON.
    """
    if policy:
        terms = _parsed("options", options), _parsed("entry", entry)
        return _compare(game, policy, *terms, matches, seed, json)
    if options is not None or entry is not None:
        raise Rejected("no_policy", "--options and --entry need a --policy")
    summary = simulation.simulate(find_game(game), matches, seed)
    if json:
        print_json(msgspec.to_builtins(summary, order="deterministic"))
    else:
        print_lines(
            f"{summary.game}, seed {seed}: {summary.replays_agreed} of {matches} replays agree"
        )
        print_lines(f"  endings: {_shares(summary.endings)}")
        for rival, results in summary.results.items():
            print_lines(f"  seat 0 against {rival}: {_shares(results)}")
        for name, count in sorted(summary.tallies.items()):
            print_lines(f"  seat 0 {name}: {count}")
        print_lines(f"  copies moved: {summary.copies_moved}")
    return 0 if summary.replays_agreed == matches else 1


def _compare(
    game: str,
    names: tuple[str, ...],
    options: object,
    entry: object,
    matches: int,
    seed: str,
    json: bool,
) -> int:
    rules = rules_of(game)
    agreed, bots = options_of(rules, options), list(map(load_bot, names))
    try:
        scores = compete(rules, agreed, bots, entry, matches, seed)
    except PolicyFailed as failure:
        if failure.__cause__:
            warn(*"".join(traceback.format_exception(failure.__cause__)).splitlines())
        warn(f"flipledger: {failure}")
        return 1
    rates = [_rates(name, score, matches, len(scores)) for name, score in scores.items()]
    if json:
        run = {"game": game, "seed": seed, "matches": matches, "options": agreed}
        print_json(run | {"confidence": CONFIDENCE, "policies": rates})
        return 0
    print_lines(f"{game}, seed {seed}: {matches} matches")
    for it in rates:
        wins = f"wins {it.wins:.1%} ({it.low:.1%} to {it.high:.1%})"
        print_lines(f"  {it.policy}: {wins}, draws {it.draws:.1%}, losses {it.losses:.1%}")
    print_lines(f"The intervals all hold together with {CONFIDENCE:.0%} confidence.")
    return 0


def _rates(name: str, score: Score, matches: int, tested: int) -> Rates:
    wins, draws, losses = (float(it / matches) for it in (score.wins, score.draws, score.losses))
    return Rates(name, wins, *interval(float(score.wins), matches, tested), draws, losses)


def _parsed(name: str, text: str | None) -> object:
    try:
        return None if text is None else msgspec.json.decode(text)
    except ValueError as error:
        raise Rejected(f"invalid_{name}", f"--{name} is not JSON: {error}") from None


def _shares(counts: Counter[str]) -> str:
    return ", ".join(f"{name} {count / counts.total():.1%}" for name, count in counts.most_common())
