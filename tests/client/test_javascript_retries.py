"""The JavaScript client on a bad line: nothing is lost, and nothing is done twice."""

from contextlib import AsyncExitStack

import pytest
from aiohttp import web

from tests.support.client import eventually
from tests.support.processes import kill, node_process
from tests.support.service import OPERATOR

either_way = pytest.mark.parametrize("transport", ["socket", "polling"])

EVERY_EVENT_ONCE = """
const told = (await updates).flatMap(({ events }) => events);
assert.deepEqual(told, (await table.replay()).frames.flatMap(({ events }) => events));
"""


def busy(status, retry_after):
    problem = {"status": status, "code": "busy", "detail": "not now"}
    return web.json_response(problem, status=status, headers={"Retry-After": retry_after})


@either_way
async def test_a_match_goes_on_after_its_node_is_killed(js, databases, tmp_path, port):
    code = """
    const ada = await player("Ada");
    const table = await ada.game("battler").playAi();
    const [updates, states] = [all(table.updates()), []];
    const offline = new Promise((resolve) => ada.onConnection(resolve));
    ada.onConnection((state) => states.push(state));
    await table.turn.act(usual.switch);
    await tell("kill");
    await offline;
    const playing = play(table);
    await tell("restart");
    assert((await playing).checked);
    assert.deepEqual([states[0], states.at(-1)], ["offline", "online"]);
    """
    settings = {"database_url": await databases.create(), "data_dir": tmp_path, "port": port}
    async with AsyncExitStack() as nodes:
        api = await nodes.enter_async_context(node_process(**settings))

        async def restart():
            await nodes.enter_async_context(node_process(**settings))

        await js(api, code + EVERY_EVENT_ONCE, kill=lambda: kill(api.process), restart=restart)


async def test_answers_lost_after_the_commit_spend_nothing_twice(js, service, meddler):
    meddler.lose_each_first_answer()
    code = """
    const ada = await player("Ada");
    const [trio, operator] = [ada.game("trio"), client({ token: given.operator })];
    const body = { player_id: (await ada.me()).id, game: "trio", currency: "shards", amount: 10 };
    await operator.call("POST /v1/operator/credits", { body });
    await ada.replaceToken();
    const { coins } = await trio.shop.exchange("shards", 8);
    assert((await trio.shop.draw("bought")).checked);
    const { me } = await trio.shop.shelf();
    assert.deepEqual([me.ticket.counter, me.balances], [2, { coins: coins - 100, shards: 2 }]);
    assert((await (await trio.playAi()).finish()).checked);
    assert((await play(await ada.game("battler").playAi())).checked);
    await ada.erase();
    """
    await js(meddler, code, operator=OPERATOR)
    counts = "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM matches)"
    assert tuple(await service.db.fetchrow(counts)) == (1, 2)
    assert meddler.seen.count("POST /v1/matches") == 4


async def test_a_new_webhook_whose_answer_is_lost_is_made_once(js, api, meddler):
    meddler.lose_each_first_answer()
    code = """
    const [operator, body] = [client({ token: given.operator }), { url: given.receiver }];
    assert((await operator.call("POST /v1/operator/webhooks", { body })).secret);
    """
    await js(meddler, code, operator=OPERATOR, receiver=f"{api.url}/healthz")
    assert len((await api.bearing(OPERATOR).get("/v1/operator/webhooks"))["webhooks"]) == 1


async def test_recovering_an_order_that_never_arrived_buys_nothing(js, service, api):
    code = """
    const { shop } = (await player("Ada")).game("trio");
    assert.equal(await shop.recover("daily"), null);
    const [send, stop] = [fetch, new AbortController()];
    globalThis.fetch = (url, init) => {
      if (String(url).endsWith("/draws")) stop.abort();
      return send(url, init);
    };
    await assert.rejects(shop.draw("daily", { signal: stop.signal }));
    assert.equal(await shop.recover("daily"), null);
    await shop.draw("drop");
    assert.equal(await shop.recover("daily"), null);
    """
    await js(api, code)
    assert await service.db.fetchval("SELECT count(*) FROM draws") == 1


