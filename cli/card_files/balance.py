"""How much each card helps to win, measured by simulation.

Every seat brings a random entry and the Keeper plays it, so the seats differ only in their cards.
A match is one sample for each card of which one side brought more copies: that side's score.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from itertools import permutations
from statistics import fmean
from typing import Any, Literal

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.cli.intervals import CONFIDENCE, interval
from flipledger.cli.long_jobs import CORES, process_pool
from flipledger.engine.chance import Stream
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import Game, find_game
from flipledger.engine.inputs import HandOver
from flipledger.engine.outcome import Result
from flipledger.engine.simulation import deal, key_of
from flipledger.engine.terms import CardSet

BATCH = 250

Verdict = Literal["helps", "hurts", "unclear"]


class Effect(msgspec.Struct):
    """The score of the side with more of the card, less one half. A draw scores a half.

    `effect` is null if no match had such a side. The verdict needs the interval to exclude 0.
    """

    id: str
    name: str
    rarity: str | None
    matches: int
    effect: float | None
    low: float
    high: float
    verdict: Verdict


class Ending(msgspec.Struct):
    reason: str
    matches: int
    rate: float
    low: float
    high: float


class Dominated(msgspec.Struct):
    id: str
    by: list[str]


class Balance(msgspec.Struct):
    """The cards' intervals all hold at once with this `confidence`, and so do the endings'."""

    game: str
    set: str
    seed: str
    matches: int
    confidence: float
    cards: list[Effect]
    endings: list[Ending]
    dominated: list[Dominated]


@dataclass
class _Tally:
    endings: Counter[str] = field(default_factory=Counter)
    samples: Counter[str] = field(default_factory=Counter)
    scores: dict[str, float] = field(default_factory=dict)

    def score(self, card: str, score: float, samples: int = 1) -> None:
        self.samples[card] += samples
        self.scores[card] = self.scores.get(card, 0) + score


def measure_balance(
    game: Game,
    published: PublishedSet,
    matches: int,
    seed: str,
    *,
    workers: int = CORES,
    progress: Callable[[int, int], object] = lambda played, total: None,
) -> Balance:
    """The same seed gives the same report, however many workers share the matches."""
    total = _Tally()
    for tally in _tallies(game, published, matches, seed, workers):
        total.endings += tally.endings
        for card, samples in tally.samples.items():
            total.score(card, tally.scores[card], samples)
        progress(total.endings.total(), matches)
    cards = published.rules(game.current).cards
    effects = [_effect(card, total, len(cards.cards)) for card in cards.cards]
    effects.sort(key=lambda each: (each.effect is None, -(each.effect or 0), each.id))
    endings = [
        Ending(reason, count, count / matches, *interval(count, matches, len(total.endings)))
        for reason, count in total.endings.most_common()
    ]
    return Balance(
        game.id, published.id, seed, matches, CONFIDENCE, effects, endings, dominated_in(cards)
    )


def dominated_in(cards: CardSet) -> list[Dominated]:
    """Cards that another of their rarity equals or beats on every number, and beats on one."""
    merits = [(card.id, _rarity(card), cards.merits(card)) for card in cards.cards]
    betters: dict[str, list[str]] = {}
    for (card, rarity, ours), (other, its_rarity, theirs) in permutations(merits, 2):
        if rarity == its_rarity and ours != theirs and all(map(int.__le__, ours, theirs)):
            betters.setdefault(card, []).append(other)
    return [Dominated(card, by) for card, by in betters.items()]


def _effect(card: Any, total: _Tally, tested: int) -> Effect:
    samples, score = total.samples[card.id], total.scores.get(card.id, 0)
    low, high = (bound - 0.5 for bound in interval(score, samples, tested))
    effect = score / samples - 0.5 if samples else None
    verdict: Verdict = "helps" if low > 0 else "hurts" if high < 0 else "unclear"
    return Effect(card.id, card.name, _rarity(card), samples, effect, low, high, verdict)


def _rarity(card: Any) -> str | None:
    return getattr(card, "rarity", None)


def _tallies(
    game: Game, published: PublishedSet, matches: int, seed: str, workers: int
) -> Iterator[_Tally]:
    batches = [range(first, min(first + BATCH, matches)) for first in range(0, matches, BATCH)]
    play = partial(_play_batch, game.id, published.body, seed)
    if (workers := min(workers, len(batches))) == 1:
        yield from map(play, batches)
        return
    with process_pool(workers) as pool:
        yield from pool.map(play, batches)


def _play_batch(game_id: str, body: bytes, seed: str, numbers: range) -> _Tally:
    rules, tally = _rules(game_id, body), _Tally()
    for number in numbers:
        brought, result = _play(game_id, rules, f"{seed}/{number}")
        tally.endings[result.reason] += 1
        for card in {card for held in brought for card in held}:
            if (score := _score([held[card] for held in brought], result.places)) is not None:
                tally.score(card, score)
    return tally


@lru_cache(maxsize=1)
def _rules(game_id: str, body: bytes) -> AnyRuleset:
    return PublishedSet(body).rules(find_game(game_id).current)


def _play(game_id: str, rules: AnyRuleset, seed: str) -> tuple[list[Counter[str]], Result]:
    dice, options = Stream(key_of(seed), "balance"), rules.options_type()
    entries = [rules.random_entry(dice) for _ in range(rules.seat_count(options))]
    runner, _ = deal(game_id, rules, seed, options, ["human"] * len(entries), entries)
    for seat in runner.players:
        if not runner.result:
            runner.step(HandOver(seat), 0)
    assert runner.result is not None
    return [Counter(rules.cards_in(entry)) for entry in entries], runner.result


def _score(copies: Sequence[int], places: Sequence[int]) -> float | None:
    """How seats with more copies did against seats with fewer; None if all had as many."""
    scores = [
        0.5 if places[seat] == places[rival] else places[seat] < places[rival]
        for seat, rival in permutations(range(len(copies)), 2)
        if copies[seat] > copies[rival]
    ]
    return fmean(scores) if scores else None
