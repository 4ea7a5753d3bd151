"""The public Python names, one a line, and whether a change to one breaks a program."""

import ast
import dataclasses
import inspect
import re
import textwrap
from importlib import import_module
from types import NoneType, UnionType
from typing import Annotated, Literal, TypeVar, Union, get_args, get_origin, get_type_hints

import msgspec

from flipledger import audit, client, engine, testing
from flipledger.engine import heroes, singularity
from flipledger.engine.games import installed_games, view_type

GAMES = [it for it in installed_games().values() if it.package.startswith("flipledger.")]
MODULES = [
    *(f"flipledger.{it}" for it in ("audit", "client", "client.documents", "engine", "testing")),
    *(it.package for it in GAMES),
]
# Programs override their methods, so not even an optional parameter can be added to one.
EXTENDED = (
    *(engine.Campaign, engine.CardSet, engine.Narrator, engine.NoDecisions, engine.Ruleset),
    testing.GameKit,
)
# Programs are handed these, and never make one.
HANDED_OUT = (
    *(audit.Draw, audit.Fault, audit.Receipt, audit.Unreadable, audit.Verified, audit.VoidReceipt),
    *(client.ClientError, client.Game, client.Invitation, client.Queued, client.Settlement),
    *(client.Shop, client.Table, client.Turn, audit.Verifier),
    *(view_type(it.current) for it in GAMES),
    *(heroes.Choice, singularity.Atlas, singularity.Catalogue, singularity.Chapter),
    *(getattr(client.documents, name) for name in client.documents.__all__),
)
# Of data only the fields are public, and of anything else all that has no underscore, but for:
METHODS = {
    audit.Fault: (),
    audit.Verifier: ("parse",),
    client.Refused: (),
    client.Turn: ("act", "kind", "seat", "view"),
    engine.Game: ("shipped_cards", "version"),
    engine.Monitor: ("sample",),
    engine.Narrator: ("card", "cards", "score", "tell", "who"),
    engine.NoDecisions: (),
    testing.GameKit: ("disguise", "vary_entry"),
}


def public_names():
    """Each name with its description. `~` marks a type that is reached, and cannot be imported."""
    found = {}
    modules = list(map(import_module, MODULES))
    exported = [getattr(module, name) for module in modules for name in module.__all__]
    for module in modules:
        reached = []
        for name in module.__all__:
            found |= _Describer(reached).lines(f"{module.__name__}.{name}", getattr(module, name))
        for kind in reached:
            if _is_data(kind) and kind not in exported:
                exported.append(kind)
                found |= _Describer(reached).fields(f"{module.__name__}.~{kind.__name__}", kind)
    return dict(sorted(found.items()))


def write(file):
    file.write_text("".join(f"{name}: {it}\n" for name, it in public_names().items()))


def read(file):
    return dict(line.split(": ", 1) for line in file.read_text().splitlines())


def breaks(before, after):
    gone = [f"{name} is gone" for name in before if name not in after]
    return gone + [
        f"{name} was {was}, and is {after[name]}"
        for name, was in before.items()
        if (now := _less_new_values(after.get(name, was), was)) != was
        and not _still_takes(was, now)
    ]


def _less_new_values(now, was):
    """A Literal may gain values, as an enum of the API may."""

    def known(literal):
        return f"Literal[{', '.join(it for it in literal[1].split(', ') if it in was)}]"

    return re.sub(r"Literal\[(.*?)\]", known, now)


def _still_takes(was, now):
    """Whether two plain functions differ only by new parameters that may be left out."""
    if not all(re.match("(async )?def ", it) for it in (was, now)):
        return False
    old, new = (ast.parse(it.replace("def ", "def f", 1) + ": ...").body[0] for it in (was, now))
    by_place, by_name = _parameters(old.args)
    places, names = _parameters(new.args)
    added = places[len(by_place) :] + sorted(set(names) - set(by_name))
    return (
        (type(old), _text(old.returns)) == (type(new), _text(new.returns))
        and places[: len(by_place)] == by_place
        and set(by_name) <= set(names)
        and all(default for *_, default in added)
        and _text(old.args.vararg) == _text(new.args.vararg)
        and not (old.args.vararg and len(places) > len(by_place))
    )


def _parameters(arguments):
    places = [*arguments.posonlyargs, *arguments.args]
    defaults = [None] * (len(places) - len(arguments.defaults)) + arguments.defaults
    by_place = zip(places, defaults, strict=True)
    by_name = zip(arguments.kwonlyargs, arguments.kw_defaults, strict=True)
    return (
        [(it in arguments.posonlyargs, _text(it), _text(default)) for it, default in by_place],
        [(_text(it), _text(default)) for it, default in by_name],
    )