async def test_a_call_that_was_given_up_is_completed_after_a_reload(js, service, meddler):
    meddler.lose_each_first_answer()
    code = """
    const kept = storage();
    const page = () => client({ storage: kept, patienceMs: 0 });
    for (const call of [() => page().signUp("Ada"), () => page().game("trio").shop.draw("daily")]) {
      assert.equal(await failure(call()), "Unavailable");
      await call();
    }
    assert.equal(await failure(page().game("battler").playAi()), "Unavailable");
    assert((await play(await client({ storage: kept }).game("battler").resume())).checked);
    """
    await js(meddler, code)
    counts = "SELECT (SELECT count(*) FROM players), (SELECT count(*) FROM draws)"
    assert tuple(await service.db.fetchrow(counts)) == (1, 1)


async def test_a_join_that_never_arrived_leaves_the_one_before_it_good(js, meddler):
    meddler.instead = lambda name: busy(503, "9999") if name == "POST /v1/matches" else None
    code = """
    const [ada, bo] = [(await player("Ada")).game("trio"), (await player("Bo")).game("trio")];
    const queued = await ada.queue();
    assert.equal(await failure(ada.playAi()), "Unavailable");
    await bo.queue();
    assert((await (await queued.wait()).finish()).checked);
    """
    await js(meddler, code)


async def test_a_generic_join_with_no_ticket_is_not_repeated(js, meddler, ada):
    meddler.lose_each_first_answer()
    code = """
    const ada = client({ token: given.token });
    const joining = ada.call("POST /v1/matches", { body: { game: "trio" } });
    assert.equal(await failure(joining), "Unavailable");
    """
    await js(meddler, code, token=ada.token)
    assert meddler.seen == ["POST /v1/matches"]


async def test_429_and_503_are_waited_out_for_as_long_as_they_ask(js, meddler):
    refusals = [busy(429, "7"), busy(503, "3"), web.Response(status=502, text="<h1>Bad</h1>")]
    refusals += [busy(503, "") for _ in range(5)]
    meddler.instead = lambda name: refusals.pop(0) if refusals else None
    code = """
    const [pauses, states, { setTimeout }] = [[], [], globalThis];
    globalThis.setTimeout = (wake, ms, ...more) => {
      const isPause = new Error().stack.includes("Transport.pause");
      return setTimeout(wake, isPause ? pauses.push(ms) : ms, ...more);
    };
    const ada = client();
    ada.onConnection((state) => states.push(state));
    await ada.signUp("Ada");
    const [asked, longest] = [[7000, 3000], [100, 200, 400, 800, 1600, 3200, 5000, 5000]];
    const shares = pauses.map((ms, at) => (ms - (asked[at] ?? 0)) / longest[at]);
    assert(shares.every((share) => share >= 0.5 && share <= 1), String(pauses));
    assert.equal(new Set(shares).size, 8);
    assert.deepEqual(states, ["online", "offline", "online"]);
    """
    await js(meddler, code)


async def test_a_real_rate_limit_is_waited_out_or_reported(js, service):
    code = """
    const ada = await player("Ada");
    await assert.rejects(player("Bo"), (error) => error.retryAfterMs > 60_000);
    const hasty = () => ada.me({ patienceMs: 0 });
    await assert.rejects(Promise.all(Array.from({ length: 40 }, hasty)), /rate_limited/);
    assert.equal((await ada.me()).name, "Ada");
    """
    limits = {"rate_limits": "on", "player_requests_per_s": 1, "signups_per_hour": 1}
    await js(await service.start_node(**limits), code)


async def test_a_redirect_or_a_strangers_page_is_not_taken_for_an_answer(js, api, meddler):
    answers = [
        web.Response(status=307, headers={"Location": f"{api.url}/v1/games"}),
        web.Response(text="<h1>Log in to the Wi-Fi</h1>", content_type="text/html"),
    ]
    meddler.instead = lambda name: answers.pop(0)
    code = """
    assert.equal(await failure(client().games()), "Refused not_flipledger");
    await assert.rejects(client().games(), /not as flipledger does/);
    """
    await js(meddler, code)


@pytest.mark.parametrize("trouble", ["cut", "doubled", "blocked"])
async def test_a_troubled_socket_loses_and_repeats_no_event(js, meddler, trouble):
    if trouble == "cut":
        meddler.cuts_socket = lambda push: push.get("id") == "greeting"
    elif trouble == "doubled":
        meddler.alter_push = lambda push: [push, push]
    else:
        meddler.instead = lambda name: web.Response(status=403) if name == "GET /v1/ws" else None
    code = """
    const table = await (await player("Ada")).game("battler").playAi();
    const updates = all(table.updates());
    for await (const turn of table.turns()) {
      await new Promise((resolve) => setTimeout(resolve, 100));
      await turn.act(usual[turn.kind]);
    }
    """
    await js(meddler, code + EVERY_EVENT_ONCE)
    assert trouble != "blocked" or meddler.seen.count("GET /v1/ws") == 1


