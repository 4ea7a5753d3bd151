"""Values, events and actions in words, for any game. Wording is no part of a rules version.

A phrase is made only from the JSON that its reader is served anyway, so it can tell no secret.
An event or an action may give its own sentence, in a class attribute:

    says = "{seat} draws {card}.", "{seat} draws a card."

The first sentence whose fields the reader can all see is the one that is used.
"""

import re
from collections.abc import Iterable, Mapping, Sequence

import msgspec
from msgspec import inspect as info

from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import Event
from flipledger.engine.terms import Json, Seat, as_json
from flipledger.engine.typed_json import Value, field_shapes, shape_of

DOT = " · "
_BLANK = re.compile(r"\{(\w+)\}")


class Span(msgspec.Struct, frozen=True, omit_defaults=True):
    """Some words: the name of a `seat`, a `card` with perhaps a `note` on it, or plain text.

    A card that is face down has no text.
    """

    text: str
    seat: int | None = None
    card: bool = False
    note: str | None = None


Words = list[Span]


class Phrasebook:
    """The words of one match, whose seats have these names."""

    def __init__(self, rules: AnyRuleset, names: Sequence[str]) -> None:
        self.rules = rules
        self.names = names
        cards = [card for card in as_json(rules.cards)["cards"] if isinstance(card, dict)]
        self._cards: dict[str, Json] = {str(it.get("id")): it for it in cards if "name" in it}

    def value(self, value: Value) -> Words:
        json = value.json
        if value.is_seat and json in range(len(self.names)):
            return [Span(self.names[json], seat=json)]
        if self._is_card(value):
            return [self._card(value)]
        if value.is_empty:
            return [Span("none")]
        if isinstance(json, dict) and value.by_seat() is None:
            return joined([[Span(plain(value.tag))], *map(self.field, _filled(value))], DOT)
        if isinstance(json, list | dict):
            return joined(self.items(value, nested=True), ", ")
        return [Span(_scalar(json))]

    def items(self, value: Value, *, nested: bool = False) -> list[Words]:
        """A phrase for each item of a list, or else one for the whole value."""

        def words(item: Value) -> Words:
            found = self.value(item)
            is_compound = isinstance(item.json, list | dict) and len(found) > 1
            return [Span("("), *found, Span(")")] if nested and is_compound else found

        if (seats := value.by_seat()) is not None:
            return [[*self.seat(seat), Span(": "), *words(it)] for seat, it in seats.items()]
        if not (items := value.items()):
            return [self.value(value)]
        if any(item.is_optional and not item.is_card for item in items):
            # A list that can have gaps, such as a board, is read by position.
            filled = [(at, item) for at, item in enumerate(items) if item.json is not None]
            return [[Span(f"{at}: "), *words(item)] for at, item in filled] or [[Span("none")]]
        return list(map(words, items))

    def seat(self, seat: int) -> Words:
        return self.value(Value(seat, shape_of(Seat)))

    def field(self, value: Value) -> Words:
        """A value after its name, such as "Target Mia"."""
        if value.name == "card":
            return self.value(value)
        if value.json is True:
            return [Span(plain(value.name))]
        words = self.value(value)
        if isinstance(value.json, dict) and any(span.text == DOT for span in words):
            words = [Span("("), *words, Span(")")]
        is_labelled = value.json is False or value.name.isdecimal()
        return [Span(plain(value.name) + (": " if is_labelled else " ")), *words]

    def action(self, action: Json) -> Words:
        """A whole action or the start of one, such as "Guess · Mia · 3"."""
        value = self.read_action(action)
        said = self._sentence(getattr(value.shape, "cls", None), value.fields())
        return said or joined([[Span(plain(value.tag))], *self.action_fields(value)], DOT)

    def read_action(self, action: Json) -> Value:
        return Value(action, shape_of(self.rules.action_type))

    def action_fields(self, action: Value) -> list[Words]:
        """An action's only seat, and its only cards, need no name before them."""
        given = [it for it in action.fields().values() if it.json is not None]
        given = [it for it in given if not it.is_empty] or given
        sorts = [self._sort_of(it) for it in given]
        return [
            self.value(it) if sort and sorts.count(sort) == 1 else self.field(it)
            for it, sort in zip(given, sorts, strict=True)
        ]

    def event(self, event: Event, viewer: Seat | None) -> Words:
        """An event as a seat may read it, or as a spectator (None) may."""
        if not (words := self.sentence_for(event, viewer)):
            fields = _fields_seen(event, viewer, {})
            who = [*self.seat(event.seat), Span(": ")] if event.seat is not None else []
            kind = plain(fields.pop("type").json)
            told = [it for name, it in fields.items() if name not in ("seat", "by")]
            parts = [self.field(it) for it in told if not it.is_empty]
            words = [*who, *joined([[Span(kind)], *parts], DOT)]
        return [msgspec.structs.replace(span, note=None) for span in words]

    def sentence_for(self, event: Event, viewer: Seat | None) -> Words | None:
        """What the event `says`, if it has a sentence for this viewer."""
        if not sentences_of(kind := type(event)):
            return None
        # An event's JSON leaves out a field that has its default, which a sentence may still need.
        own = [name for name in kind.__struct_fields__ if name not in Event.__struct_fields__]
        public = as_json({name: getattr(event, name) for name in own})
        return self._sentence(kind, _fields_seen(event, viewer, public))

    def _sentence(self, kind: type | None, fields: Mapping[str, Value]) -> Words | None:
        for sentence in sentences_of(kind):
            # Text and the names of fields come in turn.
            parts = _BLANK.split(sentence)
            if all(name in fields and fields[name].json is not None for name in parts[1::2]):
                phrases = (
                    self.value(fields[part]) if at % 2 else [Span(part)]
                    for at, part in enumerate(parts)
                )
                return joined(phrases, "")
        return None

    def _sort_of(self, value: Value) -> str | None:
        first = next(iter(value.items()), value)
        return "seat" if first.is_seat else "card" if self._is_card(first) else None

    def _is_card(self, value: Value) -> bool:
        is_text = isinstance(value.json, str) and not isinstance(value.shape, info.LiteralType)
        return value.is_card or (is_text and value.json in self._cards)

    def _card(self, value: Value) -> Span:
        if value.json is None:
            return Span("", card=True)
        if isinstance(value.json, list | dict) and "name" not in value.json:
            parts = value.json.values() if isinstance(value.json, dict) else value.json
            return Span(" ".join(_scalar(it) for it in parts if it is not None), card=True)
        card = value.json if isinstance(value.json, dict) else self._cards.get(str(value.json))
        if card is None:
            return Span(plain(_scalar(value.json)).replace(":", ": "), card=True)
        facts = [
            f"{plain(name)} {fact}"
            for name, it in card.items()
            if name not in ("id", "name", "text") and (fact := _fact(it))
        ]
        facts = [str(card["text"]), *facts] if card.get("text") else facts
        return Span(str(card["name"]), card=True, note=DOT.join(facts) or None)


