"""The JavaScript client signs Keeps and rated play, and catches a service that forges it."""

import json
import time
from dataclasses import replace

from aiohttp import web
from msgspec.structs import replace as replace_struct

from flipledger.engine.inputs import SignedMove
from flipledger.service.lobby import joins
from flipledger.service.matches import commands
from flipledger.service.settlement import settler
from tests.support.battler import STARTER
from tests.support.client import eventually, usual_command
from tests.support.competitions import Cup
from tests.support.meddler import meddling
from tests.support.player_keys import JWT_SETTINGS, Key, jwt_for
from tests.support.service import OPERATOR

OTHER = {"deck": STARTER[::-1]}
SHARED = """
const [keeps, rated] = [{ options: { stakes: "keeps" } }, { options: { rated: true } }];
const idOf = async (it) => (await it.me()).id;
/** Hand over every table, and give each one's seat as it was dealt, with what went unchecked. */
async function end(...tables) {
  for (const table of tables) await table.handOver();
  return Promise.all(tables.map(async (table) => {
    const { bundle, unchecked } = await table.finish();
    await table.watched();
    return { ...bundle.records[0].input.seats[table.match.seat], unchecked: unchecked.join() };
  }));
}
async function against(...tables) {
  const seats = await end(...tables);
  for (const { unchecked } of seats) assert.equal(unchecked, "replay");
  return seats.map(({ signed }) => signed?.against);
}
const seated = (...waits) => Promise.all(waits.map((it) => it.wait()));
"""


async def test_each_way_in_is_signed_against_the_fewest_though_answers_are_lost(js, service):
    api = await service.start_node(keeper_offer_s=0)
    code = """
    const clients = [await signer("Ada"), await signer("Bo")];
    const [[ada, bo], [adaId, boId]] = [
      clients.map((it) => it.game("battler")), await Promise.all(clients.map(idOf)),
    ];
    const friendly = await ada.playAi();
    assert.deepEqual(await against(friendly), [undefined]);
    const open = await deal(ada, bo, rated);
    assert.deepEqual(await against(...open), ["anyone", [adaId]]);
    const known = [friendly, open[0]].map(({ id }) => clients[0].signedJoinOf(id));
    assert.deepEqual(known, [false, true]);
    assert.equal(clients[1].signedJoinOf(friendly.id), undefined);
    const again = await seated(await ada.rematch(open[0], keeps), await bo.rematch(open[1], keeps));
    assert.deepEqual(await against(...again), [[boId], [adaId]]);
    const queued = await seated(await ada.queue(), await bo.queue());
    assert.deepEqual(await against(...queued), ["anyone", "anyone"]);
    assert.deepEqual(await against(await (await ada.queue()).playKeeper()), [undefined]);

    const [cy, di] = [await signer("Cy"), await signer("Di")].map((it) => it.game("battler"));
    await tell("lose");
    const table = await cy.playAi(keeps);
    await table.turn.act(usual.switch);
    assert.deepEqual(await against(table), ["ai"]);
    const keeper = await (await di.queue()).playKeeper({ stakes: "keeps" });
    assert.deepEqual(await against(keeper), ["keeper"]);

    const once = { ...rated, patienceMs: 0 };
    assert.equal(await failure(bo.playAi(once)), "Unavailable");
    await tell("advance", 600);
    assert.deepEqual(await against(await bo.playAi(rated)), ["ai"]);
    """
    async with meddling(api) as meddler:
        cues = {"lose": meddler.lose_each_first_answer, "advance": service.advance}
        await js(meddler, SHARED + code, **cues)


async def test_a_larger_table_and_a_tournament_are_signed(js, service, api):
    cup = await Cup.announce(service, api, [], game="battler", options={"rated": True})
    code = """
    const clients = [await signer("Ada"), await signer("Bo"), await signer("Cy")];
    const [adaId, boId, cyId] = await Promise.all(clients.map(idOf));
    const [host, guest] = clients.map((it) => it.game("singularity"));
    const terms = { options: { rated: true, seats: 3 } };
    const made = await host.challenge({ ...terms, invite: [boId, cyId] });
    const moved = await host.accept(made.challenge, { ...terms, seat: 2 });
    const taken = await guest.accept(made.id, terms);
    assert.deepEqual(await tell("waiting"), { [adaId]: [boId, cyId], [boId]: [adaId, cyId] });
    await taken.leave();
    await moved.leave();

    const [ada, bo] = clients.map((it) => it.game("battler"));
    await ada.saveEntry(given.other);
    for (const game of [ada, bo]) await game.tournaments.enter(given.cup);
    await client({ token: clients[1].token }).tournaments.enter(given.cup, { entry: given.other });
    await tell("start");
    const { challenge_id: id } = await ada.tournaments.entry(given.cup);
    await assert.rejects(bo.accept(id), { code: "entry_changed", entry: given.other });
    bo.markEntryShown(given.other);
    const seats = await end(...(await seated(await ada.accept(id), await bo.accept(id))));
    assert.deepEqual(
      seats.map(({ signed }) => [signed.against, signed.entry]),
      [[[boId], given.other], [[adaId], given.other]],
    );
    """

    async def waiting():
        rows = await service.db.fetch("SELECT player_id, signed ->> 'against' FROM waiting")
        return {player: json.loads(against) for player, against in rows}

    await js(api, SHARED + code, cup=cup.id, other=OTHER, start=cup.start, waiting=waiting)


