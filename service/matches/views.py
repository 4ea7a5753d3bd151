"""A match and its events as one viewer may see them. Every route and push renders through here."""

from typing import Any

import msgspec
from msgspec.structs import replace

from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.client import documents
from flipledger.client.documents import Frame, Legal, Match, Scene
from flipledger.engine.event import Event
from flipledger.engine.legal import LegalActions
from flipledger.engine.narrowing import narrow_or_reject_paced
from flipledger.engine.outcome import Result
from flipledger.engine.pacing import Paced
from flipledger.engine.phrases import Phrasebook
from flipledger.engine.runner import Runner
from flipledger.engine.scenes import Line, Menu, menu_paced, panels_of
from flipledger.engine.terms import Json, Seat
from flipledger.events.records import Record
from flipledger.service.matches.commands import not_your_match
from flipledger.service.matches.legal_pages import LegalQuery, legal_page_paced
from flipledger.service.matches.loader import LoadedMatch
from flipledger.service.runtime import Clock, Problem

# A scene tells only the latest of a long match's events.
MAX_LINES = 1000


class MatchView:
    """Use it before the next `await`: after that the match may hold an uncommitted move."""

    __slots__ = ("_clock", "_generation", "_loaded", "_viewer")

    def __init__(self, match: LoadedMatch, player: str | None, clock: Clock) -> None:
        self._loaded, self._generation = match, match.generation
        self._viewer = match.seat_of(player)
        self._clock = clock

    @property
    def match(self) -> LoadedMatch:
        assert self._loaded.generation == self._generation, "the view was kept across an await"
        return self._loaded

    def document(self, past: Replay | None = None, *, for_staff: bool = False) -> Match[Any]:
        """The match now, or as it was in the past."""
        match, viewer = self.match, self._viewer
        header, replay = match.header, past or match.replay
        status = "playing" if past else match.status
        now_ms, clocks_ms, prompts, view, result = self._clock(), {}, [], None, None
        if match.runner:
            runner = replay.runner
            # Another node's clock may be a moment ahead.
            now_ms, clocks_ms = max(now_ms, match.runner.at_ms), runner.start.clocks_ms
            view = self._view_of(runner)
            if status == "playing":
                prompts = open_prompts(runner)
            elif runner.result and status in ("auditing", "settled"):
                result = result_document(runner.result, match.receipt)
        return Match(
            id=header.id,
            game=header.game,
            rules_version=header.rules_version,
            status=status,
            seq=replay.seq,
            head=replay.head.hex(),
            now_ms=now_ms,
            seat=viewer,
            options=header.options,
            card_set=header.card_set,
            seats=_seats(match, replay),
            clocks_ms=clocks_ms,
            prompts=prompts,
            view=view,
            result=result,
            damage=match.damage,
            unrated=None if header.rating == "rated" else header.rating,
            reference=header.reference if for_staff or viewer is not None else None,
        )

    def events(self, after: int, limit: int) -> tuple[list[Json], int]:
        """Whole records' events past `after`, up to about `limit`, and the last record covered."""
        match, events = self.match, list[Json]()
        if match.runner and match.runner.shows_deal_to(self._viewer):
            for record in match.replay.records[after:]:
                if events and len(events) + len(record.events) > limit:
                    break
                after = record.seq
                events += _events_of(record, self._viewer)
        return events, after

    def frames(self, after: int, limit: int) -> Paced[list[Frame[Any]]]:
        """A finished match, record by record. The work replays a copy, so it may be done later."""

        def frame(past: Replay) -> Frame[Any]:
            events = _events_of(past.records[-1], self._viewer)
            return Frame(past.seq, past.runner.at_ms, events, past.runner.view(self._viewer))

        replay = self.match.replay
        return replay.retrace_paced(after + 1, min(after + limit, replay.seq), frame)

    def legal(self, query: LegalQuery, partial: Json | None) -> Paced[Legal[Any]]:
        """The list is fixed now, so the work may be done later."""
        if self._viewer is None:
            raise not_your_match()
        return legal_page_paced(self._open_prompt(), self._legal_actions(), query, partial)

    def scene(self, after: int, partial: Json) -> Paced[Scene]:
        """All that it shows is fixed now, so the work may be done later."""
        match, viewer = self.match, self._viewer
        if (runner := match.runner) is None:
            raise Problem(409, "match_damaged", f"the match cannot be shown: {match.damage}")
        book, prompt = self._phrasebook(), self._open_prompt()
        legal = self._legal_actions() if runner.rules.lists_actions() else LegalActions(())
        seq = match.replay.seq if runner.shows_deal_to(viewer) else 0
        records, panels = match.replay.records[after:seq], panels_of(book, self._view_of(runner))

        def describe() -> Paced[Scene]:
            lines, menu = list[Line](), None
            for at, event in [(it.seq, each) for it in records for each in it.events][-MAX_LINES:]:
                yield
                lines.append(Line(at, book.event(event, viewer)))
            if prompt and legal.parts:
                left = yield from narrow_or_reject_paced(legal, partial)
                menu = yield from menu_paced(book, prompt, left, partial)
            elif prompt:
                menu = Menu(prompt, [], "", [])
            return Scene(seq, panels, lines, menu)

        return describe()

    def scenes(self, after: int, limit: int) -> Paced[list[Scene]]:
        """As `frames`, in words."""
        book, viewer = self._phrasebook(), self._viewer

        def scene(past: Replay) -> Scene:
            events = past.records[-1].events[-MAX_LINES:]
            lines = [Line(past.seq, book.event(event, viewer)) for event in events]
            return Scene(past.seq, panels_of(book, past.runner.view(viewer)), lines, None)

        replay = self.match.replay
        return replay.retrace_paced(after + 1, min(after + limit, replay.seq), scene)

    def _view_of(self, runner: Runner) -> Any:
        """`runner` may be of the past, but it is the present that decides who has seen the deal."""
        is_shown = self.match.replay.runner.shows_deal_to(self._viewer)
        return runner.view(self._viewer) if is_shown else runner.rules.blank_view(runner.options)

    def _open_prompt(self) -> int | None:
        """The id of the viewer's own prompt, once they may see the deal."""
        runner, viewer = self.match.runner, self._viewer
        if viewer is None or runner is None or self.match.status != "playing":
            return None
        issued = runner.prompts.open.get(viewer)
        return issued.id if issued and runner.shows_deal_to(viewer) else None

    def _legal_actions(self) -> LegalActions[Any]:
        if self._viewer is None or self._open_prompt() is None:
            return LegalActions(())
        return self.match.replay.runner.legal_actions(self._viewer)

    def _phrasebook(self) -> Phrasebook:
        """Seats that share a name are told apart by their tags, or else by their numbers."""
        match = self.match
        seats = _seats(match, match.replay)
        names = [seat.name for seat in seats]
        for number, seat in enumerate(seats):
            if sum(other.name == seat.name for other in seats) > 1:
                names[number] += f" #{seat.tag}" if seat.tag else f" {number + 1}"
        return Phrasebook(match.replay.runner.rules, names)