def _text(node):
    return node and ast.unparse(node)


def _is_data(kind):
    return issubclass(kind, msgspec.Struct | tuple) or dataclasses.is_dataclass(kind)


class _Source(str):
    """Prints in a signature as it is."""

    __repr__ = str.__str__


class _Describer:
    def __init__(self, reached):
        self._reached = reached

    def lines(self, name, value):
        if inspect.isfunction(value):
            return {name: self._function(value)}
        if not inspect.isclass(value) or get_origin(value) or value.__module__ == "builtins":
            is_type = get_origin(value) or inspect.isclass(value)
            return {name: f"type {self._type(value)}" if is_type else self._value(value)}
        if issubclass(value, engine.Ruleset) and value not in EXTENDED:
            return {name: "class (Ruleset)"}
        return {name: self._class(value)} | self.fields(name, value) | self._members(name, value)

    def fields(self, name, kind):
        hints = get_type_hints(kind)
        if issubclass(kind, msgspec.Struct) and kind not in EXTENDED:
            hints = {field: hints[field] for field in kind.__struct_fields__}
        lines = {field: self._type(hint) for field, hint in hints.items()}
        if not _is_data(kind) and kind is not audit.Verifier:
            lines |= dict.fromkeys(_attributes(kind), "attribute")
        return {f"{name}.{field}": it for field, it in lines.items() if field[0] != "_"}

    def _class(self, kind):
        bases = [it.__name__ for it in kind.__bases__ if issubclass(it, Exception)]
        variables = [it.__name__ for it in getattr(kind, "__parameters__", ())]
        abstract = sorted(getattr(kind, "__abstractmethods__", ()))
        parts = {"({})": bases, "[{}]": variables, "requiring {}": abstract}
        told = [form.format(", ".join(words)) for form, words in parts.items() if words]
        return " ".join(["class", *told])

    def _members(self, name, kind):
        own = [it for it in vars(kind) if it[0] != "_" or it in ("__aenter__", "__aexit__")]
        is_plain = _is_data(kind) and kind not in EXTENDED
        lines = {}
        for member in METHODS.get(kind, () if is_plain else own):
            value = getattr(kind, member)
            if isinstance(value, property):
                lines[f"{name}.{member}"] = self._type(get_type_hints(value.fget)["return"])
            elif inspect.isroutine(value):
                overridable = "overridable " if kind in EXTENDED else ""
                lines[f"{name}.{member}"] = overridable + self._function(value)
        if not issubclass(kind, HANDED_OUT) and kind is not testing.GameKit:
            hints = get_type_hints(kind if _is_data(kind) else kind.__init__)
            lines[f"{name}()"] = "def " + self._signature(kind, hints | {"return": None})
        return lines

    def _function(self, function):
        word = "async def " if inspect.iscoroutinefunction(function) else "def "
        return word + self._signature(function, get_type_hints(function))

    def _signature(self, function, hints):
        signature = inspect.signature(function)
        parameters = [
            it.replace(
                annotation=_Source(self._type(hints[name])) if name in hints else it.empty,
                default=it.empty if it.default is it.empty else _Source(self._value(it.default)),
            )
            for name, it in signature.parameters.items()
            if name != "self"
        ]
        answer = _Source(self._type(hints["return"])) if hints["return"] else signature.empty
        return str(signature.replace(parameters=parameters, return_annotation=answer))

    def _value(self, value):
        return repr(value) if isinstance(value, str | int | float | None) or value == () else "..."

    def _type(self, hint):
        """With no module's name, and the same in every version of Python."""
        origin, parts = get_origin(hint), get_args(hint)
        if origin is Annotated:
            return self._type(parts[0])
        if origin in (Union, UnionType):
            return " | ".join(sorted(map(self._type, parts), key=lambda it: (it == "None", it)))
        if origin is Literal:
            return f"Literal[{', '.join(sorted(map(repr, parts)))}]"
        if origin:
            return f"{self._type(origin)}[{', '.join(map(self._type, parts))}]"
        if inspect.isclass(hint) and hint.__module__.startswith("flipledger."):
            self._reached += [] if hint in self._reached else [hint]
        if isinstance(hint, list):
            return f"[{', '.join(map(self._type, hint))}]"
        if hint in (None, NoneType, ...):
            return "..." if hint is ... else "None"
        return hint.__name__ if isinstance(hint, type | TypeVar) else hint._name


def _attributes(kind):
    if "__init__" in vars(kind):
        for node in ast.walk(ast.parse(textwrap.dedent(inspect.getsource(kind.__init__)))):
            match node:
                case ast.Attribute(ast.Name("self"), name, ast.Store()):
                    yield name
