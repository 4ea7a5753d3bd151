"""Signed play in the Python client: every way in, changes of key, and a service that cheats."""

import time

import pytest
from msgspec.structs import replace

from flipledger.client import (
    CheckFailed,
    ClientError,
    NoMatch,
    RecoveryCode,
    Refused,
    Staff,
    checks,
    signing,
)
from flipledger.engine.battler import Battler
from tests.client.test_python_competitions import DECK, entered, first_table
from tests.support.client import Player
from tests.support.player_keys import JWT_SETTINGS, jwt_for
from tests.support.python_client import USUAL, play
from tests.support.service import OPERATOR
from tests.support.signing import SigningPlayer

KEEPS, RATED = {"stakes": "keeps"}, {"rated": True}


@pytest.fixture
def keyed(connect):
    async def make(server, name="Ada", **more):
        client = await connect(server, name, **more)
        client.code = await client.recovery_code(RecoveryCode.new())
        client.id = (await client.me()).id
        return client

    return make


async def proven(table):
    """The signed join of a seat whose play has passed every check."""
    settled = await play(table)
    assert (settled.is_signed, settled.unchecked) == (True, set())
    return settled.bundle["records"][0]["input"]["seats"][table.match.seat]["signed"]


async def refusal(call):
    with pytest.raises(Refused) as raised:
        await call
    assert raised.value.code == "signature_required"
    return raised.value.detail


async def move(table):
    await table.turn.act(USUAL[table.turn.kind])


def bodies_of(meddler, ending):
    sent = []
    meddler.alter_request = lambda name, body: (name.endswith(ending) and sent.append(body)) or body
    return sent


async def test_keeps_is_signed_though_each_first_answer_is_lost_and_friendly_is_not(keyed, meddler):
    battler = (await keyed(meddler)).game(Battler)
    meddler.lose_each_first_answer()
    table = await battler.play_ai(options=KEEPS)
    await move(table)
    await table.hand_over()
    assert (await proven(table))["against"] == "ai"
    await table.watched()
    table = await battler.play_ai()
    await table.hand_over()
    settled = await table.finish()
    assert (settled.is_signed, settled.bundle["format"]) == (False, "flipledger-bundle/1")


async def test_each_way_to_meet_a_person_signs_for_the_fewest_rivals(api, keyed):
    ada, bo = await keyed(api), await keyed(api, "Bo")
    hers, his = ada.game("trio"), bo.game("trio")

    async def against(*waits):
        return [(await proven(await it.wait()))["against"] for it in waits]

    assert await against(await hers.queue(), await his.queue()) == ["anyone", "anyone"]
    made = await hers.challenge(options=RATED)
    assert await against(made, await his.accept(made.id, options=RATED)) == ["anyone", [ada.id]]
    made = await hers.challenge(bo.id, options=RATED)
    assert await against(made, await his.accept(made.id, options=RATED)) == [[bo.id], [ada.id]]
    again = [
        await it.rematch(await it.table(made.challenge.match_id), options=RATED)
        for it in (hers, his)
    ]
    assert await against(*again) == [[bo.id], [ada.id]]
    async with Staff(api.url, OPERATOR) as staff:
        kept = await staff.seat("trio", [ada.id, bo.id], options=RATED)
    seats = [await it.accept(kept.id, options=RATED) for it in (hers, his)]
    assert await against(*seats) == [[bo.id], [ada.id]]


async def test_a_tournament_is_signed_with_the_entry_that_was_entered(service, api, keyed):
    ada, bo = await keyed(api), await keyed(api, "Bo")
    cup = await entered(service, api, [ada, bo], game="battler", entry=DECK, options=RATED)
    await cup.start()
    hers = first_table(ada, cup)
    pairing = (await bo.game(Battler).tournaments.find(cup.id)).rounds[0].pairings[0]
    his = await (await bo.game(Battler).accept(pairing.challenge_id, options=RATED)).wait()
    for table in await hers, his:
        await table.hand_over()
    for table, rival in (await hers, bo), (his, ada):
        join = await proven(table)
        assert (join["against"], join["entry"]) == ([rival.id], DECK)


@pytest.mark.parametrize("stakes", ["keeps", "friendly"])
async def test_the_keepers_offer_is_a_new_join(service, keyed, stakes):
    api = await service.start_node(keeper_offer_s=0)
    table = await (await (await keyed(api)).game(Battler).queue()).play_keeper(stakes)
    await table.hand_over()
    settled = await table.finish()
    assert (settled.is_signed, settled.unchecked) == (stakes == "keeps", set())


