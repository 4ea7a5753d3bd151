"""Applying a tournament's leaves. Each pairing must be the one that the published rule gives."""

from collections.abc import Iterator
from typing import Literal

import msgspec
from msgspec.structs import replace

from flipledger.audit import leaves
from flipledger.audit.competitions import tournaments as rules
from flipledger.audit.competitions.pairings import Pairing, result_of
from flipledger.audit.receipts import Receipt
from flipledger.audit.tickets import commitment_to
from flipledger.audit.whole import prizes
from flipledger.audit.whole.findings import Finding
from flipledger.audit.whole.state import DerivedState

# A pairing and its forfeit may be dated by different nodes, whose clocks differ by up to this.
CLOCK_SKEW_MS = 3000


class Tournament(msgspec.Struct):
    terms: leaves.TournamentLeaf
    status: Literal["open", "playing", "ended"] = "open"
    round: int = 0
    last_ms: int = 0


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
    tournament = state.store.get("tournament", leaf.tournament, Tournament)
    if tournament is None or tournament.status == "ended":
        raise ValueError("it has ended" if tournament else "it was never announced")
    match leaf:
        case leaves.EntryLeaf():
            is_in_time = tournament.status == "open" and leaf.at_ms < tournament.terms.starts_ms
            state.require(is_in_time, f"{leaf.player} enters after the start")
            state.store.put("entrant", f"{leaf.tournament} {leaf.player}", True)
        case leaves.WithdrawalLeaf():
            key = f"{leaf.tournament} {leaf.player}"
            state.require(state.store.get("entrant", key, bool), f"{leaf.player} is no entrant")
            state.store.remove("entrant", key)
            if leaf.at_ms >= tournament.terms.starts_ms:
                state.add_remark("forfeit", f"the service says that {leaf.player} withdrew")
        case leaves.TournamentStartLeaf():
            _start(state, tournament, leaf)
        case leaves.PairingLeaf():
            _pair(state, tournament, leaf)
        case leaves.ForfeitLeaf():
            _forfeit(state, tournament, leaf)
        case leaves.TournamentEndLeaf():
            _end(state, tournament, leaf)
    tournament.last_ms = leaf.at_ms
    state.store.put("tournament", leaf.tournament, tournament)


def announce(state: DerivedState, leaf: leaves.TournamentLeaf) -> None:
    state.require(not state.store.get("tournament", leaf.id, Tournament), "it is announced twice")
    state.store.put("tournament", leaf.id, Tournament(leaf))
    prizes.note_status(state, leaf, "open")


def overdue(state: DerivedState) -> Iterator[Finding]:
    """Findings for tournaments whose next step the service should have taken long ago."""
    for _, tournament in state.store.items("tournament", Tournament):
        if tournament.status != "ended":
            terms, boards = tournament.terms, _boards(state, tournament)
            since_ms = max(terms.starts_ms, tournament.last_ms, *(it.since_ms for it in boards))
            is_late = since_ms < state.summary.last_ms - prizes.OVERDUE_MS
            if is_late and _is_decided(tournament, boards):
                yield Finding(f"tournament {terms.id}", "it awaits no match, and does not go on")


def open_match(state: DerivedState, opening: leaves.OpeningLeaf) -> None:
    tournament = state.store.get("tournament", opening.tournament or "", Tournament)
    if tournament is None or tournament.status != "playing":
        raise ValueError(f"the tournament {opening.tournament} is not being played")
    key, board = _board_of(state, tournament, opening.seats[0].player)
    dealt = opening.game, tuple(seat.player for seat in opening.seats)
    state.require(dealt == (tournament.terms.game, board.pairing.players), "these were not paired")
    state.require(_awaits_a_match(tournament, board), "its pairing awaits no match")
    state.store.put("board", key, replace(board, match=opening.match))


