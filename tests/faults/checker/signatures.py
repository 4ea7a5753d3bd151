"""The signatures in each bundle, held against its chain and the keys in the log."""

import json
from collections import Counter
from collections.abc import Callable, Container, Iterator
from typing import Any

from tests.faults.checker.bundle import Bundle
from tests.faults.checker.findings import Broken, Promise

# Ed25519, which the standard library lacks: whether a key made a signature of a message.
Verify = Callable[[str, str, bytes], bool]


class Signatures:
    def __init__(self, verify: Verify, leavers: Container[str]) -> None:
        self.counts: Counter[str] = Counter()
        self._verify = verify
        self._leavers = leavers
        self._given: set[tuple[str, str]] = set()
        self._holders: set[str] = set()
        # The first match in which each player's key signed. Its leaf may come after the opening.
        self._used: dict[tuple[str, str], str] = {}

    def enter(self, leaf: Any) -> None:
        if leaf["type"] == "player_key":
            self.counts["later keys"] += leaf["player"] in self._holders
            self._given.add((leaf["player"], leaf["key"]))
            self._holders.add(leaf["player"])

    def judge(self, bundle: Bundle) -> Iterator[Broken]:
        for seat, player in enumerate(bundle.players):
            problems = self._problems(bundle, seat, player) if player else ()
            yield from (Broken(Promise.SIGNED, bundle.id, what) for what in problems)

    def left_over(self) -> Iterator[Broken]:
        for (player, key), match_id in self._used.items():
            if (player, key) not in self._given:
                yield Broken(Promise.SIGNED, match_id, f"the log never gave {key} to {player}")

    def _problems(self, bundle: Bundle, seat: int, player: str) -> Iterator[str]:
        start, options = bundle.start, bundle.start["options"]
        taken = start["seats"][seat]
        if not (join := taken.get("signed")):
            if player in self._holders and (options["stakes"] == "keeps" or options["rated"]):
                yield f"{player} had a key, and their seat is not signed"
            return

        def holds(purpose: str, signed: Any, fields: Any) -> bool:
            self._used.setdefault((player, signed["key"]), bundle.id)
            text = json.dumps(fields, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
            message = f"flipledger {purpose} v1\n{text}".encode()
            return self._verify(signed["key"], signed["signature"], message)

        self.counts["signed seats"] += 1
        terms = {name: join[name] for name in ("against", "entry", "expires_ms", "options")}
        terms |= {"game": start["game"], "player": player, "entropy": taken.get("entropy", "")}
        terms |= {"commitment": taken["ticket"]["commitment"], "ticket": taken["ticket"]["counter"]}
        if not holds("join", join, terms):
            yield f"the join of {player} does not verify"
        for move in bundle.inputs("act") + bundle.inputs("hand_over"):
            if move["seat"] != seat:
                continue
            if signed := move.get("signed"):
                self.counts["signed moves"] += 1
                fields = {name: move[name] for name in move.keys() & {"action", "prompt"}}
                fields |= {"match": bundle.id, "seq": signed["seq"]}
                if not holds(
                    move["type"], signed, fields | {"head": bundle.heads.get(signed["seq"])}
                ):
                    yield f"the move in record {move['seq']} does not verify"
            elif move["type"] == "act" or player not in self._leavers:
                yield f"the move in record {move['seq']} is not signed"
