import json
import re
import shlex
from dataclasses import fields
from importlib import metadata

import pytest
import yaml

from flipledger.cli import app
from flipledger.service.api.routes.operator_service import MAX_UPLOAD_BYTES
from flipledger.service.app.server import SHUTDOWN_TIMEOUT_S
from flipledger.service.settings import Settings
from tests.deploy.nodes import follower_options, settings_of, state_folder
from tests.deploy.programs import CHART, ROOT, attempt, output_of
from tests.support.samples import sample
from tests.support.world import cli

LEAST = "{image: {repository: registry.example/flipledger}, existingSecret: keys}"
EVERYTHING = """
image: {tag: "2026", pullSecrets: [registry]}
settings:
  trusted_proxies: 10.0.0.0/8, 192.0.2.1
  guest_signup: off
  cached_matches: 1000000
  call_clock_s: 7.5
strategy: Recreate
drainSeconds: 40
podLabels: {team: cards}
podAnnotations: {note: "a: b"}
nodeSelector: {disk: ssd}
tolerations: [{key: spot, operator: Exists}]
extraVolumes: [{name: ca, secret: {secretName: database-ca}}]
extraVolumeMounts: [{name: ca, mountPath: /etc/database-ca}]
service: {type: LoadBalancer}
ingress: {enabled: true, className: nginx, host: cards.example, tlsSecret: tls}
serviceMonitor: {enabled: true, labels: {release: monitoring}}
prometheusRule: {enabled: true, runbookUrl: "https://wiki.example/runbook"}
dashboards: {enabled: true}
follower: {enabled: true, keys: [a+b, c+d], witnessName: w.example, acceptOrigin: log/2}
"""


@pytest.fixture
def helm(tmp_path):
    def run(verb, *values, through=output_of):
        files = [tmp_path / f"{number}.yaml" for number in range(len(values))]
        for file, text in zip(files, values, strict=True):
            file.write_text(text)
        flags = ["--namespace=games", *(f"--values={file}" for file in files)]
        return through("helm", *verb.split(), CHART, *flags, env={"HOME": str(tmp_path)})

    return run


@pytest.fixture
def made(helm):
    """Every object that the chart can make, by kind and name."""
    found = yaml.safe_load_all(helm("template live", LEAST, EVERYTHING))
    return {
        (it["kind"], it["metadata"]["name"].removeprefix("live-flipledger")): it for it in found
    }


@pytest.mark.parametrize("values", [[LEAST], [LEAST, EVERYTHING]], ids=["least", "everything"])
def test_the_chart_passes_helm_and_the_schemas_of_kubernetes(helm, tmp_path, values):
    helm("lint --strict", *values)
    found = list(yaml.safe_load_all(helm("template live", *values)))
    built_in = [it for it in found if not it["apiVersion"].startswith("monitoring.coreos.com/")]
    (tmp_path / "all.yaml").write_text(yaml.safe_dump_all(built_in))
    report = output_of("kubernetes-validate", "--strict", tmp_path / "all.yaml")
    assert report.count("INFO") == len(built_in) >= 4, report
    assert "Secret" not in {it["kind"] for it in found}


@pytest.mark.parametrize(
    ("values", "says"),
    [
        ("image: {repository: ''}", "repository"),
        ("existingSecret: ''", "existingSecret"),
        ("replicaCount: 3", "replicaCount"),
        ("drainSeconds: -1", "drainSeconds"),
        ("settings: {operator_token: hunter2}", "is a secret"),
        ("settings: {port: 80}", "set by the chart"),
        ("ingress: {enabled: true}", "ingress.host"),
        ("ingress: {enabled: true, host: cards.example}", "trusted_proxies"),
        ("prometheusRule: {enabled: true}", "needs serviceMonitor"),
        ("follower: {enabled: true}", "follower.keys"),
    ],
)
def test_values_that_cannot_work_are_refused(helm, values, says):
    done = helm("template live", LEAST, values, through=attempt)
    assert done.returncode != 0
    assert says in done.stderr


