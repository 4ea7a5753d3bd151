"""Checking a bundle against what the player saw and sent.

The audit shows that a bundle is a fair match. Only the player can tell that it is the match they
played, dealt from a seed that was fixed before the service had their entropy.
"""

import warnings
from collections import Counter
from collections.abc import Container, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from typing import Any, Literal

import msgspec
from msgspec import NODEFAULT
from msgspec.structs import replace

from flipledger.audit import bundles
from flipledger.audit.draws import Draw
from flipledger.audit.faults import Fault, first_difference
from flipledger.audit.leaves import DrawLeaf, ReceiptLeaf, VoidLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import ticket_for
from flipledger.audit.tlog.notes import BadNote, Verifier
from flipledger.audit.voids import VoidReceipt
from flipledger.client.decoding import to_json
from flipledger.client.documents import Draw as ShownDraw
from flipledger.client.documents import Match
from flipledger.client.errors import CheckFailed
from flipledger.client.profile import DrawOrder, Evidence, Join
from flipledger.client.signature_checks import check_signed_join, is_against_keeper, keys_of_seat
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.games import installed_games
from flipledger.engine.inputs import Act, Seating, Start
from flipledger.engine.pacing import at_once
from flipledger.engine.terms import Json, Options
from flipledger.events.records import GENESIS, Chain

Unchecked = Literal["key", "bundle", "replay", "join", "stakes", "entry", "options", "signer"]


@dataclass(frozen=True)
class Settlement:
    """How a match ended. `unchecked` names the checks that could not be made.

    docs/developers/clients.md says what each of them means, under "Checks". `is_signed` is true if
    your join and each of your moves are proven to be signed with keys that this client holds.
    """

    receipt: Receipt
    note: str
    bundle: Json | None
    key: str | None
    unchecked: frozenset[Unchecked]
    is_signed: bool = False


def check_match(
    document: Json,
    keys: list[Verifier],
    match: Match[Any],
    evidence: Evidence,
    own_keys: Container[str],
) -> set[Unchecked]:
    """Raise CheckFailed, or return the checks that could not be made. `keys[0]` signed it."""
    with _as_audit_failure():
        bundle, records, cards, secrets = bundles.unpack(document)
        _require("match", "the match", match.id, bundle.match)
        replay = None
        if _has_rules(match.game, match.rules_version):
            bundles.verify(document, keys)
            replay = Replay(match.id, cards, secrets).follow(records)
        else:
            _verify_without_rules(document, keys)
        start = msgspec.convert(bundle.records[0].input, Start)
        inputs = [record.input for record in bundle.records]
        acts = [msgspec.convert(given, Act) for given in inputs if given.get("type") == "act"]
    rules = replay.runner.rules if replay else None
    for name in ("game", "rules_version", "card_set"):
        _require("match", f"the {name}", getattr(match, name), getattr(start, name))
    join = evidence.join
    missed: set[Unchecked] = _check_join(join, start, match, rules) if join else {"join"}
    if join:
        check_signed_join(join, start, own_keys)
    with _as_audit_failure():
        if any(key not in own_keys for key in keys_of_seat(bundle, start, match.seat)):
            missed.add("signer")
    logged = {act.prompt: act.action for act in acts if act.seat == match.seat}
    kind = rules.action_type if rules else None
    for prompt, action in evidence.actions.items():
        sent, found = _with_defaults(kind, action), _with_defaults(kind, logged.get(prompt))
        _require("action", f"your answer to prompt {prompt}", sent, found)
    heads = {record.seq: record.hash for record in bundle.records}
    for seq, head in evidence.heads.items():
        _require("head", f"the head shown at record {seq}", head, heads.get(seq))
    if replay:
        _check_views(evidence.views, replay, match.seat)
    return missed if replay else missed | {"replay"}


def check_ending(note: str, key: str, match: Match[Any]) -> None:
    """Check that a receipt agrees with the last state of the match that was shown."""
    with _as_audit_failure():
        kind = VoidReceipt if match.status == "void" else Receipt
        receipt = kind.open(note, Verifier.parse(key))
    _require("match", "the match", match.id, receipt.match)
    _require("head", "the last head", match.head, receipt.head)
    if isinstance(receipt, Receipt):
        paid = {"ratings": receipt.ratings, "rewards": receipt.rewards}
        _require("result", "the result shown", match.result, to_json(receipt.result) | paid)


