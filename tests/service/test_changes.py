"""Updates that have only what changed."""

import json
from random import Random

import msgspec
import pytest

from flipledger.client.changes import Changes
from flipledger.service.api.sockets.changes import add_changes
from tests.support.client import play_out


def any_value(dice, depth):
    kind = dice.randrange(4) if depth else 3
    if kind < 2:
        names = dice.sample(["a", "b/c", "~0", "", "1", "__proto__"], dice.randrange(6))
        return {name: any_value(dice, depth - 1) for name in names}
    if kind == 2:
        return [any_value(dice, depth - 1) for _ in range(dice.randrange(5))]
    return dice.choice([None, True, False, 0, 1, "x" * 120, "é"])


def altered(dice, value):
    if dice.random() < 0.15:
        return any_value(dice, 2)
    if isinstance(value, dict):
        return {name: altered(dice, it) for name, it in value.items() if dice.random() < 0.95}
    if isinstance(value, list):
        return [altered(dice, it) for it in value] + [1] * dice.randrange(3)
    return value


def test_changes_make_any_document_from_any_other():
    dice, deepest = Random(1), 0
    for _ in range(500):
        old = {"view": any_value(dice, 4)}
        new = {"view": altered(dice, old["view"])}
        found, views = {}, (msgspec.Raw(msgspec.json.encode(it["view"])) for it in (old, new))
        add_changes(found, "/view", *views)
        client = Changes()
        client.as_update({"type": "update", "match": old})
        change = {"type": "change", "set": json.loads(msgspec.json.encode(found))}
        # As text, since to Python True is 1.
        made, due = client.as_update(change)["match"], new
        assert json.dumps(made, sort_keys=True) == json.dumps(due, sort_keys=True)
        deepest = max([deepest, *(pointer.count("/") for pointer in found)])
    assert deepest > 2


@pytest.mark.parametrize("role", ["player", "spectator"])
async def test_a_watcher_of_changes_is_told_what_a_watcher_of_updates_is(api, ada, bo, role):
    match_id, viewer = await ada.challenge(bo), ada if role == "player" else api
    await ada.read(match_id)
    whole, lean = await viewer.socket(), await viewer.socket()
    await whole.ask("watch", match_id=match_id)
    await lean.ask("watch", match_id=match_id, changes=True)
    settled = await play_out(match_id, ada, bo)
    await whole.update(lambda match: match["status"] == "settled")
    await lean.take(lambda it: it.get("set", {}).get("/status") == "settled")
    client, pushes = Changes(), [it for it in lean.heard if "events" in it]
    shown = [client.as_update(it)["match"] for it in pushes]
    assert [it["type"] for it in pushes] == ["update"] + ["change"] * (len(pushes) - 1)
    assert shown[-1] == await viewer.read(settled)
    assert lean.events == whole.events
    assert len(json.dumps(lean.heard)) < len(json.dumps(whole.heard)) / 2
