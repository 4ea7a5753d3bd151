"""Both clients at a challenge with more than two seats."""

import asyncio

import pytest

from flipledger.client import Refused, waiting
from tests.support.client import PATIENCE_S

TABLE = {"seats": 4}
# Each is who sits where, and how many have declined, after one step of the same story.
STORY = [[[0, "Ada"], [1, "Bo"]], 0], [[[0, "Ada"], [2, "Bo"]], 0], [[[0, "Ada"], [2, "Bo"]], 1]


async def test_python_hears_of_each_change_of_seats_and_starts_with_the_ai(
    connect, api, monkeypatch
):
    # Only a change can end a poll that outlasts the test's patience.
    monkeypatch.setattr(waiting, "LONG_POLL_S", 2 * PATIENCE_S)
    ada, bo, cy = [await connect(api, name) for name in ("Ada", "Bo", "Cy")]
    invited, changes = [(await each.me()).id for each in (bo, cy)], asyncio.Queue()
    made = await ada.game("singularity").challenge(*invited, options=TABLE)
    dealt = asyncio.create_task(made.wait(on_change=changes.put_nowait))

    async def heard():
        challenge = await asyncio.wait_for(changes.get(), PATIENCE_S)
        return [[[each.seat, each.name] for each in challenge.seated], len(challenge.declined)]

    await bo.game("singularity").accept(made.id)
    assert await heard() == STORY[0]
    seated = await bo.game("singularity").accept(made.id, seat=2)
    assert await heard() == STORY[1]
    await cy.decline(made.id)
    assert await heard() == STORY[2]

    with pytest.raises(Refused, match="not_your_challenge"):
        await seated.start()
    table, his = await made.start(), await seated.wait()
    assert [seat.kind for seat in table.match.seats] == ["human", "ai", "human", "ai"]
    assert ((await dealt).id, his.id, his.match.seat) == (table.id, table.id, 2)
    assert changes.empty()


async def test_javascript_hears_of_each_change_of_seats_and_starts_with_the_ai(js, api):
    code = """
    const [ada, bo, cy] = [await player("Ada"), await player("Bo"), await player("Cy")];
    const invite = [(await bo.me()).id, (await cy.me()).id];
    const made = await ada.game("singularity").challenge({ invite, options: given.table });
    let [told, hear] = [[], () => {}];
    const onChange = ({ seated, declined }) =>
      hear(told.push([seated.map(({ seat, name }) => [seat, name]), declined.length]));
    // Only a change can end a poll that outlasts the signal.
    const send = fetch;
    globalThis.fetch = (url, request) => send(url.replace("wait_s=20", "wait_s=60"), request);
    const dealt = made.wait({ onChange, signal: AbortSignal.timeout(55_000) });
    const heard = async (step) =>
      (await Promise.all([step, new Promise((resolve) => (hear = resolve))]))[0];

    await heard(bo.game("singularity").accept(made.id));
    const seated = await heard(bo.game("singularity").accept(made.id, { seat: 2 }));
    await heard(cy.decline(made.id));
    assert.equal(await failure(seated.start()), "Refused not_your_challenge");
    const [table, his] = [await made.start(), await seated.wait()];
    assert.deepEqual(table.match.seats.map(({ kind }) => kind), ["human", "ai", "human", "ai"]);
    assert.deepEqual([(await dealt).id, his.id, his.match.seat], [table.id, table.id, 2]);
    assert.deepEqual(told, given.story);
    """
    await js(api, code, table=TABLE, story=STORY)


async def test_a_makers_move_brings_its_entry_as_anybodys_does(connect, api):
    game = (await connect(api, "Ada")).game("singularity")
    wizards = [each["id"] for each in (await game.cards())["wizards"]]
    made = await game.challenge(options={"seats": 2}, entry={"wizard": wizards[1]})
    moved = await game.accept(made.id, seat=1, entry={"wizard": wizards[2]})
    table = await moved.start()
    await table.hand_over()
    settled = await table.finish()
    entry = settled.bundle["records"][0]["input"]["seats"][1]["entry"]
    assert (entry["wizard"], settled.unchecked) == (wizards[2], set())
