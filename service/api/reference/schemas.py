"""JSON Schema for the served types, as a client meets them.

msgspec's own generator describes what a type would decode. That is right for a request, which is
closed and may leave out a field with a default. An answer always has that field, and may gain
others. So one type can have two schemas, and then the answer's name ends in `Output`.

A struct with a `game` and any of the parts in `shapes.py` has a schema for each game, and is the
union of them. Elsewhere such a part is that of any game.
"""

import json
from collections.abc import Callable, Hashable, Sequence
from dataclasses import dataclass, replace
from inspect import cleandoc
from typing import Any, get_args, get_origin, get_type_hints

import msgspec
from msgspec import inspect as info

from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import SHARED_EVENTS, Event
from flipledger.engine.games import Game, view_type
from flipledger.engine.terms import Json
from flipledger.service.api.reference.components import Components, name_of, pascal_case

_Object = info.StructType | info.DataclassType | info.TypedDictType

_SCALARS = {
    info.NoneType: "null",
    info.BoolType: "boolean",
    info.IntType: "integer",
    info.FloatType: "number",
    info.StrType: "string",
}
_LIMITS = {
    "ge": "minimum",
    "gt": "exclusiveMinimum",
    "le": "maximum",
    "lt": "exclusiveMaximum",
    "pattern": "pattern",
}
# Each part that only a game with a campaign has, and the method that makes it.
_OF_CAMPAIGN = {"Progress": "show", "Chapter": "chapter"}
_NULL = {"type": "null"}
_INTEGER = {"type": "integer"}


@dataclass(frozen=True)
class Schemas:
    """Describes requests or answers, for one game or for any."""

    components: Components
    games: Sequence[Game]
    of_requests: bool
    game: Game | None = None

    def of(self, kind: Any) -> Json:
        return self._schema(info.type_info(kind))

    def within(self, game: Game | None) -> "Schemas":
        return replace(self, game=game)

    def part(self, part: str) -> Json:
        """The `View`, `Action` or other part of this game, or the union of every game's."""
        if self.game is not None:
            game = self.game
            return self._define(part, part, lambda: self._part_of(game, part))
        games = [game for game in self.games if _has(game, part)]
        return self._define(
            part, part, lambda: self._by_game([self.within(game).part(part) for game in games])
        )

    def parts(self, *parts: str) -> Json:
        """Those of these parts that this game has, by name."""
        return {part: self.part(part) for part in parts if self.game and _has(self.game, part)}

    def _define(self, key: Hashable, name: str, build: Callable[[], Json]) -> Json:
        game_id = self.game and self.game.id
        name = pascal_case(game_id or "") + name
        if not self.of_requests and (key, game_id, True) in self.components:
            name += "Output"
        return self.components.define((key, game_id, self.of_requests), name, build)

    def _by_game(self, references: Sequence[Json]) -> Json:
        return self.components.union(references, "game") if references else {}

    # Types

    def _schema(self, kind: info.Type) -> Json:
        match kind:
            case info.Metadata(extra={"part": part, "nullable": True}):
                return {"anyOf": [self.part(part), _NULL]}
            case info.Metadata(extra={"part": part}):
                return self.part(part)
            case info.Metadata(extra={"like": like}):
                return self.of(like)
            case info.Metadata():
                return self._schema(kind.type) | (kind.extra_json_schema or {})
            case info.NamedTupleType() | info.StructType(array_like=True):
                return self._tuple([field.type for field in kind.fields])
            case info.StructType() | info.DataclassType() | info.TypedDictType():
                return self._named(kind)
            case info.UnionType():
                return {"anyOf": [self._schema(each) for each in kind.types]}
            case info.TupleType():
                return self._tuple(kind.item_types)
            case info.CollectionType():
                items = self._schema(kind.item_type)
                return {"type": "array", "items": items, **_limits(kind, "Items")}
            case info.DictType():
                values = self._schema(kind.value_type) or True
                return {"type": "object", "additionalProperties": values}
            case info.LiteralType():
                return _choice(kind.values)
            case info.EnumType():
                return _choice([member.value for member in kind.cls])
        scalar = _SCALARS.get(type(kind))
        return {"type": scalar, **_limits(kind, "Length")} if scalar else {}

    def _tuple(self, kinds: Sequence[info.Type]) -> Json:
        items = {"prefixItems": [self._schema(each) for each in kinds]} if kinds else {}
        return {"type": "array", **items, "minItems": len(kinds), "maxItems": len(kinds)}

    def _named(self, kind: _Object) -> Json:
        kind.cls = get_origin(kind.cls) or kind.cls
        name = name_of(kind.cls, self.games)
        if not differs_by_game(kind):
            shared = self.within(None)
            return shared._define(kind.cls, name, lambda: shared._object(kind))
        if self.game is not None:
            return self._define(kind.cls, name, lambda: self._object(kind))
        parts = list(filter(None, (part_in(field.type) for field in kind.fields)))
        games = [game for game in self.games if any(_has(game, part) for part in parts)]
        each_game = [self.within(game)._named(kind) for game in games]
        return self._define(kind.cls, name, lambda: self._by_game(each_game) | _about(kind.cls))

    def _object(self, kind: _Object) -> Json:
        config = getattr(kind.cls, "__struct_config__", None)
        properties: Json = {}
        if config and config.tag_field:
            properties[config.tag_field] = _constant(config.tag)
        required = [*properties]
        is_event = Event in getattr(kind.cls, "__mro__", ())
        for field in kind.fields:
            is_secret = is_event and field.name == "secret"
            schema = self._secret(field.type) if is_secret else self._schema(field.type)
            if self.game and field.name == "game" and differs_by_game(kind):
                schema = _constant(self.game.id)
            if field.required:
                required.append(field.encode_name)
            elif self.of_requests:
                schema = _with_default(schema, field.default)
            elif field.default is field.default_factory is msgspec.NODEFAULT:
                pass  # A TypedDict's optional key, or a field that may be UNSET.
            elif config and config.omit_defaults:
                schema = never_null(schema) if field.default is None else schema
            else:
                required.append(field.encode_name)
            properties[field.encode_name] = schema
        schema = {"type": "object", **_about(kind.cls), "properties": properties}
        schema["required"] = required
        if self.of_requests and config and config.forbid_unknown_fields:
            schema["additionalProperties"] = False
        return self._as_served(schema) if is_event else schema

    def _secret(self, kind: info.Type) -> Json:
        """Its fields are served as the event's own, so it needs no name."""
        kinds = kind.types if isinstance(kind, info.UnionType) else [kind]
        return next((self._object(each) for each in kinds if isinstance(each, _Object)), {})

    def _as_served(self, event: Json) -> Json:
        """As `Event.seen_by` leaves it, with its place in the match."""
        fields = {"seq": _INTEGER, "index": _INTEGER, "at_ms": _INTEGER, **event["properties"]}
        secret = fields.pop("secret")
        del fields["also_to"]
        for name, schema in secret.get("properties", {}).items():
            fields.setdefault(
                name, schema | {"description": "Only the seats that may know get this."}
            )
        required = {"seq", "index", "at_ms", "by", *event["required"]}
        return event | {
            "properties": fields,
            "required": [name for name in fields if name in required],
        }

    # The parts of a game

    def _part_of(self, game: Game, part: str) -> Json:
        if part in ("Action", "Event"):
            kinds = game.action_types() if part == "Action" else game.event_types() + SHARED_EVENTS
            return self.components.union([self.of(each) for each in kinds], "type")
        # A join is for the current rules, but an answer may be about a match under any.
        versions = game.versions[-1:] if self.of_requests else game.versions
        versions = tuple(each for each in versions if each.campaign or part not in _OF_CAMPAIGN)
        first_with = {_type_of(part, each): each.version for each in reversed(versions)}
        schemas = {version: self._body(part, kind) for kind, version in first_with.items()}
        if len(schemas) == 1:
            return schemas.popitem()[1]
        return {
            "anyOf": [
                self._define((part, version), f"{part}V{version}", schema.copy)
                for version, schema in schemas.items()
            ]
        }

    def _body(self, part: str, kind: Any) -> Json:
        """A part's fields, so that it goes by the game's name for it and not by its class's."""
        described = info.type_info(kind)
        schema = self._object(described) if isinstance(described, _Object) else self.of(kind)
        if part == "CardSet" and self.game:
            named = {"set": {"type": "string"}, "game": _constant(self.game.id)}
            schema["properties"] = named | schema["properties"]
            schema["required"] = [*named, *schema["required"]]
        return schema


