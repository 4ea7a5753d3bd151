"""Matches in play: the write path, clocks, and what each viewer is shown."""

from flipledger.service.matches.cache import Cache
from flipledger.service.matches.commands import Command, HandingOver, Seq, not_over, not_your_match
from flipledger.service.matches.history import (
    AuditPage,
    HistoryPage,
    MatchList,
    all_matches,
    history_of,
)
from flipledger.service.matches.legal_pages import LegalQuery, PartialAction, read_partial
from flipledger.service.matches.loader import Loader
from flipledger.service.matches.matches import Matches, still_auditing
from flipledger.service.matches.rules_check import check_rules
from flipledger.service.matches.subscribers import Subscribers
from flipledger.service.matches.timers import enforce_deadlines
from flipledger.service.matches.views import open_prompts, result_document, show_event
from flipledger.service.matches.writer import Writer

__all__ = [
    "AuditPage", "Cache", "Command", "HandingOver", "HistoryPage", "LegalQuery", "Loader",
    "MatchList", "Matches", "PartialAction", "Seq", "Subscribers", "Writer", "all_matches",
    "check_rules", "enforce_deadlines", "history_of", "not_over", "not_your_match", "open_prompts",
    "read_partial", "result_document", "show_event", "still_auditing",
]  # fmt: skip
