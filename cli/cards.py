"""`flipledger cards`: a studio's own card sets."""

import sys
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, cast, get_args

import msgspec
from cyclopts import App, Parameter, validators

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.whole.source import path_segment
from flipledger.cli.card_files.balance import measure_balance
from flipledger.cli.card_files.reading import load, read_draft
from flipledger.cli.card_files.writing import Format, write_set
from flipledger.cli.card_reports import print_balance, print_set
from flipledger.cli.long_jobs import progress_bar
from flipledger.cli.staff_calls import Action
from flipledger.cli.terminal import print_bytes, print_json, print_lines, warn
from flipledger.engine.games import Game, find_game
from flipledger.engine.terms import CardSet, Json, Rejected, as_json
from flipledger.events.canonical import canonical
from flipledger.service.drafts.checking import Checked, check_draft
from flipledger.service.drafts.layout import Layout, all_layouts
from flipledger.service.drafts.remarks import Unusable, counted, listed

cards = App(name="cards", help="Check, export, publish and balance card sets.")


@Parameter(name="*")
@dataclass(frozen=True, kw_only=True)
class ReadOptions:
    game: str | None = None
    """The game. By default, the one whose columns the file has."""
    sheet: str | None = None
    """The sheet to read, if several hold cards."""
    encoding: str | None = None
    """The encoding of a text file that is not Unicode, such as cp1252 or cp1251."""
    json: bool = False
    """Report as JSON."""

    def check(self, file: Path, server: str | None, *, may_guess: bool = True) -> Checked:
        """Return the file's checked set, or print its problems and exit 2."""
        layouts = _layouts(self.game)
        try:
            draft = read_draft(load(file), layouts, self.sheet, self.encoding, may_guess=may_guess)
            return check_draft(draft, _current(draft.layout.game, server))
        except Unusable as refusal:
            if self.json:
                print_json({"ok": False, "problems": refusal.problems})
            else:
                warn(f"{file} has {refusal.count}:", *(f"  {it}" for it in refusal.problems))
            sys.exit(2)


DEFAULT_OPTIONS = ReadOptions()


@cards.command
def check(
    file: Path, /, *, server: str | None = None, reading: ReadOptions = DEFAULT_OPTIONS
) -> None:
    """Read a card set and print it normalised, or list all that is wrong and exit 2.

    Parameters
    ----------
    file
        CSV, xlsx or JSON.
    server
        Take a starter deck that the file leaves out from this service's set, as `publish` will.
    """
    checked = reading.check(file, server)
    if reading.json:
        report = {"ok": True, "set": checked.published.id, "game": checked.layout.game.id}
        print_json(report | as_json(checked.cards) | {"notes": checked.notes})
    else:
        print_set(checked)


@cards.command
def export(
    file: Path | None = None,
    /,
    *,
    game: str | None = None,
    format: Format | None = None,
    server: str | None = None,
    set: str | None = None,
    force: bool = False,
) -> None:
    """Write the shipped card set, or a service's, as a file to edit.

    Parameters
    ----------
    file
        Where to write. By default, to standard output.
    game
        By default, the first that has a card set.
    format
        By default, as the file's name ends; for standard output, CSV.
    server
        Export this service's current set.
    set
        With --server, the id of an earlier set.
    force
        Replace the file if it exists.
    """
    layout = _layouts(game)[0]
    kind = format or (file.suffix.lower().removeprefix(".") if file else "csv")
    if kind not in get_args(Format):
        raise Rejected("usage", "name a file that ends in .csv, .xlsx or .json, or give --format")
    if set and not server:
        raise Rejected("usage", "--set needs --server")
    if kind == "xlsx" and not file and sys.stdout.isatty():
        raise Rejected("usage", "name a file for the workbook")
    found = _current(layout.game, server, set)
    data = write_set(layout, found, cast(Format, kind))
    if file is None:
        print_bytes(data)
        return
    try:
        with file.open("wb" if force else "xb") as opened:
            opened.write(data)
    except OSError as error:
        advice = "; --force replaces it" if isinstance(error, FileExistsError) else ""
        raise Rejected("usage", f"cannot write {file}: {error.strerror}{advice}") from None
    set_id = PublishedSet.of(layout.game, found).id
    print_lines(f"{file}: {layout.game.id}, {counted(len(found.cards), 'card')}, set {set_id}")


