"""Purchases and refunds."""

import asyncio

import pytest

from flipledger.audit.leaves import DebitLeaf, RevocationLeaf
from flipledger.engine.outcome import Copy
from flipledger.engine.shop import Money
from tests.support.battler import STARTER
from tests.support.cheating import slip_in
from tests.support.client import KEEPS
from tests.support.service import OPERATOR, hire
from tests.support.world import audit, findings, remarks

GRANTS, REVOCATIONS = "/v1/operator/grants", "/v1/operator/revocations"
CREDITS, DEBITS = "/v1/operator/credits", "/v1/operator/debits"


@pytest.fixture
async def shop(api):
    return await hire(api, "backend")


def cards_for(player, cards=STARTER[:2], **more):
    return {"player_id": player.id, "game": "battler", "cards": cards, "reference": "o-1"} | more


def shards_for(player, amount, **more):
    order = {"player_id": player.id, "game": "trio", "currency": "shards", "reference": "o-1"}
    return order | {"amount": amount} | more


async def holdings(player):
    return [await player.get(f"/v1/me/collection/{game}") for game in ("battler", "trio")]


async def test_a_purchase_its_retry_two_days_later_and_its_refund_leave_all_as_it_began(
    service, api, shop, ada, tmp_path
):
    before = await holdings(ada)
    purchase = (GRANTS, cards_for(ada)), (CREDITS, shards_for(ada, 500))
    bought = [await shop.send("POST", *request) for request in purchase]
    after = await holdings(ada)
    assert len(after[0]["copies"]) == len(before[0]["copies"]) + 2

    await service.advance(2 * 86_400)
    again = [await shop.send("POST", *request) for request in purchase]
    assert [it.status for it in bought + again] == [201, 201, 200, 200]
    assert [it.json for it in again] == [it.json for it in bought]
    assert await holdings(ada) == after

    refund = (REVOCATIONS, {"reference": "o-1", "reason": "Refund"}), (DEBITS, shards_for(ada, 500))
    statuses = [(await shop.send("POST", *it)).status for it in (*refund, *refund, *purchase)]
    assert statuses == [201, 201, 200, 200, 200, 200]
    assert await holdings(ada) == before

    story = await api.get(f"/v1/copies/{bought[0].json['copies'][0]}")
    steps = [(step["from"], step["to"], step["cause"]) for step in story["history"]]
    assert (story["owner"], steps) == (
        None,
        [(None, ada.id, "operator"), (ada.id, None, "revocation")],
    )
    report = await audit(api, tmp_path)
    assert (findings(report), len(remarks(report, "revocation"))) == ([], 2)
    rebuilt = await api.bearing(OPERATOR).post("/v1/operator/rebuild")
    assert not any(rebuilt["corrected"].values())


async def test_tries_at_the_same_moment_act_once(shop, ada):
    async def all_at_once(path, body):
        answers = await asyncio.gather(*(shop.send("POST", path, body) for _ in range(3)))
        assert len({answer.text for answer in answers}) == 1
        return sorted(answer.status for answer in answers)

    assert await all_at_once(GRANTS, cards_for(ada)) == [200, 200, 201]
    assert await all_at_once(REVOCATIONS, {"reference": "o-1"}) == [200, 200, 201]


