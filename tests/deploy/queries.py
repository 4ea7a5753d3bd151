"""The PromQL that deploy/ ships."""

import json

import yaml

from tests.deploy.programs import CHART

ALERTS = {
    rule["alert"]: rule
    for group in yaml.safe_load((CHART / "alerts.yaml").read_text())["groups"]
    for rule in group["rules"]
}
FOLLOWER_ALERTS = {name: rule for name, rule in ALERTS.items() if "Follower" in name}
DASHBOARDS = [json.loads(file.read_text()) for file in sorted(CHART.glob("dashboards/*.json"))]


def as_grafana_sends(query):
    for variable, value in {"$job": "flipledger", "$game": ".+", "$__rate_interval": "5m"}.items():
        query = query.replace(variable, value)
    return query


# By dashboard, panel and the query's letter, as in "health/Audit time/B".
PANELS = {
    f"{dashboard['uid'].removeprefix('flipledger-')}/{panel['title']}/{target['refId']}": (
        as_grafana_sends(target["expr"])
    )
    for dashboard in DASHBOARDS
    for panel in dashboard["panels"]
    for target in panel.get("targets", ())
}
VARIABLES = [
    as_grafana_sends(variable["query"])
    for dashboard in DASHBOARDS
    for variable in dashboard["templating"]["list"]
    if variable["type"] == "query"
]
