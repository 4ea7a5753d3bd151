"""The simulation passes on the service as it is, and its checker fails on a sabotaged one."""

import asyncio
import subprocess
import sys
from dataclasses import replace
from pathlib import Path
from random import Random
from types import SimpleNamespace

import msgspec
import pytest

from flipledger.audit import signed_play
from flipledger.engine.battler import rules
from flipledger.engine.games import find_game
from flipledger.engine.simulation import Playthrough
from flipledger.events.appender import Appender
from flipledger.service.accounts import keys
from flipledger.service.matches import views
from tests.faults.checker.books import Books
from tests.faults.checker.findings import Promise
from tests.faults.checker.views import beyond_events
from tests.faults.clients import player
from tests.faults.clients.bystanders import Operator
from tests.faults.simulation.calls import FailingCalls
from tests.faults.simulation.run import Plan, simulate
from tests.faults.simulation.sites import Site, Sites

SEED = 1
ONLY_MATCHES = {"swiss": 0, "knockout": 0, "season_s": 0, "audit": False}
# A sabotaged service never gets well, so nobody should wait long for it.
BRIEF = replace(
    Plan(matches=6, players=3, nodes=2, fault_rate=0, every_site=False, patience_s=2),
    **ONLY_MATCHES,
)

DROP_THE_RECEIPTS_KEY = "ALTER TABLE receipts DROP CONSTRAINT receipts_pkey;"
UNDO_EACH_DELETION_ONCE = """
CREATE TABLE undone (match_id text PRIMARY KEY);
CREATE FUNCTION put_back() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO undone SELECT OLD.match_id WHERE OLD.status = 'auditing' ON CONFLICT DO NOTHING;
    IF FOUND THEN
        INSERT INTO unsettled SELECT OLD.*;
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER put_back AFTER DELETE ON unsettled FOR EACH ROW EXECUTE FUNCTION put_back();
"""
FAIL_EVERY_FIFTH_APPEND = """
CREATE SEQUENCE appends;
CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE serialization_failure; END';
CREATE TRIGGER fail BEFORE INSERT ON records FOR EACH ROW
    WHEN (NEW.seq > 1 AND nextval('appends') % 5 = 0) EXECUTE FUNCTION fail();
"""
LOSE_A_COPY_OF_EACH_PLAYER = """
CREATE FUNCTION lose() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RETURN NULL; END';
CREATE TRIGGER lose BEFORE INSERT ON copies FOR EACH ROW
    WHEN (NEW.id LIKE 'g%.19') EXECUTE FUNCTION lose();
"""
STORE_ANOTHER_RATING = """
CREATE FUNCTION drift() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    NEW.rating := NEW.rating + 1;
    RETURN NEW;
END $$;
CREATE TRIGGER drift BEFORE UPDATE ON careers FOR EACH ROW
    WHEN (NEW.tallies <> OLD.tallies) EXECUTE FUNCTION drift();
"""
NEVER_SETTLE_THE_FIRST_MATCH = """
CREATE FUNCTION jam() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.match_id = (SELECT min(id) FROM matches) THEN
        RAISE serialization_failure;
    END IF;
    RETURN OLD;
END $$;
CREATE TRIGGER jam BEFORE DELETE ON unsettled FOR EACH ROW EXECUTE FUNCTION jam();
"""


@pytest.fixture
def sabotaged(service, tmp_path, monkeypatch):
    """Runs a brief simulation after some SQL. Its matches have no clocks to wait for."""
    monkeypatch.setattr("tests.faults.trial.KEEN", player.CASUAL._replace(games={"battler": 1}))
    monkeypatch.setattr(player, "ERASURE_CHANCE", 0)
    monkeypatch.setattr(player.table, "WALK_AWAY", 0)
    monkeypatch.setattr(Operator, "_keep_seats", Operator._read)

    async def run(statements="SELECT"):
        await (await service.start_node()).stop()
        await service.db.execute(statements)
        return await simulate(service.url, tmp_path, SEED, BRIEF)

    return run


def found(report, promise):
    return "\n".join(it.what for it in report.verdict.broken if it.promise is promise)


async def test_no_promise_is_broken_while_database_calls_fail(databases, tmp_path):
    plan = Plan(matches=30, players=6, nodes=2, fault_rate=0.02, every_site=False, **ONLY_MATCHES)
    report = await simulate(await databases.create(), tmp_path, SEED, plan)
    assert report.ok, str(report)
    assert not report.logged_errors, str(report)
    assert report.verdict.counts["matches"] >= plan.matches
    assert not report.figures["Database calls failed"].startswith("0 ")


