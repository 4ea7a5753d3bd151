"""Logs go to standard error. They never hold a token, a seed or a hidden card.

An exception's message may quote any value that was at hand, so a failure is logged as its type
and its stack alone. Only `serve --dev`, whose one player is the game's author, logs the message.
"""

import logging
import re
import sys
import traceback
from collections.abc import Iterator
from contextvars import ContextVar
from types import MappingProxyType

import asyncpg
import structlog
from aiohttp import ClientResponseError
from aiohttp.http import HttpProcessingError
from structlog.typing import EventDict, ExcInfo, Processor, WrappedLogger

from flipledger.service.settings import Settings

_MATCH_ID = re.compile("m_[0-9a-v]{24}")
# Set for every request, and much quicker to set than structlog's own context.
_FIELDS = ContextVar("log fields", default=MappingProxyType[str, object]({}))


def configure_logs(settings: Settings, *, dev: bool = False) -> None:
    stamps: list[Processor] = [
        _with_context,
        structlog.processors.add_log_level,
        structlog.processors.TimeStamper(fmt="iso"),
        structlog.processors.format_exc_info
        if dev
        else structlog.processors.ExceptionRenderer(_stacks),
    ]
    on_terminal = sys.stderr.isatty()
    readable = on_terminal if settings.log_format == "auto" else settings.log_format == "text"
    render: list[Processor] = (
        [_escaped, structlog.dev.ConsoleRenderer(colors=on_terminal)]
        if readable
        else [structlog.processors.JSONRenderer()]
    )
    formatter = structlog.stdlib.ProcessorFormatter
    structlog.configure(
        processors=[*stamps, formatter.wrap_for_formatter],
        logger_factory=structlog.stdlib.LoggerFactory(),
        wrapper_class=structlog.make_filtering_bound_logger(settings.log_level),
        cache_logger_on_first_use=True,
    )
    handler = logging.StreamHandler()
    handler.setFormatter(
        formatter(foreign_pre_chain=stamps, processors=[formatter.remove_processors_meta, *render])
    )
    handler.addFilter(_without_quotations)
    level = logging.getLevelNamesMapping()[settings.log_level.upper()]
    logging.basicConfig(level=max(level, logging.INFO), handlers=[handler], force=True)
    logging.getLogger("flipledger").setLevel(level)


class LogContext:
    """Inside `with LogContext(match_id=...)`, every line has those fields too."""

    __slots__ = ("_fields", "_token")

    def __init__(self, **fields: object) -> None:
        self._fields = fields

    def __enter__(self) -> None:
        self._token = _FIELDS.set(MappingProxyType(_FIELDS.get() | self._fields))

    def __exit__(self, *_: object) -> None:
        _FIELDS.reset(self._token)


def kind_of(error: BaseException) -> str:
    """As much as can be said of a failure without quoting data."""
    details: list[str | None] = []
    if isinstance(error, asyncpg.PostgresError):
        details = [getattr(error, field, None) for field in ("sqlstate", "constraint_name")]
    elif isinstance(error, ClientResponseError):
        details = [str(error.status)]
    elif isinstance(error, OSError):
        details = [error.strerror]
    return " ".join(filter(None, [type(error).__name__, *details]))


def _with_context(_logger: WrappedLogger, _level: str, fields: EventDict) -> EventDict:
    around = dict(_FIELDS.get())
    # What a caller sent as a match's id may be anything, a token too.
    if not _MATCH_ID.fullmatch(str(around.get("match_id"))):
        around.pop("match_id", None)
    return {**around, **fields}


def _stacks(exc_info: ExcInfo) -> str:
    return "".join(
        f"{''.join(traceback.format_tb(error.__traceback__))}{kind_of(error)}\n"
        for error in _causes_first(exc_info[1], set())
    )


def _causes_first(error: BaseException | None, seen: set[int]) -> Iterator[BaseException]:
    if error is not None and id(error) not in seen:
        seen.add(id(error))
        for cause in (error.__cause__ or error.__context__, *getattr(error, "exceptions", ())):
            yield from _causes_first(cause, seen)
        yield error


def _escaped(_logger: WrappedLogger, _level: str, fields: EventDict) -> EventDict:
    """A caller's text must not drive the terminal."""
    for name, value in fields.items():
        if name != "exception" and isinstance(value, str) and not value.isprintable():
            fields[name] = ascii(value)
    return fields


def _without_quotations(record: logging.LogRecord) -> bool:
    """aiohttp quotes a request that it cannot parse, and asyncio a failed callback."""
    error = record.exc_info[1] if record.exc_info else None
    if isinstance(error, HttpProcessingError):
        record.msg, record.args = "malformed_http: %s", (type(error).__name__,)
        record.exc_info = record.exc_text = None
        record.levelno, record.levelname = logging.INFO, "INFO"
    elif record.name == "asyncio":
        record.msg, record.args = record.getMessage().partition("\n")[0].partition("(")[0], ()
    return True
