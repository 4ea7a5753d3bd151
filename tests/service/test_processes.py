"""The real command, as a real process that can be killed."""

import asyncio
import json
import os
import shutil
import signal
import subprocess
import sys

import pytest

from flipledger.audit.bundles import verify
from flipledger.service.app.embedded import embedded_postgres
from flipledger.service.settings import CannotStart
from tests.support.client import KEEPS, Player, eventually, usual_command
from tests.support.processes import kill, node_process, run
from tests.support.samples import sample


def timeless(match):
    return match | {"now_ms": 0}


async def test_kill_9_after_each_acknowledged_command_loses_nothing(databases, tmp_path):
    settings = {"database_url": await databases.create(), "data_dir": tmp_path}
    async with node_process(**settings) as api:
        ada = await api.sign_up()
        match, sent = await ada.against_ai(options=KEEPS), None
    path = f"/v1/matches/{match['id']}"
    while match["status"] == "playing":
        async with node_process(**settings) as api:
            ada = ada.on(api)
            assert timeless(await ada.read(match)) == timeless(match)
            if sent:
                assert timeless(await ada.post(f"{path}/commands", sent)) == timeless(match)
            sent = usual_command(match)
            match = await ada.post(f"{path}/commands", sent)
            await kill(api.process)
    async with node_process(**settings) as api:
        settled = await ada.on(api).ended(match)
        assert (settled["status"], settled["head"]) == ("settled", match["head"])
        assert (
            verify(await ada.on(api).get(f"{path}/bundle"), await api.keys()).receipt.head
            == match["head"]
        )


async def test_the_embedded_database_lives_as_long_as_its_node_and_keeps_its_data(open_folder):
    data_dir = open_folder / "a folder's name"
    async with node_process("--data-dir", data_dir) as api:
        ada = await api.sign_up()
        match = await ada.line_up(await ada.against_ai())
        second = run("serve", "--data-dir", data_dir, port=0)
        assert (second.returncode, "another node is using" in second.stderr) == (2, True)
    async with node_process("--data-dir", data_dir) as api:
        assert timeless(await Player(api, ada.token, ada.id).read(match)) == timeless(match)
        [pid_file] = data_dir.glob("postgres-*/postmaster.pid")
        postmaster = pid_file.read_text().split()[0]
        os.kill(int(postmaster), signal.SIGKILL)

        async def is_back():
            answer = await ada.on(api).send("GET", f"/v1/matches/{match['id']}")
            return answer.status == 200 and postmaster not in pid_file.read_text().split()

        await eventually(is_back)

    async def stopped():
        return not pid_file.exists()

    await eventually(stopped)
    assert (data_dir / "signing.key").stat().st_mode & 0o077 == 0


@pytest.mark.skipif(not (shutil.which("curl") and shutil.which("jq")), reason="needs curl and jq")
async def test_the_readmes_commands_play_and_verify_a_match(databases, tmp_path):
    script = sample("docs/developers/README.md", "$URL/v1/players")
    (tmp_path / ".venv").symlink_to(sys.prefix)
    settings = {"database_url": await databases.create(), "data_dir": tmp_path, "rate_limits": "on"}
    async with node_process(stderr=subprocess.PIPE, **settings) as api:
        env = os.environ | {"URL": api.url}
        done = subprocess.run(["bash", "-ec", script], cwd=tmp_path, env=env, capture_output=True)
        api.process.send_signal(signal.SIGINT)
        _, logs = await api.process.communicate()
    assert (done.returncode, b"PASS bundle.json" in done.stdout) == (0, True), done
    assert api.process.returncode == 0
    assert [json.loads(line)["event"] for line in logs.splitlines()] == [
        "serving",
        "match_settled",
        "stopping",
    ]


async def test_a_request_that_is_not_http_leaves_no_token_in_the_log(databases, tmp_path):
    settings = {"database_url": await databases.create(), "data_dir": tmp_path}
    async with node_process(stderr=subprocess.PIPE, **settings) as api:
        reader, writer = await asyncio.open_connection(*api.url.removeprefix("http://").split(":"))
        writer.write(b"GET /v1/me HTTP/1.1\r\nAuthorization: Bearer fl_secret\r\r\n\r\n")
        assert b" 400 " in await reader.readline()
        writer.close()
        api.process.terminate()
        _, logs = await api.process.communicate()
    assert (b"malformed_http" in logs, b"fl_secret" in logs) == (True, False)


async def test_a_flag_beats_a_variable_which_beats_the_file(databases, tmp_path):
    config = tmp_path / "flipledger.toml"
    config.write_text(
        f'database_url = "{await databases.create()}"\n'
        "arrange_clock_s = 1\ncall_clock_s = 1\nunopened_cap_s = 100.5\n"
        'clocks_s = "conquer.turn=4"\n',
        encoding="utf-8-sig",
    )
    variables = {"data_dir": tmp_path, "arrange_clock_s": 2, "call_clock_s": 2}
    async with node_process("--config", config, "--arrange-clock-s", 3, **variables) as api:
        ada, bo = await api.sign_up(), await api.sign_up()
        match = await api.read(await ada.challenge(bo))
        race = await api.read(await ada.challenge(bo, game="conquer"))
    assert match["clocks_ms"] == {"arrange": 3000, "call": 2000, "unopened": 100_500}
    assert race["clocks_ms"]["turn"] == 4000


@pytest.mark.parametrize(
    ("toml", "settings", "why"),
    [
        ("prot = 1", {}, "prot"),
        ("port = ", {}, "cannot read"),
        ("", {"call_clock_s": "-1"}, "call_clock_s must be from"),
        ("", {"rate_limits": "maybe"}, "maybe"),
        ("", {"trusted_proxies": "somewhere"}, "trusted_proxies"),
        ("", {"jwt_secret": "s" * 32}, "jwt_issuer"),
        (
            "",
            {"database_url": "postgresql://me:hunter2@/db?host=/no/such/folder"},
            "cannot connect",
        ),
    ],
)
def test_a_bad_setting_exits_2_and_is_named(tmp_path, toml, settings, why):
    (tmp_path / "f.toml").write_text(toml)
    done = run("serve", "--config", tmp_path / "f.toml", data_dir=tmp_path, **settings)
    said = done.stdout + done.stderr
    assert (done.returncode, why in said) == (2, True), said
    assert "Traceback" not in said
    assert "hunter2" not in said


def test_without_the_extra_it_says_what_to_install_or_set(tmp_path, monkeypatch):
    monkeypatch.setattr("flipledger.service.app.embedded._WHEEL", "not-installed")
    advice = r"flipledger\[embedded\].*--postgres-bin.*--database-url"
    with pytest.raises(CannotStart, match=advice), embedded_postgres(tmp_path / "data"):
        pass
    assert not (tmp_path / "data").exists()


def test_data_of_another_major_version_is_refused_with_the_steps(open_folder):
    (open_folder / "postgres-12").mkdir()
    with pytest.raises(CannotStart, match="pg_dump"), embedded_postgres(open_folder):
        pass


@pytest.mark.skipif(os.geteuid() != 0, reason="only root runs PostgreSQL as another user")
def test_as_root_a_folder_that_postgres_cannot_reach_is_explained(open_folder):
    (open_folder / "closed").mkdir(mode=0o700)
    with (
        pytest.raises(CannotStart, match=r"cannot enter .*/closed;"),
        embedded_postgres(open_folder / "closed/data"),
    ):
        pass
    with (
        pytest.raises(CannotStart, match="cannot enter"),
        embedded_postgres(open_folder / "closed"),
    ):
        pass
    assert (open_folder / "closed").stat().st_mode & 0o777 == 0o700
