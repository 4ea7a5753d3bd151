"""The runner: one match, advanced one input at a time.

The service, the auditor and the simulator all drive this class, so they cannot disagree. It is
a deterministic function of its start, its keys and its timed inputs.

The house never sends an input. Whenever a prompt falls to the AI, the Keeper or an absent
player, the runner answers it on the spot from that seat's view and stream. Its choices are
therefore events like any other, and a replay that yields the logged events has checked them.

State changes in place. `Rejected` means that nothing changed; after any other exception, discard
the runner. A `Rejected` that a game raises after `check` is therefore wrapped in another exception.
"""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from flipledger.engine import inputs
from flipledger.engine.chance import Chance
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import (
    Ended,
    Event,
    Extended,
    HandedOver,
    Opened,
    Returned,
    TimedOut,
    Voided,
)
from flipledger.engine.legal import LegalActions
from flipledger.engine.monitors import Sample
from flipledger.engine.outcome import Outcome, Result, Reward, resolve
from flipledger.engine.pacing import Paced, at_once
from flipledger.engine.prompts import IssuedPrompt, Prompts
from flipledger.engine.terms import Actor, Json, Options, Rejected, Seat, Untimely, read_as

# Far beyond any real match: a game that never ends must fail, not hang its node.
MAX_HOUSE_MOVES = 100_000


class RejectedLate(Exception):
    """The rules refused a player's action while applying it, and may have applied a part."""

    def __init__(self, refusal: Rejected) -> None:
        super().__init__(f"apply refused an action that check had allowed: {refusal}")
        self.refusal = refusal


