"""The games on offer, with their rules pages and card sets."""

from flipledger.service.catalog.card_sets import CardSets
from flipledger.service.catalog.changed_rules import ChangedRules
from flipledger.service.catalog.games import (
    find_offered,
    game_at,
    house_name,
    offered_at,
    rules_page,
)

__all__ = [
    "CardSets",
    "ChangedRules",
    "find_offered",
    "game_at",
    "house_name",
    "offered_at",
    "rules_page",
]
