"""A dishonest service, and the check that catches it.

Most of these lies leave a bundle that is truly signed and passes its audit: the proxy changes what
the node is asked, or what the player is shown.
"""

import pytest

from flipledger.audit.leaves import ErasureLeaf, KeyLeaf
from flipledger.audit.statements import Endorsement
from flipledger.audit.tlog.notes import split_note
from flipledger.client import CheckFailed, NotSettled, checks
from flipledger.engine.battler import Battler
from flipledger.service.key_file import add_key, read_keys
from flipledger.service.log.leaves import add_leaf
from tests.support.battler import STARTER
from tests.support.bundles import SIGNER, resign
from tests.support.python_client import USUAL, play
from tests.support.service import OPERATOR
from tests.support.world import replace_lost_key, void_and_crash

STRANGER = str(SIGNER.verifier)
ZEROS = "0" * 64


def changing(ending, path, value, when=lambda body: True):
    """Sets one value in the bodies of a route."""

    def alter(name, body):
        if name.endswith(ending) and when(body):
            *outer, last = path
            inner = body
            for step in outer:
                inner = inner[step]
            inner[last] = value
        return body

    return alter


def is_arrange(command):
    return command["action"]["type"] == "arrange"


def is_settled(match):
    return match.get("status") == "settled"


ASKED = [
    ("entropy", changing("/matches", ["entropy"], "00")),
    ("entropy", changing("/matches", ["entropy"], None)),
    ("entry", changing("/matches", ["entry"], {"deck": ["pepper-finch", *STARTER[1:]]})),
    ("options", changing("/matches", ["options"], {"stakes": "keeps"})),
    ("action", changing("/commands", ["action", "line"], [6, 5, 4, 3, 2, 1, 0], is_arrange)),
]
SHOWN = [
    ("ticket", changing("/me", ["games", "battler", "ticket", "commitment"], ZEROS)),
    ("head", changing("/commands", ["head"], ZEROS, lambda match: match["seq"] == 3)),
    ("head", changing("", ["head"], ZEROS, is_settled)),
    ("view", changing("/matches", ["view", "slots", 9], "sunrise-drake")),
    ("result", changing("", ["result", "reason"], "forfeit", is_settled)),
    ("match", changing("/matches", ["seat"], None)),
    ("match", changing("", ["card_set"], ZEROS, is_settled)),
    ("audit", changing("/bundle", ["records", 1, "at_ms"], 2**50)),
    ("audit", changing("/bundle", ["secrets", "seeds", 0], ZEROS)),
    ("audit", changing("/bundle", ["inclusion", "index"], 0)),
    ("key", changing("/bundle", ["receipt"], None)),
]
LIES = [("alter_request", *lie) for lie in ASKED] + [("alter_answer", *lie) for lie in SHOWN]
NEED_NO_RULES = ("options", "action", "ticket", "audit")


def signed_by_a_stranger(name, body):
    return resign(body) | {"key": STRANGER} if name.endswith("/bundle") else body


async def failed(call):
    with pytest.raises(CheckFailed) as raised:
        await call
    return raised.value.check


async def play_ai(client):
    table = await client.game(Battler).play_ai()
    # The loop alone must raise: a bot need not remember to ask.
    async for turn in table.turns():
        await turn.act(USUAL[turn.kind])
    return table


async def play_trio(client):
    return await (await client.game("trio").play_ai()).finish()


async def rotate(service, api):
    key = add_key(service.key_file)
    await api.bearing(OPERATOR).post("/v1/operator/rotate_key", {"key": key})
    return key


@pytest.mark.parametrize(("side", "check", "lie"), LIES, ids=[lie[1] for lie in LIES])
async def test_each_lie_about_a_match_fails_its_own_check(connect, meddler, side, check, lie):
    client = await connect(meddler, "Ada")
    setattr(meddler, side, lie)
    assert await failed(play_ai(client)) == check


@pytest.mark.parametrize(("side", "check", "lie"), [lie for lie in LIES if lie[1] in NEED_NO_RULES])
async def test_without_the_game_installed_all_but_the_replay_is_checked(
    connect, meddler, monkeypatch, side, check, lie
):
    monkeypatch.setattr(checks, "installed_games", dict)
    client = await connect(meddler, "Ada")
    assert (await (await play_ai(client)).finish()).unchecked == {"replay"}
    setattr(meddler, side, lie)
    assert await failed(play_ai(client)) == check


async def test_a_failure_says_what_was_expected_and_what_was_found(connect, meddler):
    meddler.alter_request = changing("/matches", ["options"], {"stakes": "keeps"})
    with pytest.raises(CheckFailed) as raised:
        await play_ai(await connect(meddler, "Ada"))
    assert str(raised.value) == (
        "the options check failed: the proof differs from your options at stakes: "
        'expected "friendly", found "keeps"'
    )


async def test_with_checks_off_the_service_is_believed_and_the_settlement_says_so(connect, meddler):
    meddler.alter_answer = signed_by_a_stranger
    settled = await play_trio(await connect(meddler, "Ada", checks=False))
    assert (settled.unchecked, settled.key) == ({"key", "bundle", "replay", "join"}, None)


async def test_the_sound_bundle_of_another_match_does_not_pass(connect, meddler):
    client = await connect(meddler, "Ada")
    earlier = (await play_trio(client)).bundle
    meddler.alter_answer = lambda name, body: earlier if name.endswith("/bundle") else body
    assert await failed(play_trio(client)) == "match"


