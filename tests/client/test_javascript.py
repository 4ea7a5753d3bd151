"""The JavaScript client in Node: its types, and all that a player or a spectator does."""

import asyncio
import subprocess
import time

import jwt
import pytest

from tests.support.client import eventually
from tests.support.javascript import CLIENT, PROGRAMS, declare
from tests.support.service import OPERATOR

either_way = pytest.mark.parametrize("transport", ["socket", "polling"])


def test_the_module_type_checks_and_its_declarations_are_fresh(packages, tmp_path):
    declare(tmp_path / "fresh.d.ts")
    is_fresh = (tmp_path / "fresh.d.ts").read_text() == (CLIENT / "flipledger.d.ts").read_text()
    assert is_fresh, "client/js/flipledger.d.ts is stale: run `make js-types`"


async def test_a_strict_typescript_program_plays_each_game(js, api, tmp_path):
    flags = ["--strict", "--exactOptionalPropertyTypes", "--module", "nodenext"]
    flags.append("--skipDefaultLibCheck")
    tsc = [PROGRAMS / "node_modules/.bin/tsc", *flags, "--outDir", tmp_path, "match.ts"]
    # The node shares this loop, and would take a long pause for an outage.
    await asyncio.to_thread(subprocess.run, tsc, cwd=PROGRAMS, check=True)
    (tmp_path / "node_modules").symlink_to(PROGRAMS / "node_modules")
    code = """
    const { playEachGame } = await import(given.compiled);
    assert.deepEqual(await playEachGame(given.url), ["battler", "conquer", "heroes", "trio"]);
    """
    await js(api, code, compiled=str((tmp_path / "match.js").rename(tmp_path / "match.mjs")))


async def test_a_node_serves_the_module_and_its_types_to_the_origins_it_allows(service):
    api = await service.start_node(cors_origins="https://studio.example")
    for name, kind in ("flipledger.js", "text/javascript"), ("flipledger.d.ts", "text/plain"):
        for origin, is_allowed in ("https://studio.example", True), ("https://x.example", False):
            got = await api.send("GET", f"/client/{name}", headers={"Origin": origin})
            assert got.text == (CLIENT / name).read_text()
            assert got.headers["Content-Type"] == f"{kind}; charset=utf-8"
            assert ("Access-Control-Allow-Origin" in got.headers) == is_allowed
    assert await api.refusal("GET", "/client/package.json") == (404, "not_found")


@either_way
async def test_two_people_play_for_keeps_while_a_third_watches(js, api):
    code = """
    const [ada, bo] = [(await player("Ada")).game("battler"), (await player("Bo")).game("battler")];
    const keeps = { options: { stakes: "keeps" } };
    const invitation = await ada.challenge(keeps);
    assert.equal(await failure(bo.accept(invitation.id)), "Refused options_differ");
    await bo.accept(invitation.id, keeps);
    const seat = await client().table((await bo.standing()).last_match_id);
    const watching = all(seat.updates());
    const tables = [await invitation.wait(), await bo.resume()];
    assert.equal(await failure(ada.playAi()), "Refused match_open");

    const [hers, his] = await Promise.all(tables.map(play));
    assert.deepEqual([hers.checked, his.checked, hers.unchecked], [true, true, ["replay"]]);
    const { frames } = await seat.replay();
    const eventsOf = (list) => list.flatMap(({ events }) => events);
    assert.deepEqual(eventsOf(await watching), eventsOf(frames));
    const seen = await seat.finish();
    assert.deepEqual([seen.checked, seen.bundle, seen.note], [false, null, hers.note]);

    const offer = await ada.rematch(tables[0]);
    assert.equal(offer.challenge.options.stakes, "friendly");
    const again = await (await bo.rematch(tables[1])).wait();
    assert.equal((await offer.leave()).id, again.id);
    """
    await js(api, code)


async def test_a_turn_lists_the_legal_actions_of_its_own_prompt(js, api):
    code = """
    const table = await (await player("Ada")).game("battler").playAi();
    const { legal, act } = table.turn;
    const first = await legal({ limit: 1 });
    assert.deepEqual(first.actions, [{ type: "switch", swaps: [] }]);
    assert.deepEqual((await legal({ cursor: first.next_cursor })).actions[0].swaps, [[0, 7]]);
    await act(first.actions[0]);
    assert.equal(await failure(legal()), "Refused prompt_expired");
    const partial = { line: { starts_with: [6, 5, 4, 3, 2] } };
    const { next_field } = await table.turn.legal({ partial });
    assert.deepEqual(next_field.choices.map(({ value }) => value), [0, 1]);
    """
    await js(api, code)


