"""How a call fails."""

from flipledger.engine.terms import Json

_RAISED_BEFORE_SPENDING = ("not_flipledger", "unknown_game", "unknown_offer")


class ClientError(Exception):
    """The base of the others. By itself: an unreadable answer, or an unusable profile."""


class Refused(ClientError):
    """This try was turned down. `code` is stable; `detail` is for people.

    A suspension may have a `reason`, and an end in `until_ms`.
    """

    # Whether an earlier try of the same request went unanswered, and so may have counted.
    after_lost_answer = False
    # For `entry_changed`, the entry that the service would deal. None is the game's default.
    entry: Json | None = None

    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        match_id: str | None = None,
        retry_after_s: float | None = None,
        reason: str | None = None,
        until_ms: int | None = None,
    ) -> None:
        super().__init__(f"{detail} ({code})")
        self.status = status
        self.code = code
        self.detail = detail
        self.match_id = match_id
        self.retry_after_s = retry_after_s
        self.reason = reason
        self.until_ms = until_ms

    @property
    def is_final(self) -> bool:
        """Whether this refusal proves that no try has spent the request's ticket or key."""
        return self.status in (409, 422) and self.code not in _RAISED_BEFORE_SPENDING


class Unavailable(ClientError):
    """No answer came in time, so the call may or may not have counted. Repeating it is safe."""


class CheckFailed(ClientError):
    """The service's proof contradicts what it showed or was sent. `check` names the check."""

    def __init__(self, check: str, problem: str) -> None:
        super().__init__(f"the {check} check failed: {problem}")
        self.check = check


class NoMatch(ClientError):
    """A wait in the queue or at a challenge ended with no deal."""


class NotSettled(ClientError):
    """The match is `quarantined` or `void`: it has no result, and no card has moved."""

    def __init__(self, match_id: str, status: str) -> None:
        super().__init__(f"match {match_id} is {status}: it has no result, and no card has moved")
        self.status = status
