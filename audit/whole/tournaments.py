"""Applying a tournament's leaves. Each pairing must be the one that the published rule gives."""

from typing import Literal

import msgspec
from msgspec.structs import replace

from flipledger.audit import leaves
from flipledger.audit.competitions import tournaments
from flipledger.audit.competitions.pairings import Pairing, result_of
from flipledger.audit.receipts import Receipt
from flipledger.audit.tickets import ticket_for
from flipledger.audit.whole import prizes
from flipledger.audit.whole.state import DerivedState

# One node may date a pairing, and another its forfeit.
CLOCK_SKEW_MS = 3000


class Tournament(msgspec.Struct):
    terms: leaves.TournamentLeaf
    status: Literal["open", "playing", "ended"] = "open"
    round: int = 0


class Board(msgspec.Struct):
    """A pairing, its open match, and since when it has waited for one.

    `deserters` are those of its last match, or None if that match's bundle was not replayed.
    """

    pairing: Pairing
    since_ms: int
    match: str | None = None
    deserters: tuple[str, ...] | None = ()


def apply(state: DerivedState, leaf: leaves.TournamentStep) -> None:
    state.where += f", tournament {leaf.tournament}"
    held = state.store.get("tournament", leaf.tournament, Tournament)
    if held is None or held.status == "ended":
        raise ValueError("it has ended" if held else "it was never announced")
    match leaf:
        case leaves.EntryLeaf():
            is_in_time = held.status == "open" and leaf.at_ms < held.terms.starts_ms
            state.require(is_in_time, f"{leaf.player} enters after the start")
            state.store.put("entrant", f"{leaf.tournament} {leaf.player}", True)
        case leaves.WithdrawalLeaf():
            key = f"{leaf.tournament} {leaf.player}"
            state.require(state.store.get("entrant", key, bool), f"{leaf.player} is no entrant")
            state.store.remove("entrant", key)
        case leaves.TournamentStartLeaf():
            _start(state, held, leaf)
        case leaves.PairingLeaf():
            _pair(state, held, leaf)
        case leaves.ForfeitLeaf():
            _forfeit(state, held, leaf)
        case leaves.TournamentEndLeaf():
            _end(state, held, leaf)
    state.store.put("tournament", leaf.tournament, held)


def announce(state: DerivedState, leaf: leaves.TournamentLeaf) -> None:
    state.require(not state.store.get("tournament", leaf.id, Tournament), "it is announced twice")
    state.store.put("tournament", leaf.id, Tournament(leaf))


def open_match(state: DerivedState, opening: leaves.OpeningLeaf) -> None:
    held = state.store.get("tournament", opening.tournament or "", Tournament)
    if held is None or held.status != "playing":
        raise ValueError(f"the tournament {opening.tournament} is not being played")
    key, board = _board_of(state, held, opening.seats[0].player)
    dealt = opening.game, tuple(seat.player for seat in opening.seats)
    state.require(dealt == (held.terms.game, board.pairing.players), "these were not paired")
    state.require(_awaits_a_match(held, board), "its pairing awaits no match")
    state.store.put("board", key, replace(board, match=opening.match))


def close_match(
    state: DerivedState,
    opening: leaves.OpeningLeaf,
    receipt: Receipt | None,
    deserters: frozenset[int] | None,
) -> None:
    """`receipt` is None for a void."""
    held = state.store.get("tournament", opening.tournament or "", Tournament)
    if held is None or held.status != "playing":
        return
    key, board = _board_of(state, held, opening.seats[0].player)
    if board.match != opening.match:
        return
    if receipt:
        options = {name: receipt.options.get(name) for name in held.terms.options}
        state.require(options == held.terms.options, "its options are not the tournament's")
    results = *board.pairing.results, result_of(receipt) if receipt else "void"
    left = (
        None if deserters is None else tuple(board.pairing.players[it] for it in sorted(deserters))
    )
    pairing = replace(board.pairing, results=results)
    state.store.put("board", key, Board(pairing, state.summary.last_ms, None, left))


def _start(state: DerivedState, held: Tournament, leaf: leaves.TournamentStartLeaf) -> None:
    terms, seed = held.terms, bytes.fromhex(leaf.seed)
    state.require(held.status == "open" and leaf.at_ms >= terms.starts_ms, "it starts out of time")
    is_committed = ticket_for(0, seed).commitment == terms.commitment
    state.require(is_committed, "its seed is not the one that its terms committed to")
    ratings = {it: state.career(terms.game, it).standing.rating for it in _entrants(state, held)}
    state.require(2 <= len(ratings) <= terms.max_players, f"it starts with {len(ratings)} players")
    state.store.put("field", terms.id, tournaments.seeded(ratings, seed))
    held.status = "playing"


