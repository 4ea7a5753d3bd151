"""`flipledger export`, read back with DuckDB."""

import asyncio
import json
import os
import shlex
import shutil
import sys
from collections import Counter, defaultdict
from contextlib import suppress
from itertools import count
from pathlib import Path

import duckdb
import pytest

from flipledger.cli import main
from flipledger.cli.export import parquet, update
from flipledger.cli.export.folder import open_folder
from flipledger.cli.export.update import update_folder
from flipledger.engine.games import installed_games
from flipledger.engine.terms import Rejected
from flipledger.events import writers
from flipledger.service.collection.ledger import grant
from flipledger.service.operations import analytics
from tests.support.battler import STARTER
from tests.support.client import KEEPS, eventually
from tests.support.competitions import SHARDS, Cup, prize, prizes_paid, sign_up
from tests.support.samples import sample
from tests.support.service import AUDITOR, OPERATOR, Service
from tests.support.world import cli, live_a_little

TABLES = "matches", "seats", "events", "ledger", "competitions", "standings"
DAY_S = 86_400


def read(folder, table):
    if not any(folder.glob(f"{table}/**/*.parquet")):
        return []
    query = f"SELECT to_json(line) FROM '{folder}/{table}/**/*.parquet' AS line"
    return [json.loads(line) for (line,) in duckdb.sql(query).fetchall()]


def counted(rows):
    return Counter(json.dumps(row, sort_keys=True) for row in rows)


def exported(folder):
    return {table: counted(read(folder, table)) for table in TABLES}


async def in_the_views(service):
    query = "SELECT to_json(line) FROM analytics_{} AS line"
    return {
        table: counted(json.loads(row[0]) for row in await service.db.fetch(query.format(table)))
        for table in TABLES
    }


def files_of(folder):
    return {file: file.read_bytes() for file in folder.rglob("*") if file.is_file()}


async def export(api, folder):
    return await update_folder(folder, api.url, AUDITOR)


async def a_match(player, game="trio", **more):
    """The Keeper plays it, unless it was over as it was dealt."""
    match = await player.against_ai(game=game, **more)
    if match["prompts"]:
        await player.hand_over(match)
    return await player.ended(match)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "data"


async def test_duckdbs_counts_equal_the_services_statistics(
    service, api, folder, monkeypatch, capsys
):
    ada, bo = await live_a_little(service, api)
    await service.advance(DAY_S)
    await a_match(bo, game="heroes")
    teams = {"seats": 4, "sides": [0, 1, 0, 1], "life": 1}
    await a_match(ada, game="singularity", options=teams)
    await api.get("/v1/log/checkpoint")
    command = sample("docs/operators/analytics.md", "flipledger export")
    words = shlex.split(command.replace("$URL", api.url).replace("$AUDITOR", AUDITOR))
    done = await cli(*words[1:], cwd=folder.parent)
    assert (done.returncode, done.stderr) == (0, "")
    assert exported(folder) == await in_the_views(service)
    assert folder.stat().st_mode & 0o077 == 0
    assert {it.name for it in folder.glob("matches/*/*")} == {"date=2021-01-15", "date=2021-01-16"}

    staff = api.bearing(AUDITOR)
    monkeypatch.chdir(folder.parent)
    matches, seats = read(folder, "matches"), read(folder, "seats")
    settled = (await staff.get("/v1/audit/matches?status=settled"))["matches"]
    assert sorted(it["match_id"] for it in matches) == sorted(it["id"] for it in settled)
    assert {it["game"] for it in matches} == set(installed_games())
    assert f"matches {len(settled)}, seats {sum(it['seats'] for it in matches)}," in done.stdout
    moves = (await staff.get("/v1/audit/moves?limit=1000"))["moves"]
    assert sorted((it["copy_id"], it["step"], it["cause"]) for it in read(folder, "ledger")) == [
        (it["copy"], it["step"], it["cause"]) for it in moves
    ]
    assert sum(it["cards_moved"] for it in matches) == sum(it["cause"] == "match" for it in moves)
    events = Counter(it["match_id"] for it in read(folder, "events"))
    for match_id, total in events.items():
        assert total == sum(len(it["events"]) for it in await service.records(match_id))

    results = "count_if(result = 'win'), count_if(result = 'loss'), count_if(result = 'draw')"
    players = "FROM 'data/seats/**/*.parquet' WHERE kind = 'human' GROUP BY ALL ORDER BY ALL"
    await eventually(lambda: service.db.fetchval("SELECT count(*) = 0 FROM observations"))
    assert duckdb.sql(f"SELECT game, opponent, seat, {results} {players}").fetchall() == [
        tuple(rate.values()) for rate in (await api.get("/v1/fairness"))["win_rates"]
    ]
    careers = defaultdict(list)
    for seat in sorted(seats, key=lambda seat: seat["position"]):
        if seat["player_id"]:
            careers[seat["player_id"], seat["game"]].append(seat)
    plural = {"win": "wins", "loss": "losses", "draw": "draws"}
    for (player, game), own in careers.items():
        stats = await api.get(f"/v1/players/{player}/stats/{game}")
        totals = {opponent: Counter() for opponent in stats["opponents"]}
        for seat in own:
            counts = {"matches": 1, plural[seat["result"]]: 1, "auto_played": seat["auto_played"]}
            totals[seat["opponent"]].update(counts | seat["tallies"])
        assert totals == {kind: Counter(it) for kind, it in stats["opponents"].items()}
        ratings = [1200, *(seat["rating_after"] for seat in own)]
        assert ratings == [*(seat["rating_before"] for seat in own), stats["rating"]]
    assert [it["side"] for it in seats if it["game"] == "singularity"] == teams["sides"]

    script = sample("docs/operators/analytics.md", "import duckdb")
    exec(script)
    assert "win_rate" in capsys.readouterr().out
    decks = [seat for seat in seats if seat["game"] == "battler" and seat["player_id"]]
    assert {tuple(seat["deck"]) for seat in decks} == {tuple(STARTER)}
    rate = pytest.approx(sum(seat["result"] == "win" for seat in decks) / len(decks))
    query = script.split('"""')[1]
    assert duckdb.sql(query).fetchall() == [(it, len(decks), rate) for it in sorted(set(STARTER))]
    team = "(entry ->> '$.team[*]') || (entry ->> '$.fillers[*]')"
    by_card = duckdb.sql(query.replace("(deck)", f"({team})").replace("battler", "trio")).fetchall()
    assert sum(row[1] for row in by_card) == 3 * sum(it["game"] == "trio" for it in seats)


