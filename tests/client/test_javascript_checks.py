"""A dishonest service, and the check of the JavaScript client's that catches it.

The proxy changes what the node is asked or what the player is shown, so most of these bundles are
truly signed, and would pass an audit.
"""

from functools import reduce
from operator import getitem

import pytest

from flipledger.audit.leaves import ErasureLeaf, KeyLeaf
from flipledger.audit.statements import Endorsement
from flipledger.audit.tlog.notes import split_note
from flipledger.service.key_file import add_key, read_keys
from flipledger.service.log.leaves import add_leaf
from tests.support.battler import STARTER
from tests.support.bundles import SIGNER
from tests.support.service import OPERATOR
from tests.support.world import replace_lost_key, void_and_crash

STRANGER = str(SIGNER.verifier)
ZEROS = "0" * 64


def lie(route, path, value, **only_if):
    """Change one value in the bodies of a route. A function is given the true one."""
    *outer, last = [int(step) if step.lstrip("-").isdigit() else step for step in path.split(".")]

    def alter(name, body):
        if name.endswith(route) and only_if.items() <= body.items():
            holder = reduce(getitem, outer, body)
            holder[last] = value(holder[last]) if callable(value) else value
        return body

    return alter


def signed_by(signer):
    def alter(name, body):
        if name.endswith("/bundle"):
            for holder, field in (body, "receipt"), (body["inclusion"], "checkpoint"):
                holder[field] = signer.sign(split_note(holder[field])[0])
            body["key"] = str(signer.verifier)
        return body

    return alter


def in_arrange(**fields):
    return lambda action: action | fields if action["type"] == "arrange" else action


ASKED = [
    ("entropy", lie("/matches", "entropy", "00")),
    ("entropy", lie("/matches", "entropy", None)),
    ("entry", lie("/matches", "entry.deck.0", "pepper-finch")),
    ("options", lie("/matches", "options.stakes", "keeps")),
    ("action", lie("/commands", "action", in_arrange(line=[6, 5, 4, 3, 2, 1, 0]))),
    ("action", lie("/commands", "action", in_arrange(bench=[9, 8, 7]))),
]
SHOWN = [
    ("ticket", lie("/me", "games.battler.ticket.commitment", ZEROS)),
    ("head", lie("/commands", "head", ZEROS, seq=3)),
    ("head", lie("", "head", ZEROS, status="settled")),
    ("result", lie("", "result.reason", "forfeit", status="settled")),
    ("options", lie("", "options.mode", "all_in", status="settled")),
    ("match", lie("/matches", "seat", None)),
    ("match", lie("/commands", "seat", 1)),
    ("match", lie("", "card_set", ZEROS, status="settled")),
    ("audit", lie("/bundle", "records.1.at_ms", 7)),
    ("audit", lie("/bundle", "records", lambda records: records[:-1])),
    ("audit", lie("/bundle", "records", None)),
    ("audit", lie("/bundle", "secrets.seeds.0", ZEROS)),
    ("audit", lie("/bundle", "card_set.cards.0.atk", 99)),
    ("audit", lie("/bundle", "inclusion.proof.0", ZEROS)),
    ("audit", lie("/bundle", "inclusion.checkpoint", lambda note: "x" + note)),
    ("audit", lie("/bundle", "receipt", None)),
    ("key", lie("/bundle", "receipt", lambda note: note.replace("friendly", "keeps"))),
    ("key", signed_by(SIGNER)),
]
ABOUT_A_PACK = [
    ("alter_request", "entropy", lie("/draws", "entropy", "00")),
    ("alter_request", "draw", lie("/draws", "offer", "drop")),
    ("alter_answer", "ticket", lie("/shop", "me.ticket.commitment", ZEROS)),
    ("alter_answer", "draw", lie("/draws", "cards.0.card", "another")),
    ("alter_answer", "draw", lie("/shop", "offers.0.price", {"currency": "coins", "amount": 1})),
    ("alter_answer", "audit", lie("/bundle", "inclusion.proof.0", ZEROS)),
    ("alter_answer", "key", signed_by(SIGNER)),
]

EACH_LIE = """
for (const [at, check] of given.checks.entries()) {
  await tell("choose", at);
  const caught = await failure(attempt(await player("Ada"))).catch(() => "nothing");
  assert.equal(caught, `CheckFailed ${check}`, `lie ${at} gave ${caught}, and not ${check}`);
}
"""


async def try_each(js, meddler, lies, attempt):
    def choose(at):
        meddler.alter_request = meddler.alter_answer = lambda name, body: body
        setattr(meddler, lies[at][0], lies[at][2])

    checks = [check for _, check, _ in lies]
    await js(meddler, attempt + EACH_LIE, checks=checks, choose=choose, deck=STARTER)


async def rotate(service, api):
    """With enough leaves before it that the log spans several tiles."""
    await service.advance(1)
    async with service.db.acquire() as db, db.transaction():
        for _ in range(400):
            await add_leaf(db, ErasureLeaf(service.now_ms, "p_filler"))
    key = add_key(service.key_file)
    await api.bearing(OPERATOR).post("/v1/operator/rotate_key", {"key": key})
    return key


