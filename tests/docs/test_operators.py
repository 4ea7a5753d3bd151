"""The samples of the pages for operators.

Some need a container engine or a cluster. The shell runs those with stand-ins that only take
notes, and what they name is compared with deploy/ and the real command line.
"""

import asyncio
import json
import os
import re
import signal
import tarfile
import tempfile
from contextlib import asynccontextmanager
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import yaml

from flipledger.cli import app
from tests.support.checkout import TIMEOUT_S, needs
from tests.support.samples import ROOT, sample


@needs("make", "curl", "openssl")
async def test_the_first_page_leads_from_a_token_to_a_backup_and_a_restart(checkout):
    checkout.env["HOME"] = str(checkout.folder)
    # Under root, PostgreSQL's user could not enter pytest's own folder.
    with tempfile.TemporaryDirectory() as data:

        def moved(script):
            return script.replace("/var/tmp/flipledger-trial", data)

        start = moved(sample("docs/operators/README.md", "make run"))
        connect = sample("docs/operators/README.md", "/readyz")

        async def second_terminal(url, script):
            printed = await checkout.run(connect + script, FLIPLEDGER_SERVER=url)
            ready = '{"status":"ok"}'
            assert printed.startswith(ready)
            return json.loads(printed.removeprefix(ready))

        await checkout.run(sample("docs/operators/README.md", "openssl rand"))
        async with until_ctrl_c(checkout, start) as url:
            key = await second_terminal(url, sample("docs/operators/README.md", "add-staff-key"))
        await checkout.run(moved(sample("docs/operators/README.md", "tar -cf")))
        async with until_ctrl_c(checkout, start) as url:
            trail = await second_terminal(url, sample("docs/operators/README.md", "operator trail"))
    assert (key["role"], bool(key["token"])) == ("support", True)
    assert [(it["action"], it["reason"]) for it in trail["entries"]] == [
        ("add_staff_key", "First key")
    ]
    backup = checkout.folder / "flipledger-backup.tar"
    with tarfile.open(backup) as archive:
        names = {name.rpartition("/")[2] for name in archive.getnames()}
    assert {"signing.key", "pg_control"} <= names
    assert "postmaster.pid" not in names, "PostgreSQL was still running when the prompt came back"
    assert backup.stat().st_mode & 0o077 == 0
    backup.unlink()


@asynccontextmanager
async def until_ctrl_c(checkout, script):
    """Yield the address of the node that the script starts, and then stop it as a reader does."""
    process = await checkout.start(script, {"FLIPLEDGER_PORT": "0"})
    try:
        async with asyncio.timeout(TIMEOUT_S):
            printed = await process.stdout.readuntil(b"Stop it with Ctrl-C")
            yield re.search(r"is serving on (\S+)", printed.decode())[1]
            os.killpg(process.pid, signal.SIGINT)
            await process.wait()
    finally:
        await checkout.stop(process)


async def noted(checkout, script):
    notes = checkout.folder / "notes"
    note = '{ printf "%s\\t" "$FUNCNAME" "$@" >> "$NOTES"; echo >> "$NOTES"; }'
    stand_ins = "".join(f"{name}() {note}\n" for name in ("docker", "kubectl", "helm"))
    await checkout.run(stand_ins + script, NOTES=str(notes))
    return [line.split("\t")[:-1] for line in notes.read_text().splitlines()]


def require_known_to_flipledger(command):
    for verb in {"operator", "serve"} & set(command):
        app.parse_args(command[command.index(verb) :], exit_on_error=False)


async def test_the_compose_commands_name_real_services_paths_and_flags(checkout, monkeypatch):
    monkeypatch.setenv("FLIPLEDGER_OPERATOR_TOKEN", "a node has this token")
    script = (
        sample("docs/operators/deployment.md", "./make-secrets")
        + sample("docs/operators/deployment.md", "pg_dump")
        + sample("docs/operators/deployment.md", "pg_restore")
    )
    services = yaml.safe_load((ROOT / "deploy/compose/compose.yaml").read_text())["services"]
    commands = await noted(checkout, script)
    for command in commands:
        require_known_to_flipledger(command)
        if command[1] == "compose":
            names = [it for it in command[3:] if not re.fullmatch("-.*|sh|recovery", it)]
            takes_several = command[2] in ("up", "stop")
            assert set(names if takes_several else names[:1]) <= services.keys(), command
    [key_folder] = set(re.findall(r"(/\S+)/signing.key", script))
    assert f"keys:{key_folder}" in services["node-1"]["volumes"]
    users = {it[it.index("--username") + 1] for it in commands if "--username" in it}
    assert users == {services["postgres"]["environment"]["POSTGRES_USER"]}


@needs("openssl")
@pytest.mark.parametrize(
    "helm",
    [
        sample("docs/operators/deployment.md", "helm inst"),
        sample("docs/deployment.md", "helm inst", "0.1.0"),
    ],
    ids=["today", "0.1.0"],
)
async def test_the_image_and_helm_commands_name_real_files_values_and_secrets(checkout, helm):
    script = sample("docs/operators/deployment.md", "docker build") + helm
    build, new_key, secret, install, *_ = await noted(checkout, script)
    assert (ROOT / build[build.index("--file") + 1]).is_file()
    assert build[build.index("--tag") + 1] in new_key
    require_known_to_flipledger(new_key)
    chart = ROOT / install[3]
    templates = "".join(file.read_text() for file in chart.glob("templates/*"))
    for flag in secret[5:]:
        assert re.search(rf"\b{flag.split('=')[1]}\b", templates), flag
    for setting in install[5::2]:
        assert f".Values.{setting.partition('=')[0]}" in templates


async def test_the_failover_url_reaches_the_second_server_when_the_first_is_gone(service, tmp_path):
    real = urlsplit(service.url)
    user, _, address = real.netloc.rpartition("@")
    address = address or quote(parse_qs(real.query)["host"][0], safe="")
    url = sample("docs/operators/database.md", "target_session_attrs").strip()
    url = url.replace("flipledger:PASSWORD", user).replace("/flipledger?", f"{real.path}?")
    service.url = url.replace("db-1", quote(str(tmp_path), safe="")).replace("db-2", address)
    assert await (await service.start_node()).sign_up()