def test_a_node_reads_its_pod_as_the_values_meant(made, monkeypatch):
    pod = made["Deployment", ""]["spec"]["template"]["spec"]
    (node,) = pod["containers"]
    needed = {
        variable["name"]: "from the secret"
        for variable in node["env"]
        if not variable["valueFrom"]["secretKeyRef"]["optional"]
    }
    settings = settings_of(node["args"], needed, monkeypatch)
    assert (settings.guest_signup, settings.cached_matches) == ("off", 1_000_000)
    assert (settings.call_clock_s, len(settings.proxy_networks())) == (7.5, 2)
    secrets = {f"FLIPLEDGER_{it.name.upper()}" for it in fields(settings) if not it.repr}
    assert {variable["name"] for variable in node["env"]} == secrets
    assert (settings.database_url, settings.operator_token) == ("from the secret", None)
    assert [port["containerPort"] for port in node["ports"]] == [
        settings.port,
        settings.metrics_port,
    ]
    mount, volume = node["volumeMounts"][0], pod["volumes"][0]["secret"]
    assert str(settings.signing_key_file) == f"{mount['mountPath']}/{volume['items'][0]['path']}"
    assert pod["terminationGracePeriodSeconds"] > settings.drain_s + SHUTDOWN_TIMEOUT_S > 40


def deployment_in(manifests):
    """The Deployment's spec, and its node's container."""
    (spec,) = [it["spec"] for it in yaml.safe_load_all(manifests) if it["kind"] == "Deployment"]
    return spec, spec["template"]["spec"]["containers"][0]


def test_the_memory_limit_fits_all_that_a_node_may_hold(helm):
    def limit(values):
        _, node = deployment_in(helm("template live", LEAST, json.dumps(values)))
        return node["resources"]["limits"]["memory"]

    page = (ROOT / "docs/performance.md").read_text()
    per_player = int(re.search(r"crowd in open matches \| (\d+) MB", page)[1]) * 10**6 / 10_000
    usual = {it: getattr(Settings(), it) for it in ("max_held", "cached_matches", "workers")}
    for changes in ({}, {"max_held": 1_000_000}, {"max_held": "200000", "workers": 4}):
        settings = usual | changes
        needed = settings["workers"] * int(settings["max_held"]) * per_player
        assert needed < int(limit({"settings": changes}).removesuffix("Mi")) * 2**20 < 3 * needed
    assert limit({}) == limit({"settings": usual})
    assert limit({"resources": {"limits": {"memory": "8Gi"}}}) == "8Gi"


def test_the_ingress_passes_the_largest_card_set(made):
    annotations = made["Ingress", ""]["metadata"]["annotations"]
    size = annotations["nginx.ingress.kubernetes.io/proxy-body-size"]
    assert int(size.removesuffix("m")) * 2**20 >= MAX_UPLOAD_BYTES


def test_a_node_can_write_a_state_folder_that_outlives_its_container(made):
    pod = made["Deployment", ""]["spec"]["template"]["spec"]
    mounts = {it["mountPath"]: it for it in pod["containers"][0]["volumeMounts"]}
    assert not mounts[state_folder()].get("readOnly")
    assert {"name": mounts[state_folder()]["name"], "emptyDir": {}} in pod["volumes"]


def test_a_node_can_be_given_a_proxy(helm):
    proxy = {"name": "HTTPS_PROXY", "value": "http://proxy.example:3128"}
    _, node = deployment_in(helm("template live", LEAST, json.dumps({"extraEnv": [proxy]})))
    assert proxy in node["env"]


def test_the_steps_of_an_upgrade_and_a_restore_leave_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setenv("FLIPLEDGER_OPERATOR_TOKEN", "a node has this token, from the Secret")
    (tmp_path / "my-values.yaml").write_text(LEAST)
    (tmp_path / "deploy").symlink_to(CHART.parent)

    def rendered(command):
        # Given values and no flag to reuse others, an upgrade renders just what `template` does.
        # And `template` refuses those flags.
        _, verb, *arguments = shlex.split(command, comments=True)
        assert (verb, "--values" in arguments) == ("upgrade", True)
        home = {"HOME": str(tmp_path)}
        return deployment_in(output_of("helm", "template", *arguments, cwd=tmp_path, env=home))

    usual, _ = rendered(sample("docs/operators/deployment.md", "the usual upgrade"))
    assert (usual["replicas"], usual["strategy"]["type"]) == (2, "RollingUpdate")
    assert "maintenance" not in str(usual)

    stop, wait = sample("docs/operators/deployment.md", "replicas=0").splitlines()
    assert rendered(stop)[0]["replicas"] == 0
    selector = re.search(r"--selector (\S+)", wait)[1]
    assert dict(it.split("=") for it in selector.split(",")) == usual["selector"]["matchLabels"]

    hold, recover, resume = sample(
        "docs/operators/deployment.md", "settings.maintenance=on"
    ).splitlines()
    spec, node = rendered(hold)
    assert (spec["replicas"], settings_of(node["args"], {}, monkeypatch).maintenance) == (1, "on")
    app.parse_args(re.search(r"-- flipledger (.*?);", recover)[1], exit_on_error=False)
    assert rendered(resume)[0] == usual


