"""Who owns each copy of a card, on an append-only ledger."""

from flipledger.service.collection.audit_lists import (
    Careers,
    CareersPage,
    Copies,
    CopiesPage,
    Moves,
    MovesPage,
    all_careers,
    all_copies,
    all_moves,
)
from flipledger.service.collection.balances import MAX_AMOUNT, Amount, balances_of, pay, pay_rewards
from flipledger.service.collection.collections import CollectionPage, Collections, OwnedCopies
from flipledger.service.collection.gains import check_gain_limit
from flipledger.service.collection.history import CopyHistory, StepsPage, read_copy
from flipledger.service.collection.holdings import cards_at_hand, copies_to_stake, relieve
from flipledger.service.collection.ledger import (
    first_owners,
    mint,
    release,
    reserve,
    reserved_by,
    settle_stakes,
)
from flipledger.service.collection.orders import Credit, Grant, Orders, Revocation
from flipledger.service.collection.rebuild import rebuild_copies

__all__ = [
    "MAX_AMOUNT",
    "Amount",
    "Careers",
    "CareersPage",
    "CollectionPage",
    "Collections",
    "Copies",
    "CopiesPage",
    "CopyHistory",
    "Credit",
    "Grant",
    "Moves",
    "MovesPage",
    "Orders",
    "OwnedCopies",
    "Revocation",
    "StepsPage",
    "all_careers",
    "all_copies",
    "all_moves",
    "balances_of",
    "cards_at_hand",
    "check_gain_limit",
    "copies_to_stake",
    "first_owners",
    "mint",
    "pay",
    "pay_rewards",
    "read_copy",
    "rebuild_copies",
    "release",
    "relieve",
    "reserve",
    "reserved_by",
    "settle_stakes",
]  # fmt: skip
