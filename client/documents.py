"""What the service answers. The service writes these types, and the client reads them.

The client drops fields that a later release adds. The docstrings are also the API's reference.
"""

from typing import Annotated, Generic, Literal, TypeVar

from msgspec import Struct, field

from flipledger.audit.ratings import RatingChange
from flipledger.audit.receipts import Payout
from flipledger.client.shapes import VIEW, VIEW_OR_NULL, GameEntry, GameEvent, GameOptions, one_of
from flipledger.engine.inputs import Ticket
from flipledger.engine.narrowing import NextField
from flipledger.engine.option_fields import OptionField
from flipledger.engine.outcome import Luck, Transfer
from flipledger.engine.scenes import Line, Menu, Panel
from flipledger.engine.shop import Exchange, Money, Offer
from flipledger.engine.terms import Json, SeatKind
from flipledger.events.records import Origin, Status, Unrated

ChallengeStatus = Literal["open", "accepted", "declined", "cancelled", "expired"]
WhyUnrated = Annotated[str, one_of(Unrated)]
ActionT = TypeVar("ActionT")
ViewT = TypeVar("ViewT")

# Matches


class Seat(Struct, frozen=True):
    """`auto_played` once the Keeper has made a decision for the player.

    In a seat that is `signed`, each command and hand-over needs the player's signature.
    """

    player_id: str | None
    name: str
    tag: str | None
    kind: Annotated[str, one_of(SeatKind)]
    auto_played: bool
    away: bool
    handed_over: bool
    signed: bool


class Prompt(Struct, frozen=True):
    id: int
    seat: int
    kind: str
    deadline_ms: int | None


class Result(Struct, frozen=True, omit_defaults=True):
    """Nothing has moved, and `ratings` and `rewards` are null, until the match is settled."""

    winners: tuple[int, ...]
    places: tuple[int, ...]
    reason: str
    transfers: tuple[Transfer, ...]
    tallies: tuple[dict[str, int], ...]
    ratings: tuple[RatingChange, ...] | None
    rewards: tuple[Payout, ...] | None
    sides: tuple[int, ...] | None = None
    epilogue: Json | None = None


class Match(Struct, Generic[ViewT], frozen=True, omit_defaults=True):
    """`seat` is the caller's, or null for a spectator.

    `damage` is there only if the log cannot be replayed to its end, and says where it stops. All
    else then shows the match up to that place; if that is the first record, there is no `view`.
    `unrated` is there from the deal on if the match asks to be rated and a limit forbids it.
    `reference` is there, for its players and staff, if a backend seated them with one.
    """

    id: str
    game: str
    rules_version: int
    status: Annotated[str, one_of(Status)]
    seq: int
    head: str
    now_ms: int
    seat: int | None
    options: GameOptions
    card_set: str
    seats: list[Seat]
    clocks_ms: dict[str, int]
    prompts: list[Prompt]
    view: Annotated[ViewT, VIEW_OR_NULL]
    result: Result | None
    damage: str | None = None
    unrated: WhyUnrated | None = None
    reference: str | None = None


class Update(Struct, Generic[ViewT], frozen=True):
    """The events since the last update, up to record `seq`, and the match as it then was."""

    seq: int
    events: list[GameEvent]
    match: Match[ViewT]


class Frame(Struct, Generic[ViewT], frozen=True):
    """One record's events, and the view that they left."""

    seq: int
    at_ms: int
    events: list[GameEvent]
    view: Annotated[ViewT, VIEW]


class Replay(Struct, Generic[ViewT], frozen=True):
    """`match` is how it ended; `frames` are how it got there. Not every game has `luck`."""

    match: Match[ViewT]
    luck: Luck | None
    frames: list[Frame[ViewT]]


class Legal(Struct, Generic[ActionT], frozen=True):
    """A page of the actions that answer your open `prompt`, which is null if you have none.

    `count` is how many there are on all pages, or 2^53 - 1 if there are more. `next_field` is null
    unless you gave a partial action, and it leaves a choice.
    """

    prompt: int | None
    count: int
    actions: list[ActionT]
    next_field: NextField | None
    next_cursor: str | None