def check_draw(document: Json, keys: list[Verifier], shown: ShownDraw, order: DrawOrder) -> None:
    with _as_audit_failure():
        _require("draw", "the format", True, bundles.is_draw(document))
        bundle = msgspec.convert(document, bundles.DrawBundle)
        draw = Draw.open(bundle.receipt, keys[0])
        if _has_rules(draw.game, draw.rules_version):
            bundles.verify(document, keys)
        else:
            bundle.inclusion.check(DrawLeaf(draw.at_ms, bundle.receipt), keys[0], keys)
            rules = f"{draw.game!r} rules version {draw.rules_version}"
            warnings.warn(f"a draw's cards are unchecked: {rules} is not installed", stacklevel=1)
        opened = ticket_for(draw.ticket.counter, bytes.fromhex(draw.seed))
    _require("ticket", "the ticket shown before the draw", order.ticket, opened)
    _require("entropy", "your entropy", order.entropy, draw.entropy)
    _require("draw", "the price", order.price, draw.price)
    said = shown.id, shown.game, shown.offer, shown.player_id, [each.card for each in shown.cards]
    signed = draw.id, draw.game, draw.offer, draw.player, draw.cards
    _require("draw", "the draw shown", said, signed)


def _has_rules(game_id: str, version: int) -> bool:
    game = installed_games().get(game_id)
    return game is not None and any(rules.version == version for rules in game.versions)


def _check_join(
    join: Join, start: Start, match: Match[Any], rules: AnyRuleset | None
) -> set[Unchecked]:
    seats = {taken.player: number for number, taken in enumerate(start.seats)}
    _require("match", "your seat", match.seat, seats.get(join.player))
    taken = start.seats[seats[join.player]]
    _require("ticket", "the ticket shown before you joined", join.ticket, taken.ticket)
    _require("entropy", "your entropy", join.entropy, taken.entropy)
    asked = [(join.entry, join.options), *join.or_else]
    raised = []
    if is_against_keeper(start):
        # Any of the player's devices can take the Keeper's offer, and name the stakes.
        for entry, options in join.queued:
            unrated = options | {"rated": False}
            asked += [(entry, unrated), (entry, unrated | {"stakes": "friendly"})]
            raised.append((entry, unrated | {"stakes": "keeps"}))
    cases: list[tuple[Json | None, Json, set[Unchecked]]] = [(*it, set()) for it in asked]
    cases += [(*it, {"stakes"}) for it in raised]
    if join.follows_saved:
        # Any of the player's devices can save another entry while the join waits.
        cases += [(taken.entry, options, unchecked | {"entry"}) for _, options, unchecked in cases]
    is_alone = len(seats.keys() - {None}) == 1
    if rules is None and is_alone and (match.result is None or match.result.epilogue is not None):
        # A campaign may replace the game's own options, and only the rules know when.
        common = _restrict({"stakes": None, "rated": None}, join.options)
        cases.append((join.entry, common, {"options"}))
    for entry, options, unchecked in cases:
        with suppress(CheckFailed):
            _check_terms(replace(join, entry=entry, options=options), start, taken, rules)
            return unchecked
    # No case fits, so raise the error that says how the latest join differs.
    _check_terms(join, start, taken, rules)
    return set()


def _check_terms(join: Join, start: Start, taken: Seating, rules: AnyRuleset | None) -> None:
    if rules is None:
        # Only the rules know the defaults, so what the join left out goes unchecked.
        options = {"stakes": "friendly", "rated": False} | join.options
        _require("options", "your options", options, _restrict(options, start.options))
        # An empty list leaves the choice to the game.
        named = {field: value for field, value in (join.entry or {}).items() if value != []}
        _require("entry", "your entry", named, _restrict(named, taken.entry))
        return
    asked, dealt = (
        _with_defaults(rules.options_type, each) for each in (join.options, start.options)
    )
    if rules.campaign and isinstance(asked, rules.options_type) and rules.campaign.includes(asked):
        # A campaign replaces options that have their defaults, even if they were sent.
        asked = _without_defaults(join.options, rules.options_type)
        dealt = _restrict(asked, start.options)
    _require("options", "your options", asked, dealt)
    logged = _with_defaults(rules.entry_type, taken.entry)
    entry = (
        rules.default_entry()
        if join.entry is None
        else _with_defaults(rules.entry_type, join.entry)
    )
    if isinstance(entry, rules.entry_type) and not rules.is_complete(entry):
        # The service completed a partial entry from the collection, so check only the named part.
        entry = rules.complete(entry, Counter(rules.cards_in(logged)))
    _require("entry", "your entry", entry, logged)


