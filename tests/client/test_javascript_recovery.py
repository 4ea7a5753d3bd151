"""The JavaScript client's recovery codes, and what a player does about names and other players."""

from tests.support.meddler import meddling
from tests.support.player_keys import JWT_SETTINGS, jwt_for
from tests.support.service import OPERATOR


async def test_a_code_is_read_however_it_is_spaced_and_every_typo_is_named(js, api):
    code = r"""
    const { RecoveryCode } = flipledger;
    const text = "ZEBRV-AQUCG-KMPS9-2345Z-JUMP7-FXW6W-789DU";
    const key = "ca58d9e4ecf93a3555435456ab1faca0de067b4a62629ae371a501637e621d9b";
    const link = new RecoveryCode(text).link("https://cards.example/");
    assert.equal(link, `https://cards.example/sign-in#code=${text}`);
    const spaced = ` “${text.toLowerCase().replaceAll("-", " \u2013\u200b\n")}” `;
    for (const written of [text, link, spaced, text.replace("Z", "\uff3a")]) {
      assert.equal(await new RecoveryCode(written).publicKey(), key);
    }
    for (const [written, message] of [
      [text.replace("KMPS9", "KMPT9"), "group 3, KMPT9, has a typo"],
      [text.replace("KMPS9-2345Z", "2345Z-KMPS9"), "groups 3, 4 have typos"],
      [text.replace("JUMP", "JUM0"), /never has 0 .* group 5/],
      [text.replace("UC", "C"), /too short.* group 2/],
      [text.replace("FX", "FXX"), /too long.* group 6/],
      ["", /too short/],
    ]) assert.throws(() => new RecoveryCode(written), { name: "TypeError", message });

    const made = Array.from({ length: 200 }, () => String(RecoveryCode.create()));
    const alphabet = new Set(made.map((it) => it.slice(0, 4)).join(""));
    assert.deepEqual([new Set(made).size, alphabet.size], [200, 31]);
    for (const [at, right] of [...text].entries()) {
      for (const wrong of alphabet) {
        const mistyped = text.slice(0, at) + wrong + text.slice(at + 1);
        if (wrong !== right) assert.throws(() => new RecoveryCode(mistyped), TypeError);
      }
    }
    """
    await js(api, code)


async def test_a_way_back_is_neither_wasted_nor_kept_and_no_old_code_returns(js, api):
    code = """
    const ada = await player("Ada", { storage: storage() });
    const [{ id }, stolen] = [await ada.me(), await ada.recoveryCode()];
    const asked = await fetch(`${ada.url}/v1/operator/players/${id}/way_back`, {
      method: "POST",
      headers: { Authorization: "Bearer OPERATOR" },
    });
    const { link, code } = await asked.json();
    await assert.rejects((await player("Bo")).signIn(link), /another player/);
    assert.equal((await ada.signIn(link)).id, id);
    const fresh = String(await ada.recoveryCode());
    assert.equal(new Set([fresh, code, String(stolen)]).size, 3);
    for (const dead of [code, stolen]) {
      await assert.rejects(client().signIn(dead), { code: "unknown_code" });
    }
    """
    await js(api, code.replace("OPERATOR", OPERATOR))


async def test_a_code_signs_in_through_lost_answers_and_a_restored_backup(js, service, api):
    code = """
    const kept = storage();
    const ada = await player("Ada", { storage: kept });
    const { id } = await ada.me();
    await tell("lose_next", "PUT /v1/me/key");
    assert.equal(await failure(ada.recoveryCode({ patienceMs: 0 })), "Unavailable");
    const first = await client({ storage: kept }).recoveryCode();

    const phone = client({ storage: storage() });
    await tell("lose_next", "POST /v1/login/key");
    assert.equal((await phone.signIn(first.link(given.url))).id, id);
    assert.equal(String(await phone.recoveryCode()), String(first));

    await tell("lose_next", "PUT /v1/me/key");
    assert.equal(await failure(ada.replaceRecoveryCode({ patienceMs: 0 })), "Unavailable");
    assert.deepEqual((await ada.me()).keys, [await (await ada.recoveryCode()).publicKey()]);
    assert.equal(await failure(phone.me()), "Refused invalid_token");
    assert.equal(await failure(phone.signIn()), "Refused unknown_code");
    phone.signOut({ keepCode: true });

    await tell("restore", await first.publicKey());
    assert.equal(String(await ada.recoveryCode()), String(first));
    assert.equal((await phone.signIn()).id, id);
    """

    async def restore(key):
        await service.db.execute("UPDATE player_keys SET key = $1", key)

    def lose_next(name):
        due = [name]
        meddler.loses_answer = lambda sent, _: sent in due and due.pop()

    async with meddling(api) as meddler:
        # The address that is signed is the proxy's.
        meddler.api = await service.start_node(public_urls=meddler.url)
        await js(meddler, code, lose_next=lose_next, restore=restore)