@pytest.mark.sweep
async def test_no_promise_is_broken_when_each_call_of_the_write_path_fails(databases, tmp_path):
    plan = Plan(matches=40, players=10, nodes=2, **ONLY_MATCHES)
    report = await simulate(await databases.create(), tmp_path, SEED, plan)
    assert report.ok, str(report)
    assert not report.logged_errors, str(report)
    assert report.verdict.counts["matches"] >= plan.matches
    assert report.verdict.counts["signed moves"]
    spared = "\n".join(report.remarks)
    assert "Overlooked" not in spared
    write_path = {"events/appender.py", "service/settlement/settler.py"}
    write_path |= {"service/lobby/locks.py", "service/settlement/batch.py"}
    sites = [site for site in Sites().all if site.file in write_path]
    sites = [site for site in sites if site.function != "audit_again"]  # Only operators call it.
    assert {site.file for site in sites} == write_path
    assert [site for site in sites if str(site) in spared] == []


@pytest.mark.sweep
async def test_competitions_finish_and_pass_the_audit_while_database_calls_fail(
    databases, tmp_path
):
    plan = Plan(matches=40, players=10, nodes=2, swiss=5, knockout=5, season_s=10, show_up_s=10)
    report = await simulate(await databases.create(), tmp_path, SEED, plan)
    assert report.ok, str(report)
    assert not report.logged_errors, str(report)
    assert all(report.verdict.counts[kind] for kind in ("swiss", "knockout", "season"))
    assert "Overlooked" not in "\n".join(report.remarks)


def test_a_seed_gives_each_call_site_the_same_fates_in_whatever_order_the_sites_run():
    def fates(seed, order):
        calls = FailingCalls(lambda name: Random(f"{seed}/{name}"), 0.3, every_site=False)
        drawn = [(site, calls.draw_fate(site)) for site in order]
        return sorted(drawn, key=lambda it: it[0])

    first, second = Site("a.py", 1, "a", "fetch"), Site("b.py", 1, "b", "fetch")
    in_turn = fates(1, [first, second] * 50)
    assert in_turn == fates(1, [second] * 50 + [first] * 50)
    assert in_turn != fates(2, [first, second] * 50)


def test_the_checker_runs_with_nothing_but_the_standard_library():
    root = Path(__file__).parents[2]
    modules = [
        f"tests.faults.checker.{file.stem}" for file in root.glob("tests/faults/checker/[a-z]*.py")
    ]
    without_packages = [sys.executable, "-S", "-E", "-c"]
    subprocess.run([*without_packages, f"import {', '.join(modules)}"], cwd=root, check=True)
    assert subprocess.run([*without_packages, "import flipledger"], cwd=root).returncode


@pytest.mark.sweep
async def test_a_match_that_settles_twice_without_its_two_guards_is_reported(sabotaged):
    report = await sabotaged(DROP_THE_RECEIPTS_KEY + UNDO_EACH_DELETION_ONCE)
    assert "the log has a second receipt" in found(report, Promise.ONCE)
    assert "tallies: the service has" in found(report, Promise.ONCE)


@pytest.mark.sweep
async def test_the_receipts_key_alone_turns_a_second_settlement_into_a_quarantine(sabotaged):
    report = await sabotaged(UNDO_EACH_DELETION_ONCE)
    assert not found(report, Promise.ONCE)
    assert "it is quarantined" in found(report, Promise.LIVE)


async def test_an_answer_before_the_commit_is_reported(sabotaged, monkeypatch):
    append, commits = Appender.append, []

    async def hastily(*arguments):
        commits.append(append(*arguments))
        return True

    monkeypatch.setattr(Appender, "append", hastily)
    report = await sabotaged(FAIL_EVERY_FIFTH_APPEND)
    await asyncio.gather(*commits, return_exceptions=True)
    assert "an acknowledged command is not in the bundle" in found(report, Promise.DURABLE)
    assert "a head that was shown is not in the bundle" in found(report, Promise.DURABLE)


async def test_a_hidden_card_in_a_view_is_reported_with_the_seed_and_a_history(
    sabotaged, monkeypatch
):
    view_of = rules.view_of

    def with_an_eighth_card(table, seat):
        shown = tuple(hand.slots[:8] if seat == 0 else hand.slots[:7] for hand in table.hands)
        return msgspec.structs.replace(view_of(table, seat), shown=shown)

    monkeypatch.setattr(rules, "view_of", with_an_eighth_card)
    report = await sabotaged()
    assert "the hidden card" in found(report, Promise.SECRET)
    match_id = next(it.subject for it in report.verdict.broken if it.promise is Promise.SECRET)
    assert f"The history of {match_id}, with seed {SEED}:" in str(report)
    assert "POST /v1/matches {" in str(report)
    assert not report.ok


