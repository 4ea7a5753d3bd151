"""The JavaScript client at seasons and tournaments."""

from tests.support.battler import STARTER
from tests.support.competitions import Cup, prize, prizes_paid, sign_up
from tests.support.service import OPERATOR

ENTERED, OTHER = {"deck": STARTER[::-1]}, {"deck": [*STARTER[1:], "whirl-hare"]}


async def test_each_entrant_is_dealt_and_checks_what_they_entered_with(js, service, api):
    terms = {"game": "battler", "format": "swiss", "rounds": 1, "options": {"rated": True}}
    cup = await Cup.announce(service, api, [], prizes=[prize(1, 4, cards=STARTER[:1])], **terms)
    code = """
    const clients = await Promise.all(["Ada", "Bo", "Cy", "Di", "Ed"].map((it) => player(it)));
    const [ada, bo, cy, di, ed] = clients.map((it) => it.game("battler"));
    assert.deepEqual(await all(clients[0].game("trio").tournaments.listed()), []);
    const [{ id }] = await all(clients[0].tournaments.listed({ status: "open" }));
    const following = all(client().tournaments.follow(id, { top: 1 }));

    await ada.saveEntry(given.other);
    await ada.tournaments.enter(id, { entry: given.entered });
    await bo.tournaments.enter(id);
    await bo.saveEntry(given.other);
    await cy.tournaments.enter(id, { entry: given.entered });
    await client({ token: clients[2].token }).tournaments.enter(id, { entry: given.other });
    await client({ token: clients[3].token }).tournaments.enter(id, { entry: given.entered });
    await ed.tournaments.enter(id);
    await ed.tournaments.withdraw(id);
    assert.equal(await ed.tournaments.entry(id), null);
    const playerId = (await clients[4].me()).id;
    assert.deepEqual(await all(ed.tournaments.listed({ playerId })), []);
    await tell("start");

    async function playPairing(game) {
      const { challenge_id } = await game.tournaments.entry(id);
      const table = await (await game.accept(challenge_id)).wait();
      const { bundle, unchecked } = await play(table);
      return [bundle.records[0].input.seats[table.match.seat].entry, unchecked.join()];
    }
    assert.deepEqual(await Promise.all([ada, bo, cy, di].map(playPairing)), [
      [given.entered, "replay"],
      [given.other, "replay"],
      [given.other, "entry,replay"],
      [given.entered, "replay"],
    ]);
    await tell("finish");
    const last = (await following).at(-1);
    assert.deepEqual([last.status, last.standings.length], ["finished", 1]);
    const [own] = (await ada.tournaments.find(id, { top: 0 })).standings;
    const [won] = await all(clients[0].prizes());
    assert.deepEqual([won.competition_id, won.place], [id, own.place]);
    """

    async def finish():
        await cup.finished()
        await prizes_paid(service, api)

    await js(api, code, entered=ENTERED, other=OTHER, start=cup.start, finish=finish)


async def test_a_deal_with_another_entry_than_the_one_entered_fails_its_check(
    js, service, api, meddler
):
    cup = await Cup.announce(service, api, [], game="battler")
    meddler.alter_request = lambda name, body: (
        body | {"entry": OTHER} if name.endswith("/accept") else body
    )
    code = """
    const games = [await player("Ada"), await player("Bo")].map((it) => it.game("battler"));
    for (const game of games) await game.tournaments.enter(given.id, { entry: given.entered });
    const [{ challenge_id }] = await tell("start");
    const fails = async (game) => failure(play(await (await game.accept(challenge_id)).wait()));
    assert.deepEqual(await Promise.all(games.map(fails)), Array(2).fill("CheckFailed entry"));
    """
    await js(meddler, code, id=cup.id, entered=ENTERED, start=cup.start)


async def test_a_board_has_its_seasons_and_the_rows_around_a_player(js, service, api):
    players = await sign_up(api, 7)
    for number, player in enumerate(players):
        query = "UPDATE careers SET rating = $2, wins = 1 WHERE player_id = $1"
        await service.db.execute(query, player.id, 1300 - number)
    times = {"starts_ms": service.now_ms, "ends_ms": service.now_ms + 1000}
    terms = {"game": "trio", "name": "Spring"} | times
    await api.bearing(OPERATOR).post("/v1/operator/seasons", terms)
    code = """
    const trio = client().game("trio");
    const places = async (asked) => (await all(trio.board(asked))).map((it) => it.place);
    assert.deepEqual(await places({ limit: 3 }), [1, 2, 3, 4, 5, 6, 7]);
    assert.deepEqual(await places({ around: given.fourth, limit: 3 }), [3, 4, 5]);
    const [season] = await all(trio.seasons());
    assert.deepEqual([season.name, await places({ season: season.id })], ["Spring", []]);
    """
    await js(api, code, fourth=players[3].id)
