"""The options that a form can offer for any game, read from the type of its options."""

from typing import Any

from msgspec import NODEFAULT, Struct, to_builtins
from msgspec import inspect as info

from flipledger.engine.contract import AnyRuleset
from flipledger.engine.phrases import plain
from flipledger.engine.typed_json import shape_of

# A number with no more values than this is offered as a list of them.
_FEW_NUMBERS = 6


class OptionChoice(Struct, frozen=True):
    value: Any
    label: str


class OptionField(Struct, frozen=True):
    """With no `choices` it is a whole number, from `least` to `most` where those are given."""

    name: str
    label: str
    default: Any
    choices: list[OptionChoice]
    least: int | None = None
    most: int | None = None


def option_fields(ruleset: type[AnyRuleset]) -> list[OptionField]:
    """Each `Literal`, enum, `bool` and `int`, but for `rated`. Others keep their defaults."""
    shape = shape_of(ruleset.options_type)
    assert isinstance(shape, info.StructType)
    found = (_offered(it) for it in shape.fields if it.name != "rated")
    return [it for it in found if it and len(it.choices) != 1]


def _offered(field: info.Field) -> OptionField | None:
    if field.default is NODEFAULT:
        return None
    shape = field.type.type if isinstance(field.type, info.Metadata) else field.type
    name, default = field.encode_name, to_builtins(field.default)
    label = "Players" if name == "seats" else plain(name)
    values: list[Any]
    match shape:
        case info.BoolType():
            values = [False, True]
        case info.LiteralType():
            values = list(shape.values)
        case info.EnumType():
            values = [member.value for member in shape.cls]
        case info.IntType():
            least = shape.ge if shape.gt is None else shape.gt + 1
            most = shape.le if shape.lt is None else shape.lt - 1
            if least is None or most is None or most - least >= _FEW_NUMBERS:
                return OptionField(name, label, default, [], least, most)
            values = list(range(least, most + 1))
        case _:
            return None
    return OptionField(name, label, default, [OptionChoice(it, _label(it)) for it in values])


def _label(value: object) -> str:
    return ("Yes" if value else "No") if isinstance(value, bool) else plain(str(value))
