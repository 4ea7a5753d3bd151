"""From a join to a dealt match: against the house, by challenge, or from the queue.

A join is a player's request to play. Every way in takes the same four steps:

1. Lock the player's career (`transactions`, `locks`).
2. Answer a retry with the match that it already got (`spent_tickets`).
3. Check the join, which makes it an `Entrant` (`joins`, `signed_joins`).
4. Deal the match (`dealing`), or store the join until its rivals arrive (`waiting`). A stored join
   is checked again at the deal, because its cards or its signature may no longer be good.

The ways in are:

- `house`, against the AI, with the options that `campaigns` sets for a campaign's matches.
- `queue`, whose `matchmaker` deals the tables that `pairing` chooses.
- `challenges` from players and `kept_seats` from staff. `seating` fills both kinds,
  `challenge_store` holds them, and `expiry` ends them.

`entries`, `leaving` and `pauses` change what may be dealt. `reader` and `resuming` tell players
where they stand.
"""

from flipledger.service.lobby.campaigns import CampaignDocument, Campaigns, Chronicle, ChroniclePage
from flipledger.service.lobby.challenge_store import open_challenges
from flipledger.service.lobby.challenges import Challenges, NewChallenge
from flipledger.service.lobby.dealing import Dealer
from flipledger.service.lobby.entries import Entries, SavedEntry, SavedEntryOutput
from flipledger.service.lobby.expiry import (
    EXTENDING_CHALLENGES,
    drop_old_challenges,
    expire_challenges,
)
from flipledger.service.lobby.house import HouseMatches
from flipledger.service.lobby.joins import Join, Joins, SeatedJoin, read_entropy
from flipledger.service.lobby.kept_seats import KeptSeats, Organiser, ShowUpS
from flipledger.service.lobby.leaving import empty_lobby, leave_lobby, withdraw_unsigned
from flipledger.service.lobby.matchmaker import Matchmaker
from flipledger.service.lobby.pauses import is_keeps_paused, set_keeps_paused
from flipledger.service.lobby.queue import KeeperTerms, Queue
from flipledger.service.lobby.reader import LobbyReader, LobbyStatus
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
    "LobbyStatus",
    "Matchmaker",
    "NewChallenge",
    "Organiser",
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
]
