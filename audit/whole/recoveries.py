"""Recoveries. Retiring a ticket discards a seed unseen, so only a recovery may, and only once."""

from flipledger.audit.leaves import RecoveryLeaf, RetiredTicketLeaf
from flipledger.audit.whole.books import Books


def recover(books: Books, leaf: RecoveryLeaf) -> None:
    books.summary.origin = leaf.origin
    books.summary.open_recoveries += 1
    books.remark("recovery", f"a restore lost data, and the log went on as {leaf.origin}")


def retire(books: Books, leaf: RetiredTicketLeaf) -> None:
    # A recovery that seemed to fail is run again, and the two may overlap.
    allowed = books.summary.open_recoveries
    key = f"{leaf.game} {leaf.buys} {leaf.player}"
    times = (books.shelf.get("retired", key, int) or 0) + 1
    books.shelf.put("retired", key, times)
    if not allowed:
        books.fault(f"a ticket of {leaf.player} is retired with no recovery since the last play")
    elif times > allowed:
        books.fault(f"a ticket of {leaf.player} is retired twice for one recovery")
    books.replace_ticket(leaf.game, leaf.player, leaf.buys, leaf.retired, leaf.next)


def resume_play(books: Books) -> None:
    if books.summary.open_recoveries:
        books.summary.open_recoveries = 0
        books.shelf.clear("retired")
