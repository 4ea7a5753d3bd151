"""An operator who holds the database and the signing key, and plays in a player's name."""

from dataclasses import replace

import pytest
from msgspec.structs import replace as replace_struct

from flipledger.audit import Fault, bundles, verify
from flipledger.audit.key_leaves import KeyLeafProof
from flipledger.audit.leaves import ErasureLeaf, PlayerKeyLeaf, ReceiptLeaf
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.tlog.checkpoints import Checkpoint, Inclusion
from flipledger.audit.tlog.merkle import leaf_hash, node_hash
from flipledger.client import RecoveryCode
from flipledger.engine.inputs import SignedMove, Start
from flipledger.events.canonical import canonical
from flipledger.service.lobby import dealing, joins, signed_joins
from flipledger.service.log import add_key_leaf
from flipledger.service.matches import commands
from flipledger.service.settlement import settler
from tests.support.battler import STARTER
from tests.support.bundles import resign
from tests.support.client import KEEPS, Player, join, play_out
from tests.support.player_keys import Key
from tests.support.service import OPERATOR
from tests.support.signing import SigningPlayer
from tests.support.world import audit, findings, key_of, remarks


@pytest.fixture
async def ada(ada):
    return await SigningPlayer.of(ada)


@pytest.fixture
def lawless(ada, monkeypatch):
    """The operator's own build of the service, which takes any signature as Ada's."""
    key = ada.key.public

    def unchecked_join(_joins, _locked, _options, entrant, signed):
        return replace(entrant, signed=signed and replace_struct(signed, key=key))

    def unchecked_move(_move, command, *_):
        return command.signature and SignedMove(key, command.seq, command.signature)

    monkeypatch.setattr(joins.Joins, "check_signature", unchecked_join)
    monkeypatch.setattr(signed_joins, "require_covers", lambda *_: None)
    monkeypatch.setattr(dealing, "_before_expiry", lambda now_ms, _: now_ms)
    monkeypatch.setattr(commands, "_verified", unchecked_move)
    monkeypatch.setattr(settler, "check_signatures_paced", lambda _: iter(()))


@pytest.fixture
def exposed(ada, caught):
    async def check(match, *words):
        """Both the match's bundle and the audit of the whole service must show the forgery."""
        match = await ada.ended(match)
        assert match["status"] == "settled"
        with pytest.raises(Fault) as failure:
            verify(await ada.get(f"/v1/matches/{match['id']}/bundle"), await ada.keys())
        assert all(word in str(failure.value) for word in words), failure.value
        await caught(match["id"], *words)

    return check


async def send(player, match, command):
    return await player.post(f"/v1/matches/{match['id']}/commands", command)


async def test_honest_play_passes_and_is_counted(api, ada, bo, state):
    await play_out(await ada.challenge(bo, options=KEEPS), ada, bo)
    await ada.ended(await bo.against_ai(game="trio"))
    match = await ada.act(await ada.against_ai(options={"rated": True}))
    ada.key = await Key().register(ada, ada.key)
    await ada.act(match)
    await ada.delete("/v1/me")
    await api.ended(match)
    report = await audit(api, state)
    assert report["ok"], report["findings"]
    assert (report["counts"]["seats_signed"], report["counts"]["seats_unsigned"]) == (2, 1)
    assert any("hands over the seat" in it for it in remarks(report, "erasure"))
    assert not remarks(report, "player_key")


@pytest.mark.parametrize("how", ["unsigned", "another key", "another action", "another match"])
async def test_a_forged_move(ada, lawless, exposed, how):
    # A first match for Keeps could cost Ada a card that her second needs.
    match = await ada.against_ai(options={} if how == "another match" else KEEPS)
    real, words = ada.signed_command(match), "did not sign this move"
    if how == "unsigned":
        command, words = {name: real[name] for name in ("prompt", "action")}, "missing"
    elif how == "another key":
        command = real | {"signature": Key().sign("act")}
    elif how == "another action":
        command = real | {"action": {"type": "switch", "swaps": [[2, 8]]}}
    else:
        await ada.watched(await ada.hand_over(match))
        match, command = await ada.against_ai(options=KEEPS), real
    await exposed(
        await ada.hand_over(await send(ada, match, command)), "record 2, input.signed", words
    )