async def test_a_waiting_join_is_signed_again_only_by_the_storage_that_made_it(js, service):
    code = """
    const kept = storage();
    const [ada, bo] = [await signer("Ada", { storage: kept }), await signer("Bo")];
    const [game, tab] = [ada, client({ storage: kept })].map((it) => it.game("battler"));
    const phone = client();
    await phone.signIn(await ada.recoveryCode());
    await game.challenge(rated);
    assert.equal((await tab.saveEntry(given.other)).waiting_join, "updated");
    assert.equal((await phone.game("battler").saveEntry(null)).waiting_join, "withdrawn");

    await assert.rejects(game.queue(), { code: "entry_changed", entry: null });
    game.markEntryShown(null);
    const queued = await game.queue();
    assert.equal((await tab.saveEntry(given.other)).waiting_join, "updated");
    const stop = new AbortController();
    await tell("wait_out", 301);
    const expiry = String((await ada.me()).now_ms + 600_000);
    // A renewal commits before it is answered, and the client notes it only then.
    const noted = new Promise((resolve) => {
      const setItem = kept.setItem.bind(kept);
      kept.setItem = (name, text) => {
        setItem(name, text);
        if (text.includes(expiry)) resolve();
      };
    });
    const listening = all(ada.notices({ signal: stop.signal })).catch(() => {});
    await tell("renewed");
    await noted;
    stop.abort();
    await listening;
    await tell("wait_out", 301);
    await ada.me();
    const waiting = queued.wait();
    await tell("renewed");
    assert.equal((await tab.waiting()).place.keeper_offer_ms, queued.place.keeper_offer_ms);
    await tell("wait_out", 10);
    const theirs = await (await bo.game("battler").queue()).wait();
    const [{ entry, unchecked }] = await end(await waiting, theirs);
    assert.deepEqual([entry, unchecked], [given.other, "replay"]);

    // The service ignores her leaving, and goes on saying that she waits.
    await tell("ignore_leaving");
    await (await game.queue()).leave();
    assert.equal((await game.saveEntry(null)).waiting_join, "withdrawn");
    """

    async def wait_out(seconds):
        await service.db.execute("UPDATE waiting SET seen_ms = seen_ms + $1", seconds * 1000)
        await service.advance(seconds)

    async def renewed():
        query = "SELECT true FROM waiting WHERE (signed ->> 'expires_ms')::bigint = $1"
        await eventually(lambda: service.db.fetchval(query, service.now_ms + 600_000))

    def ignore_leaving():
        gone = {"status": "none", "match_id": None}
        meddler.instead = lambda name: web.json_response(gone) if "DELETE" in name else None

    async with meddling(None) as meddler:
        meddler.api = await service.start_node(public_urls=meddler.url)
        cues = {"wait_out": wait_out, "renewed": renewed, "ignore_leaving": ignore_leaving}
        await js(meddler, SHARED + code, other=OTHER, **cues)


async def test_play_goes_on_through_each_change_of_key(js, service):
    api = await service.start_node(**JWT_SETTINGS)
    code = """
    const kept = storage();
    const ada = await signer("Ada", { storage: kept });
    const table = await ada.game("battler").playAi(keeps);
    const bare = client({ token: ada.token });
    const { turn } = await bare.table(table.id);
    assert.equal(await failure(turn.act(usual.switch)), "Refused signature_required");
    assert.equal(await failure(bare.game("trio").queue()), "Refused signature_required");
    const phone = client();
    await phone.signIn(await ada.recoveryCode());
    await (await phone.table(table.id)).turn.act(usual.switch);
    await client({ storage: kept }).replaceRecoveryCode();
    await table.refresh();
    await table.turn.act(usual.arrange);
    await ada.signIn(await tell("way_back", await idOf(ada)));
    await ada.recoveryCode();
    assert.deepEqual(await against(table), ["ai"]);
    assert.equal((await ada.ownKeys()).length, 3);

    const devices = [client({ storage: storage() }), client({ storage: storage() })];
    for (const device of [...devices, devices[0]]) {
      await device.logIn(given.jwt);
      await device.addKey(given.jwt);
      assert.equal(device.hasStoredCode, false);
    }
    const own = await Promise.all(devices.map((it) => it.ownKeys()));
    assert.deepEqual((await devices[0].me()).keys, own.flat());
    const shared = await devices[0].game("battler").playAi(keeps);
    await (await devices[1].table(shared.id)).turn.act(usual.switch);
    assert.equal((await end(shared))[0].unchecked, "signer,replay");
    """

    async def way_back(player):
        return (await api.bearing(OPERATOR).post(f"/v1/operator/players/{player}/way_back"))["code"]

    await js(api, SHARED + code, jwt=jwt_for("cy"), way_back=way_back)


