"""Where each player stands in each game: tickets, open match, rating, tallies and boards."""

from flipledger.service.careers.boards import (
    AccuracyBoard,
    AccuracyPage,
    accuracy_board,
    stats_of,
)
from flipledger.service.careers.limits import count_results, decide_rating, decide_ratings
from flipledger.service.careers.ranking import Board, RankingPage, fold_board_counts, rating_board
from flipledger.service.careers.rebuild import rebuild_careers
from flipledger.service.careers.results import ResultBatch
from flipledger.service.careers.seasons import (
    change_boards,
    count_toward_seasons,
    final_places,
    freeze_boards,
    relist,
)
from flipledger.service.careers.store import (
    LOCKING_CAREERS,
    Career,
    clear_unwatched,
    create_career,
    forgetting_found_match,
    free_players,
    lock_careers,
    read_careers,
    update_career,
)
from flipledger.service.careers.tickets import (
    draw_ticket,
    next_draw_ticket,
    retire_tickets,
    spending_tickets,
)

__all__ = [
    "LOCKING_CAREERS",
    "AccuracyBoard",
    "AccuracyPage",
    "Board",
    "Career",
    "RankingPage",
    "ResultBatch",
    "accuracy_board",
    "change_boards",
    "clear_unwatched",
    "count_results",
    "count_toward_seasons",
    "create_career",
    "decide_rating",
    "decide_ratings",
    "draw_ticket",
    "final_places",
    "fold_board_counts",
    "forgetting_found_match",
    "free_players",
    "freeze_boards",
    "lock_careers",
    "next_draw_ticket",
    "rating_board",
    "read_careers",
    "rebuild_careers",
    "relist",
    "retire_tickets",
    "spending_tickets",
    "stats_of",
    "update_career",
]  # fmt: skip
