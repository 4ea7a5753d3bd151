"""What the routes of seasons and tournaments answer. The service sends these very types."""

from typing import Annotated, Literal

from msgspec import Struct

from flipledger.audit.competitions.pairings import Format, MatchResult, WhyForfeited
from flipledger.client.shapes import GameEntry, GameOptions, one_of
from flipledger.engine.shop import Money

SeasonStatus = Literal["scheduled", "running", "finished", "cancelled"]
TournamentStatus = Literal["open", "playing", "finished", "cancelled"]


class PrizeOffer(Struct, frozen=True):
    """What each player gets whose place is in this range."""

    from_place: int
    to_place: int
    cards: list[str]
    money: Money | None


class Award(Struct, frozen=True):
    """A prize that a player has won in a season or a tournament, which has that id and name."""

    competition_id: str
    name: str
    game: str
    place: int
    cards: list[str]
    money: Money | None
    paid_ms: int | None


class Season(Struct, frozen=True):
    id: str
    game: str
    name: str
    starts_ms: int
    ends_ms: int
    prizes: list[PrizeOffer]
    status: Annotated[str, one_of(SeasonStatus)]


class TournamentSummary(Struct, frozen=True):
    """`players` is how many have entered, and `round` is the latest to have been paired.

    `round_count` is null until the start, unless the terms of a Swiss gave it. `version` rises with
    every entry, round and result.
    """

    id: str
    game: str
    name: str
    format: Annotated[str, one_of(Format)]
    options: GameOptions
    starts_ms: int
    round_count: int | None
    show_up_s: int
    max_players: int
    prizes: list[PrizeOffer]
    status: Annotated[str, one_of(TournamentStatus)]
    players: int
    round: int
    version: int


class TournamentStanding(Struct, frozen=True):
    """As of the last whole round, before which there is no `place`. A win is 2 points.

    `tiebreaks` are a Swiss player's Buchholz and Sonneborn-Berger scores.
    """

    place: int | None
    player_id: str
    name: str
    tag: str
    seed: int | None
    points: int
    tiebreaks: list[int]
    withdrawn: bool
    won_prize: bool


class TournamentPairing(Struct, frozen=True):
    """`players` are in the order of their seats, and a bye has one. `points` is null until it is
    decided. `match_id` is that of the latest challenge, and `match_ids` go with `results`.
    """

    board: int
    players: list[str]
    names: list[str]
    challenge_id: str | None
    match_id: str | None
    match_ids: list[str]
    results: list[Annotated[str, one_of(MatchResult)]]
    forfeited: list[str]
    why_forfeited: Annotated[str, one_of(WhyForfeited)] | None
    points: list[int] | None


class TournamentRound(Struct, frozen=True):
    number: int
    pairings: list[TournamentPairing]


class Tournament(TournamentSummary, frozen=True):
    standings: list[TournamentStanding]
    rounds: list[TournamentRound]


class TournamentEntry(Struct, frozen=True):
    """`entry` is what you bring unless you name another. The last two are of an undecided pairing:
    accept the challenge if there is no match yet.
    """

    tournament_id: str
    entry: GameEntry | None
    withdrawn: bool
    challenge_id: str | None
    match_id: str | None
