"""Joins that arrive together share a transaction, and each still gets its own answer."""

import asyncio
from contextlib import asynccontextmanager

import pytest

from flipledger.events import archive, database
from flipledger.service.lobby import Join, SeatedJoin
from tests.support.archive import archive_all
from tests.support.client import KEEPS, eventually, join


@pytest.fixture
async def players(api):
    return [await api.sign_up() for _ in range(6)]


def together(api, players, joins):
    """With no network between, these are sure to be in one batch."""
    starts = map(api.node.house_matches.start, [it.id for it in players], joins)
    return asyncio.gather(*starts, return_exceptions=True)


async def transactions_of_deals(service):
    return await service.db.fetchval("SELECT count(DISTINCT xmin::text) FROM matches")


async def test_they_commit_together(service, api, players):
    dealt = await together(api, players, [Join("battler")] * 6)
    assert len({match_id for match_id, _ in dealt}) == 6
    assert await transactions_of_deals(service) == 1


async def test_a_refusal_is_its_own_players_alone_and_leaves_nothing(service, api, players):
    joins = [Join("battler", options=KEEPS)] * 5 + [Join("battler", {"deck": []}, KEEPS)]
    *dealt, refused = await together(api, players, joins)
    assert (refused.code, [is_new for _, is_new in dealt]) == ("deck_size", [True] * 5)
    query = "SELECT house_keeps FROM careers WHERE game = 'battler' ORDER BY 1"
    assert [row[0] for row in await service.db.fetch(query)] == [0, 1, 1, 1, 1, 1]
    assert await transactions_of_deals(service) == 1
    assert len(api.node.cache._playing.matches) == 5


async def test_one_players_two_joins_spend_one_ticket(api, ada):
    first, second = await together(api, [ada, ada], [Join("battler")] * 2)
    assert (first, second) == ((first[0], True), (first[0], False))


async def test_a_player_who_is_locked_holds_up_nobody_else(service, api, ada, bo):
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM careers WHERE player_id = $1 FOR UPDATE", ada.id)
        held_up = asyncio.ensure_future(together(api, [ada], [Join("battler")]))
        assert (await bo.against_ai())["status"] == "playing"
        assert not held_up.done()
    assert (await held_up)[0][1]


async def test_a_commit_whose_answer_is_lost_is_not_made_again(service, api, players, monkeypatch):
    real = database._transaction

    @asynccontextmanager
    async def losing(db, begin):
        async with real(db, begin):
            yield
        if "lock_timeout = 200" in begin:
            raise database.asyncpg.ConnectionDoesNotExistError

    monkeypatch.setattr(database, "_transaction", losing)
    answers = await together(api, players, [Join("trio")] * 6)
    assert all(isinstance(it, database.UNAVAILABLE) for it in answers)
    assert await service.db.fetchval("SELECT count(*) FROM matches") == 6


async def test_of_two_who_accept_at_once_one_is_dealt_in(ada, players):
    made = await ada.post("/v1/challenges", join())
    path = f"/v1/challenges/{made['id']}/accept"
    answers = await asyncio.gather(*(it.send("POST", path, join()) for it in players))
    assert sorted(it.status for it in answers) == [200] + [409] * 5


async def test_a_join_that_waited_for_its_lock_sees_what_was_written_meanwhile(service, api, ada):
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM careers WHERE player_id = $1 FOR UPDATE", ada.id)
        joining = asyncio.create_task(ada.refusal("POST", "/v1/matches", join(options=KEEPS)))
        waits = """SELECT true FROM pg_stat_activity WHERE datname = current_database()
                   AND wait_event_type = 'Lock' AND query_start < now() - interval '0.3 s'"""
        await eventually(lambda: service.db.fetchval(waits))
        await db.execute("INSERT INTO player_keys (key, player_id) VALUES ('k', $1)", ada.id)
    assert await joining == (403, "signature_required")


async def test_a_spent_ticket_stays_out_of_the_batch(service, api, ada, bo, monkeypatch):
    await ada.ended(await ada.against_ai(game="trio", entropy="ab"))
    await archive_all(api)

    async def silent(*_):
        raise archive.ArchiveUnavailable

    monkeypatch.setattr(archive, "_read", silent)
    joins = [Join("trio", entropy="ab", ticket=1), Join("trio")]
    repeated, (_, is_new) = await together(api, [ada, bo], joins)
    assert (type(repeated), is_new) == (archive.ArchiveUnavailable, True)


async def test_a_batch_deals_nobody_into_a_challenge_that_they_are_leaving(api, players):
    (ada, bo, cy), terms = players[:3], {"game": "singularity", "options": {"seats": 3}}
    made, challenges = await ada.post("/v1/challenges", terms), api.node.challenges
    before = await challenges.find(made["id"])
    await bo.post(f"/v1/challenges/{made['id']}/accept", terms)
    challenges._terms = lambda _: asyncio.sleep(0, before)

    async def leave():
        await asyncio.sleep(0)
        return await api.node.queue.join(bo.id, Join("singularity"))

    accepting = challenges.accept(cy.id, made["id"], SeatedJoin(**terms))
    place, seated = await asyncio.gather(leave(), accepting)
    assert (place.status, seated.status) == ("waiting", "open")
