"""Every answer of a run, held against the books."""

import hashlib
import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from tests.faults.checker.books import Books, digest_of
from tests.faults.checker.findings import Broken, Promise
from tests.faults.checker.journal import MATCH_ID, Exchange, Journal
from tests.faults.checker.secrecy import words_in
from tests.faults.checker.tournaments import Tournament

WEBHOOK = "webhook"
NOTICE = "notice"

_HEX_32_BYTES = re.compile(r"[0-9a-f]{64}")
_LOBBY = re.compile(rf"/v1/(queue|challenges|me$|.*/rematch)|{NOTICE}")
_ENTRY = re.compile(r"/v1/tournaments/(\w+)/entry")
# The routes that only a reference or an Idempotency-Key makes safe to repeat, and their leaves.
_DEEDS = {
    "/v1/operator/grants": "operator grant",
    "/v1/operator/credits": "credit",
    "/v1/operator/debits": "debit",
    "/v1/games/trio/exchange": "exchange",
}


class Answers:
    def __init__(
        self, books: Books, tournaments: dict[str, Tournament], battler_cards: set[str]
    ) -> None:
        self.matches_by_reference: dict[str, str] = {}
        self._books = books
        self._tournaments = tournaments
        self._battler_cards = battler_cards
        self._signed_up: dict[str | None, str] = {}
        self._played_again: set[tuple[str, str]] = set()
        self._delivered: set[str] = set()
        # For each player and deed: whether each key was acknowledged, or only perhaps applied.
        self._keys: defaultdict[tuple[str, str], dict[str | None, bool]] = defaultdict(dict)

    def judge(self, journal: Journal) -> Iterator[Broken]:
        for each in journal:
            subject = each.match_id or each.who
            for promise, problems in (
                (Promise.DURABLE, self._lost(each)),
                (Promise.ONCE, self._delivery(each)),
                (Promise.ONCE, self._kept_seats(each)),
                (Promise.SECRET, self._leaks(each)),
                (Promise.LIVE, self._failures(each)),
            ):
                yield from (Broken(promise, subject, f"{what}: {each}") for what in problems)
        yield from self._deeds_miscounted()
        yield from self._left_out()

    def _lost(self, each: Exchange) -> Iterator[str]:
        books, answer = self._books, each.answer
        if each.path in _DEEDS and not each.refused:
            keys = self._keys[each.request.get("player_id", each.who), _DEEDS[each.path]]
            key = each.request.get("reference") or each.key
            keys[key] = keys.get(key) or each.ok
        if not each.ok:
            return
        for match_id in set(MATCH_ID.findall(each.text)):
            if match_id not in books.tickets:
                yield f"the log has no opening of {match_id}"
        if each.path in ("/v1/players", "/v1/login"):
            if (answer["id"], "battler") not in books.careers:
                yield "the log has no such player"
            if self._signed_up.setdefault(each.key, answer["id"]) != answer["id"]:
                yield "one sign-up made two players"
        elif each.method == "POST" and each.path.endswith(("/v1/matches", "/draws")):
            # While a match against the AI is open, a later ticket is answered with it.
            spent = books.tickets.get(answer["id"], {}).get(each.who)
            if spent is None or spent > each.request["ticket"]:
                yield f"by the log this spent ticket {spent}"
            if each.calm and spent == each.request["ticket"]:
                self._played_again.add((each.who, answer["game"]))
        elif each.path.endswith("/claim"):
            copy = answer["cards"][each.request["index"]]["copy"]
            if books.owners.get(copy) != each.who:
                yield "by the log the claimed copy is not this player's"
        elif each.path.endswith("/revocations") and not books.revoked.issuperset(answer["copies"]):
            yield "the log does not revoke these copies"
        elif entry := _ENTRY.fullmatch(each.path):
            held = self._tournaments[entry[1]]
            if each.who not in (held.withdrawn if each.method == "DELETE" else held.entered):
                yield "the log has no such entry or withdrawal"

    def _kept_seats(self, each: Exchange) -> Iterator[str]:
        it = each.answer
        if it.get("from") == "organiser" and it["match_id"] and not it.get("tournament_id"):
            if list(self._books.tickets.get(it["match_id"], ())) != it["invited"]:
                yield "its players are not in the seats that were kept for them"
            first = self.matches_by_reference.setdefault(it["reference"], it["match_id"])
            if first != it["match_id"]:
                yield f"this reference has bought {first} too"

    def _delivery(self, each: Exchange) -> Iterator[str]:
        if each.path == WEBHOOK and (note := each.answer["data"].get("receipt")):
            match_id = each.answer["data"]["match_id"]
            self._delivered.add(match_id)
            if self._books.receipts.get(match_id) != digest_of(note):
                yield "a webhook was sent a receipt that is not the log's"

    def _leaks(self, each: Exchange) -> Iterator[str]:
        if each.ok and each.path.endswith("/bundle"):
            return
        answer = each.answer
        for found in set(_HEX_32_BYTES.findall(each.text)):
            if hashlib.sha256(bytes.fromhex(found)).digest() in self._books.secrets:
                yield f"{found} is a seed or a chain key"
        # Only a player's own deck has any place in the lobby.
        if _LOBBY.match(each.path) and not each.match and answer.get("code") != "cards_not_owned":
            saved = answer.get("games", {}).get("battler", {}).get("saved_entry")
            others = words_in(each.text) - words_in(json.dumps([each.request, saved]))
            for card in sorted(others & self._battler_cards):
                yield f"the lobby named the card {card}"

    def _failures(self, each: Exchange) -> Iterator[str]:
        if each.status >= 500 and each.status != 503:
            yield "the service failed"

    def _deeds_miscounted(self) -> Iterator[Broken]:
        logged = Counter({it: n for it, n in self._books.deeds.items() if it[1] in _DEEDS.values()})
        for player, deed in logged.keys() | self._keys.keys():
            keys, count = self._keys[player, deed], logged[player, deed]
            if count < sum(keys.values()):
                yield Broken(Promise.DURABLE, player, f"an acknowledged {deed} is not in the log")
            elif count > len(keys):
                what = f"the log has {count} of {deed}, and {len(keys)} were asked for"
                yield Broken(Promise.CONSERVED, player, what)

    def _left_out(self) -> Iterator[Broken]:
        present = set(self._signed_up.values()) - self._books.gone
        for player, game in self._books.careers.keys() - self._played_again:
            if player in present:
                yield Broken(Promise.LIVE, player, f"could not start a match of {game} afterwards")
        if self._books.has_webhook:
            for match_id in self._books.receipts.keys() - self._delivered:
                yield Broken(Promise.ONCE, match_id, "its receipt never reached the webhook")