async def test_a_socket_that_falls_silent_is_reported_and_replaced(js, meddler, ada):
    def silence():
        meddler.alter_push = lambda push: []

    code = """
    const [silenceMs, { setTimeout }] = [654_321, globalThis];
    let endSilence, greet;
    globalThis.setTimeout = (wake, ms, ...more) => {
      if (ms === silenceMs) endSilence = wake;
      return setTimeout(wake, ms, ...more);
    };
    const greeted = new Promise((resolve) => (greet = resolve));
    class WebSocket extends (await import("ws")).default {
      constructor(url) {
        super(url);
        this.on("message", (text) => JSON.parse(text).id === "greeting" && greet());
      }
    }
    const ada = client({ token: given.token, silenceMs, WebSocket });
    const table = await ada.game("battler").playAi();
    const [updates, states] = [table.updates(), []];
    await Promise.all([updates.next(), greeted]);
    const endSocketsSilence = endSilence;
    ada.onConnection((state) => states.push(state));
    await tell("silence");
    await table.turn.act(usual.switch);
    endSocketsSilence();
    assert.equal((await updates.next()).value.events[0].type, "switched");
    assert.deepEqual(states.slice(0, 2), ["offline", "online"]);
    await updates.return();
    """
    await js(meddler, code, token=ada.token, silence=silence)


async def test_a_notice_that_a_socket_dropped_comes_after_reconnecting(js, meddler):
    statuses = []

    def drop_the_closing(push):
        statuses.append(push.get("challenge", {}).get("status"))
        return [] if statuses[-1] == "cancelled" else [push]

    async def has_pushed():
        return "open" in statuses

    meddler.alter_push = drop_the_closing
    meddler.cuts_socket = lambda push: statuses[-1] == "cancelled"
    code = """
    const ada = await player("Ada");
    await ada.game("battler").playAi();
    const [notices, invitation] = [ada.notices(), await ada.game("trio").challenge()];
    const next = () => notices.next().then(({ value }) => value.challenge?.status ?? value.game);
    assert.deepEqual([await next(), await next()].sort(), ["battler", "open"]);
    await tell("pushed");
    await invitation.leave();
    assert.equal(await next(), "cancelled");
    await ada.game("conquer").playAi();
    assert.equal(await next(), "conquer");
    await notices.return();
    """
    await js(meddler, code, pushed=lambda: eventually(has_pushed))


async def test_a_long_poll_that_broke_is_online_again_before_there_is_news(js, meddler):
    refusals = [busy(503, "0")]
    meddler.instead = lambda name: refusals.pop() if "/queue/" in name and refusals else None
    code = """
    const [asked, { fetch }] = [[], globalThis];
    const ada = await player("Ada");
    const queued = await ada.game("trio").queue();
    globalThis.fetch = (url, request) => asked.push(new URL(url).search) && fetch(url, request);
    ada.onConnection((state) => state === "online" && ada.close());
    assert.equal(await failure(queued.wait()), "ClientError");
    assert.deepEqual(asked.slice(0, 2), ["?wait_s=20", ""]);
    """
    await js(meddler, code)


async def test_a_listener_whose_token_ends_is_told_so(js, api):
    code = """
    const ada = await player("Ada");
    const updates = (await ada.game("battler").playAi()).updates();
    await updates.next();
    await client({ token: ada.token }).replaceToken();
    assert.equal(await failure(updates.next()), "Refused invalid_token");
    """
    await js(api, code)


@either_way
async def test_a_player_whose_clock_ran_out_comes_back(js, service, api):
    code = """
    const [ada, bo] = [(await player("Ada")).game("battler"), (await player("Bo")).game("battler")];
    const [hers, his] = await deal(ada, bo);
    await his.turn.act(usual.switch);
    const { turn } = hers;
    await tell("advance", (turn.prompt.deadline_ms - hers.match.now_ms) / 1000);
    assert.equal(await failure(turn.act(usual.switch)), "Refused prompt_expired");
    await Promise.all([hers.refresh(), his.refresh()]);
    const [{ checked, receipt }] = await Promise.all([play(hers), play(his)]);
    assert(checked && receipt.auto_played[0]);
    """
    await js(api, code, advance=service.advance)