def _has(game: Game, part: str) -> bool:
    if part in _OF_CAMPAIGN:
        return game.current.campaign is not None
    return part != "Action" or bool(game.action_types())


def _type_of(part: str, ruleset: type[AnyRuleset]) -> Any:
    if part in _OF_CAMPAIGN:
        kind = get_type_hints(getattr(ruleset.campaign, _OF_CAMPAIGN[part]))["return"]
        return next((each for each in get_args(kind) if each is not type(None)), kind)
    return {
        "CardSet": ruleset.cards_type,
        "Entry": ruleset.entry_type,
        "Options": ruleset.options_type,
        "View": view_type(ruleset),
    }[part]


def part_in(kind: info.Type) -> str | None:
    """The part of a game that a field holds, if it holds one."""
    if isinstance(kind, info.ListType) and (part := part_in(kind.item_type)) in _OF_CAMPAIGN:
        return part
    for each in kind.types if isinstance(kind, info.UnionType) else [kind]:
        if isinstance(each, info.Metadata) and "part" in (each.extra or {}):
            return str((each.extra or {})["part"])
    return None


def differs_by_game(kind: _Object) -> bool:
    names = [field.name for field in kind.fields]
    return "game" in names and any(part_in(field.type) for field in kind.fields)


def never_null(schema: Json) -> Json:
    choices = [each for each in schema.get("anyOf", [schema]) if each != _NULL]
    return choices[0] if len(choices) == 1 else {"anyOf": choices}


def _with_default(schema: Json, default: object) -> Json:
    # In words, since openapi-typescript makes a field with the keyword `default` a required one.
    if not isinstance(default, str | int):
        return schema
    about = f"{schema.get('description', '')} By default `{json.dumps(default)}`."
    return schema | {"description": about.strip()}


def _limits(kind: info.Type, measure: str) -> Json:
    keywords = _LIMITS | {"min_length": f"min{measure}", "max_length": f"max{measure}"}
    limits = {keyword: getattr(kind, name, None) for name, keyword in keywords.items()}
    return {keyword: limit for keyword, limit in limits.items() if limit is not None}


def _choice(values: Sequence[object]) -> Json:
    for kind, name in (str, "string"), (int, "integer"):
        if all(type(value) is kind for value in values):
            return {"type": name, "enum": [*values]}
    return {"enum": [*values]}


def _constant(value: str | int) -> Json:
    return {"type": "string" if isinstance(value, str) else "integer", "const": value}


def _about(cls: type) -> Json:
    return {"description": cleandoc(cls.__doc__)} if cls.__doc__ else {}
