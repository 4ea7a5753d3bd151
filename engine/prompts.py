"""A match's prompts: their ids, their deadlines, and what became of the closed ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flipledger.engine.inputs import UNOPENED
from flipledger.engine.terms import Prompt, Rejected, Seat, Untimely


@dataclass(slots=True)
class Asked:
    id: int
    prompt: Prompt
    deadline_ms: int | None
    # Its clock has run out, so the Keeper answers it and whatever continues it.
    ran_out: bool = False
    # The player's own action. It stays None if the house answered, or nobody did.
    answer: object = None
    answered_ms: int | None = None


class Prompts:
    __slots__ = ("_asked", "_clocks_ms", "_unopened_until_ms", "open", "unopened")

    def __init__(self, clocks_ms: Mapping[str, int], players: Sequence[Seat], at_ms: int) -> None:
        self.open: dict[Seat, Asked] = {}
        self.unopened = list(players) if clocks_ms else []
        self._asked: list[Asked] = []
        self._clocks_ms = clocks_ms
        self._unopened_until_ms = at_ms + clocks_ms[UNOPENED] if clocks_ms else 0

    def find(self, prompt_id: int) -> Asked:
        if not 1 <= prompt_id <= len(self._asked):
            raise Untimely("unknown_prompt", f"prompt {prompt_id} has not been asked")
        return self._asked[prompt_id - 1]

    def find_own(self, seat: Seat, prompt_id: int) -> Asked:
        asked = self.find(prompt_id)
        if asked.prompt.seat != seat:
            raise Untimely("not_your_prompt", f"prompt {prompt_id} is for another seat")
        return asked

    def is_open(self, asked: Asked) -> bool:
        return self.open.get(asked.prompt.seat) is asked

    def last_to(self, seat: Seat) -> Asked | None:
        return next((asked for asked in reversed(self._asked) if asked.prompt.seat == seat), None)

    def next_due(self) -> Asked | None:
        """The open prompt whose deadline comes first."""
        first, first_ms = None, 0
        for asked in self.open.values():
            due_ms = asked.deadline_ms
            if due_ms is not None and (first is None or (due_ms, asked.id) < (first_ms, first.id)):
                first, first_ms = asked, due_ms
        return first

    def update(self, wanted: Sequence[Prompt], answered: Asked | None, at_ms: int) -> None:
        """Make these the open prompts. One that is still wanted keeps its id and its deadline."""
        before, self.open = self.open, {}
        if answered:
            answered.answered_ms = at_ms
        for prompt in wanted:
            asked = before.get(prompt.seat)
            if asked is None or asked is answered or asked.prompt != prompt:
                asked = Asked(len(self._asked) + 1, prompt, self._deadline_ms(prompt, at_ms))
                if prompt.continues:
                    self._resume_clock(asked, at_ms)
                self._asked.append(asked)
            self.open[prompt.seat] = asked

    def start_clock(self, seat: Seat, at_ms: int) -> None:
        """The seat has seen the deal, so its own clock replaces the never-opened cap."""
        self.unopened.remove(seat)
        if asked := self.open.get(seat):
            asked.deadline_ms = self._deadline_ms(asked.prompt, at_ms)

    def extend(self, by_ms: int) -> None:
        if self.next_due() is None:
            raise Rejected("no_clock", "no clock is running")
        self._unopened_until_ms += by_ms
        for asked in self.open.values():
            if asked.deadline_ms is not None:
                asked.deadline_ms += by_ms

    def _resume_clock(self, asked: Asked, at_ms: int) -> None:
        clock = asked.prompt.seat, asked.prompt.clock
        for last in reversed(self._asked):
            if (last.prompt.seat, last.prompt.clock) == clock:
                if last.deadline_ms is not None:
                    paused_ms = 0 if last.answered_ms is None else at_ms - last.answered_ms
                    asked.deadline_ms, asked.ran_out = last.deadline_ms + paused_ms, last.ran_out
                return

    def _deadline_ms(self, prompt: Prompt, at_ms: int) -> int | None:
        if not self._clocks_ms:
            return None
        if prompt.seat in self.unopened and at_ms < self._unopened_until_ms:
            return self._unopened_until_ms
        return at_ms + self._clocks_ms[prompt.clock]
