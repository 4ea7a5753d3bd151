"""The places where the service's source calls the database, and which of them is running."""

import ast
from collections.abc import Iterator
from pathlib import Path
from types import FrameType
from typing import NamedTuple

import flipledger.events
import flipledger.service

STATEMENTS = "execute", "executemany", "fetch", "fetchmany", "fetchrow", "fetchval"
_CALLS = *STATEMENTS, "transaction", "add_listener"
# Functions of ours that each send one statement.
_SENDERS = "execute_as_one", "execute_each"


class Site(NamedTuple):
    """A transaction is two sites, its BEGIN and its COMMIT."""

    file: str
    line: int
    function: str
    call: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line} {self.function} {self.call}"


class Sites:
    def __init__(self) -> None:
        self.all: set[Site] = set()
        # Lines that sent a query although the search of the source found no call there.
        self.overlooked: set[tuple[str, int]] = set()
        self._files: set[str] = set()
        self._at: dict[tuple[str, int, str], Site] = {}
        for package in (flipledger.events, flipledger.service):
            folder = Path(package.__path__[0])
            for file in folder.rglob("*.py"):
                self._scan(file, str(file.relative_to(folder.parent)))

    def locate(self, frame: FrameType | None, query: str) -> tuple[Site | None, int]:
        """The site that is sending this query, and a hash of the calls that led there."""
        verb = next((it for it in ("BEGIN", "COMMIT") if query.startswith(it)), "")
        site, path = None, []
        while frame:
            if (file := frame.f_code.co_filename) in self._files:
                path.append((file, frame.f_lineno))
                site = site or self._at.get((file, frame.f_lineno, verb))
            frame = frame.f_back
        if path and not site:
            self.overlooked.add(path[0])
        return site, hash((verb, *path))

    def _scan(self, file: Path, name: str) -> None:
        self._files.add(str(file))
        for function, method, first, last in _calls_in(ast.parse(file.read_text()), ""):
            for verb in ("BEGIN", "COMMIT") if method == "transaction" else ("",):
                site = Site(name, first, function, verb or method)
                self.all.add(site)
                self._at |= {(str(file), line, verb): site for line in range(first, last + 1)}


def _calls_in(
    node: ast.AST, function: str, opens_at: int = 0
) -> Iterator[tuple[str, str, int, int]]:
    """Each call's function, method, and first and last line. Outer calls come before inner ones."""
    match node:
        case ast.AsyncFunctionDef(name=name) | ast.FunctionDef(name=name):
            is_sender = name in _SENDERS and not node.col_offset  # A method only shares the name.
            if is_sender or name in (*_CALLS, "_transaction", "_acquire"):
                return  # A wrapper, whose callers are the sites.
            function = name
        case ast.Call(func=ast.Attribute(attr=method)) if method in _CALLS:
            yield function, method, opens_at or node.lineno, node.end_lineno or node.lineno
        case ast.Call(func=ast.Name(id="_transaction")):
            yield function, "transaction", opens_at or node.lineno, node.end_lineno or node.lineno
        case ast.Call(func=ast.Name(id=name)) if name in _SENDERS:
            yield function, "execute", node.lineno, node.end_lineno or node.lineno
    for child in ast.iter_child_nodes(node):
        if isinstance(node, ast.AsyncWith) and isinstance(child, ast.withitem):
            # Python puts the entry and the exit of a `with` on the statement's first line.
            yield from _calls_in(child.context_expr, function, node.lineno)
        else:
            yield from _calls_in(child, function)