async def test_the_queue_pairs_offers_the_keeper_and_can_be_left(js, service):
    code = """
    const [ada, bo] = [await player("Ada"), await player("Bo")];
    const first = await ada.game("trio").queue({ entry: { team: [], fillers: [] } });
    const second = await bo.game("trio").queue();
    for (const queued of [first, second]) assert((await (await queued.wait()).finish()).checked);

    const left = await ada.game("conquer").queue();
    assert.equal(await left.leave(), null);
    assert.equal(await failure(left.wait()), "NoMatch");

    const queued = await ada.game("battler").queue({ options: { mode: "all_in" } });
    assert.equal(await queued.waitForKeeper(), null);
    const { checked, receipt } = await play(await queued.playKeeper({ stakes: "keeps" }));
    assert.deepEqual(receipt.options, { mode: "all_in", rated: false, stakes: "keeps" });
    assert(checked);
    """
    await js(await service.start_node(keeper_offer_s=0), code)


@either_way
async def test_notices_tell_of_challenges_and_matches_once_each(js, meddler, transport):
    pushed = set()
    meddler.alter_push = lambda push: pushed.add(push["type"]) or [push]

    async def is_listening():
        """A node tells a socket of changes only once it has read how things stand."""
        return transport == "polling" or "challenge" in pushed

    code = """
    const [ada, bo] = [await player("Ada"), await player("Bo")];
    await (await ada.game("trio").playAi()).finish();
    await ada.game("conquer").queue();
    const to = (await ada.me()).id;
    const declined = await bo.game("battler").challenge({ to });
    const notices = ada.notices();
    const next = async () => (await notices.next()).value;
    const { challenge } = await next();
    assert.deepEqual([challenge.id, challenge.status], [declined.id, "open"]);
    await tell("listening");
    await ada.decline(declined.id);
    assert.equal((await next()).challenge.status, "declined");
    assert.equal(await failure(declined.wait()), "NoMatch");
    await (await ada.game("conquer").waiting()).leave();
    assert.deepEqual(await next(), { type: "queue_ended", game: "conquer" });
    const { id } = await ada.game("battler").playAi();
    assert.deepEqual(await next(), { type: "match_found", game: "battler", match_id: id });
    await notices.return();
    """
    await js(meddler, code, listening=lambda: eventually(is_listening))


async def test_a_reload_at_any_point_keeps_the_player_the_wait_and_the_evidence(js, api):
    code = """
    const kept = storage();
    const page = () => client({ storage: kept }).game("battler");
    await client({ storage: kept }).signUp("Ada");
    const { id } = await page().challenge();
    const rival = (await (await player("Bo")).game("battler").accept(id)).wait().then(play);
    assert.equal(await page().waiting(), null);
    let table = await page().resume();
    for (;;) {
      const turns = (table = await page().table(table.id)).turns();
      const { value: turn } = await turns.next();
      await turns.return();
      if (!turn) break;
      await turn.act(usual[turn.kind]);
    }
    await rival;
    assert((await (await page().table(table.id)).finish()).checked);

    const elsewhere = client({ token: client({ storage: kept }).token });
    const { checked, unchecked } = await (await elsewhere.table(table.id)).finish();
    assert.deepEqual([checked, unchecked], [false, ["join", "replay"]]);

    const offered = await page().challenge();
    assert.equal((await page().waiting()).id, offered.id);
    client({ storage: kept }).signOut();
    assert.deepEqual([...kept.items.keys()], [`flipledger ${given.url} key`]);
    """
    await js(api, code)


async def test_a_storage_holds_a_bounded_past_and_a_full_one_stops_no_match(js, api):
    code = """
    const kept = storage();
    const ada = await player("Ada", { storage: kept });
    const table = await ada.game("battler").playAi();
    for (let count = 0; count < 35; count++) await ada.game("trio").playAi();
    assert.equal([...kept.items.keys()].filter((key) => key.includes("matches/")).length, 32);
    kept.setItem = () => assert.fail("the quota is used up");
    assert((await play(table)).checked);
    await assert.rejects(ada.game("trio").playAi(), /cannot write .* the quota is used up/);
    """
    await js(api, code)


async def test_a_player_hands_over_and_owes_the_replay_and_a_void_has_no_result(js, api):
    code = """
    const battler = (await player("Ada")).game("battler");
    await (await battler.playAi()).handOver();
    assert.equal(await failure(battler.playAi()), "Refused replay_pending");
    const owed = await battler.resume();
    const { frames, luck } = await owed.replay();
    assert.deepEqual([frames.at(-1).view, Boolean(luck)], [owed.match.view, true]);
    await owed.watched();

    const table = await battler.playAi();
    const voiding = { params: { match_id: table.id }, body: { reason: "a test" } };
    const operator = client({ token: given.operator });
    await operator.call("POST /v1/operator/matches/{match_id}/void", voiding);
    assert.equal(await failure(table.finish()), "NotSettled");
    """
    await js(api, code, operator=OPERATOR)