@cards.command
def publish(
    file: Path, /, *, yes: bool = False, service: Action, reading: ReadOptions = DEFAULT_OPTIONS
) -> int:
    """Check a card set, and make it a service's current one. Exits 1 if the service refuses.

    Parameters
    ----------
    file
        CSV, xlsx or JSON.
    yes
        At a terminal, retire the cards that the file lacks without asking.
    """
    checked = reading.check(file, service.server, may_guess=False)
    may_ask = not yes and bool(sys.stdin) and sys.stdin.isatty()
    if may_ask or not reading.json:
        warn(*(f"note: {note}" for note in checked.notes))
    game = checked.layout.game.id
    body = {"game": game, "set": as_json(checked.cards)}
    try:
        if may_ask:
            _confirm_retiring(_current(checked.layout.game, service.server), checked.cards)
        answer = _ask(
            service.server, service.token, "/v1/operator/card_sets", service.explained(body)
        )
    except Rejected as refusal:
        if reading.json:
            print_json({"ok": False, "problems": [{"message": refusal.detail}]})
        else:
            warn(refusal.detail)
        return 1
    if reading.json:
        print_json({"ok": True} | answer | {"notes": checked.notes})
        return 0
    if answer["set"] == answer["previous"]:
        lines = [f"nothing changed: {game}'s current set is {answer['set']} already"]
    else:
        lines = [
            f"published {game}, {counted(len(checked.cards.cards), 'card')}, set {answer['set']}",
            f"  it replaces {answer['previous']}",
            f"  retired cards, which stay owned but cannot be played: {len(answer['retired'])}",
            f"  waiting joins withdrawn: {answer['withdrawn']}",
        ]
    print_lines(*lines)
    return 0


@cards.command
def balance(
    file: Path | None = None,
    /,
    *,
    matches: Annotated[int, Parameter(validator=validators.Number(gte=1, lte=10**7))] = 20_000,
    seed: str = "0",
    reading: ReadOptions = DEFAULT_OPTIONS,
) -> None:
    """Simulate a card set: each card's effect on winning, how matches end, and dominated cards.

    Parameters
    ----------
    file
        CSV, xlsx or JSON. By default, the shipped set.
    matches
        How many to play. Four times as many halve the intervals.
    seed
        The same seed gives the same report.
    """
    if file:
        checked = reading.check(file, None)
        game, published, notes = checked.layout.game, checked.published, checked.notes
    else:
        game = _layouts(reading.game)[0].game
        published, notes = PublishedSet.shipped_with(game), []
    if not reading.json:
        warn(*(f"note: {note}" for note in notes))
    with progress_bar("Matches") as show:
        report = measure_balance(game, published, matches, seed, progress=show)
    if reading.json:
        print_json(msgspec.to_builtins(report) | {"notes": notes})
    else:
        print_balance(report)


def _confirm_retiring(current: CardSet, new: CardSet) -> None:
    """Ask first, because players who sign up under a wrong set keep its starter cards for good."""
    if retired := sorted(current.ids - new.ids):
        share = f"{len(retired)} of the {len(current.ids)} current cards"
        warn(f"This retires {share}: {listed(retired)}.", "Publish it? y/N")
        if sys.stdin.readline().strip().lower() not in ("y", "yes"):
            raise Rejected("declined", "nothing was published")


def _layouts(game: str | None) -> list[Layout]:
    return all_layouts() if game is None else [Layout.of(find_game(game))]


def _current(game: Game, server: str | None, set_id: str | None = None) -> CardSet:
    if server is None:
        return game.shipped_cards()
    query = f"?set={path_segment(set_id)}" if set_id else ""
    fields = _ask(server, None, f"/v1/games/{game.id}/cards{query}")
    fields.pop("set", None)
    try:
        found: CardSet = PublishedSet(canonical(fields)).rules(game.current).cards
    except ValueError as error:
        raise Rejected("usage", f"this release cannot read the service's set: {error}") from None
    return found


def _ask(server: str, token: str | None, route: str, body: Json | None = None) -> Json:
    # Imported here so that the offline commands load no HTTP client.
    from flipledger.cli.remote import ask

    return ask(server, token, "GET" if body is None else "POST", route, body, read_s=120)
