"""The tests that every game must pass, ours or another package's.

    class TestMyGame(GameKit):
        game = GAME

        def disguise(self, rules, state, seat, dice): ...
        def vary_entry(self, rules, entry, dice): ...

pytest collects the inherited tests. The two methods tell the kit what the game keeps secret.
"""

from collections.abc import Iterator, Sequence
from copy import deepcopy
from itertools import chain
from typing import Any, ClassVar

import msgspec

from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import Event
from flipledger.engine.games import Game
from flipledger.engine.inputs import Act
from flipledger.engine.outcome import RESERVED_TALLIES
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import Playthrough, seating_for
from flipledger.engine.terms import Seat, SeatKind, as_json, read_as


class GameKit:
    game: ClassVar[Game]
    matches: ClassVar[int] = 30

    def disguise(self, rules: AnyRuleset, state: Any, seat: Seat, dice: Stream) -> None:
        """Change, in place, all that only this seat knows, and all that nobody knows."""
        raise AssertionError("a game with decisions must tell the kit how to disguise a state")

    def vary_entry(self, rules: AnyRuleset, entry: Any, dice: Stream) -> Any:
        """A legal entry a little unlike this one; None if entries hold no secret."""
        return None

    def test_the_game_has_all_that_the_service_publishes(self) -> None:
        self.game.check()

    def test_random_play_ends_and_replays_exactly(self) -> None:
        for match in self._playthroughs("human", "ai", "keeper"):
            result = match.finish().runner.result
            assert result is not None
            assert len(result.places) == len(result.tallies) == len(match.keys)
            assert min(result.places) == 1
            assert not RESERVED_TALLIES.intersection(chain(*result.tallies)), "rename that tally"
            assert match.replays_exactly(), f"{match.runner.start.match} replays differently"

    def test_every_event_has_a_canonical_form(self) -> None:
        for match in self._playthroughs("human", "ai"):
            later = [events for _, _, events in match.finish().history]
            _assert_plain(msgspec.to_builtins([match.runner.opening, later]))

    def test_samples_are_declared_and_later_play_only_adds_to_them(self) -> None:
        for match in self._playthroughs("human", "ai", "keeper"):
            runner = match.finish().runner
            events = runner.opening + [event for _, _, some in match.history for event in some]
            samples, declared = runner.samples(events), runner.rules.monitors
            assert {sample.monitor for sample in samples} <= {each.name for each in declared}
            early = runner.samples(events[: _dice(match).below(len(events))])
            assert samples[: len(early)] == early

    def test_the_house_plays_by_the_rules(self) -> None:
        for match in self._playthroughs("human"):
            rules = match.runner.rules
            for _ in match.moves():
                for seat, asked in match.runner.prompts.open.items():
                    view = match.runner.view(seat)
                    for kind in ("human", "ai", "keeper"):
                        action = rules.default(view, asked.prompt, kind, _dice(match))
                        if action is not None:
                            rules.check(view, asked.prompt, action)

    def test_later_play_never_alters_a_view_or_an_event(self) -> None:
        for match in self._playthroughs("human"):
            given: list[tuple[object, bytes]] = []
            for _ in match.moves():
                views = [match.runner.view(seat) for seat in match.runner.players]
                events = match.history[-1][2] if match.history else match.runner.opening
                given.append(((views, events), msgspec.json.encode((views, events))))
            assert all(msgspec.json.encode(value) == then for value, then in given)

    def test_no_view_depends_on_another_seats_secrets(self) -> None:
        changed = 0
        for match in self._playthroughs("human"):
            runner, dice = match.runner, _dice(match)
            for _ in match.moves():
                seat = dice.choice(runner.players)
                twin = self._disguised(runner, seat, dice)
                changed += twin.state != runner.state
                for viewer in _others(runner, seat):
                    assert _sight(twin, viewer) == _sight(runner, viewer), (
                        f"seat {seat}'s secrets show in the view of {viewer}"
                    )
        assert changed or not self._has_decisions(), "disguise never changed a state"

    def test_no_event_tells_more_than_the_view(self) -> None:
        compared = 0
        for match in self._playthroughs("human"):
            runner, dice = match.runner, _dice(match)
            for move, at_ms in match.moves():
                if not isinstance(move, Act):
                    continue
                real, twin = _fork(runner), self._disguised(runner, move.seat, dice)
                prompt = twin.prompts.open[move.seat].prompt
                view = twin.view(move.seat)
                action = twin.rules.random_action(view, prompt, dice)
                other = msgspec.structs.replace(move, action=as_json(action))
                events = real.step(move, at_ms), twin.step(other, at_ms)
                # The house's reply can undo a move, and leave two different stories one view.
                if all(event.by == "player" for some in events for event in some):
                    compared += _compare_events((real, twin), events, move.seat)
        assert compared or not self._has_decisions(), "no two moves ever looked alike"

    def test_the_deal_tells_no_more_than_the_view(self) -> None:
        compared = 0
        for match in self._playthroughs("human"):
            for twin in self._other_deals(match):
                pair = match.runner, twin
                compared += _compare_events(pair, (match.runner.opening, twin.opening), 0)
        assert compared or not self._has_decisions(), "no two deals ever looked alike"

    def _other_deals(self, match: Playthrough) -> Iterator[Runner]:
        """The same match with another key for seat 0, and with other entries."""
        rules, start, dice = match.runner.rules, match.runner.start, _dice(match)
        entry = read_as(rules.entry_type, start.seats[0].entry, "entry")
        for number in range(10):
            yield Runner(rules, start, [derive(b"kit", str(number)), *match.keys[1:]], 0)
            if (other := self.vary_entry(rules, entry, dice)) is not None:
                seats = seating_for(rules, match.runner.options.stakes, 0, other), *start.seats[1:]
                yield Runner(rules, msgspec.structs.replace(start, seats=seats), match.keys, 0)

    def _rules(self) -> Iterator[AnyRuleset]:
        cards = self.game.shipped_cards()
        for version in self.game.versions:
            yield version(cards)

    def _playthroughs(self, *rivals: SeatKind) -> Iterator[Playthrough]:
        for rules in self._rules():
            for rival in rivals:
                for number in range(self.matches):
                    yield Playthrough(self.game.id, rules, f"kit/{rival}/{number}", rival)

    def _has_decisions(self) -> bool:
        return not next(self._playthroughs("human")).runner.result

    def _disguised(self, runner: Runner, seat: Seat, dice: Stream) -> Runner:
        twin = _fork(runner)
        self.disguise(twin.rules, twin.state, seat, dice)
        return twin