async def test_a_named_card_that_is_moved_in_a_completed_team_is_caught(connect, meddler):
    trio = (await connect(meddler, "Ada")).game("trio")
    card = (await trio.collection()).copies[0].card
    meddler.alter_request = changing("/matches", ["entry", "team"], [None, card])
    assert await failed((await trio.play_ai(entry={"team": [card]})).finish()) == "entry"


async def test_a_commitment_that_changes_once_the_entropy_is_known_stops_the_next_join(
    connect, meddler
):
    battler = (await connect(meddler, "Ada")).game(Battler)
    await (await battler.queue()).leave()
    meddler.alter_answer = SHOWN[0][1]
    assert await failed(battler.play_ai()) == "ticket"
    assert "POST /v1/matches" not in meddler.seen


async def test_evidence_outlives_the_client_only_in_a_profile(connect, meddler, tmp_path):
    file = tmp_path / "ada.json"
    first = await connect(meddler, "Ada", profile=file)
    meddler.alter_request = changing("/matches", ["entropy"], "00")
    table = await first.game(Battler).play_ai()
    elsewhere = (await connect(meddler, token=first.token)).game(Battler)
    assert (await play(await elsewhere.resume())).unchecked == {"join"}
    later = (await connect(meddler, profile=file)).game(Battler)
    assert await failed((await later.table(table.id)).finish()) == "entropy"
    assert table.id in file.read_text()


@pytest.mark.parametrize(
    ("side", "check", "lie"),
    [
        ("alter_request", "entropy", changing("/draws", ["entropy"], "00")),
        ("alter_request", "draw", changing("/draws", ["offer"], "drop")),
        ("alter_answer", "ticket", changing("/shop", ["me", "ticket", "commitment"], ZEROS)),
        ("alter_answer", "draw", changing("/draws", ["cards", 0, "card"], "another")),
        ("alter_answer", "audit", changing("/bundle", ["inclusion", "index"], 0)),
    ],
)
async def test_each_lie_about_a_pack_fails_its_own_check(connect, meddler, side, check, lie):
    shop = (await connect(meddler, "Ada")).game("trio").shop
    setattr(meddler, side, lie)
    assert await failed(shop.draw("daily")) == check


async def test_a_wrong_pin_is_found_out_before_anything_is_spent(connect, meddler):
    client = await connect(meddler, "Ada", key=STRANGER)
    assert await failed(play_ai(client)) == "key"
    assert "POST /v1/matches" not in meddler.seen


async def test_keys_are_followed_through_rotations_in_both_directions(service, connect, api):
    client = await connect(api, "Ada")
    early = await play_trio(client)
    assert early.key == client.key == (await api.get("/v1/audit/key"))["key"]
    table = await client.game(Battler).play_ai()
    for _ in range(2):
        await service.advance(1)
        async with service.db.acquire() as db, db.transaction():
            for _ in range(400):
                await add_leaf(db, ErasureLeaf(service.now_ms, "p_filler"))
        latest = await rotate(service, api)
    assert (await play(table)).key == client.key == latest

    newcomer = await connect(api, token=client.token, key=latest)
    old = await newcomer.game("trio").table(early.receipt.match)
    assert ((await old.finish()).key, newcomer.key) == (early.key, latest)


@pytest.mark.parametrize("listed", ["nowhere", "last", "first"])
async def test_a_receipt_by_a_key_that_the_pinned_one_never_vouched_for_fails(
    service, connect, meddler, listed
):
    client = await connect(meddler, "Ada")
    earlier, pinned = (await play_trio(client)).receipt.match, client.key
    if listed == "last":
        async with service.db.acquire() as db:
            own_word = Endorsement(STRANGER).signed_by(SIGNER)
            await add_leaf(db, KeyLeaf(service.now_ms, STRANGER, own_word))

    def lie(name, body):
        if name.endswith("/key") and listed != "nowhere":
            body["keys"].insert(listed == "last", {"key": STRANGER, "from_ms": 0})
        return signed_by_a_stranger(name, body)

    meddler.alter_answer = lie
    assert await failed(play_trio(client)) == "key"
    assert await failed((await client.game("trio").table(earlier)).finish()) == "key"
    assert client.key == pinned


async def test_a_key_that_replaced_a_lost_one_is_trusted_only_once_it_is_pinned(
    service, connect, api, tmp_path
):
    client = await connect(api, "Ada", profile=tmp_path / "profile.json")
    early = await play_trio(client)
    await client.game(Battler).play_ai()
    uncovered = await client.game("conquer").play_ai()
    api, new = await replace_lost_key(service, await void_and_crash(service, api, uncovered.id))
    assert (await failed(play_trio(client)), client.key) == ("key", early.key)
    client = await connect(api, profile=tmp_path / "profile.json", key=new)
    assert (await play(await client.game(Battler).resume())).key == new
    with pytest.raises(NotSettled):
        await (await client.game("conquer").table(uncovered.id)).finish()
    assert (await (await client.game("trio").table(early.receipt.match)).finish()).key == early.key


async def test_a_key_that_was_retired_before_the_join_signs_nothing(service, connect, api, meddler):
    [retired] = read_keys(service.key_file).values()
    await rotate(service, api)

    def lie(name, body):
        if name.endswith("/bundle"):
            for holder, field in (body, "receipt"), (body["inclusion"], "checkpoint"):
                holder[field] = retired.sign(split_note(holder[field])[0])
            body["key"] = str(retired.verifier)
        return body

    meddler.alter_answer = lie
    assert await failed(play_trio(await connect(meddler, "Ada"))) == "key"