async def test_it_holds_no_unsettled_match_no_seed_and_no_name(service, api, folder):
    ada, bo, cy, di = [await api.sign_up(f"Quillon {it}") for it in ("Ada", "Bo", "Cy", "Di")]
    practice = {"game": "singularity", "options": {"seed": "5eed" * 8, "life": 1}}
    settled = await a_match(ada, **practice)
    await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    for player in bo, cy, di:
        await player.copies()
    before = await export(api, folder)
    hidden = [await ada.against_ai(**practice), await bo.against_ai(options=KEEPS)]
    for player in cy, di:
        hidden.append(match := await player.against_ai(options=KEEPS))
        await service.tamper("UPDATE records SET body = 'junk' WHERE match_id = $1", match["id"])
        await player.hand_over(match)
        assert (await player.ended(match))["status"] == "quarantined"
    void = f"/v1/operator/matches/{match['id']}/void"
    await api.bearing(OPERATOR).post(void, {"reason": "Quillon Di asked"})

    # Staking a deck adds no row, and so does not show which copies are in it.
    assert (before["matches"], set((await export(api, folder)).values())) == (1, {0})
    rows = exported(folder)
    assert rows == await in_the_views(service)
    assert {row[0] for row in await service.db.fetch("TABLE events")} == {settled["id"]}
    seeds = await service.db.fetch(
        """SELECT seed FROM tickets UNION SELECT seed FROM draw_tickets
           UNION SELECT unnest(seat_seeds || chain_key) FROM matches"""
    )
    secrets = ["Quillon", "5eed5eed", *(it["id"] for it in hidden)]
    secrets += [seed.hex() for (seed,) in seeds if seed]
    text = str(rows) + (folder / "_state.json").read_text()
    assert settled["id"] in text
    assert [secret for secret in secrets if secret in text] == []


