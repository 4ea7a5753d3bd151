import re
from pathlib import Path

import yaml

from tests.deploy.programs import ROOT, output_of
from tests.deploy.queries import ALERTS

CASES = Path(__file__).with_name("alert_cases.yaml")


def test_every_case_passes_promtool():
    assert "SUCCESS" in output_of("promtool", "test", "rules", CASES)


def test_every_alert_has_a_case_that_fires_it_and_one_that_leaves_it_quiet():
    fired, quiet = set(), set()
    for case in yaml.safe_load(CASES.read_text())["tests"]:
        alert = case["name"].split()[0]
        expected = [sample for it in case["promql_expr_test"] for sample in it["exp_samples"]]
        if not expected:
            quiet.add(alert)
        elif any(f'alertname="{alert}"' in sample["labels"] for sample in expected):
            fired.add(alert)
    assert fired == quiet == set(ALERTS)


def test_the_runbook_has_an_entry_for_each_alert_and_agrees_on_who_is_woken():
    runbook = (ROOT / "docs/operators/runbook.md").read_text()
    entries = re.findall(r"^### (\w+)\n\n\*\*(\w+)", runbook, re.MULTILINE)
    assert sorted((name, severity.lower()) for name, severity in entries) == sorted(
        (name, rule["labels"]["severity"]) for name, rule in ALERTS.items()
    )
    for name, rule in ALERTS.items():
        assert rule["annotations"]["runbook_url"] == f"docs/operators/runbook.md#{name.lower()}"