@pytest.mark.sweep
async def test_a_line_shown_to_a_spectator_is_reported(sabotaged, monkeypatch):
    view_of = rules.view_of

    def with_the_houses_line(table, seat):
        view = view_of(table, seat)
        return view if seat is not None else msgspec.structs.replace(view, line=table.hands[1].line)

    monkeypatch.setattr(rules, "view_of", with_the_houses_line)
    assert "view.line is [" in found(await sabotaged(), Promise.SECRET)


def a_rivals_hand(view, views):
    view["hand"] = views[1]["hand"]


def a_rivals_face_down_cards(view, views):
    view["field"] = views[1]["field"][1:] * 2


def a_new_field(view, views):
    view["rival"] = views[1]


def a_rivals_legal_moves(view, views):
    view["legal"] = views[1]["legal"]


@pytest.mark.parametrize(
    ("game_id", "leak"),
    [
        *(("singularity", leak) for leak in (a_rivals_hand, a_new_field, a_rivals_legal_moves)),
        *(("heroes", leak) for leak in (a_rivals_face_down_cards, a_new_field)),
    ],
)
def test_a_view_that_says_more_than_its_events_is_reported(game_id, leak):
    game = find_game(game_id)
    match = Playthrough(game_id, game.current(game.shipped_cards()), "4", "human")
    reports = []
    for _ in match.moves():
        events = match.runner.opening + [it for _, _, some in match.history for it in some]
        told, *views = msgspec.json.decode(
            msgspec.json.encode([[it.seen_by(0) for it in events], *map(match.runner.view, (0, 1))])
        )
        assert list(beyond_events(game_id, views[0], told, 0)) == []
        leak(views[0], views)
        reports += beyond_events(game_id, views[0], told, 0)
    assert reports


@pytest.mark.sweep
async def test_a_seed_in_an_answer_is_reported(sabotaged, monkeypatch):
    seat_document = views._seats

    def named_by_a_seed(live, *more):
        name = live.header.secrets.seeds[0].hex()
        return [msgspec.structs.replace(it, name=name) for it in seat_document(live, *more)]

    monkeypatch.setattr(views, "_seats", named_by_a_seed)
    assert "is a seed or a chain key" in found(await sabotaged(), Promise.SECRET)


@pytest.mark.sweep
async def test_signatures_that_were_taken_unchecked_are_reported(sabotaged, monkeypatch):
    sign = player.Player.sign

    def for_another_match(self, purpose, **fields):
        return sign(
            self, purpose, **fields | ({"match": "m"} if purpose in ("act", "join") else {})
        )

    monkeypatch.setattr(player, "KEY_CHANCE", 1)
    monkeypatch.setattr(player.Player, "sign", for_another_match)
    for module in keys, signed_play:
        monkeypatch.setattr(module, "has_signed", lambda *_: True)
    findings = found(await sabotaged(), Promise.SIGNED)
    assert "the join of" in findings
    assert "the move in record" in findings


@pytest.mark.sweep
async def test_a_lost_copy_is_reported(sabotaged):
    report = await sabotaged(LOSE_A_COPY_OF_EACH_PLAYER)
    assert ".19 is with nobody" in found(report, Promise.CONSERVED)


@pytest.mark.sweep
async def test_a_rating_that_starts_where_no_receipt_left_it_is_reported(sabotaged):
    findings = found(await sabotaged(STORE_ANOTHER_RATING), Promise.ONCE)
    assert "was rated from 1201, and stood at 1200" in findings
    assert "battler rating: the service has" in findings


def test_a_copy_staked_in_two_open_matches_is_reported():
    """No one sabotage brings this about, since a player also has one open match a game."""
    books = Books()
    grant = {"type": "grant", "player": "ada", "cause": "starter", "copies": [{"id": "g1.0"}]}
    assert list(books.enter(grant)) == []

    def opening(match_id, staker):
        seat = {"player": staker, "staked": grant["copies"]}
        bundle = SimpleNamespace(id=match_id, chain_key=b"", start={"seats": [seat]})
        return [it.what for it in books.open(bundle)]

    assert opening("m1", "ada") == []
    assert opening("m2", "ada") == ["g1.0 is staked in m1 too"]
    assert "g1.0 is not its staker's" in opening("m3", "bob")


@pytest.mark.sweep
async def test_a_stuck_match_and_its_player_are_reported(sabotaged):
    report = await sabotaged(NEVER_SETTLE_THE_FIRST_MATCH)
    assert "it is still auditing" in found(report, Promise.LIVE)
    assert "could not start a match of battler" in found(report, Promise.LIVE)