async def test_seasons_and_tournaments_are_exported_with_rows_that_never_change(
    service, api, folder, monkeypatch
):
    monkeypatch.setattr(update, "ROWS_A_PAGE", 3)
    operator, (ada, bo, cy, di) = api.bearing(OPERATOR), await sign_up(api, 4)
    seasons, rated = {}, {"options": {"rated": True}}

    async def schedule():
        times = {"starts_ms": 0, "ends_ms": service.now_ms + 5000, "prizes": [prize(1)]}
        made = await operator.post("/v1/operator/seasons", {"game": "trio", "name": "S"} | times)
        return made["id"]

    async def play(first, second, season, **terms):
        match = await first.ended(await first.challenge(second, game="trio", **terms))
        seasons[match["id"]] = season
        await export(api, folder)

    await play(ada, bo, None, **rated)
    await play(ada, cy, dropped := await schedule(), **rated)
    await operator.delete(f"/v1/operator/seasons/{dropped}")
    await play(ada, di, None, **rated)
    season = await schedule()
    await play(ada, bo, None)
    prizes = [prize(1, cards=["old-mountain"], money=SHARDS)]
    cup = await Cup.announce(
        service, api, [ada, bo, cy, di], prizes=prizes, rounds=1, format="swiss", **rated
    )
    later = await Cup.announce(service, api, [ada], starts_ms=service.now_ms + 60_000)
    await cup.start()
    ended = await cup.play_out()
    await operator.post(f"/v1/operator/players/{di.id}/suspend")
    await service.advance(5)
    await api.node.seasons.end_those_over()
    await play(bo, cy, None, **rated)
    await prizes_paid(service, api)
    await operator.post(f"/v1/operator/players/{di.id}/reinstate")
    await export(api, folder)
    assert (rows := exported(folder)) == await in_the_views(service)

    paired = {it["match_id"]: (season, cup.id) for it in ended["rounds"][0]["pairings"]}
    assert {
        it["match_id"]: (it["season_id"], it["tournament_id"]) for it in read(folder, "matches")
    } == {match_id: (it, None) for match_id, it in seasons.items()} | paired
    assert {
        it["competition_id"]: (it["kind"], it["status"]) for it in read(folder, "competitions")
    } == {
        dropped: ("season", "cancelled"),
        season: ("season", "finished"),
        cup.id: ("swiss", "finished"),
    }
    board = (await api.get(f"/v1/leaderboards/trio?season={season}"))["entries"]
    columns = "competition_id", "player_id", "place", "rating", "points"
    served = [it | {"competition_id": season} for it in board]
    served += [it | {"competition_id": cup.id} for it in ended["standings"]]
    standings = read(folder, "standings")
    assert Counter(tuple(map(it.get, columns)) for it in standings) == Counter(
        tuple(map(it.get, columns)) for it in served
    )
    for it in standings:
        cards = [] if it["kind"] == "season" else ["old-mountain"]
        won = [it["prize_cards"], it["prize_currency"], it["prize_amount"]]
        assert won == ([cards, "shards", 100] if it["place"] == 1 else [None] * 3)
    seed = await service.db.fetchval("SELECT seed FROM tournaments WHERE id = $1", later.id)
    assert [it for it in ("Player", seed.hex()) if it in str(rows)] == []


async def test_a_later_run_reads_and_writes_only_what_is_new(
    service, api, ada, folder, monkeypatch
):
    monkeypatch.setattr(update, "ROWS_A_PAGE", 3)
    monkeypatch.setattr(update, "POSITIONS_A_BATCH", 8)
    monkeypatch.setattr(parquet, "BUFFER_BYTES", 1000)
    monkeypatch.setattr(analytics, "POSITIONS_A_PAGE", 5)
    await ada.play(await ada.against_ai())
    await export(api, folder)
    assert len(list(folder.glob("events/*/*/*.parquet"))) > 2
    first = files_of(folder)
    assert set((await export(api, folder)).values()) == {0}
    assert files_of(folder) == first

    await a_match(ada)
    await service.db.execute(
        """INSERT INTO ledger (copy, step, game, card, from_player, cause, at_ms)
           SELECT copy, 2, game, card, to_player, 'a new cause', at_ms FROM ledger LIMIT 1"""
    )
    added = await export(api, folder)
    assert (added["matches"], added["seats"]) == (1, 2)
    del first[folder / "_state.json"]
    assert first.items() < files_of(folder).items()
    assert exported(folder) == await in_the_views(service)


async def test_a_row_that_commits_after_a_later_one_is_not_missed(
    service, api, ada, folder, monkeypatch
):
    polls, sleep = [], asyncio.sleep

    class Watched:
        @staticmethod
        async def sleep(seconds):
            polls.append(seconds)
            await sleep(seconds)

    async def is_waiting_or_done():
        return polls or running.done()

    monkeypatch.setattr(writers, "asyncio", Watched)
    async with service.db.acquire() as db, db.transaction():
        await grant(db, "battler", ada.id, ["slow"], "test", service.now_ms)
        await service.give(ada, ["quick"])
        running = asyncio.create_task(export(api, folder))
        await eventually(is_waiting_or_done)
        await service.give(ada, ["not held up"])
    await running
    await export(api, folder)
    cards = [row["card"] for row in read(folder, "ledger") if row["cause"] == "test"]
    assert sorted(cards) == ["not held up", "quick", "slow"]