class Scene(Struct, frozen=True):
    """A match in words after record `seq`, which is 0 while the deal is hidden from you.

    `lines` are at most the last 1,000 events asked for. `menu` is null unless you have a prompt.
    """

    seq: int
    panels: list[Panel]
    lines: list[Line]
    menu: Menu | None


class SeatSummary(Struct, frozen=True):
    player_id: str | None
    name: str
    tag: str | None
    kind: Annotated[str, one_of(SeatKind)]
    auto_played: bool | None


class MatchSummary(Struct, frozen=True):
    """`settled_ms`, `result` and each seat's `auto_played` are null until it is settled."""

    id: str
    game: str
    rules_version: int
    status: Annotated[str, one_of(Status)]
    origin: Annotated[str, one_of(Origin)]
    options: GameOptions
    opened_ms: int
    settled_ms: int | None
    seat: int | None
    seats: list[SeatSummary]
    result: Result | None


# The lobby


class Sitter(Struct, frozen=True):
    seat: int
    player_id: str
    name: str
    tag: str


ORGANISER = "organiser"


class Challenge(Struct, frozen=True):
    """`from` and `invited` are player ids. With nobody invited, whoever has the id may accept.

    `to` is the one who is invited, if there is just one. While it is open, `seated` has those who
    have taken one of the `seats`. `version` is another number whenever `seated` or
    `declined` is different. `unrated` is why it would not be rated if it were dealt now, to you and
    to those who are known to play.

    If staff made it, `from` is `organiser`, a seat is kept for each of `invited` in that order, and
    they and staff see its `reference`. For a tournament's pairing, `reference` and `tournament_id`
    are the tournament's id.
    """

    id: str
    game: str
    options: GameOptions
    from_: str = field(name="from")
    from_name: str
    from_tag: str | None
    to: str | None
    invited: tuple[str, ...]
    declined: tuple[str, ...]
    seats: int
    seated: tuple[Sitter, ...]
    rematch_of: str | None
    status: Annotated[str, one_of(ChallengeStatus)]
    expires_ms: int
    match_id: str | None
    version: int
    unrated: WhyUnrated | None
    reference: str | None = None
    tournament_id: str | None = None

    @property
    def keeps_seats(self) -> bool:
        return self.from_ == ORGANISER


class QueuePlace(Struct, frozen=True, kw_only=True):
    """`keeper_offer_ms` is when the Keeper is, or was, offered.

    `unrated` is set while you wait with options that the game does not rate.
    """

    status: Annotated[str, one_of(Literal["none", "waiting", "matched"])]
    match_id: str | None = None
    options: GameOptions | None = None
    keeper_offered: bool = False
    keeper_offer_ms: int | None = None
    unrated: WhyUnrated | None = None
    now_ms: int


# Players


class Person(Struct, frozen=True):
    id: str
    name: str
    tag: str


class KeyHolder(Person, frozen=True):
    """`is_way_back` if the key is that of a one-time code from support."""

    is_way_back: bool


class Report(Struct, frozen=True):
    """`name` is the one that the reported player had at the time."""

    id: str
    reporter_id: str
    player_id: str
    name: str
    tag: str
    reason: str
    match_id: str | None
    at_ms: int


class Credentials(Struct, frozen=True):
    """The token is shown this once."""

    id: str
    name: str
    tag: str
    token: str

    def __repr__(self) -> str:
        return f"Credentials(id={self.id!r}, name={self.name!r}, token=...)"


class Resume(Struct, frozen=True):
    """`continue` an unfinished match, or watch the `replay` of one that ended without you."""

    match_id: str
    reason: Annotated[str, one_of(Literal["continue", "replay"])]


