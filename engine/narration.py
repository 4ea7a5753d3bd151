"""Events in plain sentences, for a transcript. Wording is no part of a rules version."""

import json
from collections.abc import Iterable, Mapping, Sequence
from typing import ClassVar

from flipledger.engine.contract import AnyRuleset
from flipledger.engine.event import Ended, Event, Extended
from flipledger.engine.phrases import Phrasebook, text_of
from flipledger.engine.terms import CardSet, Json, Options, as_json


class Narrator:
    """Narrates one match. It gets every event in order, secrets included, and may keep state."""

    # How to say an outcome's `reason`, after "Seat 0 wins: " or "It is a draw: ".
    endings: ClassVar[Mapping[str, str]] = {}

    def __init__(self, rules: AnyRuleset, options: Options, names: Sequence[str]) -> None:
        self.rules = rules
        self.options = options
        self.names = names
        self._phrasebook = Phrasebook(rules, names)
        self._card_names = card_names(rules.cards)

    def tell(self, event: Event) -> list[str]:
        """The lines for an event, if any. A subclass handles its game's, and defers the rest."""
        match event:
            case Extended():
                return [f"After an outage, every clock gets {seconds(event.by_ms)} back."]
            case Ended():
                return [f"Play is over. {self.verdict(event.winners, event.reason)}"]
        said = self._phrasebook.sentence_for(event, event.seat)
        return [text_of(said)] if said else []

    def spell_out(self, event: Event) -> str:
        """An event that has no sentence, as its type and fields."""
        fields = as_json(event)
        kind, secret = fields.pop("type"), fields.pop("secret", None)
        for name in ("seat", "by", "also_to"):
            fields.pop(name, None)
        parts = [self.who(event), f"{kind} {spelled(fields)}".strip()]
        text = ": ".join(filter(None, parts))
        return text if secret is None else f"{text} (secret: {spelled(secret)})"

    def verdict(self, winners: Sequence[int], reason: str) -> str:
        names = listed(self.names[seat] for seat in winners)
        who = f"{names} {'wins' if len(winners) == 1 else 'win'}" if winners else "It is a draw"
        return f"{who}: {self.endings.get(reason, reason.replace('_', ' '))}."

    def who(self, event: Event) -> str:
        return "" if event.seat is None else self.names[event.seat]

    def card(self, card_id: str) -> str:
        return self._card_names.get(card_id, card_id)

    def cards(self, card_ids: Iterable[str]) -> str:
        return listed(map(self.card, card_ids))

    def score(self, points: Sequence[int]) -> str:
        by_seat = zip(self.names, points, strict=True)
        return f"Score: {', '.join(f'{name} has {each}' for name, each in by_seat)}."


def card_names(cards: CardSet) -> dict[str, str]:
    # A game that leaves its cards untyped accepts anything as one.
    entries: list[Json] = [card for card in as_json(cards)["cards"] if isinstance(card, dict)]
    return {str(card.get("id")): str(card["name"]) for card in entries if "name" in card}


def listed(items: Iterable[object]) -> str:
    words = [str(item) for item in items]
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def seconds(ms: int) -> str:
    return f"{ms // 1000}.{ms % 1000:03}".rstrip("0").removesuffix(".") + " s"


def spelled(value: object) -> str:
    if isinstance(value, dict):
        return " ".join(f"{name}={json.dumps(each)}" for name, each in value.items())
    return json.dumps(value)
