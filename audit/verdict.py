"""The audit of one match. The same function runs before settlement and on a bundle."""

from collections.abc import Iterable
from dataclasses import dataclass

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.faults import Fault
from flipledger.audit.replay import Replay
from flipledger.audit.signed_play import check_signatures_paced
from flipledger.engine.inputs import Start
from flipledger.engine.outcome import Result, Reward
from flipledger.engine.pacing import at_once
from flipledger.engine.terms import Json
from flipledger.events.records import Sealed, Secrets


@dataclass(frozen=True)
class Verdict:
    """The result of a passed audit, with all that settlement needs."""

    start: Start
    result: Result
    seq: int
    head: bytes
    ended_ms: int
    auto_played: tuple[bool, ...]
    missed_the_end: frozenset[int]
    rewards: tuple[Reward, ...] = ()
    # The seats that handed over, or went away and left the Keeper to finish.
    deserters: frozenset[int] = frozenset()

    @property
    def players(self) -> tuple[str | None, ...]:
        return tuple(seat.player for seat in self.start.seats)

    @property
    def options(self) -> Json:
        return self.start.options


def audit(
    match_id: str, records: Iterable[Sealed], cards: PublishedSet, secrets: Secrets
) -> Verdict:
    """Replay a whole match, or raise Fault at the first thing that does not hold."""
    replay = Replay(match_id, cards, secrets).follow(records)
    at_once(check_signatures_paced(replay))
    return verdict_of(replay)


def verdict_of(replay: Replay) -> Verdict:
    if not replay.records or replay.runner.result is None:
        raise Fault.in_record(replay.seq + 1, "", "missing: the match has not ended")
    runner, result = replay.runner, replay.runner.result
    check_conservation(runner.start, result)
    if any(each.amount < 1 for each in runner.rewards):
        raise Fault("rewards", "a reward is a positive amount")
    return Verdict(
        runner.start,
        result,
        replay.seq,
        replay.head,
        runner.at_ms,
        tuple(seat in runner.auto_played for seat in range(len(runner.start.seats))),
        frozenset(seat for seat in runner.players if runner.missed_the_end(seat)),
        runner.rewards,
        frozenset(runner.handed_over | (runner.away & runner.auto_played)),
    )


def check_conservation(start: Start, result: Result) -> None:
    """Raise Fault unless each copy that moves was staked, or is a new one from the house.

    This uses nothing of the engine, because a replay repeats the engine's own mistakes.
    """
    staked = {
        copy.id: (seat, copy.card)
        for seat, taken in enumerate(start.seats)
        for copy in taken.staked
    }
    seats = range(len(start.seats))
    moved = [transfer.copy for transfer in result.transfers]
    for index, transfer in enumerate(result.transfers):
        if start.options.get("stakes") != "keeps":
            problem = "moves a card in a match that is not for Keeps"
        elif transfer.from_ not in seats or transfer.to not in seats:
            problem = "names a seat that does not exist"
        elif transfer.from_ == transfer.to or moved.count(transfer.copy) > 1:
            problem = f"does not move {transfer.copy} exactly once"
        elif start.seats[transfer.from_].player is None:
            problem = "makes a house copy that exists already" if transfer.copy in staked else ""
        elif staked.get(transfer.copy) != (transfer.from_, transfer.card):
            problem = f"takes {transfer.copy}, which seat {transfer.from_} did not stake"
        else:
            problem = ""
        if problem:
            raise Fault(f"transfers[{index}]", problem)