async def test_a_long_wait_is_signed_again_and_keeps_its_place(service, keyed, monkeypatch):
    monkeypatch.setattr(signing, "QUEUE_MS", 20_000)
    api = await service.start_node(keeper_offer_s=600)
    queued = await (await keyed(api)).game("trio").queue()
    offer_ms = queued.place.keeper_offer_ms
    for _ in range(3):
        await service.advance(11)
        await queued._poll(0)
    assert (queued.place.status, queued.place.keeper_offer_ms) == ("waiting", offer_ms)
    await (await keyed(api, "Bo")).game("trio").queue()
    await proven(await queued.wait())


async def test_an_entry_saved_through_a_shared_profile_signs_the_waiting_join_again(
    api, keyed, connect, tmp_path
):
    ada, bo = await keyed(api, profile=tmp_path / "ada"), await connect(api, "Bo")
    beside = await connect(api, profile=tmp_path / "ada")
    made = await ada.game(Battler).challenge(options=KEEPS)
    await beside.game(Battler).save_entry(DECK)
    await (await (await bo.game(Battler).accept(made.id, options=KEEPS)).wait()).hand_over()
    table = await made.wait()
    await table.hand_over()
    assert (await proven(table))["entry"] == DECK


async def test_only_a_join_that_is_held_here_and_not_taken_back_is_signed_again(
    api, keyed, connect, meddler
):
    ada, phone = await keyed(meddler), await connect(api)
    await phone.sign_in(ada.code)
    queued = await ada.game(Battler).queue(options=KEEPS)
    await phone.game(Battler).save_entry(DECK)
    with pytest.raises(NoMatch):
        await queued.wait()
    ada.game(Battler).mark_entry_shown(DECK)
    await (await ada.game(Battler).queue(options=KEEPS)).leave()
    sent = bodies_of(meddler, "/entry/battler")
    await ada.game(Battler).save_entry(None)
    assert sent == [{"entry": None}]


async def changed_entry(call):
    with pytest.raises(Refused) as raised:
        await call
    assert raised.value.code == "entry_changed"
    return raised.value.entry


async def test_only_an_entry_that_was_saved_or_shown_here_is_signed(service, api, keyed, connect):
    ada = await keyed(api)
    hers, elsewhere = ada.game(Battler), (await connect(api, token=ada.token)).game(Battler)
    await hers.save_entry(DECK)
    await elsewhere.save_entry(None)
    assert await changed_entry(hers.play_ai(options=KEEPS)) is None
    hers.mark_entry_shown(None)
    await (await hers.queue()).leave()

    cup = await entered(service, api, [ada, await keyed(api, "Bo")], "battler", options=RATED)
    await elsewhere.tournaments.enter(cup.id, entry=DECK)
    await cup.start()
    pairing = (await hers.tournaments.find(cup.id)).rounds[0].pairings[0].challenge_id
    assert await changed_entry(first_table(ada, cup)) == DECK
    assert await changed_entry(hers.accept(pairing, options=RATED)) == DECK
    hers.mark_entry_shown(DECK)
    assert (await hers.accept(pairing, options=RATED)).challenge.seated


async def test_a_false_answer_to_a_save_is_not_signed(keyed, meddler):
    battler = (await keyed(meddler)).game(Battler)
    meddler.alter_request = lambda name, body: {"entry": DECK} if "/entry/" in name else body
    await battler.save_entry(None)
    assert await changed_entry(battler.play_ai(options=KEEPS)) == DECK


async def test_the_services_clock_may_be_hours_ahead_but_not_days(service, api, keyed):
    trio = (await keyed(api)).game("trio")
    await service.advance(time.time() + 14 * 3600 - service.now_ms / 1000)
    await (await trio.queue()).leave()
    await service.advance(86_400)
    with pytest.raises(ClientError, match="check this device's date"):
        await trio.queue()


async def test_accepting_signs_the_rival_that_was_seen_and_for_a_day_at_most(
    service, api, keyed, meddler
):
    ada, bo = await keyed(api), await keyed(meddler, "Bo")
    shown = (await ada.game(Battler).challenge(options=KEEPS)).challenge
    sent = bodies_of(meddler, "/accept")
    false = replace(shown, from_=(await keyed(api, "Cy")).id, expires_ms=2 * service.now_ms)
    with pytest.raises(Refused, match="terms_not_signed"):
        await bo.game(Battler).accept(false, options=KEEPS)
    assert sent[0]["expires_ms"] == service.now_ms + 86_400_000 + 600_000


