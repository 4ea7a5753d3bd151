"""From a join to a dealt match: against the house, by challenge, or from the queue."""

from flipledger.service.lobby.campaigns import CampaignDocument, Campaigns, Chronicle, ChroniclePage
from flipledger.service.lobby.challenge_store import (
    EXTENDING_CHALLENGES,
    empty_lobby,
    expire_challenges,
    leave_lobby,
    open_challenges,
    withdraw_unsigned,
)
from flipledger.service.lobby.challenges import Challenges, NewChallenge
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.entries import Entries, SavedEntry, SavedEntryOutput
from flipledger.service.lobby.house import HouseMatches
from flipledger.service.lobby.joins import Join, Joins, SeatedJoin, read_entropy
from flipledger.service.lobby.kept_seats import KeptSeats, Organiser, ShowUpS
from flipledger.service.lobby.matchmaker import Matchmaker
from flipledger.service.lobby.old_challenges import drop_old_challenges
from flipledger.service.lobby.pauses import is_keeps_paused, set_keeps_paused
from flipledger.service.lobby.queue import KeeperTerms, Queue
from flipledger.service.lobby.reader import LobbyReader, Place
from flipledger.service.lobby.resuming import Resuming
from flipledger.service.lobby.seating import ChallengeSeating
from flipledger.service.lobby.transactions import JoinTransactions
from flipledger.service.lobby.waiting import MARKING_PRESENT

__all__ = [
    "EXTENDING_CHALLENGES",
    "MARKING_PRESENT",
    "CampaignDocument",
    "Campaigns",
    "ChallengeSeating",
    "Challenges",
    "Chronicle",
    "ChroniclePage",
    "Dealer",
    "Entries",
    "HouseMatches",
    "Join",
    "JoinTransactions",
    "Joins",
    "KeeperTerms",
    "KeptSeats",
    "LobbyReader",
    "Matchmaker",
    "NewChallenge",
    "Organiser",
    "Place",
    "Queue",
    "Resuming",
    "SavedEntry",
    "SavedEntryOutput",
    "SeatedJoin",
    "ShowUpS",
    "drop_old_challenges",
    "empty_lobby",
    "expire_challenges",
    "is_keeps_paused",
    "leave_lobby",
    "open_challenges",
    "read_entropy",
    "set_keeps_paused",
    "withdraw_unsigned",
]  # fmt: skip
