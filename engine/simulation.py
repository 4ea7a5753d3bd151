"""Whole matches in memory, played by random players and the house from one seed."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import Event
from flipledger.engine.games import Game
from flipledger.engine.inputs import UNOPENED, Act, Attend, HandOver, Move, Seating, Start, Timeout
from flipledger.engine.outcome import Copy
from flipledger.engine.runner import Runner
from flipledger.engine.terms import Options, SeatKind, as_json

MAX_MOVES = 100_000
# One move in this many is a timeout, and another one is a hand-over.
INTERRUPTION_ONE_IN = 100


class Playthrough:
    """One match. Seat 0 is a random player, and `rival` fills the other seats."""

    def __init__(self, game_id: str, rules: AnyRuleset, seed: str, rival: SeatKind) -> None:
        self.dice = Stream(key_of(seed), "simulation")
        options = rules.random_options(self.dice)
        kinds: list[SeatKind] = ["human"]
        kinds += [rival] * (rules.seat_count(options) - 1)
        entries = [rules.random_entry(self.dice) if kind == "human" else None for kind in kinds]
        self.runner, self.keys = deal(game_id, rules, seed, options, kinds, entries)
        self.history: list[tuple[Move, int, list[Event]]] = []

    def moves(self) -> Iterator[tuple[Move, int]]:
        """Play to the end, yielding each input and its time just before taking it."""
        while not self.runner.result:
            if len(self.history) == MAX_MOVES:
                raise RuntimeError(f"the match did not end in {MAX_MOVES} moves")
            move, at_ms = self._next_move()
            yield move, at_ms
            self.history.append((move, at_ms, self.runner.step(move, at_ms)))

    def finish(self) -> "Playthrough":
        for _ in self.moves():
            pass
        return self

    def replays_exactly(self) -> bool:
        played = self.runner
        again = Runner(played.rules, played.start, self.keys, 0)
        return (
            again.opening == played.opening
            and all(again.step(move, at_ms) == events for move, at_ms, events in self.history)
            and again.result == played.result
        )

    def _next_move(self) -> tuple[Move, int]:
        runner, dice = self.runner, self.dice
        at_ms = runner.at_ms
        if timeout := runner.overdue(at_ms):
            return timeout, at_ms
        for seat in runner.players:
            if runner.awaits(seat) and dice.below(2):
                return Attend(seat), at_ms
        issued = dice.choice(list(runner.prompts.open.values()))
        seat = issued.prompt.seat
        interruption = dice.below(INTERRUPTION_ONE_IN)
        if interruption == 0:
            return HandOver(seat), at_ms
        if interruption == 1 and (due := runner.prompts.next_due()) and due.deadline_ms is not None:
            return Timeout(due.id), due.deadline_ms
        view = runner.view(seat)
        action = runner.rules.random_action(view, issued.prompt, dice)
        return Act(seat, issued.id, as_json(action)), at_ms


def deal(
    game_id: str,
    rules: AnyRuleset,
    seed: str,
    options: Options,
    kinds: Sequence[SeatKind],
    entries: Sequence[object],
) -> tuple[Runner, list[bytes | None]]:
    """A match between made-up players, and the keys that the seed gives their seats."""
    seats = tuple(
        seating_for(rules, options.stakes, seat, entry) if kind == "human" else Seating(kind)
        for seat, (kind, entry) in enumerate(zip(kinds, entries, strict=True))
    )
    clocks_ms = {**rules.clocks_ms, UNOPENED: 600_000} if kinds.count("human") > 1 else {}
    start = Start(seed, game_id, rules.version, "", as_json(options), seats, clocks_ms)
    keys = [
        derive(key_of(seed), str(seat)) if kind == "human" else None
        for seat, kind in enumerate(kinds)
    ]
    return Runner(rules, start, keys, 0), keys


def key_of(seed: str) -> bytes:
    # A seed from the command line may hold bytes that are not UTF-8.
    return seed.encode(errors="replace")


def seating_for(rules: AnyRuleset, stakes: str, seat: int, entry: object) -> Seating:
    """A made-up player, who owns whatever the entry needs."""
    cards = rules.cards_in(entry) if stakes == "keeps" else ()
    staked = tuple(Copy(f"{seat}.{number}", card) for number, card in enumerate(cards))
    return Seating("human", f"player-{seat}", entry=as_json(entry), staked=staked)


@dataclass
class Summary:
    """The totals of a simulation. `results` and `tallies` are those of seat 0."""

    game: str
    seed: str
    matches: int
    replays_agreed: int = 0
    endings: Counter[str] = field(default_factory=Counter)
    results: dict[str, Counter[str]] = field(default_factory=dict)
    tallies: Counter[str] = field(default_factory=Counter)
    copies_moved: int = 0


def simulate(game: Game, matches: int, seed: str) -> Summary:
    """Play matches against each kind of rival in turn, and replay every one."""
    rules = game.current(game.shipped_cards())
    rivals: tuple[SeatKind, ...] = ("human", "ai", "keeper")
    summary = Summary(game.id, seed, matches)
    for number in range(matches):
        rival = rivals[number % len(rivals)]
        played = Playthrough(game.id, rules, f"{seed}/{number}", rival).finish()
        result = played.runner.result
        assert result is not None
        summary.replays_agreed += played.replays_exactly()
        summary.endings[result.reason] += 1
        summary.results.setdefault(rival, Counter())[result.counts_as(0)] += 1
        summary.tallies.update(result.tallies[0])
        summary.copies_moved += len(result.transfers)
    return summary