async def test_a_service_that_strips_alters_or_forges_is_caught(js, service, api, monkeypatch):
    code = """
    for (const [lie, message] of Object.entries({
      unsigned_join: /the seat is unsigned/,
      other_terms: /your join is not as it was signed/,
      unsigned_move: /record 2 is a move in your seat that you did not sign/,
      altered_move: /record 2 is a move in your seat that you did not sign/,
      strangers_move: /signed a move, and is not your key/,
    })) {
      const ada = await signer("Ada");
      await tell("choose", lie, (await ada.ownKeys())[0]);
      const table = await ada.game("battler").playAi(keeps);
      if (lie.endsWith("move")) await tell("forge", lie, ada.token, table.id);
      await assert.rejects(end(table), { check: "signature", message }, lie);
      assert.equal(ada.signedJoinOf(table.id), true);
    }
    """
    stranger, keys = Key(), {}

    def choose(lie, key):
        def check_join(_joins, _locked, _options, entrant, signed):
            later = signed.expires_ms + (lie == "other_terms")
            signed = replace_struct(signed, key=key, expires_ms=later)
            return replace(entrant, signed=None if lie == "unsigned_join" else signed)

        def check_move(_move, command, *_):
            signer = keys.get(command.signature, key)
            return command.signature and SignedMove(signer, command.seq, command.signature)

        monkeypatch.setattr(joins.Joins, "check_signature", check_join)
        monkeypatch.setattr(commands, "_verified", check_move)

    async def forge(lie, token, match_id):
        match = await (thief := api.bearing(token)).read(match_id)
        command = usual_command(match)
        if lie != "unsigned_move":
            place = {"head": match["head"], "match": match_id, "seq": match["seq"]}
            signature = stranger.sign("act", **command, **place)
            command |= {"seq": match["seq"], "signature": signature}
            if lie == "strangers_move":
                keys[signature] = stranger.public
        swap = "UPDATE player_keys SET key = $2 WHERE key = $1"
        own = (await thief.get("/v1/me"))["keys"][0]
        used = keys.get(command.get("signature"), own)
        await service.db.execute(swap, own, used)
        await thief.post(f"/v1/matches/{match_id}/commands", command)
        await service.db.execute(swap, used, own)

    monkeypatch.setattr(settler, "check_signatures_paced", lambda _: iter(()))
    await js(api, SHARED + code, choose=choose, forge=forge)


async def test_accepting_signs_the_challenge_that_was_seen(js, api):
    code = """
    const [ada, bo] = [await signer("Ada"), await signer("Bo")];
    const { challenge } = await ada.game("battler").challenge(keeps);
    const game = bo.game("battler");
    const ofAnother = { ...challenge, from: await idOf(await player("Cy")) };
    assert.equal(await failure(game.accept(ofAnother, keeps)), "Refused terms_not_signed");
    assert.equal(await failure(game.accept(challenge)), "Refused options_differ");
    """
    await js(api, SHARED + code)


async def test_the_service_chooses_no_entry_rival_or_expiry_to_be_signed(js, service):
    code = """
    const ada = await signer("Ada");
    const game = ada.game("battler");
    const queued = await game.queue();
    await tell("swap_deck");
    const changed = { code: "entry_changed", entry: given.other };
    await assert.rejects(queued.playKeeper({ stakes: "keeps" }), changed);
    await queued.leave();
    await assert.rejects(game.playAi(keeps), changed);
    game.markEntryShown(given.other);

    await tell("run_ahead", 14);
    const table = await game.playAi(keeps);
    assert.deepEqual((await end(table))[0].signed.entry, given.other);
    assert.equal(await failure(game.rematch(table, keeps)), "Refused no_rival");
    await tell("run_ahead", 48);
    await assert.rejects(game.queue(), /date is over a day behind/);
    """

    async def swap_deck():
        update = "UPDATE careers SET saved_entry = $1::text::jsonb WHERE game = 'battler'"
        await service.db.execute(update, json.dumps(OTHER))

    def run_ahead(hours):
        return service.advance(time.time() + hours * 3600 - service.now_ms / 1000)

    sent = {}
    async with meddling(None) as meddler:
        meddler.api = await service.start_node(public_urls=meddler.url, keeper_offer_s=0)
        meddler.alter_request = lambda name, body: sent.update({name: body}) or body
        await js(meddler, SHARED + code, other=OTHER, swap_deck=swap_deck, run_ahead=run_ahead)
    [rematch] = [body for name, body in sent.items() if name.endswith("/rematch")]
    assert "signature" not in rematch
