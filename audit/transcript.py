"""A bundle as lines for people to read. Records that fail the replay are left out."""

import re
import textwrap
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from flipledger.audit.bundles import cards_in, is_draw, replay_steps, verify
from flipledger.audit.draws import Draw
from flipledger.audit.faults import Fault, RulesMissing
from flipledger.audit.ratings import RatingChange
from flipledger.audit.receipts import Payout, Receipt
from flipledger.audit.tlog.notes import Verifier
from flipledger.audit.voids import VoidReceipt
from flipledger.engine.games import Game, find_game
from flipledger.engine.inputs import Start
from flipledger.engine.narration import Narrator, card_names, seconds, spelled
from flipledger.engine.runner import Runner
from flipledger.engine.terms import Json, as_json
from flipledger.events.records import Record

WIDTH = 100

_WHY_NOT = {
    "against_house": "the house had a seat",
    "unrated": "the match was not a rated one",
    "auto_played": "the Keeper played for the winner",
    "options": "the game does not rate these options",
    "daily_limit": "the day's limit was reached",
    "gain_limit": "a player had reached the day's limit of points from chosen rivals",
    "same_rival": "this rival had already earned them one that day",
}


class Transcript(NamedTuple):
    """The lines hold a stranger's text, which is not yet safe for a terminal."""

    lines: list[str]
    fault: Fault | None


def transcribe(document: Json, trusted: Sequence[Verifier] = ()) -> Transcript:
    """Narrate a parsed bundle up to its first fault. Raises RulesMissing without its rules."""
    receipt, fault = None, None
    try:
        receipt = verify(document, trusted, any_signer=True).receipt
    except RulesMissing:
        raise
    except Fault as found:
        fault = found
    if isinstance(receipt, Draw):
        return Transcript(list(_draw(receipt, document)), None)
    replayed = None if is_draw(document) else _replay(document, fault)
    return Transcript(list(_match(*replayed, receipt)) if replayed else [], fault)


def _replay(document: Json, fault: Fault | None) -> tuple[Runner, list[Record]] | None:
    """The records before the first bad one, if there are any."""
    # One record of the wrong shape would keep those before it from being unpacked.
    misshapen = fault and re.match(r"records\[(\d{1,9})\]", fault.where)
    if misshapen and isinstance(document.get("records"), list):
        document = document | {"records": document["records"][: int(misshapen[1])]}
    steps = [(replay.runner, replay.records[-1]) for replay in replay_steps(document)]
    return (steps[0][0], [record for _, record in steps]) if steps else None


def _match(
    runner: Runner, records: Sequence[Record], receipt: Receipt | VoidReceipt | None
) -> Iterator[str]:
    start, dealt_ms = runner.start, records[0].at_ms
    game = find_game(start.game)
    narrator = game.narrator(runner.rules, runner.options, _names(game, start))
    yield f"{start.game} match {start.match}, dealt {_date(dealt_ms)}"
    yield from _section("Terms", _terms(runner))
    yield from _section("Seats", _seats(start, narrator))
    yield from ("", "Record      Time")
    for record in records:
        yield from _entry(record, dealt_ms, _sentences(record, start, narrator))
    if isinstance(receipt, VoidReceipt):
        yield from _section("Result", [f"Void, and nothing moves. Reason: {receipt.reason}"])
    elif receipt:
        yield from _settlement(receipt, narrator)


def _names(game: Game, start: Start) -> list[str]:
    house = {"ai": game.ai_name, "keeper": "The Keeper"}
    names = [house.get(taken.kind, f"Seat {seat}") for seat, taken in enumerate(start.seats)]
    return [
        f"{name} (seat {seat})" if names.count(name) > 1 else name
        for seat, name in enumerate(names)
    ]


def _terms(runner: Runner) -> list[str]:
    start = runner.start
    options = ", ".join(f"{name} {_word(each)}" for name, each in as_json(runner.options).items())
    clocks = ", ".join(f"{name} {seconds(ms)}" for name, ms in start.clocks_ms.items())
    return [
        f"Rules: version {start.rules_version}, card set {start.card_set}",
        f"Options: {options}",
        f"Clocks: {clocks or 'none'}",
    ]


def _seats(start: Start, narrator: Narrator) -> list[str]:
    lines = []
    for seat, taken in enumerate(start.seats):
        who = f"player {taken.player}" if taken.player else f"{narrator.names[seat]}, for the house"
        staked = narrator.cards(copy.card for copy in taken.staked)
        lines.append(f"Seat {seat}: {who}{f', staking {staked}' if staked else ''}")
    return lines