def open_prompts(runner: Runner) -> list[documents.Prompt]:
    return [
        documents.Prompt(asked.id, seat, asked.prompt.kind, asked.deadline_ms)
        for seat, asked in runner.prompts.open.items()
    ]


def result_document(result: Result, receipt: Receipt | None) -> documents.Result:
    ratings, rewards = (receipt.ratings, receipt.rewards) if receipt else (None, None)
    return documents.Result(**msgspec.structs.asdict(result), ratings=ratings, rewards=rewards)


def show_event(event: Event, viewer: Seat | None, seq: int, index: int, at_ms: int) -> Json:
    return {"seq": seq, "index": index, "at_ms": at_ms, **event.seen_by(viewer)}


def _events_of(record: Record, viewer: Seat | None) -> list[Json]:
    return [
        show_event(event, viewer, record.seq, index, record.at_ms)
        for index, event in enumerate(record.events)
    ]


def _seats(match: LoadedMatch, replay: Replay) -> list[documents.Seat]:
    if replay.records:
        runner = replay.runner
        if runner.auto_played or runner.away or runner.handed_over:
            return [
                replace(
                    usual,
                    auto_played=seat in runner.auto_played,
                    away=seat in runner.away,
                    handed_over=seat in runner.handed_over,
                )
                for seat, usual in enumerate(match.seats)
            ]
    return match.seats
