import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest
import yaml

from flipledger.service.app.server import SHUTDOWN_TIMEOUT_S
from tests.deploy.nodes import follower_options, settings_of, state_folder
from tests.deploy.programs import DEPLOY, attempt, output_of

SECRETS = {
    "POSTGRES_PASSWORD",
    "OPERATOR_TOKEN",
    "AUDITOR_TOKEN",
    "GRAFANA_PASSWORD",
    "GRAFANA_SECRET_KEY",
}


@pytest.fixture
def folder(tmp_path):
    """deploy/compose as a new clone has it."""
    private = shutil.ignore_patterns("*.env", "*.dump", "*.key")
    return shutil.copytree(DEPLOY, tmp_path / "deploy", ignore=private) / "compose"


def make_secrets(folder):
    subprocess.run([folder / "make-secrets"], check=True, capture_output=True)
    return dict(line.split("=") for line in (folder / ".env").read_text().splitlines())


def config(folder, run=output_of):
    bare = {"PATH": os.environ["PATH"], "HOME": str(folder)}
    return run("docker-compose", "config", "--format=json", cwd=folder, env=bare)


def services(folder):
    make_secrets(folder)
    return json.loads(config(folder))["services"]


def test_secrets_are_random_private_and_never_replaced(folder):
    made = make_secrets(folder)
    assert set(made) == SECRETS
    assert len({secret for secret in made.values() if len(secret) == 48}) == len(SECRETS)
    assert (folder / ".env").stat().st_mode & 0o777 == 0o600
    assert make_secrets(folder) == made

    (folder / ".env").write_text("AUDITOR_TOKEN=\nOPERATOR_TOKEN=mine")
    again = make_secrets(folder)
    assert again["OPERATOR_TOKEN"] == "mine"
    assert all(again[name] not in ("", made[name]) for name in SECRETS)


@pytest.mark.parametrize("missing", sorted(SECRETS))
def test_no_secret_has_a_default(folder, missing):
    (folder / ".env").write_text("".join(f"{name}=x\n" for name in SECRETS - {missing}))
    done = config(folder, attempt)
    assert done.returncode != 0
    assert missing in done.stderr
    assert "run ./make-secrets" in done.stderr


def test_only_the_proxy_and_the_dashboards_are_published_and_only_to_this_host(folder):
    published = {
        name: [port["host_ip"] for port in service["ports"]]
        for name, service in services(folder).items()
        if "ports" in service
    }
    assert published == {name: ["127.0.0.1"] for name in ("proxy", "prometheus", "grafana")}


def test_every_mounted_file_exists(folder):
    mounts = [mount for service in services(folder).values() for mount in service["volumes"]]
    sources = [Path(mount["source"]) for mount in mounts if mount["type"] == "bind"]
    assert sources
    assert [source for source in sources if not source.exists()] == []


def test_the_nodes_state_is_in_a_named_volume_that_holds_nothing_else(folder):
    mounts = [(name, it) for name, service in services(folder).items() for it in service["volumes"]]
    state = {name: it for name, it in mounts if it["target"] == state_folder()}
    assert set(state) == {"node-1", "node-2"}
    for mount in state.values():
        assert (mount["type"], mount.get("read_only", False)) == ("volume", False)
        assert {it["target"] for _, it in mounts if it["source"] == mount["source"]} == {
            state_folder()
        }


def test_the_proxy_and_prometheus_look_where_the_nodes_listen(folder, monkeypatch):
    (folder / "settings.env").write_text("FLIPLEDGER_POOL_SIZE=7\n")
    found = services(folder)
    scraped, _ = yaml.safe_load((folder / "prometheus.yml").read_text())["scrape_configs"]
    for number in (1, 2):
        name = f"node-{number}"
        settings = settings_of(["serve"], found[name]["environment"], monkeypatch)
        assert found["proxy"]["environment"][f"NODE_{number}"] == f"{name}:{settings.port}"
        assert f"{name}:{settings.metrics_port}" in scraped["static_configs"][0]["targets"]
        assert found[name]["volumes"][0]["target"] == str(settings.data_folder())
        grace_s = int(found[name]["stop_grace_period"].removesuffix("s"))
        assert grace_s > settings.drain_s + SHUTDOWN_TIMEOUT_S
        assert settings.pool_size == 7


def test_the_follower_runs_only_if_asked_and_where_prometheus_looks(folder):
    assert "follower" not in services(folder)
    with (folder / ".env").open("a") as file:
        file.write("COMPOSE_PROFILES=follower\n")
        file.write("FOLLOWER_FLAGS=--key=a+b+c/d --accept-origin=log/2\n")
    found = json.loads(config(folder))["services"]
    follower = found["follower"]
    given, following = follower_options(follower["command"])
    assert (given["key"], following.accept_origin) == (["a+b+c/d"], "log/2")
    assert given["server"] == f"http://proxy{found['proxy']['environment']['LISTEN']}"
    # It has neither the signing key nor the database.
    [mount] = follower["volumes"]
    assert (mount["source"], mount["target"]) == ("follower", str(given["state"]))
    assert list(follower["environment"]) == ["FLIPLEDGER_AUDITOR_TOKEN"]
    _, scraped = yaml.safe_load((folder / "prometheus.yml").read_text())["scrape_configs"]
    assert scraped["dns_sd_configs"][0]["port"] == following.port
    assert str(following.port) in follower["healthcheck"]["test"][-1]


def test_on_citus_every_worker_is_added_and_has_a_volume_of_its_own(folder):
    plain = services(folder)
    with (folder / ".env").open("a") as variables:
        variables.write("COMPOSE_FILE=compose.yaml:citus.yaml\n")
    found = services(folder)
    *adding, last = found.pop("distribute")["command"]
    workers = found.keys() - plain.keys()
    assert {it.split("'")[1] for it in adding} == {"postgres", *workers}
    assert last == "--command=SELECT distribute_archive()"
    for name in workers:
        assert [mount["source"] for mount in found[name]["volumes"]] == [name]
        assert "ports" not in found[name]
        for shared in "image", "command", "environment":
            assert found[name][shared] == found["postgres"][shared]
    assert found["node-1"] == plain["node-1"]