async def test_a_real_move_used_for_another_prompt(ada, lawless, exposed):
    match = await ada.line_up(await ada.against_ai(options=KEEPS))
    real, match = ada.signed_command(match), await ada.act(match)
    again = real | {"prompt": ada.signed_command(match)["prompt"], "seq": match["seq"]}
    await exposed(await ada.play(await send(ada, match, again)), "record 5", "did not sign")


async def test_real_moves_in_another_history(ada, bo):
    match_id = await ada.challenge(bo, options=KEEPS)
    await bo.act(await bo.read(match_id))
    await play_out(match_id, ada, bo)
    bundle = await ada.get(f"/v1/matches/{match_id}/bundle")
    # The same play, but for a clock that was set otherwise.
    bundle["records"][0]["input"]["clocks_ms"]["call"] += 1
    with pytest.raises(Fault, match=r"record 5, input\.signed\.signature"):
        verify(resign(bundle), any_signer=True)


async def test_a_forged_hand_over(ada, lawless, exposed):
    match = await ada.against_ai(options=KEEPS)
    await exposed(await ada.post(f"/v1/matches/{match['id']}/hand_over"), "record 2", "erased")


async def test_an_erasure_that_is_only_in_a_tree_made_for_one_bundle(
    api, ada, lawless, caught, monkeypatch
):
    signer, honest = api.node.keyring.find(await key_of(api)), bundles.pack

    def pack(match_id, cards, records, secrets, proof, leaves):
        key, erasure = leaves[0].leaf, ErasureLeaf(1, ada.id)
        receipt = ReceiptLeaf(Receipt.read(proof.receipt).settled_ms, proof.receipt)
        a, b, c = (leaf_hash(canonical(it)) for it in (key, erasure, receipt))
        origin = Checkpoint.read(proof.inclusion.checkpoint).origin
        note = Checkpoint(origin, 3, node_hash(node_hash(a, b), c)).signed_by(signer)
        proof = proof._replace(inclusion=Inclusion(2, [node_hash(a, b).hex()], note))
        leaves = [
            KeyLeafProof(key, 0, [b.hex(), c.hex()]),
            KeyLeafProof(erasure, 1, [a.hex(), c.hex()]),
        ]
        return honest(match_id, cards, records, secrets, proof, leaves)

    monkeypatch.setattr(bundles, "pack", pack)
    match = await ada.against_ai(options=KEEPS)
    await ada.ended(await ada.post(f"/v1/matches/{match['id']}/hand_over"))
    report = await caught(match["id"], "neither signed that nor was erased")
    assert any("checkpoint is of another log" in it for it in findings(report))


async def test_an_expired_join_under_a_backdated_record(service, ada, lawless, caught, monkeypatch):
    body, then_ms = await ada.signed_join("ai", lasting_ms=120_000, options=KEEPS), service.now_ms
    await service.advance(121)

    class Backdated(Replay):
        def write(self, given, at_ms):
            return super().write(given, then_ms if isinstance(given, Start) else at_ms)

    monkeypatch.setattr(dealing, "Replay", Backdated)
    match = await ada.ended(await ada.hand_over(await ada.post("/v1/matches", body)))
    await caught(match["id"], "dealt at another time than the log says")


