"""Applying recoveries. Retiring a ticket discards its seed, so each recovery allows it once."""

from flipledger.audit.leaves import RecoveryLeaf, RetiredTicketLeaf
from flipledger.audit.whole.state import DerivedState


def recover(state: DerivedState, leaf: RecoveryLeaf) -> None:
    state.summary.origin = leaf.origin
    state.summary.open_recoveries += 1
    state.add_remark("recovery", f"a restore lost data, and the log went on as {leaf.origin}")


def retire(state: DerivedState, leaf: RetiredTicketLeaf) -> None:
    # An operator may repeat a recovery that seemed to fail, and each may retire a ticket.
    allowed = state.summary.open_recoveries
    key = f"{leaf.game} {leaf.buys} {leaf.player}"
    times = (state.store.get("retired", key, int) or 0) + 1
    state.store.put("retired", key, times)
    if not allowed:
        state.add_finding(
            f"a ticket of {leaf.player} is retired with no recovery since the last play"
        )
    elif times > allowed:
        state.add_finding(f"a ticket of {leaf.player} is retired twice for one recovery")
    state.replace_ticket(leaf.game, leaf.player, leaf.buys, leaf.retired, leaf.next)


def resume_play(state: DerivedState) -> None:
    if state.summary.open_recoveries:
        state.summary.open_recoveries = 0
        state.store.clear("retired")
