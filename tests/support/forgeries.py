"""What an operator with the chain key and the signing key might do to a signed seat."""

from functools import cached_property

from tests.support.player_keys import Key
from tests.support.signed_bundles import Signing, key_leaf


class Forgery(Signing):
    """The players go on signing whatever history they are shown, so a forgery has just one flaw.

    `why` is in the JavaScript verifier's complaint. One that `needs_rules` is caught only by a
    replay, and one that is not `possible` finds nothing to forge in this match.
    """

    why, needs_rules, possible = "", False, True


class OfAMove(Forgery):
    kind, why = "act", "the signature does not fit this"

    @cached_property
    def target(self):
        """The victim's last move of that kind."""
        wanted = {"type": self.kind, "seat": self.victim}.items()
        return next((it for it in self.records[::-1] if wanted <= it["input"].items()), None)

    @property
    def possible(self):
        return self.target is not None

    def move(self, record):
        if record is not self.target:
            return super().move(record)
        return self.forge(record)

    def really_signed(self, **fields):
        return self.sign(self.target, self.key_of(self.victim), **fields)


class ForgedMove(OfAMove):
    def forge(self, record):
        return self.sign(record, Key()) | {"key": self.key_of(self.victim).public}


class ForgedHandOver(ForgedMove):
    kind = "hand_over"


class AlteredMove(OfAMove):
    def forge(self, record):
        return self.really_signed(action={"type": "a better move"})


class MoveOfAnotherPrompt(OfAMove):
    def forge(self, record):
        return self.really_signed(prompt=record["input"]["prompt"] - 1)


class MoveOfAnotherMatch(OfAMove):
    def forge(self, record):
        return self.really_signed(match="another")


class MoveOfAnotherHistory(OfAMove):
    def forge(self, record):
        return self.really_signed(head="ab" * 32)


class MoveSignedBeforeItsPrompt(OfAMove):
    why, needs_rules = "was not yet open", True

    @property
    def possible(self):
        return self.target and self.opened_in[self.target["input"]["prompt"]] > 1

    def forge(self, record):
        return self.really_signed(seq=self.opened_in[record["input"]["prompt"]] - 1)


class MoveSignedBeforeTheLastOne(OfAMove):
    why = "was not yet open"

    @property
    def possible(self):
        inputs = [it["input"] for it in self.records]
        return sum(it["type"] == "act" and it["seat"] == self.victim for it in inputs) > 1

    def forge(self, record):
        return self.really_signed(seq=1)


class MoveSignedAfterItself(OfAMove):
    why = "not an earlier record"

    def forge(self, record):
        return self.really_signed(seq=record["seq"])


class StrippedMove(OfAMove):
    why = "the seat is signed, and this move is not"

    def forge(self, record):
        return None


class HandOverWithNoErasure(StrippedMove):
    kind, why = "hand_over", "no leaf erases"


class KeyWithNoLeaf(OfAMove):
    why = "no leaf gives this key"

    def forge(self, record):
        return self.sign(record, Key())


class AnotherPlayersKey(KeyWithNoLeaf):
    def forge(self, record):
        key = Key()
        self.used[key] = self.rival or "accomplice"
        return self.sign(record, key)


class StrippedJoin(OfAMove):
    """The seat's moves keep their signatures, and so do the other seats."""

    why = "the seat is not signed"

    @property
    def possible(self):
        return self.target and len(self.signers) > 1

    def join(self, seat):
        return None if seat == self.victim else super().join(seat)

    def forge(self, record):
        return self.really_signed()


def _altered_join(name, **fields):
    """The victim signed these fields, and the record has others."""

    def join(self, seat):
        return Signing.join(self, seat, **fields if seat == self.victim else {})

    return type(name, (Forgery,), {"join": join, "why": "the signature does not fit this join"})


class OfTerms(Forgery):
    """The signature is real, but for a match that is not this one."""

    def terms(self, seat):
        terms = super().terms(seat)
        return terms | self.instead(terms) if seat == self.victim else terms


class ExpiredJoin(OfTerms):
    why = "had expired"

    def instead(self, terms):
        return {"expires_ms": self.records[0]["at_ms"]}


class OtherStakes(OfTerms):
    why = '"keeps"'

    def instead(self, terms):
        options = dict(terms["options"])
        was_keeps = options.pop("stakes", None) == "keeps"
        return {"options": options if was_keeps else options | {"stakes": "keeps"}}


class OtherOption(OfTerms):
    why = '"another"'

    @cached_property
    def possible(self):
        return sorted(self.start["options"].keys() - {"stakes", "rated"})

    def instead(self, terms):
        return {"options": terms["options"] | {self.chance.choice(self.possible): "another"}}