async def test_a_refusal_names_its_cause_changes_nothing_and_spends_no_reference(
    service, shop, ada, bo
):
    await shop.post(GRANTS, cards_for(ada))
    await shop.post(CREDITS, shards_for(ada, 5, reference="o-2"))
    mine, theirs = [(await player.copies())[0]["id"] for player in (ada, bo)]
    before = await service.snapshot()
    for path, body, refusal, cause in [
        (GRANTS, cards_for(bo), (409, "reference_reused"), "player_id"),
        (GRANTS, cards_for(ada, STARTER[:1]), (409, "reference_reused"), "cards"),
        (GRANTS, cards_for(ada, ["x"], reference="o-3"), (422, "unknown_card"), "'x'"),
        (GRANTS, cards_for(ada, reference=""), (422, "invalid_body"), "reference"),
        (DEBITS, shards_for(ada, 6), (422, "balance_too_low"), "is 5"),
        (DEBITS, shards_for(ada, 6, reference="o-2"), (409, "reference_reused"), "gave 5"),
        (DEBITS, shards_for(bo, 5, reference="o-2"), (409, "reference_reused"), ada.id),
        (REVOCATIONS, {"reference": "o-2"}, (404, "unknown_reference"), "debit"),
        (REVOCATIONS, {}, (422, "invalid_body"), "either"),
        (REVOCATIONS, {"reference": "o-1", "copies": [mine]}, (422, "invalid_body"), "either"),
        (REVOCATIONS, {"copies": [mine, "x"]}, (404, "unknown_copy"), "'x'"),
        (REVOCATIONS, {"copies": [mine, theirs]}, (422, "invalid_body"), "one player"),
        (REVOCATIONS, {"copies": [mine], "player_id": bo.id}, (409, "copy_changed_hands"), ada.id),
    ]:
        answer = await shop.send("POST", path, body)
        assert (answer.refusal, cause in answer.json["detail"]) == (refusal, True), answer.text
    assert await service.snapshot() == before


async def test_a_copy_that_is_staked_or_was_lost_stops_the_whole_revocation(
    service, api, shop, ada, bo, tmp_path
):
    await service.advance(1)
    # The newest copies are staked first, so one of these eleven is left out of the match.
    await shop.post(GRANTS, cards_for(ada, [*STARTER, STARTER[0]]))
    await shop.post(GRANTS, cards_for(bo, [*STARTER, STARTER[0]], reference="o-2"))
    for _ in range(20):
        match_id = await ada.challenge(bo, options=KEEPS | {"mode": "all_in"})
        answer = await shop.send("POST", REVOCATIONS, {"reference": "o-1"})
        assert (answer.refusal, answer.json["match_id"]) == ((409, "copy_staked"), match_id)
        # Staked or not, every copy gets the same answer, so that asking shows nothing of a deck.
        asked = [
            await shop.send("POST", REVOCATIONS, {"copies": [it["id"]]})
            for it in await ada.copies()
        ]
        assert {it.text for it in asked} == {answer.text}
        for player in ada, bo:
            await player.hand_over(match_id)
        if transfers := (await ada.ended(match_id))["result"]["transfers"]:
            break
        for player in ada, bo:
            await player.watched(match_id)
    lost = transfers[0]
    winner, reference = (ada, bo)[lost["to"]], ("o-1", "o-2")[lost["from"]]

    before = await service.snapshot()
    for body in {"reference": reference}, {"copies": [lost["copy"]]}:
        assert await shop.refusal("POST", REVOCATIONS, body) == (409, "copy_changed_hands")
    assert await service.snapshot() == before
    await shop.post(REVOCATIONS, {"copies": [lost["copy"]], "player_id": winner.id})
    assert (await shop.send("POST", REVOCATIONS, {"copies": [lost["copy"]]})).status == 200
    assert lost["copy"] not in [copy["id"] for copy in await winner.copies()]
    assert findings(await audit(api, tmp_path)) == []


async def test_the_audit_fails_a_forged_revocation_or_debit(service, api, ada, bo, tmp_path):
    unlogged, misnamed, *_ = await ada.copies()
    await service.db.execute(
        """WITH taken AS (UPDATE copies SET owner = NULL, step = 2 WHERE id = $1 RETURNING *)
           INSERT INTO ledger (copy, step, game, card, from_player, cause, at_ms)
           SELECT id, 2, game, card, $2, 'revocation', $3 FROM taken""",
        *(unlogged["id"], ada.id, service.now_ms),
    )
    await slip_in(
        service,
        RevocationLeaf(service.now_ms, "battler", bo.id, (Copy(misnamed["id"], misnamed["card"]),)),
        DebitLeaf(service.now_ms, "trio", bo.id, Money("shards", 1)),
    )
    found = "\n".join(findings(await audit(api, tmp_path)))
    assert f"move 2 of {unlogged['id']}: reported as" in found
    assert f"{bo.id} does not own copy {misnamed['id']}" in found
    assert f"{bo.id} spends shards that they do not have" in found