def _dice(match: Playthrough) -> Stream:
    return Stream(match.runner.start.match.encode(), f"kit/{len(match.history)}")


def _fork(runner: Runner) -> Runner:
    shared = (runner.rules, runner.start)
    return deepcopy(runner, {id(value): value for value in shared})


def _others(runner: Runner, seat: Seat) -> list[Seat | None]:
    return [None, *(other for other in runner.players if other != seat)]


def _sight(runner: Runner, viewer: Seat | None) -> bytes:
    status = runner.result or runner.rules.status(runner.state)
    return msgspec.json.encode((runner.view(viewer), status))


def _compare_events(pair: Sequence[Runner], events: Sequence[Sequence[Event]], seat: Seat) -> int:
    """Whoever sees the same table in both matches must have been sent the same events."""
    compared = 0
    for viewer in _others(pair[0], seat):
        if _sight(pair[0], viewer) == _sight(pair[1], viewer):
            real, twin = ([event.seen_by(viewer) for event in some] for some in events)
            assert real == twin, f"seat {seat}'s secrets show in events sent to {viewer}: {real}"
            compared += 1
    return compared


def _assert_plain(value: object) -> None:
    assert not isinstance(value, float), f"{value} is a float, which a record cannot hold"
    if isinstance(value, dict):
        value = list(value.values())
    if isinstance(value, list | tuple):
        for item in value:
            _assert_plain(item)
