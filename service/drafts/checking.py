"""From a draft to a playable set, or to a list of all its problems."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.engine.terms import CardSet, Flaw
from flipledger.service.drafts.cells import BadCell, is_blank
from flipledger.service.drafts.draft import Draft
from flipledger.service.drafts.layout import Layout
from flipledger.service.drafts.lists import read_list_columns
from flipledger.service.drafts.remarks import Remark, Unusable, counted, in_order, quoted

# Kept small because every match's audit bundle includes the whole set.
MAX_SET_BYTES = 512 * 2**10

# What a spreadsheet makes of text that it takes for a date or a number: 1-Mar, 1E+05.
_AUTO_CONVERTED = re.compile(
    r"\d\d?-[A-Z][a-z]{2}|[A-Z][a-z]{2}-\d\d|\d+/\d+/\d+|\d([.,]\d+)?E\+\d+"
)


@dataclass(frozen=True)
class Checked:
    layout: Layout
    cards: CardSet
    published: PublishedSet
    notes: list[Remark]


def check_draft(draft: Draft, current: CardSet) -> Checked:
    """A list that the draft leaves out is taken from `current`, if all its cards are there."""
    layout = draft.layout
    by_row, refused = _read_cards(draft)
    if not by_row:
        raise Unusable(*draft.problems or [Remark("the file has no cards")])
    cards = layout.game.current.cards_type(cards=tuple(by_row.values()))
    lists, chosen = _resolve_lists(draft, by_row, cards, current)
    cards = msgspec.structs.replace(cards, **lists)
    rows = list(by_row)
    # A bad card also spoils the lists that we chose, and a card with no id spoils every list.
    # The designer is told only of the card.
    unreported = chosen if "" not in cards.ids else set(lists)
    flaws = list(_common_flaws(layout, cards, rows))
    # If a whole column is placeholders, the game's own checks would blame valid cells.
    if not any(all((row, name) in refused for row in rows) for name in layout.columns):
        flaws += cards.flaws()
    for flaw in flaws:
        row = None if flaw.card is None else rows[flaw.card]
        if (row, flaw.field) in refused or (draft.problems and flaw.field in unreported):
            continue
        (draft.refuse if flaw.fatal else draft.note)(flaw.problem, row, flaw.field)
    if draft.problems:
        raise Unusable(*draft.problems)
    published = PublishedSet.of(layout.game, cards)
    if len(published.body) > MAX_SET_BYTES:
        raise Unusable(f"a set is at most {MAX_SET_BYTES // 2**10} KiB as JSON")
    return Checked(layout, cards, published, in_order(draft.notes))


def _read_cards(draft: Draft) -> tuple[dict[int, Any], set[tuple[int | None, str | None]]]:
    """The cards by row, and the cells that were refused and have placeholders."""
    by_row: dict[int, Any] = {}
    refused: set[tuple[int | None, str | None]] = set()
    for number, row in draft.rows.items():
        values = {}
        for name, column in draft.layout.columns.items():
            cell = row.get(name)
            if is_blank(cell) and not column.field.required:
                continue
            try:
                if number in draft.broken_rows:
                    refused.add((number, name))
                values[column.field.name] = column.read(cell)
            except BadCell as error:
                # A missing column or a broken row has been reported once already.
                if name in row and number not in draft.broken_rows:
                    draft.refuse(str(error), number, name)
                refused.add((number, name))
                values[column.field.name] = column.placeholder(cell)
        try:
            by_row[number] = draft.layout.card_type(**values)
        except (ValueError, TypeError) as error:  # From the game's own __post_init__.
            draft.refuse(str(error), number)
    _note_defaults(draft)
    return by_row, refused


def _note_defaults(draft: Draft) -> None:
    for name, column in draft.layout.columns.items():
        blank = [number for number, row in draft.rows.items() if is_blank(row.get(name))]
        if not column.field.required and 0 < len(blank) < len(draft.rows):
            message = f"blank here, and in {counted(len(blank), 'row')} in all"
            field = column.field
            default = field.default_factory() if callable(field.default_factory) else field.default
            shown = "an empty list" if default == () else quoted(default)
            draft.note(f"{message}; read as {shown}", blank[0], name)


def _resolve_lists(
    draft: Draft, by_row: Mapping[int, Any], cards: CardSet, current: CardSet
) -> tuple[dict[str, tuple[str, ...]], set[str]]:
    """Every list, and the names of those that the designer left out."""
    lists, chosen = dict(draft.lists), set()
    ids = {number: card.id for number, card in by_row.items()}
    for name in draft.layout.lists:
        if (listed := read_list_columns(draft, name, ids)) is not None:
            if name in lists:
                draft.refuse("this is given both as a list and on the cards", column=name)
            lists[name] = listed
        elif name not in lists:
            chosen.add(name)
            kept = getattr(current, name)
            if kept and cards.ids.issuperset(kept):
                lists[name] = kept
                draft.note(f"{name} is not given, so the current one is kept")
            else:
                lists[name] = cards.choose(name)
                if lists[name]:
                    draft.note(f"{name} is not given, so it is chosen: {', '.join(lists[name])}")
    return lists, chosen


def _common_flaws(layout: Layout, cards: CardSet, rows: list[int]) -> Iterator[Flaw]:
    """The flaws that do not depend on the game's rules."""
    for field in ("id", "name"):
        firsts: dict[str, int] = {}
        for index, card in enumerate(cards.cards):
            text = getattr(card, field)
            if (first := firsts.setdefault(text.casefold(), index)) != index:
                problem = f"row {rows[first]} has the {field} {quoted(text)} too"
                yield Flaw(problem, field, index, fatal=field == "id")
            if _AUTO_CONVERTED.fullmatch(text):
                problem = f"has a spreadsheet made {quoted(text)} of something else?"
                yield Flaw(problem, field, index, fatal=False)
    for name in layout.lists:
        for card in sorted(set(getattr(cards, name)) - cards.ids):
            yield Flaw(f"no card has the id {quoted(card)}", name)
    offered = {odds.rarity for offer in layout.game.current.shop.offers for odds in offer.odds}
    for rarity in sorted(offered - {getattr(card, "rarity", None) for card in cards.cards}):
        yield Flaw(f"the shop draws {rarity} cards, so the set needs at least one", "rarity")
