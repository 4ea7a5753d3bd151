"""The installed games, found through the `flipledger.games` entry point group."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import cache
from importlib import metadata, resources
from importlib.resources.abc import Traversable
from typing import Any, get_args, get_type_hints

import msgspec.inspect

from flipledger.engine.contract import AnyRuleset, Ruleset
from flipledger.engine.event import Event
from flipledger.engine.monitors import Monitor
from flipledger.engine.narration import Narrator
from flipledger.engine.outcome import RESERVED_TALLIES
from flipledger.engine.phrases import check_sentences
from flipledger.engine.terms import CardSet, Rejected

GAME_ID_PATTERN = "[a-z][a-z0-9_-]{0,31}"


class BrokenGame(Exception):
    """An installed game cannot be used. Going on without it would strand its matches."""


@dataclass(frozen=True)
class Game:
    """A game's versions, oldest first, and the package with its data.

    That package holds `wording/N.md` for each version N, and `cards.json` if the game has a set.
    """

    id: str
    package: str
    versions: tuple[type[AnyRuleset], ...]
    ai_name: str = "AI rival"
    narrator: type[Narrator] = Narrator
    # The meaning of each error code that the rules raise `Rejected` with.
    refusals: Mapping[str, str] = field(default_factory=dict, compare=False)
    # Actions and events that random play seldom shows, for the API's description.
    examples: tuple[msgspec.Struct, ...] = field(default=(), compare=False)

    @property
    def current(self) -> type[AnyRuleset]:
        return self.versions[-1]

    def version(self, number: int) -> type[AnyRuleset]:
        for ruleset in self.versions:
            if ruleset.version == number:
                return ruleset
        raise Rejected("unknown_rules_version", f"{self.id} has no rules version {number}")

    def defines(self, cls: type) -> bool:
        return f"{cls.__module__}.".startswith(f"{self.package}.")

    def action_types(self) -> tuple[type, ...]:
        """The action types of every version."""
        unions = [ruleset.action_type for ruleset in self.versions if ruleset.action_type]
        return tuple(dict.fromkeys(each for union in unions for each in get_args(union) or [union]))

    def event_types(self) -> tuple[type[Event], ...]:
        """Every subclass of Event in the package."""
        return tuple(dict.fromkeys(filter(self.defines, subclasses_of(Event))))

    def wording(self, number: int) -> str:
        return self._file(f"wording/{self.version(number).version}.md").read_text(encoding="utf-8")

    def shipped_cards(self) -> CardSet:
        file = self._file("cards.json")
        text = file.read_bytes() if file.is_file() else b"{}"
        cards: CardSet = msgspec.json.decode(text, type=self.current.cards_type)
        return cards

    def monitors(self) -> dict[str, Monitor]:
        """The monitors of every version and of its shop, by name."""
        found: dict[str, Monitor] = {}
        for ruleset in self.versions:
            of_shop = filter(None, [offer.monitor for offer in ruleset.shop.offers])
            for monitor in (*ruleset.monitors, *of_shop):
                earlier = found.get(monitor.name, monitor)
                # Samples counted under the old odds would be tested against the new ones.
                if (earlier.weights, earlier.parts) != (monitor.weights, monitor.parts):
                    raise ValueError(f"the odds of {monitor.name} changed, so its name must too")
                found[monitor.name] = monitor
        return found

    def check(self) -> None:
        """Raise ValueError if something that the service will publish is missing or malformed."""
        if not re.fullmatch(GAME_ID_PATTERN, self.id):
            raise ValueError("an id is up to 32 lower-case letters, digits, - and _")
        numbers = [ruleset.version for ruleset in self.versions]
        if not numbers or numbers != sorted(set(numbers)):
            raise ValueError(f"versions must have rising numbers, not {numbers}")
        for ruleset in self.versions:
            if missing := _missing_from(ruleset):
                raise ValueError(f"{ruleset.__name__} lacks `{missing}`")
            if not re.fullmatch(r"\d{4}-\d\d-\d\d", ruleset.published):
                raise ValueError(f"version {ruleset.version}: `published` is a date, YYYY-MM-DD")
            if not self._file(f"wording/{ruleset.version}.md").is_file():
                raise ValueError(f"{self.package} lacks wording/{ruleset.version}.md")
            if strays := set(ruleset.excused_clocks).difference(ruleset.clocks_ms):
                raise ValueError(f"`excused_clocks` has {min(strays)!r}, which `clocks_ms` lacks")
            if not all(re.fullmatch("[a-z][a-z0-9_]*", name) for name in ruleset.published_tallies):
                raise ValueError("a published tally names a metric: use a-z, 0-9 and _")
            if taken := RESERVED_TALLIES.intersection(ruleset.published_tallies):
                raise ValueError(f"the service counts {min(taken)!r} itself: rename that tally")
        self.monitors()
        for kind in (*map(view_type, self.versions), *self.event_types()):
            try:
                msgspec.inspect.type_info(kind)
            except TypeError as error:
                raise ValueError(f"{kind} can have no schema: {error}") from None
        for kind in (*self.action_types(), *self.event_types()):
            check_sentences(kind)
        shop = self.current.shop
        rarities = [getattr(card, "rarity", None) for card in self.shipped_cards().cards]
        for odds in (odds for offer in shop.offers for odds in offer.odds):
            if odds.rarity not in rarities:
                raise ValueError(f"the shop offers {odds.rarity!r}, which is no card's `rarity`")
        money = [offer.price for offer in shop.offers] + [it.buys for it in shop.exchanges]
        used = [it.currency for it in money if it] + [it.currency for it in shop.exchanges]
        if unknown := [currency for currency in used if currency not in shop.currencies]:
            raise ValueError(f"the shop uses {unknown[0]!r}, which is not among its currencies")

    def _file(self, name: str) -> Traversable:
        return resources.files(self.package).joinpath(name)


def _missing_from(ruleset: type[AnyRuleset]) -> str | None:
    missing = [name for name in ("published", "action_type") if not hasattr(ruleset, name)]
    missing += sorted(ruleset.__abstractmethods__)
    has_decisions = getattr(ruleset, "action_type", None) is not None
    if has_decisions and not ruleset.lists_actions() and ruleset.check is Ruleset.check:
        missing.append("legal_actions")
    return next(iter(missing), None)


def view_type(ruleset: type[AnyRuleset]) -> Any:
    """The return annotation of the ruleset's `view`."""
    return get_type_hints(ruleset.view, include_extras=True).get("return", Any)


def subclasses_of(cls: type[object]) -> Iterator[Any]:
    for child in cls.__subclasses__():
        yield child
        yield from subclasses_of(child)


@cache
def installed_games() -> Mapping[str, Game]:
    games: dict[str, Game] = {}
    for point in metadata.entry_points(group="flipledger.games"):
        try:
            game = point.load()
            if not isinstance(game, Game):
                raise TypeError("it is not a Game")
            if game.id in games:
                raise ValueError(f"{games[game.id].package} has the id {game.id!r} too")
            game.check()
        except Exception as error:
            raise BrokenGame(f"cannot load the game {point.value}: {error}") from error
        games[game.id] = game
    return dict(sorted(games.items()))


def find_game(game_id: str) -> Game:
    games = installed_games()
    if game_id not in games:
        raise Rejected("unknown_game", f"no game is called {game_id!r}; try {', '.join(games)}")
    return games[game_id]
