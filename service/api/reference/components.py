"""The document's named schemas. Generated clients take their type names from these."""

import re
from collections.abc import Callable, Hashable, Iterable, Sequence
from itertools import chain, count

from flipledger.engine.event import Event
from flipledger.engine.games import Game
from flipledger.engine.terms import Json
from flipledger.service.api.sockets import messages

_PLACE = "#/components/schemas/"

# The types whose name in the API is not their name in Python, by module and class.
_RENAMED = {
    "bundles.Linked": "BundleRecord",
    "bundles.Revealed": "BundleSecrets",
    "challenges.ChallengeList": "Challenges",
    "collections.OwnedCopies": "Collection",
    "documents.Copy": "OwnedCopy",
    "documents.Rules": "RulesPage",
    "documents.Shelf": "Shop",
    "documents.Step": "CopyStep",
    "outcome.Result": "SignedResult",
}


class Components:
    def __init__(self) -> None:
        self.schemas: dict[str, Json] = {}
        self._names: dict[Hashable, str] = {}

    def __contains__(self, key: Hashable) -> bool:
        return key in self._names

    def define(self, key: Hashable, name: str, build: Callable[[], Json]) -> Json:
        """A reference to the schema, which is built once. A name that is taken gets a number."""
        if key not in self._names:
            choices = chain([name], (f"{name}{number}" for number in count(2)))
            self._names[key] = name = next(each for each in choices if each not in self.schemas)
            # Reserved before it is built, since a type may contain itself.
            self.schemas[name] = {}
            self.schemas[name] = {"title": name, **build()}
        return {"$ref": _PLACE + self._names[key]}

    def resolve(self, reference: Json) -> Json:
        return self.schemas[reference["$ref"].removeprefix(_PLACE)]

    def union(self, references: Sequence[Json], told_by: str) -> Json:
        """One of several objects, with a discriminator if that field does tell them apart."""
        fields = [self.resolve(each).get("properties", {}).get(told_by, {}) for each in references]
        mapping = {
            field["const"]: reference["$ref"]
            for field, reference in zip(fields, references, strict=True)
            if isinstance(field.get("const"), str)
        }
        if len(mapping) < len(references):
            return {"anyOf": [*references]}
        discriminator = {"propertyName": told_by, "mapping": mapping}
        return {"oneOf": [*references], "discriminator": discriminator}


def name_of(cls: type, games: Iterable[Game]) -> str:
    """Such as `Seat`, `WatchMessage`, `ChessSquare`, `ChessMoveAction` or `ChessMovedEvent`."""
    name = pascal_case(cls.__name__).removesuffix("Document")
    if cls.__module__.startswith("flipledger."):
        name = _RENAMED.get(f"{cls.__module__.rpartition('.')[2]}.{cls.__name__}", name)
    tag = getattr(getattr(cls, "__struct_config__", None), "tag", None)
    owner = next((game for game in games if game.defines(cls)), None)
    if cls.__module__ == messages.__name__ and tag:
        return f"{pascal_case(tag)}Message"
    if isinstance(cls, type) and issubclass(cls, Event):
        name = f"{pascal_case(str(tag))}Event"
    elif owner and cls in owner.action_types():
        name = f"{name.removesuffix('Action')}Action"
    prefix = pascal_case(owner.id) if owner else ""
    return prefix + name.removeprefix(prefix)


def pascal_case(text: str) -> str:
    return "".join(word[0].upper() + word[1:] for word in re.findall("[A-Za-z0-9]+", text))