async def test_accounts_cards_boards_and_the_shop(js, service):
    claims = {"iss": "studio", "aud": "cards", "sub": "ada", "exp": time.time() + 600}
    code = """
    const ada = await player("Ada");
    const [trio, { id }] = [ada.game("trio"), await ada.me()];
    await ada.link(given.jwt);
    assert.equal((await client().logIn(given.jwt)).id, id);
    assert.equal(await failure((await player("Bo")).logIn(given.jwt)), "ClientError");
    assert.equal(await failure(ada.signUp("Again")), "ClientError");

    const [pack, drop] = await Promise.all([trio.shop.draw("daily"), trio.shop.draw("drop")]);
    assert.deepEqual([pack.checked, drop.checked, drop.ticket], [true, true, 2]);
    assert.equal(await failure(trio.shop.draw("daily")), "Refused offer_not_ready");
    assert.equal(await failure(trio.shop.draw("free")), "Refused unknown_offer");
    assert.equal((await all(trio.shop.drops()))[0].id, drop.id);
    await trio.shop.claim(drop.id, 1);
    const { copy, card } = (await trio.shop.find(drop.id)).cards[1];
    assert((await trio.collection()).copies.some((each) => each.id === copy));
    assert.equal((await all(ada.copyHistory(copy))).at(-1).to, id);

    await trio.saveEntry({ team: [null, card] });
    const table = await trio.playAi();
    assert.deepEqual([(await table.finish()).checked, table.match.view.teams[0][1]], [true, card]);
    assert.equal((await all(trio.history()))[0].id, table.id);
    assert.equal((await trio.cards({ set: table.match.card_set })).game, "trio");
    assert.deepEqual(await trio.rules({ version: 1 }), await trio.rules());
    assert.deepEqual([await all(trio.board()), await all(trio.accuracyBoard())], [[], []]);
    assert.deepEqual([(await trio.stats()).name, (await ada.export()).name], ["Ada", "Ada"]);
    assert((await ada.games()).some((game) => game.id === "trio"));

    const stale = client({ token: ada.token });
    await ada.erase();
    assert.deepEqual([ada.token, await failure(stale.me())], [null, "Refused invalid_token"]);
    """
    api = await service.start_node(jwt_secret="s" * 64, jwt_issuer="studio", jwt_audience="cards")
    await js(api, code, jwt=jwt.encode(claims, "s" * 64))


async def test_mistakes_get_clear_errors(js, api):
    code = """
    for (const url of ["localhost:8080", "ftp://host", "http://a:b@host", "http://host/?x", ""]) {
      assert.throws(() => new flipledger.Client(url), /a service's address is like/);
    }
    assert.throws(() => client({ token: "a\\nb" }), /one word/);
    assert.throws(() => client({ key: "abc" }), /not a verifier key/);
    assert.equal(await failure(client().game("trio").playAi()), "Refused token_required");
    const ada = await player("Ada");
    await assert.rejects(ada.game("constructor").playAi(), /try battler, conquer, heroes/);
    await assert.rejects(ada.table(".."), /is no match_id/);
    assert.match(await failure(ada.table("../me")), /^Refused/);
    const table = await ada.game("battler").playAi();
    assert.equal(await failure(ada.game("trio").table(table.id)), "Refused wrong_game");
    assert.equal(await failure(table.turn.act(usual.call)), "Refused wrong_phase");
    assert((await play(table)).checked);
    """
    await js(api, code)


@either_way
async def test_a_signal_or_closing_ends_every_wait(js, api):
    code = """
    const ada = await player("Ada");
    const table = await ada.game("battler").playAi();
    const queued = await ada.game("trio").queue();
    const waits = (call) =>
      [all(table.updates(call)), table.finish(call), queued.wait(call), all(ada.notices(call))];
    const failures = (call) => Promise.all(waits(call).map(failure));
    assert.deepEqual(await failures({ signal: AbortSignal.abort() }), Array(4).fill("AbortError"));
    const stop = new AbortController();
    setTimeout(() => stop.abort(), 200);
    assert.deepEqual(await failures({ signal: stop.signal }), Array(4).fill("AbortError"));
    setTimeout(() => ada.close(), 200);
    assert.deepEqual(await failures(), Array(4).fill("ClientError"));
    """
    await js(api, code)


async def test_the_clock_is_the_services(js, service, api):
    code = """
    const ada = await player("Ada");
    const before = Date.now();
    await ada.game("trio").shop.shelf();
    const readAt = given.now_ms - ada.clockOffsetMs;
    assert(before <= readAt && readAt <= Date.now());
    assert(ada.nowMs() >= given.now_ms);
    """
    await js(api, code, now_ms=service.now_ms)


@either_way
async def test_fields_events_and_messages_of_a_later_release_do_no_harm(js, meddler):
    def newer(value, key=None):
        if isinstance(value, list):
            return [*map(newer, value)]
        if not isinstance(value, dict):
            return value
        grown = {name: newer(item, name) for name, item in value.items()}
        if value.get("events"):
            grown["events"].append(value["events"][-1] | {"type": "confetti"})
        return grown if key == "set" else grown | {"sparkle": 1}

    meddler.alter_answer = lambda name, body: body if name.endswith("/bundle") else newer(body)
    meddler.alter_push = lambda push: [{"type": "weather"}, newer(push)]
    code = """
    const table = await (await player("Ada")).game("battler").playAi();
    const [updates, { checked }] = await Promise.all([all(table.updates()), play(table)]);
    assert(checked && updates.some(({ events }) => events.at(-1)?.type === "confetti"));
    """
    await js(meddler, code)