async def test_each_lie_about_a_match_fails_its_own_check(js, meddler):
    lies = [("alter_request", *it) for it in ASKED] + [("alter_answer", *it) for it in SHOWN]
    attempt = """
    const entry = { deck: given.deck };
    const attempt = (ada) => ada.game("battler").playAi({ entry }).then(play);
    """
    await try_each(js, meddler, lies, attempt)


async def test_each_lie_about_a_pack_fails_its_own_check(js, meddler):
    attempt = 'const attempt = (ada) => ada.game("trio").shop.draw("daily");'
    await try_each(js, meddler, ABOUT_A_PACK, attempt)


async def test_a_lie_told_before_a_reload_is_caught_after_it_and_stays_caught(js, meddler):
    meddler.alter_answer = lie("/matches", "head", ZEROS)
    code = """
    const kept = storage();
    const table = await (await player("Ada", { storage: kept })).game("battler").playAi();
    await table.turn.act(usual.switch);
    const reloaded = () => client({ storage: kept }).table(table.id);
    await assert.rejects(reloaded().then(play), /head check failed: .* at record 1: "0{64}"/);
    assert.equal(await failure((await reloaded()).finish()), "CheckFailed head");

    const trusting = await player("Bo", { checks: false });
    const { checked, summary } = await play(await trusting.game("battler").playAi());
    assert.deepEqual([checked, summary], [false, "Not checked: checks are turned off."]);
    """
    await js(meddler, code)


async def test_a_changed_commitment_or_a_wrong_key_stops_a_join_unsent(js, meddler):
    def change():
        meddler.alter_answer = lie("/me", "games.trio.ticket.commitment", ZEROS)

    code = """
    const ada = await player("Ada");
    await ada.game("trio").queue();
    const misled = client({ token: ada.token, key: given.stranger });
    assert.equal(await failure(misled.game("trio").playAi()), "CheckFailed key");
    await tell("change");
    assert.equal(await failure(ada.game("trio").playAi()), "CheckFailed ticket");
    """
    await js(meddler, code, stranger=STRANGER, change=change)
    assert "POST /v1/matches" not in meddler.seen


async def test_keys_are_followed_through_rotations_in_both_directions(js, service, api):
    code = """
    const ada = await player("Ada");
    const early = await (await ada.game("trio").playAi()).finish();
    const table = await ada.game("battler").playAi();
    const second = await tell("rotate");
    const middle = await (await ada.game("trio").playAi()).finish();
    const third = await tell("rotate");
    assert.deepEqual([middle.key, (await play(table)).key, ada.key], [second, third, third]);

    const newcomer = client({ key: third });
    for (const { receipt, key } of [early, middle]) {
      assert.equal((await (await newcomer.table(receipt.match)).finish()).key, key);
    }
    assert.equal(newcomer.key, third);
    """
    await js(api, code, rotate=lambda: rotate(service, api))


@pytest.mark.parametrize("listed", ["first", "last"])
async def test_a_key_that_only_lists_or_endorses_itself_is_refused(js, service, meddler, listed):
    async def intrude():
        if listed == "last":
            async with service.db.acquire() as db:
                endorsement = Endorsement(STRANGER).signed_by(SIGNER)
                await add_leaf(db, KeyLeaf(service.now_ms, STRANGER, endorsement))
        stranger = [{"key": STRANGER, "from_ms": 0}]
        listing = lie(
            "/key", "keys", lambda keys: keys + stranger if listed == "last" else stranger + keys
        )
        meddler.alter_answer = lambda name, body: signed_by(SIGNER)(name, listing(name, body))

    code = """
    const ada = await player("Ada");
    const [table, { key, token }] = [await ada.game("trio").playAi(), ada];
    await tell("intrude");
    assert.equal(await failure(table.finish()), "CheckFailed key");
    const elsewhere = await client({ key, token }).table(table.id);
    assert.equal(await failure(elsewhere.finish()), "CheckFailed key");
    assert.equal(ada.key, key);
    """
    await js(meddler, code, intrude=intrude)


async def test_a_key_that_replaced_a_lost_one_is_trusted_only_once_it_is_pinned(js, service, api):
    async def replace():
        match_id = await service.db.fetchval("SELECT id FROM matches WHERE game = 'conquer'")
        return (await replace_lost_key(service, await void_and_crash(service, api, match_id)))[1]

    code = """
    const kept = storage();
    const ada = await player("Ada", { storage: kept });
    await ada.game("battler").playAi();
    const uncovered = await ada.game("conquer").playAi();
    const [old, key] = [ada.key, await tell("replace")];
    const wary = client({ storage: kept });
    assert.equal(await failure(wary.game("trio").playAi()), "CheckFailed key");
    assert.equal(wary.key, old);
    const settled = await play(await client({ storage: kept, key }).game("battler").resume());
    assert.deepEqual([settled.key, settled.checked], [key, true]);
    const voided = await client({ storage: kept }).table(uncovered.id);
    await assert.rejects(voided.finish(), { name: "NotSettled" });
    """
    await js(api, code, replace=replace)


async def test_a_key_that_was_retired_before_the_join_signs_nothing(js, service, api, meddler):
    [retired] = read_keys(service.key_file).values()
    await rotate(service, api)
    meddler.alter_answer = signed_by(retired)
    code = """
    const table = await (await player("Ada")).game("trio").playAi();
    assert.equal(await failure(table.finish()), "CheckFailed key");
    """
    await js(meddler, code)