def _sentences(record: Record, start: Start, narrator: Narrator) -> list[str]:
    sentences = []
    for event in record.events:
        lines = narrator.tell(event) or [narrator.spell_out(event)]
        is_players = event.seat is not None and start.seats[event.seat].player
        if is_players and event.by == "keeper" and lines[0]:
            lines = [f"[Keeper] {lines[0]}", *lines[1:]]
        sentences += lines
    if not record.events:
        fields = as_json(record.input)
        sentences.append(f"{fields.pop('type')} {spelled(fields)}")
    return sentences


def _entry(record: Record, dealt_ms: int, sentences: list[str]) -> Iterator[str]:
    minutes, ms = divmod(record.at_ms - dealt_ms, 60_000)
    margin = f"{record.seq:>6} {minutes:>4}:{ms // 1000:02}.{ms % 1000 // 100}  "
    for sentence in sentences:
        yield from _wrapped(margin, sentence) or [""]
        if sentence:
            margin = " " * len(margin)


def _settlement(receipt: Receipt, narrator: Narrator) -> Iterator[str]:
    result, names = receipt.result, narrator.names
    summary = [narrator.verdict(result.winners, result.reason)]
    for name, place, tallies in zip(names, result.places, result.tallies, strict=True):
        counts = "".join(f", {_word(what)} {count}" for what, count in tallies.items())
        summary.append(f"{name}: place {place}{counts}")
    yield from _section("Result", [*summary, f"Settled {_date(receipt.settled_ms)}."])
    transfers = [
        f"{narrator.card(each.card)} goes from {names[each.from_]} to {names[each.to]} "
        f"(flip {each.flip}, copy {each.copy})."
        for each in result.transfers
    ]
    yield from _section("Transfers", transfers or ["No card changes hands."])
    players = [change for change in receipt.ratings if receipt.players[change.seat]]
    yield from _section("Ratings", [f"{names[each.seat]}: {_rating(each)}" for each in players])
    if rewards := [f"{names[each.seat]}: {_payout(each)}" for each in receipt.rewards]:
        yield from _section("Rewards", rewards)


def _rating(change: RatingChange) -> str:
    if change.why_not:
        return f"stays at {change.before}, because {_WHY_NOT[change.why_not]}."
    gain = (change.after or 0) - (change.before or 0)
    return f"{change.before} to {change.after} ({gain:+})."


def _payout(payout: Payout) -> str:
    if payout.why_not:
        return f"no {payout.currency}, because {_WHY_NOT[payout.why_not]}."
    return f"{payout.currency} +{payout.amount}."


def _draw(draw: Draw, document: Json) -> Iterator[str]:
    cards = cards_in(document["card_set"]).pinned_rules(draw.game, draw.rules_version).cards
    names = card_names(cards)
    rarities = {card.id: card.rarity for card in cards.cards}
    price = f"for {draw.price.amount} {draw.price.currency}" if draw.price else "free"
    yield f"{draw.game} draw {draw.id}, made {_date(draw.at_ms)}"
    terms = [
        f"Rules: version {draw.rules_version}, card set {draw.card_set}",
        f"Offer: {draw.offer}, {price}",
        f"Player: {draw.player}",
        f"Ticket {draw.ticket.counter}: seed {draw.seed}",
        f"Entropy: {draw.entropy or 'none'}",
    ]
    yield from _section("Terms", terms)
    drawn = [
        f"{names.get(copy.card, copy.card)}, {rarities[copy.card]} (copy {copy.id})"
        for copy in draw.copies
    ]
    yield from _section("Cards", drawn)


def _section(title: str, lines: Sequence[str]) -> Iterator[str]:
    yield from ("", title)
    for line in lines:
        yield from _wrapped("  ", line)


def _wrapped(margin: str, text: str) -> list[str]:
    return textwrap.wrap(
        text,
        WIDTH,
        initial_indent=margin,
        subsequent_indent=" " * (len(margin) + 4),
        break_long_words=False,
        break_on_hyphens=False,
    )


def _word(value: object) -> str:
    if isinstance(value, bool):
        return "yes" if value else "no"
    return value.replace("_", " ") if isinstance(value, str) else spelled(value)


def _date(at_ms: int) -> str:
    try:
        moment = datetime(1970, 1, 1, tzinfo=UTC) + timedelta(milliseconds=at_ms)
    except OverflowError:
        return f"at {at_ms} ms"
    return f"{moment:%Y-%m-%d %H:%M:%S} UTC"
