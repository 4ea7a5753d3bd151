import asyncio
import random
from collections import Counter

from flipledger.service.lobby.matchmaker import NEIGHBOURS
from flipledger.service.lobby.pairing import Queued, rating_range, tables
from tests.support.client import KEEPS, eventually, join, play_out

QUEUE = "/v1/queue/battler"


async def wait_in_queue(service, seconds, *players):
    """Let time pass while the players keep asking, as their clients would."""
    for _ in range(seconds // 10):
        await service.advance(10)
        for player in players:
            await player.get(QUEUE)


async def test_like_options_are_paired_and_rated(api, ada, bo):
    other = await api.sign_up()
    assert (await ada.get(QUEUE))["status"] == "none"
    assert (await ada.queue())["status"] == "waiting"
    assert (await other.queue(options=KEEPS))["status"] == "waiting"
    waiting = asyncio.create_task(ada.get(f"{QUEUE}?wait_s=60"))
    matched = await bo.queue(options={"rated": True})
    assert (matched["status"], matched["options"]["rated"]) == ("matched", True)
    assert await waiting == matched == await ada.delete(QUEUE) == await ada.queue(ticket=1)
    assert (await other.standing())["queue"]["status"] == "waiting"
    match = await play_out(matched["match_id"], ada, bo)
    assert [change["rated"] for change in match["result"]["ratings"]] == [True, True]
    assert (await ada.get(QUEUE))["status"] == "none"


async def test_the_same_join_keeps_its_place_and_never_meets_itself(service, ada):
    first = await ada.queue()
    await service.advance(10)
    elsewhere = ada.on(await service.start_node())
    again = await elsewhere.queue()
    assert (again["status"], again["keeper_offer_ms"]) == ("waiting", first["keeper_offer_ms"])
    changed = await ada.queue(options=KEEPS)
    assert changed["keeper_offer_ms"] == first["keeper_offer_ms"] + 10_000


async def test_one_who_left_is_not_paired(ada, bo):
    await ada.queue()
    assert (await ada.delete(QUEUE))["status"] == "none"
    assert (await bo.queue())["status"] == "waiting"


async def test_the_range_of_ratings_widens_with_the_wait(service, api, ada, bo):
    await service.db.execute("UPDATE careers SET rating = 1700 WHERE player_id = $1", ada.id)
    await ada.queue()
    await bo.queue()
    await service.advance(19)
    await api.node.matchmaker.pair_queue()
    assert (await ada.get(QUEUE))["status"] == "waiting"
    await service.advance(1)
    assert (await ada.get(f"{QUEUE}?wait_s=30"))["status"] == "matched"


def test_the_longest_wait_gets_the_nearest_rating():
    queue = [
        Queued(since_ms, name, rating)
        for since_ms, (name, rating) in enumerate(
            zip("abcde", (1200, 1290, 1210, 900, 1300), strict=True)
        )
    ]
    names = [[waiting.player_id for waiting in table] for table in tables(queue, 2, 5)]
    assert names == [["a", "c"], ["b", "e"]]


async def test_an_entry_lapses_after_30_s_of_silence_and_stays_lapsed(service, ada, bo):
    await ada.queue()
    await service.advance(29)
    await ada.get("/v1/games")
    await service.advance(29)
    assert (await ada.get(QUEUE))["status"] == "waiting"
    await service.advance(30)
    assert (await ada.get(QUEUE))["status"] == "none"
    assert (await bo.queue())["status"] == "waiting"


async def test_a_socket_keeps_an_entry_alive_until_it_closes(service, api, ada):
    socket = await ada.socket()
    await ada.queue()
    seen_ms = "SELECT seen_ms FROM waiting"
    await service.advance(20)
    await eventually(lambda: service.db.fetchval(f"{seen_ms} WHERE seen_ms = $1", service.now_ms))
    await socket.raw.close()
    await service.advance(20)
    await api.node.presence.refresh()
    assert await service.db.fetchval(seen_ms) == service.now_ms - 20_000


async def test_the_keeper_is_offered_at_90_s_and_never_forced(service, api, ada):
    assert await ada.refusal("POST", f"{QUEUE}/keeper") == (409, "not_queued")
    joined = await ada.queue(options=KEEPS | {"mode": "all_in"})
    assert joined["keeper_offer_ms"] == service.now_ms + 90_000
    await wait_in_queue(service, 80, ada)
    assert await ada.refusal("POST", f"{QUEUE}/keeper") == (409, "keeper_not_offered")
    await wait_in_queue(service, 10, ada)
    assert (await ada.get(QUEUE))["keeper_offered"]
    await wait_in_queue(service, 100, ada)
    assert (await ada.get(QUEUE))["status"] == "waiting"

    first, again = [await ada.send("POST", f"{QUEUE}/keeper") for _ in range(2)]
    assert (first.status, again.status, again.json) == (201, 200, first.json)
    assert first.json["options"] == {"stakes": "friendly", "mode": "all_in", "rated": False}
    assert (first.json["seats"][1]["kind"], first.json["clocks_ms"]) == ("keeper", {})
    assert await ada.refusal("POST", "/v1/matches", join()) == (409, "match_open")
    await ada.play(first.json)
    assert (await ada.stats())["opponents"]["keeper"]["matches"] == 1
    assert (await api.get("/v1/leaderboards/battler"))["entries"] == []


async def test_one_offered_the_keeper_can_still_be_paired(service, ada, bo):
    await ada.queue()
    await wait_in_queue(service, 90, ada)
    assert (await bo.queue())["status"] == "matched"
    assert await ada.refusal("POST", f"{QUEUE}/keeper") == (409, "match_open")


async def test_keeps_against_the_keeper_is_asked_for_then_and_counts_against_the_house(service):
    ada = await (await service.start_node(keeper_offer_s=0, house_keeps_per_day=1)).sign_up()
    await ada.queue()
    match = await ada.post(f"{QUEUE}/keeper", KEEPS)
    assert match["options"]["stakes"] == "keeps"
    await ada.play(match)
    await service.give(ada, match["view"]["slots"])
    await ada.queue()
    assert await ada.refusal("POST", f"{QUEUE}/keeper", KEEPS) == (409, "keeps_limit")
    assert (await ada.get(QUEUE))["status"] == "waiting"


async def test_a_join_that_stopped_being_legal_blocks_nobody(service, api, ada, bo):
    await ada.queue(options=KEEPS)
    await service.db.execute("DELETE FROM copies WHERE owner = $1 AND card = 'cinder-pup'", ada.id)
    assert (await bo.queue(options=KEEPS))["status"] == "waiting"
    assert (await ada.get(QUEUE))["status"] == "none"
    assert (await (await api.sign_up()).queue(options=KEEPS))["status"] == "matched"


async def test_a_crowd_leaves_nobody_in_two_matches_and_no_two_alike_waiting(service):
    nodes = [await service.start_node(keeper_offer_s=0) for _ in range(2)]
    players, dice = [await nodes[0].sign_up() for _ in range(60)], random.Random(1)
    terms = [{}, KEEPS, {"mode": "all_in"}]
    statuses = Counter()

    async def fidget(player, steps):
        for method, path, body in steps:
            statuses[(await player.send(method, path, body)).status] += 1

    def steps(options):
        moves = [("POST", "/v1/queue", join(options=options))] * 6 + [("DELETE", QUEUE, None)] * 4
        moves += [("POST", "/v1/challenges", join()), ("POST", f"{QUEUE}/keeper", None)]
        return dice.choices(moves, k=5)

    await asyncio.gather(
        *(fidget(it.on(node), steps(dice.choice(terms))) for it in players for node in nodes)
    )
    assert statuses.keys() <= {200, 201, 409}

    async def no_two_alike():
        query = "SELECT count(*) FROM waiting WHERE challenge_id IS NULL GROUP BY options"
        return all(row["count"] == 1 for row in await service.db.fetch(query))

    await eventually(no_two_alike)
    matches = await service.db.fetch("SELECT id, players FROM matches")
    seated = Counter(player for match in matches for player in match["players"] if player)
    waiting = {row["player_id"] for row in await service.db.fetch("SELECT * FROM waiting")}
    assert sum(None not in match["players"] for match in matches) >= 5
    assert set(seated.values()) == {1}
    assert not waiting & seated.keys()
    for player in players:
        assert ((await player.standing())["resume"] is not None) == (player.id in seated)


async def test_a_locked_player_holds_up_no_other_table(service, api, ada, bo):
    others = [await api.sign_up() for _ in range(2)]
    await ada.queue(options=KEEPS)
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SELECT FROM careers WHERE player_id = $1 FOR UPDATE", ada.id)
        assert (await bo.queue(options=KEEPS))["status"] == "waiting"
        assert [(await player.queue())["status"] for player in others] == ["waiting", "matched"]
    assert (await bo.get(f"{QUEUE}?wait_s=30"))["status"] == "matched"


async def test_a_socket_hears_when_its_entry_lapses_in_an_outage(service, api, ada, bo):
    await ada.queue()
    socket = await ada.socket()
    # Notices are worked out together, so once this one has come the socket knows of the entry.
    await bo.post("/v1/challenges", join(to=ada.id))
    await socket.push("challenge")
    service.outage(31)
    assert await socket.push("queue_ended") == {"type": "queue_ended", "game": "battler"}


def slow_tables(queue, seats, now_ms, blocks):
    """The rule as it is stated, with no thought for speed."""
    left = sorted(queue)
    while left:
        table = [first := left.pop(0)]
        for other in sorted(left, key=lambda it: abs(it.rating - first.rating)):
            is_near = abs(other.rating - first.rating) <= rating_range(now_ms - first.since_ms)
            is_blocked = any({it.player_id, other.player_id} in map(set, blocks) for it in table)
            if len(table) < seats and is_near and not is_blocked:
                table.append(other)
        if len(table) == seats:
            left = [it for it in left if it not in table]
            yield table


def test_pairing_follows_its_rule_in_any_queue():
    dice = random.Random(1)
    for _ in range(300):
        queue = [
            Queued(dice.randrange(5) * 3000, f"p{number}", dice.randrange(12) * 50)
            for number in range(dice.randrange(2, 25))
        ]
        blocks = [tuple(it.player_id for it in dice.sample(queue, 2)) for _ in range(5)]
        asked = queue, dice.choice([1, 2, 2, 3, 6]), 12_000, blocks
        assert list(tables(*asked)) == list(slow_tables(*asked))


async def test_a_join_reads_only_its_neighbours_in_the_queue(service, api, ada, bo, monkeypatch):
    await ada.queue()
    await service.db.execute(
        """INSERT INTO waiting (player_id, game, seat, options, entry, entropy, rating, since_ms,
                                seen_ms)
           SELECT 'p' || n, game, 0, options, entry, '', 2000 + n * 200, since_ms, seen_ms
           FROM waiting, generate_series(1, 500) AS n"""
    )
    sizes, pair = [], api.node.matchmaker._pair

    async def counting(rows, now_ms):
        if len(rows) < 500:
            sizes.append(len(rows))
            await pair(rows, now_ms)

    monkeypatch.setattr(api.node.matchmaker, "_pair", counting)
    assert (await bo.queue())["status"] == "matched"
    assert sizes == [NEIGHBOURS]
