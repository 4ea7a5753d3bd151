"""Card sets. A set's id is its hash, so a match that records the id fixes every card."""

import hashlib
from dataclasses import dataclass, field
from functools import cached_property

import msgspec

from flipledger.audit.installed import installed_rules
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import Game
from flipledger.engine.terms import CardSet
from flipledger.events.canonical import canonical


@dataclass
class PublishedSet:
    body: bytes
    id: str = field(init=False)
    _rules: dict[type[AnyRuleset], AnyRuleset] = field(init=False, default_factory=dict)

    def __post_init__(self) -> None:
        self.id = hashlib.sha256(self.body).hexdigest()

    @classmethod
    def of(cls, game: Game, cards: CardSet) -> "PublishedSet":
        return cls(canonical({"game": game.id, **msgspec.to_builtins(cards)}))

    @classmethod
    def shipped_with(cls, game: Game) -> "PublishedSet":
        return cls.of(game, game.shipped_cards())

    def rules(self, version: type[AnyRuleset]) -> AnyRuleset:
        """That rules version with these cards. It is cached, since it may precompute tables."""
        if version not in self._rules:
            fields = msgspec.json.decode(self.body, type=dict[str, object])
            fields.pop("game", None)
            self._rules[version] = version(msgspec.convert(fields, version.cards_type))
        return self._rules[version]

    def pinned_rules(self, game_id: str, version: int, seq: int | None = None) -> AnyRuleset:
        return self.rules(installed_rules(game_id, version, seq=seq))

    @cached_property
    def game(self) -> object:
        return msgspec.json.decode(self.body, type=dict[str, object]).get("game")