class OtherDeck(OfTerms):
    why, needs_rules = "expected", True

    @property
    def possible(self):
        return self.start["game"] == "battler"

    def instead(self, terms):
        deck = self.seats[self.victim]["entry"]["deck"]
        is_starter = deck == self.bundle["card_set"]["starter_deck"]
        return {"entry": {"deck": deck[::-1]} if is_starter else None}


class AnotherRival(OfTerms):
    why = "did not agree to meet"

    def instead(self, terms):
        if self.rival:
            return {"against": self.chance.choice([["a friend"], [], "ai", "keeper"])}
        people = ["anyone", ["a friend"]]
        if terms["against"] == "keeper":
            return {"against": self.chance.choice(["ai", *people])}
        is_keeps = self.start["options"].get("stakes") == "keeps"
        return {"against": self.chance.choice(["keeper", *people * is_keeps])}


class TooManyRivals(OfTerms):
    why = "at most 64"

    def instead(self, terms):
        return {"against": [it["player"] for it in self.seats if "player" in it] * 65}


class KeyOfSmallOrder(Forgery):
    why = "small order"

    def key_of(self, seat):
        key = self.keys[seat][0]
        # This signature fits any message under this key.
        key.public, key.sign = "01" + "00" * 31, lambda *_, **__: "01" + "00" * 63
        self.keys[seat] = [key]
        return super().key_of(seat)


class SurplusKey(Forgery):
    why = "no record needs this leaf"

    def leaves(self):
        return [*super().leaves(), key_leaf(Key(), self.player)]


class SurplusErasure(SurplusKey):
    @property
    def possible(self):
        return all(it["input"]["type"] != "hand_over" for it in self.records)

    def leaves(self):
        return [*Signing.leaves(self), {"type": "erasure", "at_ms": 1, "player": self.player}]


class RepeatedLeaf(Forgery):
    why = "an earlier leaf says the same"

    def leaves(self):
        return super().leaves() * 2


class LeafThatItsKeyDidNotSign(Forgery):
    why = "the signature does not fit this player key"

    def leaves(self):
        key, player = next(iter(self.used.items()))
        return [key_leaf(key, player, signer=Key()), *super().leaves()[1:]]


class LeafWithAFieldMissing(Forgery):
    why = "found nothing"

    def leaves(self):
        leaves = super().leaves()
        del leaves[0][self.chance.choice(["at_ms", "endorsement", "ended"])]
        return leaves


class LeafOutsideTheLog(Forgery):
    why = "does not lead from the leaf to the log"

    def made(self):
        bundle = super().made()
        bundle["leaves"][0]["leaf"]["at_ms"] += 1
        return bundle


class LeavesOutOfOrder(Forgery):
    why = "out of order"

    @property
    def possible(self):
        return len(self.signers) > 1

    def made(self):
        bundle = super().made()
        bundle["leaves"].reverse()
        return bundle


class FirstFormat(Forgery):
    why = "flipledger-bundle/2"

    def made(self):
        bundle = super().made()
        del bundle["leaves"]
        return bundle | {"format": "flipledger-bundle/1"}


class ReceiptThatHidesASignedSeat(Forgery):
    why = "expected true, found false"

    @property
    def possible(self):
        return self.records[-1]["input"]["type"] != "void"

    def receipt(self, said):
        super().receipt(said)
        said["signed"][self.victim] = False


FORGERIES = [
    ForgedMove,
    ForgedHandOver,
    AlteredMove,
    MoveOfAnotherPrompt,
    MoveOfAnotherMatch,
    MoveOfAnotherHistory,
    MoveSignedBeforeItsPrompt,
    MoveSignedBeforeTheLastOne,
    MoveSignedAfterItself,
    StrippedMove,
    StrippedJoin,
    HandOverWithNoErasure,
    KeyWithNoLeaf,
    AnotherPlayersKey,
    _altered_join("JoinWithOtherEntropy", entropy="0ff1ce"),
    _altered_join("JoinOfAnotherTicket", ticket=1000),
    _altered_join("JoinOfAnotherSeed", commitment="ab" * 32),
    _altered_join("JoinOfAnotherGame", game="another"),
    _altered_join("JoinWithOtherOptions", options={"stakes": "none"}),
    _altered_join("JoinWithOtherRivals", against=["a friend"]),
    ExpiredJoin,
    OtherStakes,
    OtherOption,
    OtherDeck,
    AnotherRival,
    TooManyRivals,
    KeyOfSmallOrder,
    SurplusKey,
    SurplusErasure,
    RepeatedLeaf,
    LeafThatItsKeyDidNotSign,
    LeafWithAFieldMissing,
    LeafOutsideTheLog,
    LeavesOutOfOrder,
    FirstFormat,
    ReceiptThatHidesASignedSeat,
]
