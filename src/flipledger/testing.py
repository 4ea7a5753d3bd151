"""The tests that every game must pass, ours or another package's.

    class TestMyGame(GameKit):
        game = GAME

        def disguise(self, rules, state, seat, dice): ...
        def vary_entry(self, rules, entry, dice): ...

pytest collects the inherited tests. The two methods tell the kit what the game keeps secret.
"""

import hashlib
import os
import pickle
import subprocess
import sys
from collections.abc import Iterator, Sequence
from copy import deepcopy
from importlib import import_module, util
from itertools import chain, combinations, islice, product
from typing import Any, ClassVar

import msgspec
from msgspec.structs import replace

from flipledger.engine.chance import Stream, derive
from flipledger.engine.contract import AnyRuleset, Ruleset
from flipledger.engine.event import Event
from flipledger.engine.features import MAX_FEATURE
from flipledger.engine.games import Game, subclasses_of
from flipledger.engine.inputs import Act, Move, Start
from flipledger.engine.legal import LegalActions
from flipledger.engine.narrowing import narrow
from flipledger.engine.outcome import RESERVED_TALLIES
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import Playthrough, seating_for
from flipledger.engine.terms import Prompt, Rejected, Seat, SeatKind, as_json, read_as
from flipledger.events.canonical import canonical

__all__ = ["GameKit", "digest_of"]

# All that a match is replayed from: its start, its seats' keys, and its moves with their times.
_Inputs = tuple[Start, list[bytes | None], list[tuple[Move, int]]]