class Standing(Struct, frozen=True):
    """`queue` and `challenge` are what you are waiting at, if anything."""

    ticket: Ticket
    resume: Resume | None
    queue: QueuePlace | None
    challenge: Challenge | None
    last_match_id: str | None
    rating: int
    saved_entry: GameEntry | None


class Me(Struct, frozen=True):
    """`keys` are your public keys. `linked` if you have a login at the game's backend.

    The service's time, and how long a challenge lasts, tell when a signed join should expire.
    """

    id: str
    name: str
    tag: str
    keys: list[str]
    linked: bool
    games: dict[str, Standing]
    now_ms: int
    challenge_ttl_ms: int


class Retired(Struct, frozen=True):
    """A card that the current set lacks, as the newest set that has it names it."""

    name: str
    card_set: str


class Copy(Struct, frozen=True, omit_defaults=True):
    """`reserved` while it is staked in a match that has not settled.

    `retired` is there while the current set lacks the card, which then cannot be played.
    """

    id: str
    card: str
    reserved: bool
    retired: Retired | None = None


class Collection(Struct, frozen=True):
    copies: list[Copy]
    balances: dict[str, int]


class Balances(Struct, frozen=True):
    balances: dict[str, int]


class Step(Struct, frozen=True):
    """One move. Null for `from` or `to` is the house; `events` are those of the deciding flip."""

    step: int
    from_: str | None = field(name="from")
    to: str | None
    cause: str
    at_ms: int
    match_id: str | None
    flip: int | None
    events: list[GameEvent]


# Games and boards


class GameSummary(Struct, frozen=True):
    id: str
    rules_version: int


class GameSetup(Struct, frozen=True):
    """`playable` is false if the game's rules have decisions, but list no legal actions."""

    options: list[OptionField]
    playable: bool


class RulesVersion(Struct, frozen=True):
    """Dates are ISO 8601; `superseded` is null for the current version."""

    version: int
    published: str
    superseded: str | None


class Rules(RulesVersion, frozen=True):
    """`text` is Markdown."""

    game: str
    text: str
    versions: list[RulesVersion]


class Calls(Struct, frozen=True):
    """`accuracy` is null until a call has been made."""

    made: int
    right: int
    accuracy: float | None


class BoardEntry(Struct, frozen=True):
    """Rated results only. `auto_played` counts all the player's matches against people that the
    Keeper played for them, or on a season's board the rated ones. Equal ratings share a `place`.
    """

    place: int
    player_id: str
    name: str
    tag: str
    rating: int
    wins: int
    losses: int
    draws: int
    auto_played: int


class AccuracyEntry(Struct, frozen=True):
    player_id: str
    name: str
    tag: str
    calls: Calls


class Stats(Struct, frozen=True):
    """`opponents` has `human`, `ai` and `keeper`, each with results and the game's own tallies.

    `labels` has what this game calls the last two.
    """

    player_id: str
    name: str
    tag: str
    game: str
    rating: int
    opponents: dict[str, dict[str, int]]
    labels: dict[str, str]
    calls: Calls


# The shop


class Customer(Struct, frozen=True):
    """`ready_ms` is by offer: from when you may take it, which may be long past."""

    ticket: Ticket | None
    balances: dict[str, int]
    ready_ms: dict[str, int]


class Shelf(Struct, frozen=True):
    """`me` is there for a player's token."""

    currencies: tuple[str, ...]
    offers: tuple[Offer, ...]
    exchanges: tuple[Exchange, ...]
    now_ms: int
    me: Customer | None


class DrawnCard(Struct, frozen=True):
    """`player_id` got the copy; it is null for a dropped card that nobody has claimed."""

    card: str
    copy: str
    player_id: str | None


class Draw(Struct, frozen=True):
    """A pack or, with `open_until_ms`, a drop. `player_id` opened or called it."""

    id: str
    game: str
    offer: str
    player_id: str
    ticket: int
    price: Money | None
    at_ms: int
    open_until_ms: int | None
    cards: list[DrawnCard]