class Runner:
    def __init__(
        self, rules: AnyRuleset, start: inputs.Start, keys: Sequence[bytes | None], at_ms: int
    ) -> None:
        self.rules = rules
        self.start = start
        self.at_ms = at_ms
        self.options: Options = read_as(rules.options_type, start.options, "options")
        self.players = [seat for seat, seating in enumerate(start.seats) if seating.kind == "human"]
        self._check_seats_and_clocks()
        self.prompts = Prompts(start.clocks_ms, self.players, at_ms)
        self.result: Result | None = None
        self.voided = False
        self.away: set[Seat] = set()
        self.handed_over: set[Seat] = set()
        # Players for whom the Keeper has made a decision.
        self.auto_played: set[Seat] = set()
        # How many decisions the Keeper has made for players, by kind of prompt.
        self.auto_plays: Counter[str] = Counter()
        self.rewards: tuple[Reward, ...] = ()
        self._timeouts = [0] * len(start.seats)
        self._keys = keys
        self._chance = Chance(keys)
        kinds = [seating.kind for seating in start.seats]
        self.state, dealt = rules.start(self.options, kinds, self._read_entries(), self._chance)
        self.opening = _attributed_to("player", dealt) + self._update_status("player", None)
        self.opening += at_once(self._play_house())

    def step(self, move: inputs.Move, at_ms: int) -> list[Event]:
        """Take one input and return its events, or raise Rejected having changed nothing."""
        return at_once(self.step_paced(move, at_ms))

    def step_paced(self, move: inputs.Move, at_ms: int) -> Paced[list[Event]]:
        """`step` as a generator, which yields before each move of the house."""
        if at_ms < self.at_ms:
            raise Rejected("time_reversed", f"time went back from {self.at_ms} to {at_ms}")
        if self.voided or (self.result and not isinstance(move, inputs.Act | inputs.Void)):
            raise Untimely("match_over", "the match is over")
        match move:
            case inputs.Act():
                events = self._act(move, at_ms)
            case inputs.Attend():
                events = self._attend(move.seat, at_ms)
            case inputs.Timeout():
                events = self._time_out(move.prompt, at_ms)
            case inputs.HandOver():
                events = self._hand_over(move.seat, at_ms)
            case inputs.Extend():
                events = self._extend(move.by_ms, at_ms)
            case inputs.Void():
                self.voided, self.result = True, None
                self.prompts.update((), None, at_ms)
                events = [Voided(seat=None, by="operator")]
        self.at_ms = at_ms
        if not self._next_house_prompt():
            return events
        try:
            return events + (yield from self._play_house())
        except Rejected as refusal:
            raise RuntimeError(f"the rules refused a move of the house: {refusal}") from refusal

    # Queries

    @property
    def is_over(self) -> bool:
        return self.voided or self.result is not None

    @property
    def deadline_ms(self) -> int | None:
        issued = self.prompts.next_due()
        return issued.deadline_ms if issued else None

    def overdue(self, now_ms: int) -> inputs.Timeout | None:
        issued = self.prompts.next_due()
        if issued and issued.deadline_ms is not None and issued.deadline_ms <= now_ms:
            return inputs.Timeout(issued.id)
        return None

    def is_repeat(self, act: inputs.Act) -> bool:
        """Whether the player has already given this very answer to this prompt."""
        answer = self.prompts.find_own(act.seat, act.prompt).answer
        return answer is not None and answer == self._read_action(act.action)

    def awaits(self, seat: Seat) -> bool:
        """Whether this seat's player must send `Attend` before they are shown the match."""
        return not self.is_over and (seat in self.prompts.unopened or seat in self.away)

    def shows_deal_to(self, viewer: Seat | None) -> bool:
        """The deal is hidden until a player's clock runs, so that they cannot study it for free."""
        if self.is_over:
            return True
        if viewer is not None:
            return viewer not in self.prompts.unopened
        return all(seat in self.away for seat in self.prompts.unopened)

    def view(self, viewer: Seat | None) -> Any:
        """The table from a seat. Ask `shows_deal_to` before letting anybody see it."""
        return self.rules.view(self.state, viewer)

    def legal_actions(self, seat: Seat) -> LegalActions[Any]:
        """The answers to this seat's open prompt, if it has one."""
        issued = self.prompts.open.get(seat)
        return LegalActions(
            self.rules.legal_actions(self.view(seat), issued.prompt) if issued else ()
        )

    def missed_the_end(self, seat: Seat) -> bool:
        """Whether the Keeper decided for this player, or their last prompt went unanswered.

        Such a player must watch the replay, so nobody misses the end of a practice match.
        """
        if self.rules.is_practice(self.options):
            return False
        last = self.prompts.last_to(seat)
        unanswered = last is not None and last.answer is None and not self._is_excused(last)
        return seat in self.auto_played or unanswered

    def samples(self, events: Sequence[Event]) -> list[Sample]:
        """The monitored draws among this match's events."""
        return list(self.rules.samples(events, Chance(self._keys)))

    # Inputs

    def _check_seats_and_clocks(self) -> None:
        seats, clocks_ms = self.start.seats, self.start.clocks_ms
        if len(seats) != self.rules.seat_count(self.options) or not self.players:
            raise Rejected("wrong_seats", "the game cannot be played by these seats")
        names = [seats[seat].player for seat in self.players]
        copies = [copy.id for seating in seats for copy in seating.staked]
        if len(set(names)) < len(names) or len(set(copies)) < len(copies):
            raise Rejected("wrong_seats", "a player or a copy is at the table twice")
        # Only matches between people have clocks.
        expected = [*self.rules.clocks_ms, inputs.UNOPENED] if len(self.players) > 1 else []
        if sorted(clocks_ms) != sorted(expected) or min(clocks_ms.values(), default=1) < 1:
            detail = f"the match needs these clocks, each of some length: {expected}"
            raise Rejected("wrong_clocks", detail)

    def _read_entries(self) -> list[Any]:
        entries: list[Any] = [None] * len(self.start.seats)
        for seat in self.players:
            seating = self.start.seats[seat]
            entries[seat] = entry = read_as(self.rules.entry_type, seating.entry, "entry")
            self.rules.admit(self.options, entry)
            expected = self.rules.cards_in(entry) if self.options.stakes == "keeps" else ()
            if sorted(expected) != sorted(copy.card for copy in seating.staked):
                raise Rejected("wrong_stake", f"seat {seat} did not stake what the match needs")
        return entries

    def _act(self, act: inputs.Act, at_ms: int) -> list[Event]:
        issued = self.prompts.find_own(act.seat, act.prompt)
        action = self._read_action(act.action)
        if issued.answer is not None:
            raise Untimely("prompt_answered", f"prompt {issued.id} already has another answer")
        late = issued.deadline_ms is not None and at_ms >= issued.deadline_ms
        if late or not self.prompts.is_open(issued):
            raise Untimely("prompt_expired", f"prompt {issued.id} closed before this answer came")
        self.rules.check(self.view(act.seat), issued.prompt, action)
        self.at_ms = at_ms
        issued.answer = action
        try:
            return self._mark_present(act.seat, at_ms) + self._apply(issued, action, "player")
        except Rejected as refusal:
            raise RejectedLate(refusal) from refusal

    def _attend(self, seat: Seat, at_ms: int) -> list[Event]:
        if not self.awaits(seat):
            raise Untimely("already_present", f"seat {seat} is neither unopened nor away")
        self._require_in_time(at_ms)
        return self._mark_present(seat, at_ms)

    def _time_out(self, prompt_id: int, at_ms: int) -> list[Event]:
        if self.overdue(at_ms) != inputs.Timeout(prompt_id):
            raise Untimely("not_due", f"prompt {prompt_id} is not the one due at {at_ms}")
        issued = self.prompts.find(prompt_id)
        issued.timed_out, seat = True, issued.prompt.seat
        if not self._is_excused(issued):
            self._timeouts[seat] += 1
        if self._timeouts[seat] >= self.rules.timeouts_until_away or seat in self.prompts.unopened:
            self.away.add(seat)
        return [TimedOut(prompt_id, seat=seat, by="clock")]

    def _is_excused(self, issued: IssuedPrompt) -> bool:
        return issued.prompt.clock in self.rules.excused_clocks

    def _hand_over(self, seat: Seat, at_ms: int) -> list[Event]:
        if seat not in self.players or seat in self.handed_over:
            raise Untimely("handed_over", f"the house already plays seat {seat}")
        self._require_in_time(at_ms)
        events = self._mark_present(seat, at_ms)
        self.handed_over.add(seat)
        return [*events, HandedOver(seat=seat, by="player")]

    def _extend(self, by_ms: int, at_ms: int) -> list[Event]:
        if not 0 < by_ms <= at_ms - self.at_ms:
            raise Rejected("wrong_extension", f"{by_ms} ms have not passed since the last record")
        self.prompts.extend(by_ms)
        return [Extended(by_ms, seat=None, by="clock")]

    def _require_in_time(self, at_ms: int) -> None:
        if timeout := self.overdue(at_ms):
            raise Untimely("prompt_expired", f"prompt {timeout.prompt} ran out first")

    def _mark_present(self, seat: Seat, at_ms: int) -> list[Event]:
        events: list[Event] = []
        self._timeouts[seat] = 0
        if seat in self.prompts.unopened:
            self.prompts.start_clock(seat, at_ms)
            events.append(Opened(seat=seat, by="player"))
        if seat in self.away:
            self.away.remove(seat)
            events.append(Returned(seat=seat, by="player"))
        return events

    def _read_action(self, action: Json) -> Any:
        return read_as(self.rules.action_type, action, "action")

    # Play

    def _apply(self, issued: IssuedPrompt, action: object, by: Actor) -> list[Event]:
        seat = issued.prompt.seat
        if action is None:
            events = self.rules.lapse(self.state, seat, self._chance)
        else:
            events = self.rules.apply(self.state, seat, action, self._chance)
        return _attributed_to(by, events) + self._update_status(by, issued)

    def _update_status(self, by: Actor, answered: IssuedPrompt | None) -> list[Event]:
        status = self.rules.status(self.state)
        if not isinstance(status, Outcome):
            self.prompts.update(status, answered, self.at_ms)
            return []
        self.prompts.update((), answered, self.at_ms)
        staked = [it.staked if it.kind == "human" else None for it in self.start.seats]
        self.rewards = tuple(each for each in status.rewards if each.seat in self.players)
        self.result = end = resolve(status, self.start.match, staked)
        return [Ended(end.winners, end.places, end.reason, end.transfers, seat=None, by=by)]

    def _play_house(self) -> Paced[list[Event]]:
        events: list[Event] = []
        moves = 0
        while issued := self._next_house_prompt():
            if (moves := moves + 1) > MAX_HOUSE_MOVES:
                raise RuntimeError(f"the house made {MAX_HOUSE_MOVES} moves, and play goes on")
            yield
            seat = issued.prompt.seat
            kind = self.start.seats[seat].kind
            dice = self._chance.own(seat, f"default/{issued.prompt.kind}")
            action = self.rules.default(self.view(seat), issued.prompt, kind, dice)
            if kind == "human" and action is not None:
                self.auto_played.add(seat)
                self.auto_plays[issued.prompt.kind] += 1
            events += self._apply(issued, action, "ai" if kind == "ai" else "keeper")
        return events

    def _next_house_prompt(self) -> IssuedPrompt | None:
        for seat, issued in self.prompts.open.items():
            absent = issued.timed_out or seat in self.away or seat in self.handed_over
            if absent or seat not in self.players:
                return issued
        return None


def _attributed_to(actor: Actor, events: list[Event]) -> list[Event]:
    for event in events:
        event.by = actor
    return events
