"""An outage gives open challenges their time back, as far as their signatures allow."""

from tests.support.client import KEEPS, eventually, join
from tests.support.service import OPERATOR
from tests.support.signing import SigningPlayer

THREE_SEATS = {"game": "singularity", "options": {"seats": 3}}


async def expiry_after_outage(service, challenge):
    await eventually(lambda: service.db.fetchval("SELECT true FROM outages"))
    query = "SELECT expires_ms FROM challenges WHERE id = $1"
    return await service.db.fetchval(query, challenge["id"])


async def test_a_challenge_that_is_locked_as_the_outage_ends_is_extended(service, ada):
    made = await ada.post("/v1/challenges", join())
    has_met_the_lock = """SELECT true FROM outages UNION SELECT true FROM pg_stat_activity
                          WHERE datname = current_database() AND wait_event_type = 'Lock'"""
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM challenges FOR UPDATE")
        service.outage(30)
        await eventually(lambda: service.db.fetchval(has_met_the_lock))
    assert await expiry_after_outage(service, made) == made["expires_ms"] + 30_000


async def test_a_challenge_does_not_outlast_its_makers_signature(service, ada, bo):
    ada = await SigningPlayer.of(ada)
    signed = await ada.signed_join("anyone", options=KEEPS, lasting_ms=20_000)
    made = await ada.post("/v1/challenges", signed)
    service.outage(30)
    assert await expiry_after_outage(service, made) == signed["expires_ms"]
    refusal = await bo.refusal("POST", f"/v1/challenges/{made['id']}/accept", join(options=KEEPS))
    assert refusal == (409, "challenge_expired")


async def test_a_challenge_is_extended_only_to_the_signature_of_another_seat(service, ada, bo):
    made, bo = await ada.post("/v1/challenges", THREE_SEATS), await SigningPlayer.of(bo)
    lasting_ms = made["expires_ms"] - service.now_ms + 10_000
    signed = await bo.signed_join("anyone", lasting_ms=lasting_ms, **THREE_SEATS)
    await bo.post(f"/v1/challenges/{made['id']}/accept", signed)
    service.outage(30)
    assert await expiry_after_outage(service, made) == made["expires_ms"] + 10_000


async def test_kept_seats_are_extended_in_full_and_can_be_signed_again(service, api, ada, bo):
    terms = {"game": "battler", "players": [ada.id, bo.id], "show_up_s": 20}
    made = await api.bearing(OPERATOR).post("/v1/operator/challenges", terms)
    ada, accept = await SigningPlayer.of(ada), f"/v1/challenges/{made['id']}/accept"
    await ada.post(accept, await ada.signed_join([bo.id], lasting_ms=25_000))
    service.outage(30)
    assert await expiry_after_outage(service, made) == made["expires_ms"] + 30_000
    assert (await bo.post(accept, join()))["match_id"] is None
    assert (await ada.post(accept, await ada.signed_join([bo.id])))["match_id"]