def close_match(
    state: DerivedState,
    opening: leaves.OpeningLeaf,
    receipt: Receipt | None,
    deserters: frozenset[int] | None,
) -> None:
    """`receipt` is None for a void."""
    tournament = state.store.get("tournament", opening.tournament or "", Tournament)
    if tournament is None or tournament.status != "playing":
        return
    key, board = _board_of(state, tournament, opening.seats[0].player)
    if board.match != opening.match:
        return
    if receipt:
        options = {name: receipt.options.get(name) for name in tournament.terms.options}
        state.require(options == tournament.terms.options, "its options are not the tournament's")
    results = *board.pairing.results, result_of(receipt) if receipt else "void"
    left = (
        None if deserters is None else tuple(board.pairing.players[it] for it in sorted(deserters))
    )
    pairing = replace(board.pairing, results=results)
    state.store.put("board", key, Board(pairing, state.summary.last_ms, None, left))


def _start(state: DerivedState, tournament: Tournament, leaf: leaves.TournamentStartLeaf) -> None:
    terms, seed = tournament.terms, bytes.fromhex(leaf.seed)
    state.require(
        tournament.status == "open" and leaf.at_ms >= terms.starts_ms, "it starts out of time"
    )
    is_committed = commitment_to(seed) == terms.commitment
    state.require(is_committed, "its seed is not the one that its terms committed to")
    ratings = {
        it: state.career(terms.game, it).standing.rating for it in _entrants(state, tournament)
    }
    state.require(2 <= len(ratings) <= terms.max_players, f"it starts with {len(ratings)} players")
    state.store.put("field", terms.id, rules.seeded(ratings, seed))
    tournament.status = "playing"


def _pair(state: DerivedState, tournament: Tournament, leaf: leaves.PairingLeaf) -> None:
    state.require(tournament.status == "playing", "it is paired before its start")
    if leaf.round != tournament.round:
        for each in _next_round(state, tournament)[1]:
            state.store.put("due_pairing", _key(tournament, each.round, each.board), each)
        tournament.round = leaf.round
    key, pairing = (
        _key(tournament, leaf.round, leaf.board),
        Pairing(leaf.round, leaf.board, leaf.players),
    )
    due = state.store.get("due_pairing", key, Pairing)
    state.store.remove("due_pairing", key)
    if due != pairing:
        by_rule = " with ".join(due.players) if due else "nobody"
        state.add_finding(f"on board {leaf.board} of round {leaf.round} the rule pairs {by_rule}")
    state.store.put("board", key, Board(pairing, leaf.at_ms))
    for player in leaf.players:
        state.store.put("seated_at", f"{leaf.tournament} {player}", key)


def _forfeit(state: DerivedState, tournament: Tournament, leaf: leaves.ForfeitLeaf) -> None:
    key, board = _board_of(state, tournament, leaf.players[0])
    pairing, who = board.pairing, " and ".join(leaf.players)
    is_theirs = leaf.round == pairing.round and set(leaf.players) <= set(pairing.players)
    state.require(is_theirs and not pairing.forfeited, f"{who} cannot forfeit that pairing")
    if leaf.reason == "deserted":
        has_ended = not board.match and pairing.results[-1:] not in ((), ("void",))
        is_true = has_ended and board.deserters in (None, leaf.players)
        state.require(is_true, f"{who} deserted no match")
        if board.deserters is None:
            state.add_remark("forfeit", f"the service says that {who} deserted; a token checks it")
    else:
        state.require(
            _awaits_a_match(tournament, board), f"{who} forfeited a pairing that was played"
        )
        is_due = leaf.at_ms + CLOCK_SKEW_MS >= board.since_ms + tournament.terms.show_up_s * 1000
        state.require(is_due or leaf.reason != "no_show", f"{who} had time left to show up")
        # Nothing in the log can show whether a player came.
        state.add_remark("forfeit", f"the service says that {who} forfeited: {leaf.reason}")
    forfeited = replace(pairing, forfeited=leaf.players)
    state.store.put("board", key, replace(board, pairing=forfeited, deserters=()))


