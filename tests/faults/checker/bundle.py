"""A match's final bundle, arranged for the questions that the checker asks of it."""

import hmac
import json
from collections.abc import Iterator
from typing import Any

from tests.faults.checker.published import statement_in


class Bundle:
    def __init__(self, raw: bytes) -> None:
        fields = json.loads(raw)
        self.id: str = fields["match"]
        self.records: list[Any] = fields["records"]
        self.start = self.records[0]["input"]
        self.players: list[str | None] = [seat.get("player") for seat in self.start["seats"]]
        self.cards = {card["id"] for card in fields["card_set"]["cards"]}
        self.chain_key = bytes.fromhex(fields["secrets"]["chain_key"])
        self.note: str | None = fields["receipt"]
        self.receipt = statement_in(self.note) if self.note else {}
        self.heads = dict(self._chain())

    def seat_of(self, who: str) -> int | None:
        return self.players.index(who) if who in self.players else None

    def inputs(self, kind: str) -> list[Any]:
        """Each with its record's `seq`."""
        found = [record for record in self.records if record["input"]["type"] == kind]
        return [record["input"] | {"seq": record["seq"]} for record in found]

    def handed_over(self) -> set[str]:
        return {self.start["seats"][it["seat"]]["player"] for it in self.inputs("hand_over")}

    def events_for(self, viewer: int | None) -> list[Any]:
        """Every event, as the API may tell it to a seat or to a spectator."""
        told = []
        for record in self.records:
            for index, event in enumerate(record["events"]):
                public = {name: event[name] for name in event.keys() - {"secret", "also_to"}}
                may_know = event["seat"], *event.get("also_to", ())
                own = event.get("secret", {}) if viewer is not None and viewer in may_know else {}
                where = {"seq": record["seq"], "index": index, "at_ms": record["at_ms"]}
                told.append(where | public | own)
        return told

    def _chain(self) -> Iterator[tuple[int, str]]:
        """The heads are computed afresh, so one that was shown vouches for all before it."""
        head = bytes(32)
        for record in self.records:
            body = {name: value for name, value in record.items() if name != "hash"}
            text = json.dumps(body, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
            head = hmac.digest(self.chain_key, head + text.encode(), "sha256")
            yield record["seq"], head.hex()
