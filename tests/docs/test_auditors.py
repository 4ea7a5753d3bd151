"""The samples of the pages for auditors."""

import json
import shutil

import pytest

from tests.support.checkout import needs
from tests.support.samples import sample
from tests.support.service import AUDITOR
from tests.support.witness import witnessed_node


@pytest.fixture
async def audited(api, ada):
    """The variables of the auditors' pages, for a service with one settled match."""
    match = await ada.play(await ada.against_ai())
    key = (await api.get("/v1/audit/key"))["key"]
    return {"URL": api.url, "TOKEN": ada.token, "ID": match["id"], "KEY": key, "AUDITOR": AUDITOR}


@needs("curl", "jq")
async def test_the_first_page_passes_a_bundle_and_fails_it_once_altered(checkout, api):
    steps = [
        sample("docs/auditors/README.md", "/v1/audit/key"),
        sample("docs/auditors/README.md", "hand_over"),
        sample("docs/auditors/README.md", "audit bundle.json"),
        sample("docs/auditors/README.md", "joker").rstrip() + ' || echo "exit code $?"',
        sample("docs/auditors/README.md", "--server"),
    ]
    printed = await checkout.run("\n".join(steps), URL=api.url)
    assert "PASS bundle.json" in printed
    assert "FAIL altered.json\n  record 1, events[0].shown[0]: expected" in printed
    assert "exit code 1" in printed
    assert (printed.count("PASS"), "matches: 1 settled" in printed) == (2, True)


@needs("curl", "node")
async def test_the_auditors_commands_verify_and_tell_a_match(checkout, audited):
    printed = await checkout.run(
        sample("docs/auditors/bundles.md", "flipledger transcript"), **audited
    )
    assert (printed.count("PASS"), "Flip 1" in printed) == (3, True)
    keyless = sample("docs/auditing.md", "flipledger transcript", "0.1.0")
    printed = await checkout.run(keyless, **audited)
    assert (printed.count("PASS"), "Flip 1" in printed) == (2, True)
    assert "NOT verified" in printed


@needs("curl")
async def test_the_auditors_commands_hold_a_bundle_and_a_checkpoint_to_the_log(checkout, audited):
    printed = await checkout.run(sample("docs/auditors/witnesses.md", "--checkpoint"), **audited)
    assert printed.count("log still has it") == 2


@needs("curl", "jq")
async def test_the_auditors_commands_find_a_quorum(checkout, service, api, audited, witnesses):
    await api.stop()
    api = await witnessed_node(service, witnesses[:2])
    given = audited | {"URL": api.url, "FIRST": witnesses[0].key, "SECOND": witnesses[1].key}
    script = sample("docs/auditors/witnesses.md", "--quorum")
    script += sample("docs/auditors/witnesses.md", "--cosigned")
    printed = await checkout.run(script, **given)
    assert (printed.count("PASS"), printed.count("2 of 2 cover all")) == (2, 2)


@needs("node")
async def test_the_javascript_verifier_takes_a_file(checkout, ada, audited):
    bundle = await ada.send("GET", f"/v1/matches/{audited['ID']}/bundle")
    given = f"const file = new Blob([{json.dumps(bundle.text)}]), KEY = process.env.KEY;\n"
    script = given + sample("docs/auditors/javascript-verifier.md", "import { verify }")
    (checkout.folder / "page.mjs").write_text(
        script + "process.stdout.write(`${report.status} ${report.signerChecked}`);"
    )
    assert await checkout.run("node page.mjs", **audited) == "pass true"


async def test_the_auditors_commands_verify_a_service_and_its_export(checkout, audited):
    live = await checkout.run(
        sample("docs/auditors/whole-service.md", '"$AUDITOR" --key'), **audited
    )
    exported = await checkout.run(sample("docs/auditors/whole-service.md", "--export"), **audited)
    assert (live.count("PASS"), exported.count("PASS")) == (1, 2)


async def test_the_first_releases_keyless_export_needs_the_changelogs_step(checkout, audited):
    """A deliberate break: with no key, a log that anybody had signed would pass."""
    script = sample("docs/auditing.md", "--export", "0.1.0")
    with pytest.raises(AssertionError, match="--any-signer"):
        await checkout.run(script, **audited)
    shutil.rmtree(checkout.folder / "folder", ignore_errors=True)
    upgraded = script.replace("--export folder/", "--export folder/ --any-signer")
    assert (await checkout.run(upgraded, **audited)).count("PASS") == 2
