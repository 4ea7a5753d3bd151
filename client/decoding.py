"""Decoding the service's answers into types, ignoring fields that a later release has added.

A game's own types refuse unknown fields, as the audit needs, so those are removed first.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeVar

import msgspec
from msgspec import inspect

from flipledger.client.errors import ClientError

T = TypeVar("T")

_shape_of: Callable[[Any], inspect.Type] = cache(inspect.type_info)


def read(kind: type[T], value: object) -> T:
    try:
        return msgspec.convert(_drop_unknown(_shape_of(kind), value), kind, str_keys=True)
    except (msgspec.ValidationError, RecursionError) as error:
        raise ClientError(f"the service's answer is not a {kind.__name__}: {error}") from None


def parse(text: bytes | str) -> Any:
    try:
        return msgspec.json.decode(text)
    except (ValueError, RecursionError):
        raise ClientError(f"the answer is not flipledger's JSON: {text[:80]!r}") from None


def to_json(value: object) -> Any:
    """A struct or a dict as plain JSON, which no later change to the original can touch."""
    return msgspec.json.decode(msgspec.json.encode(value))


def _drop_unknown(shape: inspect.Type, value: Any) -> Any:
    match shape, value:
        case inspect.Metadata(type=inner), _:
            return _drop_unknown(inner, value)
        case inspect.UnionType(types=choices), _:
            # Each member of the union changes only a value of its own shape.
            for choice in choices:
                value = _drop_unknown(choice, value)
        case inspect.StructType(tag_field=tag_field, tag=tag, fields=fields), dict():
            if tag_field is None or value.get(tag_field, tag) == tag:
                shapes = {field.encode_name: field.type for field in fields}
                kept = {
                    key: _drop_unknown(shapes[key], value[key]) for key in shapes if key in value
                }
                return kept if tag_field is None else kept | {tag_field: tag}
        case inspect.DictType(value_type=inner), dict():
            return {key: _drop_unknown(inner, item) for key, item in value.items()}
        case inspect.CollectionType(item_type=inner), list():
            return [_drop_unknown(inner, item) for item in value]
        case inspect.TupleType(item_types=inners), list() if len(inners) == len(value):
            return list(map(_drop_unknown, inners, value))
    return value
