"""Seasons and tournaments, run by the rules in `audit/competitions`, and their prizes."""

from flipledger.service.competitions.director import Director
from flipledger.service.competitions.personal_data import (
    ExportedEntry,
    ExportedScore,
    entries_of,
    forget_entries,
    scores_of,
)
from flipledger.service.competitions.prizes import Awards, AwardsPage, awards_of, pay_prizes
from flipledger.service.competitions.seasons import NewSeason, SeasonList, Seasons, SeasonsPage
from flipledger.service.competitions.tournament_reader import (
    TournamentList,
    TournamentsPage,
    entry_of,
    list_tournaments,
    read_summary,
    read_tournament,
)
from flipledger.service.competitions.tournaments import (
    MAX_PLAYERS,
    NewEntry,
    NewTournament,
    Tournaments,
)

__all__ = [
    "MAX_PLAYERS", "Awards", "AwardsPage", "Director", "ExportedEntry", "ExportedScore", "NewEntry",
    "NewSeason", "NewTournament", "SeasonList", "Seasons", "SeasonsPage", "TournamentList",
    "Tournaments", "TournamentsPage", "awards_of", "entries_of", "entry_of", "forget_entries",
    "list_tournaments", "pay_prizes", "read_summary", "read_tournament", "scores_of",
]  # fmt: skip
