"""A JavaScript program written against a release keeps working, with what it stored."""

import pytest

from tests.releases.surface import frozen
from tests.support.javascript import CLIENT, install_packages, javascript_names, run_in_node


def test_no_name_or_argument_has_gone(release):
    assert set(frozen(release, "javascript")) - set(javascript_names()) == set()


BREAKS = [
    ("handOver(call?", "giveUp(call?", "Table.handOver"),
    ("finish(call?: Call)", "finish(call: Call)", "Table.finish takes 0"),
    ("silenceMs?:", "quietMs?:", "new Client takes {silenceMs} as 2"),
    ("export class NoMatch", "declare class NoMatch", "NoMatch"),
]


@pytest.mark.sweep
def test_each_kind_of_break_is_caught(release, tmp_path):
    text = (CLIENT / "flipledger.d.ts").read_text()
    for was, now, _ in BREAKS:
        text = text.replace(was, now)
    (changed := tmp_path / "changed.d.ts").write_text(text)
    lost = set(frozen(release, "javascript")) - set(javascript_names(changed))
    assert {name for _, _, name in BREAKS} <= lost


async def test_a_storage_resumes_its_match_and_checks_the_join(release, restored):
    install_packages()
    code = """
    const kept = storage();
    for (const [key, value] of given.was.items) {
      kept.setItem(key.replace(given.was.url, given.url), value);
    }
    const settled = await play(await client({ storage: kept }).game("battler").resume());
    assert.deepEqual(settled.unchecked, ["replay"]);
    """
    await run_in_node(code, {"url": restored.url, "was": frozen(release, "storage")}, {})