def _check_views(views: dict[int, Any], replay: Replay, seat: int | None) -> None:
    def check(past: Replay) -> None:
        if past.seq in views:
            due = to_json(past.runner.view(seat))
            _require("view", f"the view at record {past.seq}", _restrict(due, views[past.seq]), due)

    at_once(replay.retrace_paced(1, max(views, default=0), check))


def _verify_without_rules(document: Json, keys: list[Verifier]) -> None:
    """The part of the audit that needs no game: the chain, the seeds, the receipt and the log."""
    bundle, records, _, secrets = bundles.unpack(document)
    head = GENESIS
    for seq, sealed in enumerate(records, 1):
        head = Chain(secrets.chain_key).link(head, sealed.body)
        if (seq, head) != (sealed.seq, sealed.hash):
            raise Fault.in_record(seq, "hash", "it does not follow from the record before")
    note, key = bundle.receipt or "", keys[0]
    receipt = (VoidReceipt if note.startswith(VoidReceipt.title) else Receipt).open(note, key)
    if not bundle.records or receipt.head != head.hex() or bundle.inclusion is None:
        raise Fault("receipt", "it is not that of these records, or has no place in the log")
    if isinstance(receipt, Receipt):
        bundle.inclusion.check(ReceiptLeaf(receipt.settled_ms, note), key, keys)
    else:
        bundle.inclusion.check(VoidLeaf(receipt.at_ms, note), key, keys)
    seats = msgspec.convert(bundle.records[0].input, Start).seats
    for taken, seed in zip(seats, secrets.seeds, strict=True):
        if taken.ticket and taken.ticket != ticket_for(taken.ticket.counter, seed or b""):
            raise Fault("secrets.seeds", f"none opens the ticket of {taken.player}")


@contextmanager
def _as_audit_failure() -> Iterator[None]:
    try:
        yield
    except (Fault, BadNote, ValueError) as fault:
        raise CheckFailed("audit", str(fault)) from None


def _require(check: str, what: str, expected: object, found: object) -> None:
    if difference := first_difference(to_json(expected), to_json(found)):
        where, problem = difference
        place = f" at {where}" if where else ""
        raise CheckFailed(check, f"the proof differs from {what}{place}: {problem}")


def _with_defaults(kind: Any, value: object) -> Any:
    """The value with its defaults filled in, or unchanged if it does not convert to `kind`."""
    try:
        return value if kind is None else msgspec.convert(value, kind)
    except msgspec.ValidationError:
        return value


def _without_defaults(options: Json, kind: type[Options]) -> Json:
    """Drop the game's own options that have their defaults. `stakes` and `rated` always stay."""
    own = [it for it in msgspec.structs.fields(kind) if it.name not in Options.__struct_fields__]
    usual = [(it.encode_name, to_json(it.default)) for it in own if it.default is not NODEFAULT]
    return dict(item for item in options.items() if item not in usual)


def as_saved(sent: Json | None, saved: Json | None) -> Json | None:
    """The service's copy of an entry if it only fills in defaults, and otherwise the one sent."""
    return saved if _restrict(sent, saved) == sent else sent


def _restrict(model: Any, value: Any) -> Any:
    """A JSON value with only the fields that `model` has, at every depth."""
    if isinstance(model, dict) and isinstance(value, dict):
        return {key: _restrict(model[key], item) for key, item in value.items() if key in model}
    if isinstance(model, list) and isinstance(value, list) and len(model) == len(value):
        return list(map(_restrict, model, value))
    return value