async def test_a_match_goes_on_across_a_new_code_a_second_device_and_a_way_back(
    api, keyed, connect, tmp_path
):
    ada = await keyed(api, profile=tmp_path / "ada")
    table = await ada.game(Battler).play_ai(options=KEEPS)
    await move(table)
    code = await (await connect(api, profile=tmp_path / "ada")).replace_recovery_code()
    await move(table)

    bare = await connect(api, token=ada.token)
    assert "sign_in(code)" in await refusal(move(await bare.game(Battler).resume()))
    assert "sign_in(code)" in await refusal(bare.game("trio").queue())
    phone = await connect(api)
    await phone.sign_in(code)
    await move(await phone.game(Battler).resume())

    async with Staff(api.url, OPERATOR) as staff:
        await ada.sign_in((await staff.give_way_back(ada.id, reason="lost")).code)
    table = await ada.game(Battler).resume()
    assert "recovery_code()" in await refusal(move(table))
    await ada.recovery_code()
    await proven(table)


async def test_each_device_of_a_login_adds_its_own_key_when_asked(service, connect, tmp_path):
    api = await service.start_node(**JWT_SETTINGS)
    laptop, phone = await connect(api, profile=tmp_path / "laptop"), await connect(api)
    for device in laptop, phone:
        await device.log_in(jwt_for("ada"))
    assert (await laptop.me()).keys == []
    for _ in range(2):
        await laptop.add_key(jwt_for("ada"))
    assert "add_key(jwt)" in await refusal(phone.game("trio").queue())
    with pytest.raises(ClientError, match="give it a profile"):
        await phone.add_key(jwt_for("ada"))
    await phone.add_key(jwt_for("ada"), RecoveryCode.new())
    assert len((await phone.me()).keys) == 2
    table = await laptop.game(Battler).play_ai(options=KEEPS)
    await (await phone.game(Battler).resume()).hand_over()
    settled = await table.finish()
    assert (settled.is_signed, settled.unchecked) == (False, {"signer"})


@pytest.fixture(params=["with rules", "without rules"])
def any_rules(request, monkeypatch):
    if request.param == "without rules":
        monkeypatch.setattr(checks, "installed_games", dict)


async def failure(table):
    with pytest.raises(CheckFailed) as raised:
        await table.finish()
    assert raised.value.check == "signature"
    return str(raised.value)


def still_showing(key):
    return lambda name, body: body | {"keys": [key]} if name == "GET /v1/me" else body


async def test_a_signed_join_that_is_dealt_unsigned_fails(service, keyed, meddler, any_rules):
    ada = await keyed(meddler)
    await service.db.execute("DELETE FROM player_keys")
    meddler.alter_answer = still_showing(ada.code.key)
    unsigned = dict.fromkeys(("signature", "against", "expires_ms"))
    meddler.alter_request = lambda name, body: body | unsigned
    table = await ada.game(Battler).play_ai(options=KEEPS)
    await table.hand_over()
    assert "your seat is not signed" in await failure(table)


async def test_a_join_signed_afresh_with_a_swapped_key_fails(service, api, keyed, meddler):
    ada = await keyed(meddler)
    await service.db.execute("DELETE FROM player_keys")
    forger = await SigningPlayer.of(Player(api, ada.token, ada.id))
    commitment = (await ada.game(Battler).standing()).ticket.commitment

    def forge(name, body):
        fields = body | {"commitment": commitment, "player": ada.id}
        del fields["signature"]
        return body | {"signature": forger.key.sign("join", **fields)}

    meddler.alter_answer, meddler.alter_request = still_showing(ada.code.key), forge
    table = await ada.game(Battler).play_ai(options=KEEPS)
    await forger.hand_over(table.id)
    assert "not with your key" in await failure(table)


async def test_a_withdrawn_join_that_is_dealt_in_place_of_a_narrower_one_fails(
    api, keyed, connect, meddler, any_rules
):
    ada, bo, accomplice = await keyed(meddler), await keyed(api, "Bo"), await connect(api, "Cy")
    sent = bodies_of(meddler, "/challenges")
    await (await ada.game("trio").challenge(options=RATED)).leave()
    meddler.alter_request = lambda name, body: sent[0]
    made = await ada.game("trio").challenge(bo.id, options=RATED)
    await accomplice.game("trio").accept(made.id, options=RATED)
    assert "met other rivals" in await failure(await made.wait())


async def test_a_move_forged_with_a_swapped_key_is_not_called_your_own(
    service, api, keyed, any_rules
):
    ada = await keyed(api)
    table = await ada.game(Battler).play_ai(options=KEEPS)
    await move(table)
    await service.db.execute("DELETE FROM player_keys")
    await (await SigningPlayer.of(Player(api, ada.token, ada.id))).hand_over(table.id)
    settled = await table.finish()
    assert (settled.is_signed, settled.unchecked - {"replay"}) == (False, {"signer"})