def test_metrics_are_scraped_through_a_service_that_is_never_public(made):
    wanted = made["ServiceMonitor", ""]["spec"]["selector"]["matchLabels"].items()
    public, private = made["Service", ""], made["Service", "-metrics"]
    assert wanted <= private["metadata"]["labels"].items()
    assert not wanted <= public["metadata"]["labels"].items()
    assert private["spec"]["clusterIP"] == "None"
    assert [port["targetPort"] for port in public["spec"]["ports"]] == ["http"]


def test_a_release_alerts_on_its_own_nodes_alone(made, tmp_path):
    rules = made["PrometheusRule", ""]["spec"]
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(rules))
    output_of("promtool", "check", "rules", tmp_path / "rules.yaml")
    for rule in (rule for group in rules["groups"] for rule in group["rules"]):
        part = "-follower" if "Follower" in rule["alert"] else ""
        job = made["ServiceMonitor", part]["spec"]["endpoints"][0]["relabelings"][0]["replacement"]
        assert job == f"games/live-flipledger{part}"
        assert set(re.findall(r'job="(.*?)"', rule["expr"])) == {job}
        assert rule["annotations"]["runbook_url"].startswith("https://wiki.example/runbook#")


def test_the_follower_keeps_its_state_and_is_never_taken_for_a_node(made):
    spec = made["Deployment", "-follower"]["spec"]
    pod, labels = spec["template"]["spec"], spec["template"]["metadata"]["labels"].items()
    (follower,) = pod["containers"]
    given, following = follower_options(follower["args"])
    assert (given["server"], given["key"]) == ("http://live-flipledger:80", ["a+b", "c+d"])
    assert (following.cosign_as, following.accept_origin) == ("w.example", "log/2")
    mounted = follower["volumeMounts"][0]["mountPath"]
    assert str(given["state"]) == str(following.cosign_with.parent) == mounted
    claim = made["PersistentVolumeClaim", "-follower"]["metadata"]["name"]
    assert pod["volumes"][0]["persistentVolumeClaim"]["claimName"] == claim
    assert (spec["replicas"], spec["strategy"]["type"]) == (1, "Recreate")
    assert [it["name"] for it in follower["env"]] == ["FLIPLEDGER_AUDITOR_TOKEN"]
    assert follower["ports"][0]["containerPort"] == following.port
    selectors = {
        name: it["spec"]["selector"] for (kind, name), it in made.items() if kind == "Service"
    }
    assert [name for name, it in selectors.items() if it.items() <= labels] == ["-follower"]


def test_the_dashboards_reach_grafana_unchanged(made):
    shipped = {f"flipledger-{file.name}": file.read_text() for file in CHART.glob("dashboards/*")}
    assert made["ConfigMap", "-dashboards"]["data"] == shipped
    assert len({json.loads(text)["uid"] for text in shipped.values()}) == 2


def test_the_chart_names_this_release_of_flipledger():
    chart = yaml.safe_load((CHART / "Chart.yaml").read_text())
    assert chart["appVersion"] == metadata.version("flipledger")


async def test_a_service_starts_on_a_key_that_was_made_for_its_secret(service):
    assert (await cli("operator", "new-key", service.key_file)).returncode == 2
    made = await cli("operator", "new-key", "--first", service.key_file)
    again = await cli("operator", "new-key", "--first", service.key_file)
    assert (again.returncode, "exists already" in again.stderr) == (2, True)
    assert service.key_file.stat().st_mode & 0o777 == 0o600
    api = await service.start_node()
    assert (await api.get("/v1/audit/key"))["key"] == made.stdout.strip()
