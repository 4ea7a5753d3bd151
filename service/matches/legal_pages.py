"""A seat's legal actions, a page at a time."""

import hashlib
from itertools import islice
from typing import Annotated, Any

import msgspec

from flipledger.client.documents import Legal
from flipledger.engine.legal import LegalActions
from flipledger.engine.narrowing import MAX_COUNT, narrow_or_reject_paced, next_field_paced
from flipledger.engine.pacing import Paced
from flipledger.engine.terms import Json, Rejected, Untimely, as_json
from flipledger.events import strict_json
from flipledger.service.runtime.paging import Page, matching

PartialAction = Annotated[
    str,
    msgspec.Meta(
        max_length=4096,
        description='Some fields of an action, as JSON. A list may be `{"starts_with": [...]}`.',
        examples=["{}"],
    ),
]
# The fingerprint of the list, and an index into it.
LegalCursor = Annotated[str, matching("[0-9a-f]{16}-[0-9]{1,16}")]


class LegalQuery(Page[LegalCursor], frozen=True, kw_only=True):
    prompt: Annotated[int, msgspec.Meta(ge=1, lt=2**31)] | None = None
    partial: PartialAction | None = None


def read_partial(text: str) -> Json:
    try:
        partial = strict_json.parse(text)
    except strict_json.Unreadable as error:
        raise Rejected("invalid_query", f"query.partial: {error}") from None
    if not isinstance(partial, dict):
        raise Rejected("invalid_query", "query.partial: expected a JSON object")
    return partial


def legal_page_paced(
    prompt: int | None, legal: LegalActions[Any], query: LegalQuery, partial: Json | None
) -> Paced[Legal[Any]]:
    if query.prompt not in (None, prompt):
        raise Untimely("prompt_expired", f"prompt {query.prompt} is not your open prompt")
    if partial and prompt:
        legal = yield from narrow_or_reject_paced(legal, partial)
    # While a prompt is open, another seat's move can still change its answers.
    listed = msgspec.json.encode([prompt, legal.parts], enc_hook=list)
    fingerprint = hashlib.sha256(listed).hexdigest()[:16]
    given, _, index = (query.cursor or f"{fingerprint}-0").partition("-")
    if given != fingerprint:
        detail = "the cursor is of another prompt, position or `partial`; begin again without it"
        raise Untimely("stale_cursor", detail)
    actions = []
    for action in islice(legal.starting_at(int(index)), query.limit):
        yield
        actions.append(as_json(action))
    field = None if partial is None else (yield from next_field_paced(legal, partial))
    end, size = int(index) + len(actions), legal.size
    cursor = f"{fingerprint}-{end}" if end < size else None
    return Legal(prompt, min(size, MAX_COUNT), actions, field, cursor)
