"""Where an audit reads from: a live service, or a folder into which one was exported."""

from collections.abc import AsyncIterator
from pathlib import Path
from typing import Any, Protocol
from urllib.parse import quote

import msgspec

from flipledger.audit.bundle_files import MAX_BUNDLE_BYTES

MAX_ANSWER_BYTES = 2 * MAX_BUNDLE_BYTES


class CannotAudit(Exception):
    """The audit could not be done. This is not evidence against the service."""


class Source(Protocol):
    # Whether it has what only staff may read: bundles, and the lists of copies and careers.
    is_staff: bool

    async def read(self, route: str, name: str) -> bytes | None:
        """The body of a route, which an export saves as `name`, or None if it is not found."""


class ExportFolder:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        if not (folder / "export.json").is_file():
            raise CannotAudit(f"{folder} is not a finished export: it has no export.json")
        self.is_staff = (folder / "reported/copies").is_dir()

    async def read(self, route: str, name: str) -> bytes | None:
        try:
            with (self._folder / name).open("rb") as file:
                return file.read(MAX_ANSWER_BYTES)
        except FileNotFoundError:
            return None


class ExportWriter:
    """Saves every answer of another source in a folder, for `ExportFolder` to read."""

    def __init__(self, source: Source, folder: Path) -> None:
        if folder.exists() and any(folder.iterdir()):
            raise CannotAudit(f"{folder} is not empty")
        self._source = source
        self._folder = folder
        self.is_staff = source.is_staff

    async def read(self, route: str, name: str) -> bytes | None:
        answer = await self._source.read(route, name)
        if answer is not None:
            (self._folder / name).parent.mkdir(parents=True, exist_ok=True)
            (self._folder / name).write_bytes(answer)
        return answer

    def finish(self) -> None:
        (self._folder / "export.json").write_text('{"format": "flipledger-export/1"}\n')


def path_segment(text: str) -> str:
    """Escape an untrusted id for use as one segment of a route or a file path."""
    return quote(text[:128], safe="").replace(".", "%2E") or "%20"


async def read_json(source: Source, route: str, name: str) -> Any:
    answer = await source.read(route, name)
    if answer is None:
        raise CannotAudit(f"there is nothing at {route}; is this a flipledger service?")
    try:
        return msgspec.json.decode(answer, type=dict[str, Any])
    except (ValueError, RecursionError) as error:
        raise CannotAudit(f"{route} is not a JSON object: {error}") from None


async def pages(source: Source, route: str, name: str) -> AsyncIterator[Any]:
    cursor, followed = "", set[str]()
    joiner = "&" if "?" in route else "?"
    # This also stops at a repeated cursor, which would otherwise loop for ever.
    while cursor not in followed:
        number = len(followed)
        followed.add(cursor)
        page = await read_json(
            source, f"{route}{joiner}limit=1000{cursor}", f"{name}/{number}.json"
        )
        yield page
        if following := page.get("next_cursor"):
            cursor = f"&cursor={quote(str(following), safe='')}"
