"""Both clients, when an entry is saved while their join waits."""

import asyncio

import pytest

from flipledger.client import CheckFailed, NoMatch
from tests.support.battler import STARTER
from tests.support.client import PATIENCE_S
from tests.support.python_client import play

NEW = {"deck": [*STARTER[1:], "whirl-hare"]}
KEEPS = {"stakes": "keeps"}

any_wait = pytest.mark.parametrize("wait", ["queue", "challenge"])


@pytest.fixture
async def api(service):
    return await service.start_node(keeper_offer_s=0)


def swap_the_deck(name, body):
    return body | {"entry": NEW} if name.endswith(("/queue", "/matches")) else body


@any_wait
@pytest.mark.parametrize(("saver", "unchecked"), [(0, set()), (1, {"entry"})])
async def test_python_checks_its_own_save_and_doubts_another_devices(
    connect, api, ada, wait, saver, unchecked
):
    games = [(await connect(api, token=ada.token)).game("battler") for _ in range(2)]
    waiting = await getattr(games[0], wait)()
    await games[saver].save_entry(NEW)
    settled = await play(await (waiting.play_keeper() if wait == "queue" else waiting.start()))
    assert settled.bundle["records"][0]["input"]["seats"][0]["entry"] == NEW
    assert settled.unchecked == unchecked


@any_wait
async def test_javascript_checks_its_own_save_and_doubts_another_devices(js, api, wait):
    code = """
    for (const [saver, unchecked] of [[0, ["replay"]], [1, ["entry", "replay"]]]) {
      const ada = await player("Ada");
      const games = [ada, client({ token: ada.token })].map((it) => it.game("battler"));
      await games[0].saveEntry({ deck: given.starter });
      const waiting = await games[0][given.wait]();
      assert.equal((await games[saver].saveEntry(given.entry)).waiting_join, "updated");
      const settled = await play(await (waiting.place ? waiting.playKeeper() : waiting.start()));
      assert.deepEqual(settled.bundle.records[0].input.seats[0].entry, given.entry);
      assert.deepEqual([settled.unchecked, settled.checked], [unchecked, !saver]);
    }
    """
    await js(api, code, wait=wait, entry=NEW, starter=STARTER)


async def test_python_holds_a_named_entry_and_a_join_that_cannot_wait(connect, meddler):
    meddler.alter_request = swap_the_deck
    games = [(await connect(meddler, name)).game("battler") for name in ("Ada", "Bo")]
    queued = await games[0].queue(entry={"deck": STARTER})
    for table in await queued.play_keeper(), await games[1].play_ai():
        with pytest.raises(CheckFailed, match="your entry"):
            await play(table)


async def test_javascript_holds_a_named_entry(js, meddler):
    meddler.alter_request = swap_the_deck
    code = """
    const queued = await (await player("Ada")).game("battler").queue({ entry: given.entry });
    assert.equal(await failure(play(await queued.playKeeper())), "CheckFailed entry");
    """
    await js(meddler, code, entry={"deck": STARTER})


@any_wait
async def test_python_is_told_why_a_save_ended_its_wait(service, connect, api, wait):
    game = (await connect(api, "Ada")).game("battler")
    await game.save_entry(NEW)
    await service.db.execute("UPDATE copies SET owner = NULL WHERE card = $1", STARTER[0])
    waiting = await getattr(game, wait)(options=KEEPS)
    await game.save_entry(None)
    with pytest.raises(NoMatch, match=f"withdrawn.*{STARTER[0]}"):
        await asyncio.wait_for(waiting.wait(), PATIENCE_S)


async def test_python_stops_waiting_at_a_table_at_which_it_has_lost_its_seat(connect, api, ada, bo):
    made = await ada.post("/v1/challenges", {"game": "singularity", "options": {"seats": 3}})
    seated = await (await connect(api, token=bo.token)).game("singularity").accept(made["id"])
    await bo.delete(f"/v1/challenges/{made['id']}")
    with pytest.raises(NoMatch, match="no longer have a seat"):
        await asyncio.wait_for(seated.wait(), PATIENCE_S)


async def test_javascript_stops_waiting_at_a_table_at_which_it_has_lost_its_seat(js, api, ada):
    made = await ada.post("/v1/challenges", {"game": "singularity", "options": {"seats": 3}})
    code = """
    const seated = await (await player("Bo")).game("singularity").accept(given.id);
    await seated.leave();
    assert.equal(await failure(seated.wait()), "NoMatch");
    """
    await js(api, code, id=made["id"])


async def test_python_blames_nobody_for_a_table_that_was_dealt_without_it(connect, api, ada, bo):
    made = await ada.post("/v1/challenges", {"game": "singularity", "options": {"seats": 3}})
    seated = await (await connect(api, token=bo.token)).game("singularity").accept(made["id"])
    await bo.delete(f"/v1/challenges/{made['id']}")
    await ada.post(f"/v1/challenges/{made['id']}/start")
    with pytest.raises(NoMatch, match="no longer had a seat"):
        await asyncio.wait_for(seated.wait(), PATIENCE_S)


async def test_javascript_blames_nobody_for_a_table_that_was_dealt_without_it(js, api, ada):
    made = await ada.post("/v1/challenges", {"game": "singularity", "options": {"seats": 3}})

    async def start():
        await ada.post(f"/v1/challenges/{made['id']}/start")

    code = """
    const seated = await (await player("Bo")).game("singularity").accept(given.id);
    await seated.leave();
    await tell("start");
    assert.equal(await failure(seated.wait()), "NoMatch");
    """
    await js(api, code, id=made["id"], start=start)