@pytest.mark.parametrize(
    ("signed", "dealt", "words"),
    [
        ({}, {"signature": "0" * 128}, "did not sign this join"),
        ({}, {"entry": {"deck": STARTER[::-1]}}, "did not sign this join"),
        ({"options": {}}, {"options": KEEPS}, "did not sign this join"),
        ({"lasting_ms": 0}, {}, "had expired"),
    ],
    ids=["forged", "another deck", "raised to Keeps", "withdrawn long ago"],
)
async def test_a_forged_or_altered_join(ada, lawless, exposed, signed, dealt, words):
    body = await ada.signed_join("ai", **{"options": KEEPS} | signed) | dealt
    await exposed(await ada.play(await ada.post("/v1/matches", body)), "seats[0].signed", words)


async def test_a_real_friendly_join_dealt_for_keeps(ada, lawless, exposed, monkeypatch):
    honest = joins.Join.signed_terms
    monkeypatch.setattr(
        joins.Join, "signed_terms", lambda *given: replace_struct(honest(*given), options={})
    )
    body = await ada.signed_join("ai") | {"options": KEEPS}
    await exposed(await ada.play(await ada.post("/v1/matches", body)), "signed.options")


async def test_a_real_join_dealt_against_another_rival(api, ada, bo, lawless, exposed):
    accomplice = await api.sign_up()
    made = await ada.post("/v1/challenges", await ada.signed_join([bo.id], options=KEEPS))
    dealt = await accomplice.post(f"/v1/challenges/{made['id']}/accept", join(options=KEEPS))
    match = await play_out(dealt["match_id"], ada, accomplice)
    await exposed(match, f"did not agree to play {accomplice.id}")


@pytest.mark.parametrize("options", [KEEPS, {"rated": True}])
async def test_signatures_stripped(api, ada, bo, lawless, caught, options):
    unsigned = Player(api, ada.token, ada.id)
    match = await play_out(await unsigned.challenge(bo, options=options), unsigned, bo)
    await caught(match["id"], f"{ada.id} had a key, and did not sign", token=None)


async def test_a_key_that_the_log_never_gave(service, ada, exposed):
    ada.key = Key()
    await service.db.execute("UPDATE player_keys SET key = $1", ada.key.public)
    await exposed(await ada.play(await ada.against_ai(options=KEEPS)), "which no leaf gives")


@pytest.mark.parametrize("ended", ["before the deal", "during play"])
async def test_a_stolen_key_that_has_ended(service, ada, caught, ended):
    stolen = ada.key
    if ended == "during play":
        match = await ada.against_ai(options=KEEPS)
    await Key().register(ada, stolen)
    await service.db.execute("UPDATE player_keys SET key = $1", stolen.public)
    await service.advance(61)
    if ended == "before the deal":
        match = await ada.against_ai(options=KEEPS)
    await ada.play(match)
    record = 2 if ended == "during play" else 1
    await caught(match["id"], f"record {record} is signed by a key that {ada.id} did not hold")


@pytest.mark.parametrize("how", ["a new key", "a way back"])
async def test_a_swapped_key_is_a_remark_that_names_the_cards_lost(service, api, ada, state, how):
    if how == "a new key":
        old, ada.key = ada.key, Key()
        signed = ada.key.registration(ada)
        leaf = PlayerKeyLeaf(service.now_ms, ada.id, *signed.values(), None, (old.public,))
        async with service.db.acquire() as db, db.transaction():
            await db.execute("UPDATE player_keys SET key = $1", ada.key.public)
            await add_key_leaf(db, leaf)
    else:
        way = await api.bearing(OPERATOR).post(f"/v1/operator/players/{ada.id}/way_back")
        code, key = RecoveryCode(way["code"]), Key()
        key.public, key.sign = code.key, code.sign
        ada = Player(api, (await key.log_in(api)).token, ada.id)
    lost = []
    while not lost:
        await service.advance(86_400)
        match = await ada.play(await ada.against_ai(options=KEEPS))
        lost = [it for it in match["result"]["transfers"] if it["from"] == 0]
    report = await audit(api, state, token=None)
    assert report["ok"], report["findings"]
    [named] = [it for it in remarks(report, "player_key") if match["id"] in it]
    assert all(f"{it['card']} (copy {it['copy']})" in named for it in lost)
