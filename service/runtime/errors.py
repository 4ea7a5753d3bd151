"""Refusals, as RFC 9457 problem documents."""

import math
from http import HTTPStatus

import msgspec
import structlog

from flipledger.engine.terms import Rejected, Untimely
from flipledger.events.archive import ArchiveUnavailable
from flipledger.events.database import UNAVAILABLE
from flipledger.service.runtime.logs import kind_of

log = structlog.get_logger()

_MAX_DETAIL = 500
# Python 3.13 renamed these two, and a node's answers must not depend on its Python.
_TITLES = {413: "Request Entity Too Large", 422: "Unprocessable Entity"}


class ProblemDocument(msgspec.Struct, omit_defaults=True):
    """`code` is stable, for programs; `detail` is for people.

    `reason` and `until_ms` are those of a suspension.
    """

    type: str
    title: str
    status: int
    code: str
    detail: str
    match_id: str | None = None
    retry_after_s: int | None = None
    reason: str | None = None
    until_ms: int | None = None


class Problem(Exception):
    def __init__(
        self,
        status: int,
        code: str,
        detail: str,
        *,
        match_id: str | None = None,
        retry_after_s: float | None = None,
        reason: str | None = None,
        until_ms: int | None = None,
    ) -> None:
        super().__init__(detail)
        self.document = ProblemDocument(
            "about:blank",
            _TITLES.get(status) or HTTPStatus(status).phrase,
            status,
            code,
            detail if len(detail) <= _MAX_DETAIL else f"{detail[:_MAX_DETAIL]}...",
            match_id,
            None if retry_after_s is None else math.ceil(retry_after_s),
            reason,
            until_ms,
        )


def not_found(kind: str, name: str) -> Problem:
    return Problem(404, f"unknown_{kind}", f"there is no {kind.replace('_', ' ')} {name!r}")


def try_again(code: str, detail: str, *, match_id: str | None = None) -> Problem:
    return Problem(503, code, detail, match_id=match_id, retry_after_s=1)


def explain(error: Exception) -> ProblemDocument:
    """What to tell the caller about anything that their request raised."""
    if isinstance(error, Problem):
        return error.document
    if isinstance(error, Rejected):
        status = 409 if isinstance(error, Untimely) else 422
        return Problem(status, error.code, error.detail).document
    if isinstance(error, ArchiveUnavailable):
        log.warning("archive_unavailable", error=kind_of(error.__cause__ or error))
        detail = "the archive of finished matches did not answer; send the same request again later"
        return try_again("archive_unavailable", detail).document
    if isinstance(error, UNAVAILABLE):
        log.warning("database_unavailable", error=kind_of(error))
        detail = "the database did not answer; send the same request again"
        return try_again("database_unavailable", detail).document
    log.error("request_failed", exc_info=error)
    return Problem(500, "internal_error", "the service failed, and has logged why").document
