"""`flipledger play --game`, with a game that only the service has installed."""

import re

from tests.client.test_python_play import start  # noqa: F401
from tests.support.hunch import FOR_THREE, RESIGN, with_hunch  # noqa: F401


async def test_a_table_of_three_is_gathered_and_played_field_by_field(api, bo, start):  # noqa: F811
    async with start(api, "--game", "hunch", "--name", "Ada") as terminal:
        terminal.type("3\n7\n3\n0\n9\n")
        await terminal.until("1 of 3 seats are taken")
        challenge = re.search(r"flipledger play (\S+) .* --game hunch", terminal.text)[1]
        await bo.post(f"/v1/challenges/{challenge}/accept", FOR_THREE)
        await terminal.until("2 of 3 seats are taken")
        terminal.type("start\n1\n2\nb\n1\n9\n4\n")
        await terminal.until("Waiting for Bo")
        match = await bo.read((await bo.get(f"/v1/challenges/{challenge}"))["match_id"])
        assert match["view"]["last_guess"] == {"type": "guess", "target": 1, "card": 4}
        command = {"prompt": match["prompts"][0]["id"], "action": RESIGN}
        await bo.post(f"/v1/matches/{match['id']}/commands", command)
        terminal.type("2\nq\n")
        assert await terminal.ended() == 0
    for said in (
        "Type one of 2, 3, 4, 5, 6",
        "Type a whole number from 1 up to 12",
        "So far: Guess · AI rival",
        "Type a number up to 6, or b to go back.",
        "Ada: Guessed · Target Bo · [4]",
        "Bo is dealt a hand.",
        "Bo gives up.",
        "You lose: last with a card.",
    ):
        assert said in terminal.text


async def test_a_game_that_cannot_be_played_says_why_before_signing_up(service, api, start):  # noqa: F811
    async with start(api, "--game", "unlisted", "--name", "Ada") as terminal:
        assert await terminal.ended() == 2
    assert "its rules have no legal_actions" in terminal.text
    assert await service.db.fetchval("SELECT count(*) FROM players") == 0
