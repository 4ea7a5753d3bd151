"""Bundles of signed play, made from unsigned ones as docs/auditors/formats.md says."""

import json
from functools import lru_cache
from random import Random

import msgspec

from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.replay import Replay
from flipledger.engine.inputs import Input
from flipledger.events.canonical import canonical
from flipledger.events.records import GENESIS, Chain, Secrets
from tests.support.bundles import resign
from tests.support.player_keys import Key


class Signing:
    """Players sign a match as it goes, with two keys each. The first, `victim`, always signs."""

    def __init__(self, bundle, seed=0):
        text = json.dumps(bundle)
        self.bundle, self.chance = json.loads(text), Random(f"sign {seed}")
        self.records = self.bundle["records"]
        self.start = self.records[0]["input"]
        self.seats = self.start["seats"]
        people = [seat for seat, it in enumerate(self.seats) if it["kind"] == "human"]
        self.victim = people[0]
        self.player = self.seats[self.victim]["player"]
        self.rival = self.seats[people[-1]]["player"] if people[1:] else None
        self.signers = [it for it in people if it == self.victim or self.chance.random() < 0.7]
        self.keys = {seat: [Key(), Key()] for seat in people}
        self.opened_in = _prompts_opened(text)
        self.used, self.erased = {}, []

    def made(self):
        for seat in self.signers:
            if signed := self.join(seat):
                self.seats[seat]["signed"] = signed
        head, chain_key = GENESIS, bytes.fromhex(self.bundle["secrets"]["chain_key"])
        for record in self.records:
            move = record["input"]
            is_due = move["type"] in ("act", "hand_over") and move["seat"] in self.signers
            if is_due and (signed := self.move(record)):
                move["signed"] = signed
            del record["hash"]
            head = Chain(chain_key).link(head, canonical(record))
            record["hash"] = head.hex()
        self.bundle["format"] = "flipledger-bundle/2"
        self.bundle["leaves"] = [{"leaf": it} for it in self.leaves()]
        self.bundle["receipt"] = self.bundle["receipt"].replace("receipt v1", "receipt v2")
        return resign(self.bundle, self.receipt)

    def key_of(self, seat):
        key = self.chance.choice(self.keys[seat])
        self.used[key] = self.seats[seat]["player"]
        return key

    def terms(self, seat):
        options, entry = self.start["options"], self.seats[seat]["entry"]
        # Trio's `fillers` are chosen for the player, after the join.
        entry = {name: it for name, it in entry.items() if name != "fillers"}
        others = [it for at, it in enumerate(self.seats) if at != seat]
        rivals = [it["player"] for it in others if "player" in it]
        usual = {"stakes": "friendly", "mode": "first_to_four", "rated": False}
        if self.chance.random() < 0.5:
            options = {name: it for name, it in options.items() if (name, it) not in usual.items()}
        elif self.start["game"] == "battler":
            options = usual | options
        is_starter = entry == {"deck": self.bundle["card_set"]["starter_deck"]}
        wide = self.chance.choice(["anyone", rivals, ["somebody", *rivals]])
        return {
            "against": wide if rivals else others[0]["kind"],
            "expires_ms": self.records[0]["at_ms"] + self.chance.choice([1, 120_000]),
            "entry": None if is_starter and self.chance.random() < 0.5 else entry,
            "options": options,
        }

    def join(self, seat, **changes):
        seating, terms, key = self.seats[seat], self.terms(seat), self.key_of(seat)
        fields = terms | {
            "commitment": seating["ticket"]["commitment"],
            "entropy": seating.get("entropy", ""),
            "game": self.start["game"],
            "player": seating["player"],
            "ticket": seating["ticket"]["counter"],
        }
        return terms | {"key": key.public, "signature": key.sign("join", **fields | changes)}

    def move(self, record):
        seat = record["input"]["seat"]
        if record["input"]["type"] == "hand_over" and self.chance.random() < 0.3:
            self.erased.append(self.seats[seat]["player"])
            return None
        return self.sign(record, self.key_of(seat))

    def sign(self, record, key, seq=None, **changes):
        move = record["input"]
        earliest = self.opened_in.get(move.get("prompt"), 1)
        seq = seq or self.chance.choice([earliest, record["seq"] - 1])
        fields = {"head": self.records[seq - 1]["hash"], "match": self.start["match"], "seq": seq}
        fields |= {name: move[name] for name in ("action", "prompt") if name in move}
        signature = key.sign(move["type"], **fields | changes)
        return {"key": key.public, "seq": seq, "signature": signature}

    def leaves(self):
        erasures = [{"type": "erasure", "at_ms": 900, "player": it} for it in self.erased]
        return [key_leaf(key, player) for key, player in self.used.items()] + erasures

    def receipt(self, said):
        if "result" in said:
            said["signed"] = ["signed" in it for it in self.seats]


def key_leaf(key, player, signer=None):
    fields = {"key": key.public, "player": player}
    signature = (signer or key).sign("player_key", **fields)
    return fields | {
        "type": "player_key",
        "at_ms": 500,
        "signature": signature,
        "endorsement": None,
        "ended": [],
    }


@lru_cache(maxsize=64)
def _prompts_opened(text):
    """By prompt, the number of the record that opened it."""
    bundle = json.loads(text)
    chain_key, seeds = bundle["secrets"]["chain_key"], bundle["secrets"]["seeds"]
    secrets = Secrets(bytes.fromhex(chain_key), [it and bytes.fromhex(it) for it in seeds])
    replay = Replay(bundle["match"], PublishedSet(canonical(bundle["card_set"])), secrets)
    opened = {}
    for record in bundle["records"]:
        replay.write(msgspec.json.decode(json.dumps(record["input"]), type=Input), record["at_ms"])
        for asked in replay.runner.prompts.open.values():
            opened.setdefault(asked.id, record["seq"])
    return opened