def digest_of(game: Game, version: int) -> str:
    """A hash of sixty seeded matches: their events, moves and results.

    Pin it for each released version. The kit compares a version only with itself, so it would pass
    an edit that breaks old logs.
    """
    rules, logs = game.version(version)(game.shipped_cards()), []
    for seed in range(20):
        for rival in ("human", "ai", "keeper"):
            match = Playthrough(game.id, rules, str(seed), rival).finish()
            logs.append((match.runner.opening, match.history, match.runner.result))
    return hashlib.sha256(msgspec.json.encode(logs, order="sorted")).hexdigest()[:16]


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

    def test_a_match_replays_alike_under_another_hash_seed(self) -> None:
        matches = [
            (match.runner.start, match.keys, [step[:2] for step in match.finish().history])
            for match in self._playthroughs("human", "ai", "keeper", count=min(self.matches, 4))
        ]
        expected = _replay_digest(self.game, matches)
        classes = [
            (_name_of(each), sys.modules[each.__module__].__file__) for each in self.game.versions
        ]
        for hash_seed in ("1", "2"):
            child = subprocess.run(
                [sys.executable, "-c", f"import {__name__} as kit; kit._replay_from_stdin()"],
                input=pickle.dumps((self.game.id, self.game.package, classes, matches)),
                env=os.environ
                | {"PYTHONHASHSEED": hash_seed, "PYTHONPATH": os.pathsep.join(sys.path)},
                capture_output=True,
            )
            assert expected.encode() in child.stdout, (
                f"a match replays differently with PYTHONHASHSEED={hash_seed}, as it would after a "
                f"restart: let no order depend on a set or on hash()\n{child.stderr.decode()}"
            )

    def test_every_event_has_a_canonical_form(self) -> None:
        for match in self._playthroughs("human", "ai"):
            runner = match.finish().runner
            canonical([runner.start, runner.opening, match.history, runner.result])
            assert as_json(runner.result) == msgspec.to_builtins(runner.result), (
                "the keys in an outcome's `tallies` and `epilogue` must be text"
            )

    def test_samples_are_declared_and_later_play_only_adds_to_them(self) -> None:
        for match in self._playthroughs("human", "ai", "keeper"):
            runner = match.finish().runner
            events = runner.opening + [event for _, _, some in match.history for event in some]
            samples, declared = runner.samples(events), runner.rules.monitors
            assert {sample.monitor for sample in samples} <= {each.name for each in declared}
            early = runner.samples(events[: _dice(match).below(len(events))])
            assert samples[: len(early)] == early

    def test_the_house_plays_by_the_rules(self) -> None:
        prompted, moved = set(), set()
        for match in self._playthroughs("human"):
            rules = match.runner.rules
            for _ in match.moves():
                prompted.add(rules.version)
                for seat, issued in match.runner.prompts.open.items():
                    view = match.runner.view(seat)
                    for kind in ("human", "ai", "keeper"):
                        action = rules.default(view, issued.prompt, kind, _dice(match))
                        if action is not None:
                            rules.check(view, issued.prompt, action)
                            moved.add((rules.version, kind))
        for version, kind in product(prompted, ("ai", "keeper")):
            assert (version, kind) in moved, (
                f"`default` never moves for {kind!r} in version {version}"
            )

    def test_the_legal_actions_are_those_that_check_allows(self) -> None:
        seen: dict[tuple[int, type], list[Any]] = {}
        for match in self._playthroughs("human", count=min(self.matches, 10)):
            runner, rules, dice = match.runner, match.runner.rules, _dice(match)
            for _ in match.moves() if rules.lists_actions() else ():
                seat, issued = dice.choice(list(runner.prompts.open.items()))
                view, prompt, legal = runner.view(seat), issued.prompt, runner.legal_actions(seat)
                assert legal, f"no action is legal at {prompt}, in {view}"
                first = [msgspec.json.encode(action) for action in islice(legal, 20)]
                assert len(set(first)) == len(first), f"a `Selections` repeats an action, in {view}"
                listed = read_as(rules.action_type, as_json(legal.pick(dice)), "action")
                assert listed in legal, f"{listed} does not survive JSON: use tuples, not lists"
                assert _allows(rules, view, prompt, listed), f"`check` refuses {listed}, in {view}"
                seen.setdefault((rules.version, type(listed)), []).append(listed)
                others = [some for (version, _), some in seen.items() if version == rules.version]
                tried = [rules.default(view, prompt, "ai", dice), *_near_misses(others, dice)]
                for action in filter(None, [rules.random_action(view, prompt, dice), *tried]):
                    assert _lists(legal, action) or not _allows(rules, view, prompt, action), (
                        f"`check` allows {action}, which `legal_actions` leaves out, in {view}"
                    )

    def test_actions_and_observations_keep_within_their_bounds(self) -> None:
        lengths: dict[tuple[int, bytes], int] = {}
        for match in self._playthroughs("human", count=min(self.matches, 10)):
            runner, rules = match.runner, match.runner.rules
            terms = rules.version, msgspec.json.encode(runner.options)
            for _ in match.moves() if rules.lists_actions() and rules.max_actions else ():
                seat, issued = _dice(match).choice(list(runner.prompts.open.items()))
                view, size = runner.view(seat), runner.legal_actions(seat).size
                assert size <= (rules.max_actions or 0), (
                    f"{size} actions are legal, so raise `max_actions`, in {view}"
                )
                numbers = rules.action_numbers(view, issued.prompt)
                assert len(set(numbers)) == len(numbers) == size, "give each action its own number"
                assert 0 <= min(numbers) <= max(numbers) < rules.action_count(), (
                    f"an action's number is not below `action_count`, in {view}"
                )
                for prompt in issued.prompt, None:
                    seen = rules.observation(view, seat, prompt)
                    assert len(seen) == lengths.setdefault(terms, len(seen)), (
                        "observations must all have one length"
                    )
                    assert 0 <= min(seen) <= max(seen) <= MAX_FEATURE, (
                        f"an observation is outside 0 to {MAX_FEATURE}, in {view}"
                    )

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
                    real, other = _visible_to(runner, viewer), _visible_to(twin, viewer)
                    assert real == other, (
                        f"seat {seat}'s secrets show in the view of {_whom(viewer)}, or in `status`"
                        f"\n  as played: {real.decode()}\n  disguised: {other.decode()}"
                    )
        assert changed or not self._has_decisions(), "disguise never changed a state"

    def test_no_event_tells_more_than_the_view(self) -> None:
        compared = 0
        for match in self._playthroughs("human"):
            runner, dice = match.runner, _dice(match)
            for move, at_ms in match.moves():
                if not isinstance(move, Act):
                    continue
                real, twin = _copy(runner), self._disguised(runner, move.seat, dice)
                prompt = twin.prompts.open[move.seat].prompt
                view = twin.view(move.seat)
                action = twin.rules.random_action(view, prompt, dice)
                other = replace(move, action=as_json(action))
                events = real.step(move, at_ms), twin.step(other, at_ms)
                # The house's reply can undo a move, so that different events lead to one view.
                if all(event.by == "player" for some in events for event in some):
                    compared += _compare_events((real, twin), events, move.seat)
        assert compared or not self._has_decisions(), "no two moves ever looked alike"

    def test_no_event_tells_the_secrets_of_a_seat_that_did_not_move(self) -> None:
        for runner, move, at_ms, dice in self._some_moves():
            for seat in dice.shuffled(it for it in runner.players if it != move.seat)[:2]:
                pair = _copy(runner), self._disguised(runner, seat, dice)
                events = [it.step(move, at_ms) for it in pair]
                if all(event.by == "player" for some in events for event in some):
                    _compare_events(pair, events, seat)

    def test_no_view_shows_what_an_event_kept_secret(self) -> None:
        """This test does not use `disguise`, so it can find a secret that `disguise` leaves out."""
        for runner, move, at_ms, dice in self._some_moves():
            if not runner.rules.lists_actions():
                continue
            other = as_json(runner.legal_actions(move.seat).pick(dice))
            pair, moves = (_copy(runner), _copy(runner)), (move, replace(move, action=other))
            events = [it.step(made, at_ms) for it, made in zip(pair, moves, strict=True)]
            for viewer in _others(runner, move.seat) if events[0] != events[1] else ():
                told = [[event.seen_by(viewer) for event in some] for some in events]
                first, second = (it.view(viewer) for it in pair)
                assert told[0] != told[1] or first == second, (
                    f"events keep seat {move.seat}'s move secret, but {_whom(viewer)} sees it"
                    f"\n  after {move.action}: {first}\n  after {other}: {second}"
                )

    def test_the_deal_tells_no_more_than_the_view(self) -> None:
        compared = 0
        for number, match in enumerate(self._playthroughs("human")):
            seat = match.runner.players[number % len(match.runner.players)]
            for pair in combinations([match.runner, *self._other_deals(match, seat)], 2):
                compared += _compare_events(pair, [it.opening for it in pair], seat)
        assert compared or not self._has_decisions(), "no two deals ever looked alike"

    def _other_deals(self, match: Playthrough, seat: Seat) -> Iterator[Runner]:
        """The same match with other keys for one seat, and with other entries."""
        rules, start, dice = match.runner.rules, match.runner.start, _dice(match)
        entry = read_as(rules.entry_type, start.seats[seat].entry, "entry")
        keys, seats = list(match.keys), list(start.seats)
        for number in range(10):
            keys[seat] = derive(b"kit", str(number))
            yield Runner(rules, start, list(keys), 0)
            if (other := self.vary_entry(rules, entry, dice)) is not None:
                seats[seat] = seating_for(rules, match.runner.options.stakes, seat, other)
                yield Runner(rules, replace(start, seats=tuple(seats)), match.keys, 0)

    def _some_moves(self) -> Iterator[tuple[Runner, Act, int, Stream]]:
        """Sample moves before they are made, fewer as a match goes on: each costs a deep copy."""
        for match in self._playthroughs("human", count=min(self.matches, 10)):
            dice = _dice(match)
            for move, at_ms in match.moves():
                if isinstance(move, Act) and dice.below(1 + len(match.history) // 4) == 0:
                    yield match.runner, move, at_ms, dice

    def _playthroughs(self, *rivals: SeatKind, count: int | None = None) -> Iterator[Playthrough]:
        for rules in _rules_by_version(self.game).values():
            for rival in rivals:
                for number in range(count or self.matches):
                    yield Playthrough(self.game.id, rules, f"kit/{rival}/{number}", rival)

    def _has_decisions(self) -> bool:
        return not next(self._playthroughs("human")).runner.result

    def _disguised(self, runner: Runner, seat: Seat, dice: Stream) -> Runner:
        twin = _copy(runner)
        self.disguise(twin.rules, twin.state, seat, dice)
        return twin


def _rules_by_version(game: Game) -> dict[int, AnyRuleset]:
    return {ruleset.version: ruleset(game.shipped_cards()) for ruleset in game.versions}


def _replay_digest(game: Game, matches: Sequence[_Inputs]) -> str:
    rules, digest = _rules_by_version(game), hashlib.sha256()
    for start, keys, moves in matches:
        runner = Runner(rules[start.rules_version], start, keys, 0)
        for events in chain([runner.opening], (runner.step(*move) for move in moves)):
            shown = events, [runner.view(seat) for seat in runner.players], runner.result
            # Sets become lists first, or the encoder would sort them and hide their order.
            plain = msgspec.to_builtins(shown, str_keys=True)
            digest.update(msgspec.json.encode(plain, order="sorted"))
    return digest.hexdigest()


def _name_of(ruleset: type[AnyRuleset]) -> tuple[str, str, int | None]:
    return ruleset.__module__, ruleset.__qualname__, getattr(ruleset, "version", None)


def _replay_from_stdin() -> None:
    """The child process. It finds the rulesets by name, since pickle cannot send local classes."""
    game_id, package, classes, matches = pickle.load(sys.stdin.buffer)
    import_module(package)
    for (module, *_), file in classes:
        if module not in sys.modules:
            spec = util.spec_from_file_location(module, file)
            assert spec is not None
            assert spec.loader is not None
            sys.modules[module] = util.module_from_spec(spec)
            spec.loader.exec_module(sys.modules[module])
    loaded = {_name_of(each): each for each in subclasses_of(Ruleset)}
    versions = tuple(loaded[name] for name, _ in classes)
    print(_replay_digest(Game(game_id, package, versions), matches))


def _dice(match: Playthrough) -> Stream:
    return Stream(match.runner.start.match.encode(), f"kit/{len(match.history)}")


def _copy(runner: Runner) -> Runner:
    shared = (runner.rules, runner.start)
    return deepcopy(runner, {id(value): value for value in shared})


def _others(runner: Runner, seat: Seat) -> list[Seat | None]:
    return [None, *(other for other in runner.players if other != seat)]


def _whom(viewer: Seat | None) -> str:
    return "a spectator" if viewer is None else f"seat {viewer}"


def _allows(rules: AnyRuleset, view: Any, prompt: Prompt, action: Any) -> bool:
    try:
        rules.check(view, prompt, read_as(rules.action_type, as_json(action), "action"))
    except Rejected:
        return False
    return True


def _lists(legal: LegalActions[Any], action: Any) -> bool:
    """Whether the action is listed, allowing for a field left null or a list out of order."""
    fields = msgspec.json.decode(msgspec.json.encode(action))
    given = {name: value for name, value in fields.items() if value is not None}
    in_order = {name: sorted(it, key=str) for name, it in given.items() if isinstance(it, list)}
    return action in legal or bool(narrow(legal, given) or narrow(legal, given | in_order))


def _near_misses(seen: Sequence[Sequence[Any]], dice: Stream) -> Iterator[Any]:
    """An action of each type that was legal at some time, and the same with one field changed."""
    for actions in seen:
        yield (action := dice.choice(actions))
        for name in action.__struct_fields__:
            value = getattr(dice.choice(actions), name)
            if type(value) is int:
                value += dice.below(3) - 1
            yield replace(action, **{name: value})


def _visible_to(runner: Runner, viewer: Seat | None) -> bytes:
    status = runner.result or runner.rules.status(runner.state)
    return msgspec.json.encode((runner.view(viewer), status))


def _compare_events(pair: Sequence[Runner], events: Sequence[Sequence[Event]], seat: Seat) -> int:
    """Assert that equal views came with equal events, and count the viewers who were compared."""
    compared = 0
    for viewer in _others(pair[0], seat):
        if _visible_to(pair[0], viewer) == _visible_to(pair[1], viewer):
            real, twin = ([event.seen_by(viewer) for event in some] for some in events)
            assert real == twin, (
                f"seat {seat}'s secrets show in events sent to {_whom(viewer)}, whose view is the "
                "same either way. Put them in the event's `secret`, or if they are meant to be "
                f"known, in the view too.\n  as played: {real}\n  disguised: {twin}"
            )
            compared += 1
    return compared
