"""A match's prompts: their ids, their deadlines, and what became of the closed ones."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flipledger.engine.inputs import UNOPENED
from flipledger.engine.terms import Prompt, Rejected, Seat, Untimely


@dataclass(slots=True)
class IssuedPrompt:
    id: int
    prompt: Prompt
    deadline_ms: int | None
    # If set, the Keeper answers this prompt, and any later one that continues its clock.
    timed_out: bool = False
    # The player's own action. It stays None if the house answered, or nobody did.
    answer: object = None
    answered_ms: int | None = None


class Prompts:
    __slots__ = ("_clocks_ms", "_issued", "_unopened_until_ms", "open", "unopened")

    def __init__(self, clocks_ms: Mapping[str, int], players: Sequence[Seat], at_ms: int) -> None:
        self.open: dict[Seat, IssuedPrompt] = {}
        self.unopened = list(players) if clocks_ms else []
        self._issued: list[IssuedPrompt] = []
        self._clocks_ms = clocks_ms
        self._unopened_until_ms = at_ms + clocks_ms[UNOPENED] if clocks_ms else 0

    @property
    def count(self) -> int:
        """How many have been asked, which is also the id of the latest."""
        return len(self._issued)

    def find(self, prompt_id: int) -> IssuedPrompt:
        if not 1 <= prompt_id <= len(self._issued):
            raise Untimely("unknown_prompt", f"prompt {prompt_id} has not been asked")
        return self._issued[prompt_id - 1]

    def find_own(self, seat: Seat, prompt_id: int) -> IssuedPrompt:
        issued = self.find(prompt_id)
        if issued.prompt.seat != seat:
            raise Untimely("not_your_prompt", f"prompt {prompt_id} is for another seat")
        return issued

    def is_open(self, issued: IssuedPrompt) -> bool:
        return self.open.get(issued.prompt.seat) is issued

    def last_to(self, seat: Seat) -> IssuedPrompt | None:
        return next((it for it in reversed(self._issued) if it.prompt.seat == seat), None)

    def next_due(self) -> IssuedPrompt | None:
        """The open prompt whose deadline comes first."""
        first, first_ms = None, 0
        for issued in self.open.values():
            due_ms = issued.deadline_ms
            if due_ms is not None and (not first or (due_ms, issued.id) < (first_ms, first.id)):
                first, first_ms = issued, due_ms
        return first

    def update(self, wanted: Sequence[Prompt], answered: IssuedPrompt | None, at_ms: int) -> None:
        """Make these the open prompts. One that is still wanted keeps its id and its deadline."""
        before, self.open = self.open, {}
        if answered:
            answered.answered_ms = at_ms
        for prompt in wanted:
            issued = before.get(prompt.seat)
            if issued is None or issued is answered or issued.prompt != prompt:
                deadline_ms = self._deadline_ms(prompt, at_ms)
                issued = IssuedPrompt(len(self._issued) + 1, prompt, deadline_ms)
                if prompt.continues:
                    self._resume_clock(issued, at_ms)
                self._issued.append(issued)
            self.open[prompt.seat] = issued

    def start_clock(self, seat: Seat, at_ms: int) -> None:
        """The seat has seen the deal, so its prompt's clock replaces the UNOPENED one."""
        self.unopened.remove(seat)
        if issued := self.open.get(seat):
            issued.deadline_ms = self._deadline_ms(issued.prompt, at_ms)

    def extend(self, by_ms: int) -> None:
        if self.next_due() is None:
            raise Rejected("no_clock", "no clock is running")
        self._unopened_until_ms += by_ms
        for issued in self.open.values():
            if issued.deadline_ms is not None:
                issued.deadline_ms += by_ms

    def _resume_clock(self, issued: IssuedPrompt, at_ms: int) -> None:
        clock = issued.prompt.seat, issued.prompt.clock
        for last in reversed(self._issued):
            if (last.prompt.seat, last.prompt.clock) == clock:
                if last.deadline_ms is not None:
                    paused_ms = 0 if last.answered_ms is None else at_ms - last.answered_ms
                    issued.deadline_ms = last.deadline_ms + paused_ms
                    issued.timed_out = last.timed_out
                return

    def _deadline_ms(self, prompt: Prompt, at_ms: int) -> int | None:
        if not self._clocks_ms:
            return None
        if prompt.seat in self.unopened and at_ms < self._unopened_until_ms:
            return self._unopened_until_ms
        return at_ms + self._clocks_ms[prompt.clock]