def _end(state: DerivedState, tournament: Tournament, leaf: leaves.TournamentEndLeaf) -> None:
    terms, was = tournament.terms, tournament.status
    tournament.status = "ended"
    field, withdrawn = _field(state, tournament), _withdrawn(state, tournament)
    if leaf.cancelled:
        boards = _boards(state, tournament)
        so_far = terms.format, terms.rounds, field, withdrawn, [it.pairing for it in boards]
        if boards and _is_decided(tournament, boards) and not rules.next_round(*so_far):
            state.add_remark("cancelled_after_result", "it was cancelled AFTER its last result")
        else:
            state.add_remark("cancelled", f"it was cancelled after {tournament.round} rounds")
        prizes.note_status(state, terms, "cancelled")
        return
    pairings, more = _next_round(state, tournament)
    state.require(was == "playing" and not more, "it is ended with a round still to play")
    for it in pairings:
        row = {"players": it.players, "results": it.results, "forfeited": it.forfeited}
        state.store.put("result", f"{terms.id} {it.round} {it.board}", row)
    ranks = rules.standings(terms.format, field, pairings)
    rows = {player: rank._asdict() | {"won_prize": False} for player, rank in ranks.items()}
    prizes.award(state, terms, rows, rules.may_win_prizes(field, withdrawn, pairings))


def _next_round(state: DerivedState, tournament: Tournament) -> tuple[list[Pairing], list[Pairing]]:
    """The pairings so far, which must be complete and decided, and those that follow."""
    terms, field = tournament.terms, _field(state, tournament)
    for key, missing in list(state.store.items("due_pairing", Pairing, f"{terms.id} ")):
        state.store.remove("due_pairing", key)
        state.add_finding(f"round {missing.round} left out {' with '.join(missing.players)}")
    boards = _boards(state, tournament)
    for board in (it for it in boards if it.pairing.round == tournament.round):
        name = f"board {board.pairing.board} of round {tournament.round}"
        state.require(board.pairing.points(terms.format), f"{name} is not decided")
        state.require(not board.deserters, f"on {name}, a player deserted and did not forfeit")
    pairings = [board.pairing for board in boards]
    withdrawn = _withdrawn(state, tournament)
    return pairings, rules.next_round(terms.format, terms.rounds, field, withdrawn, pairings)


def _boards(state: DerivedState, tournament: Tournament) -> list[Board]:
    return [board for _, board in state.store.items("board", Board, f"{tournament.terms.id} ")]


def _is_decided(tournament: Tournament, boards: list[Board]) -> bool:
    return all(board.pairing.points(tournament.terms.format) for board in boards)


def _withdrawn(state: DerivedState, tournament: Tournament) -> set[str]:
    return set(_field(state, tournament)).difference(_entrants(state, tournament))


def _awaits_a_match(tournament: Tournament, board: Board) -> bool:
    is_undecided = board.pairing.points(tournament.terms.format) is None
    return is_undecided and not board.match and not board.deserters


def _board_of(state: DerivedState, tournament: Tournament, player: str | None) -> tuple[str, Board]:
    """The player's latest pairing, and its key."""
    key = state.store.get("seated_at", f"{tournament.terms.id} {player}", str) or ""
    if (board := state.store.get("board", key, Board)) is None:
        raise ValueError(f"{player} has no pairing in {tournament.terms.id}")
    return key, board


def _key(tournament: Tournament, number: int, board: int) -> str:
    return f"{tournament.terms.id} {number:02} {board:04}"


def _entrants(state: DerivedState, tournament: Tournament) -> list[str]:
    found = state.store.items("entrant", bool, f"{tournament.terms.id} ")
    return [key.partition(" ")[2] for key, _ in found]


def _field(state: DerivedState, tournament: Tournament) -> list[str]:
    return state.store.get("field", tournament.terms.id, list[str]) or []