def _pair(state: DerivedState, held: Tournament, leaf: leaves.PairingLeaf) -> None:
    state.require(held.status == "playing", "it is paired before its start")
    if leaf.round != held.round:
        for each in _next_round(state, held)[1]:
            state.store.put("due_pairing", _key(held, each.round, each.board), each)
        held.round = leaf.round
    key, pairing = _key(held, leaf.round, leaf.board), Pairing(leaf.round, leaf.board, leaf.players)
    due = state.store.get("due_pairing", key, Pairing)
    state.store.remove("due_pairing", key)
    if due != pairing:
        by_rule = " with ".join(due.players) if due else "nobody"
        state.add_finding(f"on board {leaf.board} of round {leaf.round} the rule pairs {by_rule}")
    state.store.put("board", key, Board(pairing, leaf.at_ms))
    for player in leaf.players:
        state.store.put("seated_at", f"{leaf.tournament} {player}", key)


def _forfeit(state: DerivedState, held: Tournament, leaf: leaves.ForfeitLeaf) -> None:
    key, board = _board_of(state, held, leaf.players[0])
    pairing, who = board.pairing, " and ".join(leaf.players)
    is_theirs = leaf.round == pairing.round and set(leaf.players) <= set(pairing.players)
    state.require(is_theirs and not pairing.forfeited, f"{who} cannot forfeit that pairing")
    if leaf.reason == "deserted":
        has_ended = not board.match and pairing.results[-1:] not in ((), ("void",))
        is_true = has_ended and board.deserters in (None, leaf.players)
        state.require(is_true, f"{who} deserted no match")
    else:
        state.require(_awaits_a_match(held, board), f"{who} forfeited a pairing that was played")
        is_due = leaf.at_ms + CLOCK_SKEW_MS >= board.since_ms + held.terms.show_up_s * 1000
        state.require(is_due or leaf.reason != "no_show", f"{who} had time left to show up")
        # Nothing in the log can show whether a player came.
        state.add_remark("forfeit", f"the service says that {who} forfeited: {leaf.reason}")
    forfeited = replace(pairing, forfeited=leaf.players)
    state.store.put("board", key, replace(board, pairing=forfeited, deserters=()))


def _end(state: DerivedState, held: Tournament, leaf: leaves.TournamentEndLeaf) -> None:
    terms, was = held.terms, held.status
    held.status = "ended"
    if leaf.cancelled:
        state.add_remark("cancelled", f"the tournament was cancelled after {held.round} rounds")
        return
    pairings, more = _next_round(state, held)
    state.require(was == "playing" and not more, "it is ended with a round still to play")
    ranks = tournaments.standings(terms.format, _field(state, held), pairings)
    rows = {player: {"place": it.place, "points": it.points} for player, it in ranks.items()}
    prizes.award(state, terms, rows, tournaments.turned_up(pairings))
    state.store.put("ended", terms.id, True)


def _next_round(state: DerivedState, held: Tournament) -> tuple[list[Pairing], list[Pairing]]:
    """The pairings so far, which must be complete and decided, and those that follow."""
    terms, field = held.terms, _field(state, held)
    for key, missing in list(state.store.items("due_pairing", Pairing, f"{terms.id} ")):
        state.store.remove("due_pairing", key)
        state.add_finding(f"round {missing.round} left out {' with '.join(missing.players)}")
    boards = [board for _, board in state.store.items("board", Board, f"{terms.id} ")]
    for board in (it for it in boards if it.pairing.round == held.round):
        name = f"board {board.pairing.board} of round {held.round}"
        state.require(board.pairing.points(terms.format), f"{name} is not decided")
        state.require(not board.deserters, f"on {name}, a player deserted and did not forfeit")
    pairings = [board.pairing for board in boards]
    withdrawn = set(field).difference(_entrants(state, held))
    return pairings, tournaments.next_round(terms.format, terms.rounds, field, withdrawn, pairings)


def _awaits_a_match(held: Tournament, board: Board) -> bool:
    is_undecided = board.pairing.points(held.terms.format) is None
    return is_undecided and not board.match and not board.deserters


def _board_of(state: DerivedState, held: Tournament, player: str | None) -> tuple[str, Board]:
    """The player's latest pairing, and its key."""
    key = state.store.get("seated_at", f"{held.terms.id} {player}", str) or ""
    if (board := state.store.get("board", key, Board)) is None:
        raise ValueError(f"{player} has no pairing in {held.terms.id}")
    return key, board


def _key(held: Tournament, number: int, board: int) -> str:
    return f"{held.terms.id} {number:02} {board:04}"


def _entrants(state: DerivedState, held: Tournament) -> list[str]:
    found = state.store.items("entrant", bool, f"{held.terms.id} ")
    return [key.partition(" ")[2] for key, _ in found]


def _field(state: DerivedState, held: Tournament) -> list[str]:
    return state.store.get("field", held.terms.id, list[str]) or []
