"""The table from one seat. Its size does not depend on how long play has gone on."""

from flipledger.engine.singularity.index import Card
from flipledger.engine.singularity.legal import Legal, legal_for
from flipledger.engine.singularity.pieces import Attack, Block, Choice, Finish, LastMove
from flipledger.engine.singularity.play import knowledge
from flipledger.engine.singularity.play.table import Player, Table
from flipledger.engine.singularity.play.turns import prompt_of
from flipledger.engine.singularity.vocabulary import Distortion, Element, Mood, Showing
from flipledger.engine.terms import Data, PerSeat, Seat

_NOTHING = Legal()


class SeatView(Data, frozen=True):
    """A wizard at the table.

    It holds `cards` cards and is crushed at `hand_limit`. `known` are those that the viewer has
    seen there, and `warning` marks a wizard on one card. `skips` are turns still to be missed.
    In a free for all each seat is its own `side`.
    """

    wizard: str
    side: int
    life: int
    full_life: int
    cards: int
    hand_limit: int
    known: tuple[Card, ...]
    warning: bool
    meter: int
    shields: int
    skips: int
    hidden: bool
    free_counters: int
    skills: tuple[str, ...]
    cores: tuple[str, ...]
    consumables: tuple[str, ...]
    archmage: bool
    out: bool
    mood: Mood


class Centre(Data, frozen=True):
    """The singularity, which holds `count` cards.

    `buildup` is from 0 to 5, and its `strength` from 0, no charge, to 4, a nuke. It is a `wall` if
    it is a charge of ground, metal or psychic. While `distorting`, Aether will change the next
    cast; `distorted` is what it made of the last.
    """

    count: int
    top: Card
    element: Element
    buildup: int
    strength: int
    wall: bool
    distorting: bool
    distorted: Distortion | None


class View(Data, frozen=True):
    """A card is its id in the catalogue and then its elements: `twin_3:water+plant`, or `prism`.

    `hand` is the viewer's, and null for a spectator. `showing` is the face in play. `direction` is
    1 up the seats or -1 down. `to_move` has the turn, has `drawn` cards in it, may have `invoked`
    a power, and may be behind a `block`. `attack` is the one to be answered, and `choice` the card
    to be picked. `seed` is null until the table ends. Before the deal `round` is 0, with no seats
    and no singularity.
    """

    elements: tuple[Element, ...]
    round: int = 0
    seats: PerSeat[SeatView] = ()
    singularity: Centre | None = None
    hand: tuple[Card, ...] | None = None
    showing: Showing = "light"
    direction: int = 1
    lure: Seat | None = None
    hands_open: bool = False
    to_move: Seat | None = None
    drawn: int = 0
    invoked: bool = False
    block: Block | None = None
    attack: Attack | None = None
    choice: Choice | None = None
    last_move: LastMove | None = None
    last_finish: Finish | None = None
    seed: str | None = None
    legal: Legal = _NOTHING


def view_of(table: Table, seat: Seat | None) -> View:
    viewer = None if seat is None else table.players[seat]
    prompt = None if table.ending else prompt_of(table)
    hands_open, legal = knowledge.hands_are_open(table), _NOTHING
    if viewer and prompt and prompt.seat == seat:
        legal = legal_for(table, viewer, prompt.kind)
    return View(
        elements=table.elements,
        round=table.round,
        seats=tuple([_seat_view(table, it, viewer, hands_open) for it in table.players]),
        singularity=_centre(table),
        hand=None if viewer is None else tuple(viewer.hand),
        showing=table.showing,
        direction=table.direction,
        lure=table.lure,
        hands_open=hands_open,
        to_move=table.turn.seat if prompt else None,
        drawn=table.turn.drawn,
        invoked=table.turn.invoked,
        block=table.turn.block if prompt and not table.turn.over else None,
        attack=table.attacks[0] if prompt and prompt.kind == "answer" else None,
        choice=table.choices[0] if prompt and prompt.kind == "pick" else None,
        last_move=table.last_move,
        last_finish=table.last_finish,
        seed=None if prompt else table.seed.hex(),
        legal=legal,
    )


def _centre(table: Table) -> Centre:
    strength = max(0, table.buildup - 1)
    return Centre(
        count=table.count,
        top=table.top,
        element=table.element,
        buildup=table.buildup,
        strength=strength,
        wall=strength > 0 and table.element in table.index.walls,
        distorting=table.distorting,
        distorted=table.distorted,
    )


def _seat_view(table: Table, player: Player, viewer: Player | None, hands_open: bool) -> SeatView:
    known: list[Card] = []
    if viewer is not None and viewer is not player:
        known = player.hand if hands_open else viewer.known[player.seat]
    return SeatView(
        wizard=player.wizard,
        side=player.side,
        life=player.life,
        full_life=player.full_life,
        cards=len(player.hand),
        hand_limit=player.hand_limit,
        known=tuple(sorted(known)) if known else (),
        warning=len(player.hand) == 1,
        meter=player.meter,
        shields=player.shields,
        skips=player.skips,
        hidden=player.hidden,
        free_counters=player.free_counters,
        skills=player.skills,
        cores=player.cores,
        consumables=tuple(player.consumables),
        archmage=player.seat == table.options.archmage,
        out=player.fell > 0,
        mood=player.mood,
    )