class Killed(BaseException):
    pass


async def test_a_kill_at_any_step_leaves_no_duplicate_no_gap_and_no_broken_file(
    service, api, ada, folder, monkeypatch
):
    """Nothing tidies up after an exception, so one leaves the folder as a kill would."""
    await a_match(ada)
    await export(api, earlier := folder.with_name("earlier"))
    await a_match(await api.sign_up())
    await api.get("/v1/log/checkpoint")
    due, replace, write = await in_the_views(service), os.replace, parquet.pq.write_table

    def step():
        if next(steps) == fatal:
            raise Killed

    def replace_or_die(path, target):
        replace(path, target)
        if path.is_relative_to(folder):  # The node, in this process too, has files of its own.
            step()

    def write_or_die(table, file, **options):
        file.write(b"PAR1, and half a file")
        step()
        file.seek(0)
        write(table, file, **options)

    for fatal in count():
        shutil.rmtree(folder, ignore_errors=True)
        shutil.copytree(earlier, folder)
        steps = count()
        with monkeypatch.context() as patch, suppress(Killed):
            patch.setattr(Path, "replace", replace_or_die)
            patch.setattr(parquet.pq, "write_table", write_or_die)
            await export(api, folder)
            break
        assert all(rows <= due[table] for table, rows in exported(folder).items()), fatal
        assert all(it.relative_to(folder).parts[0] in TABLES for it in folder.rglob("*.parquet"))
        await export(api, folder)
        assert exported(folder) == due, fatal
        assert {it.name for it in folder.iterdir()} == {*filter(due.get, TABLES), "_state.json"}
    assert fatal == 2 * (len(files_of(folder)) - len(files_of(earlier))) + 1 > 8


async def test_a_folder_goes_on_only_with_the_history_that_it_holds(service, api, ada, tmp_path):
    kept, lost = tmp_path / "kept", tmp_path / "lost"
    await a_match(ada)
    await export(api, kept)
    backup = await service.clone()
    await a_match(ada.on(api := await service.start_node()))
    await export(api, lost)
    before = files_of(lost)

    api = await backup.start_node(maintenance="on")
    with pytest.raises(Rejected, match="maintenance"):
        await export(api, kept)
    await api.bearing(OPERATOR).post("/v1/operator/recover")
    await api.stop()
    api = await backup.start_node()
    for _ in range(2):
        await a_match(ada.on(api))
    with pytest.raises(Rejected, match="before a restore that lost history"):
        await export(api, lost)
    assert (await export(api, kept))["matches"] == 2
    assert exported(kept) == await in_the_views(backup)

    async with Service(
        service.databases, await service.databases.create(), tmp_path / "k"
    ) as other:
        with pytest.raises(Rejected, match="from another service"):
            await export(await other.start_node(), lost)
    assert files_of(lost) == before


async def test_a_folder_keeps_its_columns_and_is_refused_if_one_is_gone(service, api, ada, folder):
    await service.give(ada, ["first"])
    await export(api, folder)
    await service.db.execute(
        """ALTER VIEW analytics_ledger RENAME TO was;
           CREATE VIEW analytics_ledger AS SELECT *, 1 AS added FROM was"""
    )
    await service.give(ada, ["second"])
    assert (await export(api, folder))["ledger"] == 1
    assert len({parquet.pq.read_schema(it) for it in folder.glob("ledger/*/*/*")}) == 1
    await service.db.execute("ALTER VIEW analytics_ledger RENAME flip TO flop")
    with pytest.raises(Rejected, match="columns of ledger have changed"):
        await export(api, folder)


async def test_what_cannot_be_used_is_named(api, ada, tmp_path, monkeypatch, capsys):
    async def complaint(name, token=AUDITOR):
        words = ["export", str(tmp_path / name), "--server", api.url, "--token", token]
        with pytest.raises(SystemExit, match="2"):
            await asyncio.to_thread(main, words)
        return capsys.readouterr().err

    for name in "notes/todo.txt", "damaged/_state.json":
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text("{")
    assert "is not empty" in await complaint("notes")
    assert "cannot write to" in await complaint("notes/todo.txt")
    assert "cannot read" in await complaint("damaged")
    assert "answered 403" in await complaint("new", ada.token)
    with open_folder(tmp_path / "new"):
        assert "another export" in await complaint("new")
    monkeypatch.setitem(sys.modules, "pyarrow", None)
    assert "flipledger[analytics]" in await complaint("new")
