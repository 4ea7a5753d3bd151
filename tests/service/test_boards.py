"""Ratings, boards, history and replays."""

from flipledger.service.accounts import tag_of
from tests.support.client import join, play_out

RATED = {"rated": True}
BOARD = "/v1/leaderboards/battler"


async def rated_match(service, first, second):
    await service.advance(1)
    return await play_out(await first.challenge(second, options=RATED), first, second)


async def pages(caller, path, name):
    found, cursor = [], ""
    while cursor is not None:
        page = await caller.get(f"{path}?limit=2" + (cursor and f"&cursor={cursor}"))
        found, cursor = found + page[name], page["next_cursor"]
    return found


async def test_each_rating_change_starts_where_the_last_ended_and_the_board_agrees(service, api):
    players = [await api.sign_up(name) for name in "ABCDE"]
    expected = {
        it.id: {
            "player_id": it.id,
            "name": name,
            "tag": tag_of(it.id),
            "rating": 1200,
            "wins": 0,
            "losses": 0,
            "draws": 0,
            "auto_played": 0,
        }
        for it, name in zip(players, "ABCDE", strict=True)
    }
    for number in range(10):
        pair = players[number % 5], players[(number + 1) % 5]
        result = (await rated_match(service, *pair))["result"]
        for seat, change in enumerate(result["ratings"]):
            entry, winners = expected[pair[seat].id], result["winners"]
            assert (change["rated"], change["before"]) == (True, entry["rating"])
            entry["rating"] = change["after"]
            entry["wins" if seat in winners else "losses" if winners else "draws"] += 1
    board = sorted(expected.values(), key=lambda entry: (-entry["rating"], entry["player_id"]))
    for entry in board:
        entry["place"] = 1 + sum(other["rating"] > entry["rating"] for other in board)
    assert await pages(api, BOARD, "entries") == board


async def test_the_house_and_unrated_challenges_never_move_the_board(api, ada, bo):
    house = await ada.play(await ada.against_ai(options=RATED))
    friendly = await play_out(await ada.challenge(bo), ada, bo)
    why = [match["result"]["ratings"][0]["why_not"] for match in (house, friendly)]
    assert why == ["against_house", "unrated"]
    assert (await api.get(BOARD))["entries"] == []
    stats = await ada.stats()
    assert stats["rating"] == 1200
    assert [stats["opponents"][kind]["matches"] for kind in ("ai", "human")] == [1, 1]


async def test_only_three_results_of_a_pair_are_rated_each_utc_day(service, ada, bo):
    await play_out(await ada.challenge(bo), ada, bo)
    matches = [await rated_match(service, *pair) for pair in [(ada, bo), (bo, ada)] * 2]
    await service.advance(43_200)
    matches.append(await rated_match(service, ada, bo))
    why = [match["result"]["ratings"][0]["why_not"] for match in matches]
    assert why == [None, None, None, "daily_limit", None]


async def test_an_auto_played_loss_counts_and_an_auto_played_win_does_not(api):
    seen = set()
    while len(seen) < 2:
        leaver, stayer = await api.sign_up(), await api.sign_up()
        match_id = await leaver.challenge(stayer, options=RATED)
        await leaver.hand_over(match_id)
        winners = tuple((await stayer.play(match_id))["result"]["winners"])
        if not winners:
            continue
        seen.add(winners)
        board = {it["player_id"]: it for it in (await api.get(BOARD))["entries"]}
        if winners == (0,):
            assert (leaver.id in board, board[stayer.id]["rating"]) == (False, 1184)
        else:
            assert (board[leaver.id]["rating"], board[stayer.id]["rating"]) == (1184, 1216)
            assert (board[leaver.id]["losses"], board[leaver.id]["auto_played"]) == (1, 1)


async def test_an_operator_can_forbid_rated_challenges(service):
    ada = await (await service.start_node(rated_challenges="off")).sign_up()
    refusal = await ada.refusal("POST", "/v1/challenges", join(options=RATED))
    assert refusal == (422, "rated_challenges_off")
    assert (await ada.queue())["options"]["rated"]


async def test_the_accuracy_board_needs_a_minimum_sample(service, api):
    players = [await api.sign_up() for _ in range(5)]
    for player, calls in zip(
        players, [(50, 25), (49, 49), (200, 150), (60, 60), (0, 0)], strict=True
    ):
        update = "UPDATE careers SET calls_made = $2, calls_right = $3 WHERE player_id = $1"
        await service.db.execute(update, player.id, *calls)
    entries = await pages(api, f"{BOARD}/accuracy", "entries")
    ranked = [(entry["player_id"], entry["calls"]["accuracy"]) for entry in entries]
    assert ranked == [(players[3].id, 1), (players[2].id, 0.75), (players[0].id, 0.5)]


async def test_history_is_paged_newest_first(service, ada, bo):
    played = [await rated_match(service, ada, bo) for _ in range(3)]
    await service.advance(1)
    still_open = await bo.against_ai()
    history = await pages(bo, "/v1/me/matches", "matches")
    assert [it["id"] for it in history] == [it["id"] for it in (still_open, *played[::-1])]
    assert [it["result"] for it in history] == [None, *(it["result"] for it in played[::-1])]
    assert [(it["seat"], it["origin"]) for it in history[:2]] == [(0, "house"), (1, "challenge")]
    assert (await bo.get("/v1/me/matches?game=chess"))["matches"] == []
    assert (await ada.standing())["last_match_id"] == played[-1]["id"]


async def test_a_replay_is_the_match_as_each_viewer_saw_it(api, ada, bo):
    match_id = await ada.challenge(bo)
    path = f"/v1/matches/{match_id}"
    assert await api.refusal("GET", f"{path}/replay") == (409, "match_not_over")
    await play_out(match_id, ada, bo)
    for caller in (ada, api):
        frames = await pages(caller, f"{path}/replay", "frames")
        assert [event for frame in frames for event in frame["events"]] == await caller.events(
            match_id
        )
        for frame in frames:
            assert frame["view"] == (await caller.get(f"{path}?at={frame['seq']}"))["view"]
        assert (frames[0]["view"]["slots"] is None) == (caller is api)
