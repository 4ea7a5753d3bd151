"""JSON from a view, an event or an action, with what its annotations and names say about it."""

from collections.abc import Callable
from functools import cache
from typing import Any

from msgspec import inspect as info

from flipledger.engine.terms import Json

shape_of: Callable[[Any], info.Type] = cache(info.type_info)

_ANY = info.AnyType()
_Object = info.StructType | info.DataclassType | info.TypedDictType | info.NamedTupleType


class Value:
    """`name` is that of the field that holds it, or that holds the list in which it is `listed`."""

    def __init__(
        self, json: Any, shape: info.Type = _ANY, name: str = "", *, listed: bool = False
    ) -> None:
        self.name, self._listed = name, listed
        self._marks: set[str] = set()
        self.is_optional = False
        self.shape = self._resolve(shape, json)
        if isinstance(self.shape, _Object) and isinstance(json, list | tuple):
            # A named tuple, or a struct that is sent as an array.
            names = [field.encode_name for field in self.shape.fields]
            json = dict(zip(names, json[1:] if self.tag else json, strict=False))
        self.json: Any = list(json) if isinstance(json, tuple) else json

    @property
    def tag(self) -> str:
        """Which member of a union this is, such as an action's type."""
        tag = getattr(self.shape, "tag", None)
        return "" if tag is None else str(tag)

    @property
    def is_seat(self) -> bool:
        return "seat" in self._marks

    @property
    def is_card(self) -> bool:
        if self._marks or isinstance(self.json, list | bool):
            return "card" in self._marks
        # Outside a list, `hand` and `cards` may well be counts.
        names = ("card", "cards", "hand", "hands") if self._listed else ("card",)
        return self.name.rpartition("_")[2] in names

    @property
    def is_empty(self) -> bool:
        return self.json is None or self.json in ("", [], {})

    def fields(self) -> dict[str, "Value"]:
        """An object's values, but for its tag."""
        tag_field = getattr(self.shape, "tag_field", None)
        shapes, other = field_shapes(self.shape), getattr(self.shape, "value_type", _ANY)
        found: Json = self.json if isinstance(self.json, dict) else {}
        return {
            str(name): Value(each, shapes.get(name, other), str(name))
            for name, each in found.items()
            if name != tag_field
        }

    def items(self) -> list["Value"]:
        shapes = getattr(self.shape, "item_types", ())
        other, listed = getattr(self.shape, "item_type", _ANY), "per_seat" not in self._marks
        return [
            Value(each, shapes[at] if at < len(shapes) else other, self.name, listed=listed)
            for at, each in enumerate(self.json if isinstance(self.json, list) else ())
        ]

    def by_seat(self) -> dict[int, "Value"] | None:
        """The items of a `PerSeat`, or the values of a dict whose keys are seats."""
        if "per_seat" in self._marks:
            return dict(enumerate(self.items()))
        if isinstance(self.shape, info.DictType) and Value(0, self.shape.key_type).is_seat:
            shape = self.shape.value_type
            return {int(seat): Value(it, shape, self.name) for seat, it in self.json.items()}
        return None

    def _resolve(self, shape: info.Type, json: object) -> info.Type:
        """The member of a union that the JSON fits. The marks on the way to it are noted."""
        if isinstance(shape, info.Metadata):
            self._marks.update(filter(None, [(shape.extra or {}).get("shown_as")]))
            return self._resolve(shape.type, json)
        if isinstance(shape, info.UnionType):
            self.is_optional = shape.includes_none
            members = [each for each in shape.types if not isinstance(each, info.NoneType)]
            if json is None:
                # Only the mark matters: a card that is null is one that the viewer cannot see.
                self._resolve(members[0], json)
                return _ANY
            return self._resolve(next((it for it in members if _fits(it, json)), _ANY), json)
        return shape


def field_shapes(shape: info.Type) -> dict[str, info.Type]:
    return {it.encode_name: it.type for it in shape.fields} if isinstance(shape, _Object) else {}


def _fits(shape: info.Type, json: Any) -> bool:
    match shape:
        case info.Metadata():
            return _fits(shape.type, json)
        case info.UnionType():
            return any(_fits(each, json) for each in shape.types)
        case info.StructType(array_like=True):
            return isinstance(json, list | tuple) and (shape.tag is None or shape.tag == json[0])
        case info.StructType():
            return isinstance(json, dict) and json.get(shape.tag_field) == shape.tag
        case info.DataclassType() | info.TypedDictType() | info.DictType():
            return isinstance(json, dict)
        case info.CollectionType() | info.TupleType() | info.NamedTupleType():
            return isinstance(json, list | tuple)
        case info.LiteralType():
            return json in shape.values
    return isinstance(shape, info.StrType if isinstance(json, str) else info.IntType)
