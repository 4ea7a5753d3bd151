"""The rules: a small shared core, and one folder for each game.

Nothing here reads a clock, uses floats or draws chance of its own, so the same inputs give the
same events on every machine. The only files it reads are its own package data.

The names below are all that a game in a package of its own may rely on.
"""

from flipledger.engine.campaign import Campaign, Played
from flipledger.engine.chance import Chance, Stream
from flipledger.engine.contract import AnyRuleset, NoDecisions, Ruleset
from flipledger.engine.event import Event
from flipledger.engine.games import Game
from flipledger.engine.legal import LegalActions, Selections
from flipledger.engine.monitors import Monitor, Sample
from flipledger.engine.narration import Narrator
from flipledger.engine.outcome import Luck, Outcome, Prospects, Result, Reward, Spoil
from flipledger.engine.shop import Exchange, Money, Odds, Offer, Shop
from flipledger.engine.terms import (
    AsCard,
    CardSet,
    Data,
    Flaw,
    Json,
    NoEntry,
    NoStakes,
    Options,
    PerSeat,
    Prompt,
    Rejected,
    Seat,
    SeatKind,
    for_seats,
)
from flipledger.engine.turns import Turns

__all__ = [
    "AnyRuleset",
    "AsCard",
    "Campaign",
    "CardSet",
    "Chance",
    "Data",
    "Event",
    "Exchange",
    "Flaw",
    "Game",
    "Json",
    "LegalActions",
    "Luck",
    "Money",
    "Monitor",
    "Narrator",
    "NoDecisions",
    "NoEntry",
    "NoStakes",
    "Odds",
    "Offer",
    "Options",
    "Outcome",
    "PerSeat",
    "Played",
    "Prompt",
    "Prospects",
    "Rejected",
    "Result",
    "Reward",
    "Ruleset",
    "Sample",
    "Seat",
    "SeatKind",
    "Selections",
    "Shop",
    "Spoil",
    "Stream",
    "Turns",
    "for_seats",
]  # fmt: skip
