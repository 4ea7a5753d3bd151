"""From JSON to a draft: a list of cards, or an object such as the service serves."""

from collections.abc import Sequence
from typing import Any

from flipledger.service.drafts.cells import BadCell, parse_text
from flipledger.service.drafts.draft import MAX_CARDS, MAX_LISTED, Draft
from flipledger.service.drafts.layout import Layout, normalise_header
from flipledger.service.drafts.remarks import Unusable, listed, quoted

# The service and `cards check --json` add these fields to a set, so they are ignored silently.
_REPORT_FIELDS = ("set", "ok", "notes")


def _field_of(document: object, name: str) -> Any:
    fields = document.items() if isinstance(document, dict) else ()
    return next((value for key, value in fields if normalise_header(key) == name), None)


def _cards_of(document: object) -> list[Any]:
    cards = document if isinstance(document, list) else _field_of(document, "cards")
    if not isinstance(cards, list):
        raise Unusable('JSON must be a list of cards, or an object with one under "cards"')
    return cards


def choose_layout(document: object, layouts: Sequence[Layout]) -> Layout:
    """Choose the game that the document names, or else the one that its cards' fields fit best."""
    cards = [card for card in _cards_of(document)[:MAX_CARDS] if isinstance(card, dict)]
    keys, game = {key for card in cards for key in card}, _field_of(document, "game")
    return max(layouts, key=lambda it: (it.game.id == game, it.share_named(keys)))


def draft_of_document(document: object, layout: Layout) -> Draft:
    draft, ignored = Draft(layout), list[object]()
    if (game := _field_of(document, "game")) not in (None, layout.game.id):
        raise Unusable(f"this is a set for {quoted(game)}, not for {layout.game.id}")
    for number, card in enumerate(_cards_of(document), 1):
        draft.add(number, dict.fromkeys(layout.columns))
        if isinstance(card, dict):
            fields, others = draft.known_fields(card.items(), layout.headers, number)
            draft.rows[number] |= fields
            ignored += others
        else:
            draft.refuse_row(f"a card is an object, not {quoted(card)}", number)
    if isinstance(document, dict):
        names = "game", "cards", *layout.lists, *_REPORT_FIELDS
        fields, others = draft.known_fields(document.items(), names, None)
        ignored += others
        for name in layout.lists:
            if fields.get(name) is not None:
                _read_list(draft, name, fields[name])
    if ignored:
        draft.note(f"ignored fields: {listed(dict.fromkeys(ignored), 20)}")
    return draft


def _read_list(draft: Draft, name: str, ids: object) -> None:
    try:
        if not isinstance(ids, list) or len(ids) > MAX_LISTED:
            raise BadCell(f"this must be a list of at most {MAX_LISTED} card ids")
        draft.lists[name] = tuple(map(parse_text, ids))
    except BadCell as error:
        draft.refuse(str(error), column=name)
