"""The samples of the pages for operators.

Some need a container engine or a cluster. The shell runs those with stand-ins that only take
notes, and what they name is compared with deploy/ and the real command line.
"""

import re
from urllib.parse import parse_qs, quote, urlsplit

import pytest
import yaml

from flipledger.cli import app
from tests.support.checkout import needs
from tests.support.samples import (
    ROOT,
    sample,
)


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
    url = sample("docs/operators/deployment.md", "target_session_attrs").strip()
    url = url.replace("flipledger:PASSWORD", user).replace("/flipledger?", f"{real.path}?")
    service.url = url.replace("db-1", quote(str(tmp_path), safe="")).replace("db-2", address)
    assert await (await service.start_node()).sign_up()
