"""The web table follows singularity's events between views, and must keep up with the engine."""

import msgspec

from flipledger.engine.chance import Stream
from flipledger.engine.singularity import GAME
from flipledger.engine.singularity.play.seating import set_table
from tests.support.singularity import INDEX, RULES, play

TABLES = 24
SEAT = ("life", "cards", "meter", "shields", "skips", "hidden", "out", "mood", "warning")
CENTRE = ("count", "top", "element", "buildup", "strength", "wall")

# From the deal on, each move that is followed wrongly or told with a gap.
FAULTS = """async (text) => {
    const { beforeTheDeal, follow } = await import("/app/games/singularity/follow.js");
    const { elementAfter } = await import("/app/games/singularity/catalogue.js");
    const { movesOf, steps } = await import("/app/games/singularity/moves.js");
    const { loadCards } = await import("/app/shell/games.js");
    const { render } = await import("/app/shell/view.js");
    const { match, moves } = JSON.parse(text);
    const [cards, faults] = [await loadCards("singularity"), []];
    let view = beforeTheDeal(match.view, match.options, cards);
    for (const { events, due } of moves) {
        for (const { says } of movesOf(events, { match, cards, showing: view.showing })) {
            const line = document.createElement("p");
            render(says, line);
            if (/undefined|NaN|object| [.,]/.test(line.textContent)) faults.push(line.textContent);
        }
        view = follow(view, events, { cards, viewer: match.seat });
        const [cast, built] = ["cast", "built"].map((it) => events.find(({ type }) => type === it));
        if (cast && elementAfter(cards, cast.element, cast.cards.slice(1)) !== built.element) {
            faults.push(`the set does not end as ${built.element}`);
        }
        const followed = { ...view, hand: view.hand && view.hand.toSorted() };
        for (const [path, value] of Object.entries(due)) {
            const found = path.split(".").reduce((it, key) => it[key], followed);
            if (String(found) !== String(value)) faults.push(`${path} is ${found}, not ${value}`);
        }
        if (faults.length > 0) return [...faults, events];
    }
    const frames = [{ events: moves.flatMap(({ events }) => events), view: match.view }];
    let counted;
    for (const { finish, view, finishShowing } of steps(frames, { match, cards })) {
        if (finish) counted = view.showing;
        if (finishShowing !== counted) return [`a replay shows a ${counted} finish turned over`];
    }
    return faults;
}"""


def facts_of(view):
    facts = {f"singularity.{it}": getattr(view.singularity, it) for it in CENTRE}
    for at, seat in enumerate(view.seats):
        facts |= {f"seats.{at}.{it}": getattr(seat, it) for it in SEAT}
    facts |= {it: getattr(view, it) for it in ("round", "showing", "direction", "lure")}
    # No event says that a turn has begun, which ends smoke and a lure, until its wizard acts.
    facts.pop(f"seats.{view.to_move}.hidden", None)
    if view.lure is None:
        del facts["lure"]
    return facts | {"hand": None if view.hand is None else sorted(view.hand)}


def table_seen_by(viewer, number):
    options = RULES.random_options(Stream(b"web", str(number)))
    played = play(number, options)
    table = set_table(INDEX, options, [None] * options.seats, played.table.seed)

    def move(events):
        seen = [it.seen_by(viewer) for it in events]
        return {"events": seen, "due": facts_of(RULES.view(table, viewer))}

    moves, table.events = [move(table.events)], []
    moves += [move(RULES.apply(table, it.seat, action, None)) for it, _, action in played.moves]
    seats = [{"kind": "ai"}] * options.seats
    match = {"seat": viewer, "seats": seats, "options": options, "view": RULES.view(table, viewer)}
    return {"match": match, "moves": moves}


async def test_every_move_is_followed_and_told_for_a_seat_and_for_a_spectator(visit):
    page, met = (await visit("/rules")).page, set()
    for number in range(TABLES):
        table = table_seen_by(0 if number % 3 else None, number)
        assert await page.evaluate(FAULTS, msgspec.json.encode(table).decode()) == [], number
        met.update(it["type"] for move in table["moves"] for it in move["events"])
    assert met == {it.__struct_config__.tag for it in GAME.event_types()}