async def test_two_tabs_that_make_a_code_at_once_keep_the_one_that_counts(js, api):
    code = """
    const kept = storage();
    const ada = await player("Ada", { storage: kept });
    // Neither tab sees the other's list of codes, and neither sends its key before both have one.
    const tabs = [0, 1].map(() => {
      const own = storage();
      const pick = (key) => (key.endsWith(" codes") ? own : kept);
      const through = (name) => (key, value) => pick(key)[name](key, value);
      const names = ["getItem", "setItem", "removeItem"];
      return client({ storage: Object.fromEntries(names.map((it) => [it, through(it)])) });
    });
    const [send, waiting] = [fetch, []];
    globalThis.fetch = async (url, request) => {
      if (request.method === "PUT") {
        await new Promise((go) => waiting.push(go) === 2 && waiting.forEach((it) => it()));
      }
      return send(url, request);
    };
    const [one, other] = await Promise.all(tabs.map((tab) => tab.recoveryCode()));
    assert.equal(String(one), String(other));
    assert.equal((await client().signIn(one)).id, (await ada.me()).id);
    """
    await js(api, code)


async def test_no_player_is_lost_or_taken_over_by_accident(js, service):
    code = """
    const { RecoveryCode } = flipledger;
    const [ada, hers] = [await player("Ada"), RecoveryCode.create()];
    await assert.rejects(ada.recoveryCode(), /no storage/);
    assert.deepEqual((await ada.me()).keys, []);
    await ada.recoveryCode({ code: hers });
    await assert.rejects(ada.recoveryCode({ code: RecoveryCode.create() }), /another recovery/);
    const thief = client({ token: ada.token, storage: storage() });
    await assert.rejects(thief.recoveryCode(), /not stored here/);
    await assert.rejects(thief.replaceRecoveryCode(), /not stored here/);
    assert.equal(await failure(thief.link(given.jwt)), "Refused endorsement_required");

    const kept = storage();
    const bo = await player("Bo", { storage: kept });
    const his = await bo.recoveryCode();
    const before = new Map(kept.items);
    await assert.rejects(bo.signIn(hers), /another player/);
    const wrong = bo.signIn(RecoveryCode.create(), { switchPlayer: true });
    assert.equal(await failure(wrong), "Refused unknown_code");
    assert.deepEqual(kept.items, before);
    assert.equal((await bo.signIn(hers, { switchPlayer: true })).name, "Ada");
    assert(![...kept.items.values()].join().includes(his));

    const stale = client({ token: bo.token });
    await bo.logOut();
    assert.deepEqual([kept.items.size, await failure(stale.me())], [0, "Refused invalid_token"]);
    await ada.link(given.jwt);
    await assert.rejects(ada.recoveryCode(), /with a login/);
    assert.equal(await failure(client().signIn(hers)), "Refused login_required");
    """
    await js(await service.start_node(**JWT_SETTINGS), code, jwt=jwt_for("ada"))


async def test_a_player_renames_blocks_reports_and_is_suspended(js, api):
    code = """
    const [ada, bo] = [await player("Ada"), await player("Bo", { storage: storage() })];
    const [name, code] = [await bo.madeUpName(), await bo.recoveryCode()];
    const person = await bo.rename(name);
    assert.deepEqual(await ada.findPlayers(`#${person.tag}`), [{ ...person, name }]);
    await ada.block(person.id);
    assert.deepEqual(await ada.blocks(), [person]);
    await ada.unblock(person.id);
    assert.deepEqual(await ada.blocks(), []);
    assert.equal((await ada.report(person.id, "name")).name, name);

    const body = { reason: "Rude names", until_ms: 1_900_000_000_000 };
    await tell("suspend", person.id, body);
    await assert.rejects(bo.me(), { reason: body.reason, untilMs: body.until_ms });
    assert.equal(String(await bo.recoveryCode()), String(code));
    await bo.erase();
    assert.deepEqual([bo.token, bo.hasStoredCode], [null, false]);
    """

    async def suspend(player, terms):
        await api.bearing(OPERATOR).post(f"/v1/operator/players/{player}/suspend", terms)

    await js(api, code, suspend=suspend)