def sentences_of(kind: type | None) -> Sequence[str]:
    says = getattr(kind, "says", ())
    return (says,) if isinstance(says, str) else says if isinstance(says, tuple) else ()


def check_sentences(kind: type) -> None:
    """Raise ValueError if what an event or an action `says` names a field that it lacks."""
    fields = field_shapes(shape_of(kind))
    secrets = getattr(secret := fields.get("secret"), "types", [secret] if secret else [])
    if any(isinstance(it, info.AnyType | info.DictType) for it in secrets):
        return
    known = {*fields, *(name for it in secrets for name in field_shapes(it))}
    for sentence in sentences_of(kind):
        if unknown := set(_BLANK.findall(sentence)) - known:
            raise ValueError(f"{kind.__name__} says {{{min(unknown)}}}, but has no such field")


def joined(phrases: Iterable[Words], separator: str) -> Words:
    words: Words = []
    for phrase in phrases:
        if phrase := [span for span in phrase if span.text or span.card]:
            words += [Span(separator), *phrase] if words and separator else phrase
    return words


def text_of(words: Words) -> str:
    return "".join(span.text or "a hidden card" for span in words)


def plain(name: str) -> str:
    """A name in snake_case as the start of a sentence."""
    return (name[:1].upper() + name[1:]).replace("_", " ")


def _fields_seen(event: Event, viewer: Seat | None, public: Json) -> dict[str, Value]:
    shapes = field_shapes(shape_of(type(event))) | field_shapes(shape_of(type(event.secret)))
    return {
        name: Value(json, shapes.get(name, info.AnyType()), name)
        for name, json in (public | event.seen_by(viewer)).items()
    }


def _filled(value: Value) -> list[Value]:
    return [it for it in value.fields().values() if not it.is_empty]


def _scalar(json: object) -> str:
    return ("yes" if json else "no") if isinstance(json, bool) else str(json).replace("_", " ")


def _fact(json: object) -> str:
    """A card's field, unless it is empty or too deep to fit on a card."""
    items = json if isinstance(json, list | tuple) else [json]
    is_flat = all(isinstance(it, str | int) and it is not False for it in items)
    return ", ".join(map(_scalar, items)) if is_flat else ""
