"""A set's lists, such as the starter deck, as columns: how many copies of each row's card."""

import math
from collections.abc import Mapping

from flipledger.service.drafts import cells
from flipledger.service.drafts.draft import MAX_LISTED, Draft
from flipledger.service.drafts.layout import order_column


def read_list_columns(draft: Draft, name: str, ids: Mapping[int, str]) -> tuple[str, ...] | None:
    """The list's card ids, or None if its column is missing, blank or faulty. `ids` are by row."""
    placed: list[tuple[float, int]] = []
    filled = [number for number in ids if not cells.is_blank(draft.rows[number].get(name))]
    problems = len(draft.problems)
    for number in filled:
        row, column = draft.rows[number], name
        try:
            copies = cells.parse_count(row[name], MAX_LISTED)
            column = order_column(name)  # From here on, a bad cell is in this column.
            items = [] if cells.is_blank(row.get(column)) else cells.parse_items(row[column])
            places: list[float] = [cells.parse_number(item, 1, MAX_LISTED) for item in items]
        except cells.BadCell as error:
            if number in draft.broken_rows:
                return None
            draft.refuse(str(error), number, column)
        else:
            placed += [(place, number) for place in (places + [math.inf] * copies)[:copies]]
    if len(placed) > MAX_LISTED:
        draft.refuse(f"a list has at most {MAX_LISTED} cards, not {len(placed)}", column=name)
    if not filled or len(draft.problems) > problems:
        return None
    return tuple(ids[number] for _, number in sorted(placed))
