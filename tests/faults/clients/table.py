"""A player at one match: mostly playing it, and now and then dawdling, fumbling or leaving."""

from contextlib import suppress
from typing import Any

from tests.faults.clients.client import Client, Refused
from tests.faults.clients.line import Line
from tests.faults.clients.moves import own_prompt, random_command
from tests.faults.clients.signing import Signer

# Chances at each step of a match.
WALK_AWAY = 0.015
HAND_OVER = {"battler": 0.015, "conquer": 0.06, "heroes": 0.06, "singularity": 0.06}
DAWDLE = 0.015
SECOND_THOUGHTS = 0.03
NONSENSE = 0.01
RECONNECT = 0.01
NEW_KEY = 0.02

# Longer than the clocks of a run.
LONGEST_ABSENCE_S = 5


async def play(client: Signer, line: Line | None, match_id: str) -> Any:
    """Play until the match is over or the player leaves it, and return it as last seen."""
    world, path = client.world, f"/v1/matches/{match_id}"
    if match_id not in world.dealt:
        world.dealt.add(match_id)
        world.recent_matches.append(match_id)
    if client.chance(WALK_AWAY):
        await world.nap(client.dice.uniform(0, LONGEST_ABSENCE_S))
    match = await client.get(path)
    if match["seat"] is None:
        # They lost their seat at the challenge, as by a suspension, and the rest were dealt.
        return match
    while match["status"] == "playing" and not world.closing.is_set():
        if client.chance(WALK_AWAY):
            await world.nap(client.dice.uniform(0, LONGEST_ABSENCE_S))
            break
        if line and client.chance(RECONNECT):
            await line.close()
        try:
            match = await _step(client, line, match)
        except Refused:
            match = await client.get(path)
    return match


async def look_back(client: Client, match: Any) -> None:
    """Read a match in one of the other ways that there are, whether or not that is allowed."""
    seq = client.dice.randint(1, match["seq"])
    ending = client.dice.choice(
        (f"?at={seq}", f"/events?after={seq - 1}", "/replay", "/receipt", "/bundle")
    )
    with suppress(Refused):
        await client.get(f"/v1/matches/{match['id']}{ending}")


async def hand_over(client: Signer, match: Any) -> Any:
    body = client.signed_move(match, "hand_over", {})
    return await client.post(f"/v1/matches/{match['id']}/hand_over", body)


async def _step(client: Signer, line: Line | None, match: Any) -> Any:
    path, prompt = f"/v1/matches/{match['id']}", own_prompt(match)
    if client.chance(HAND_OVER[match["game"]]):
        return await hand_over(client, match)
    if client.has_key and client.key_dice.random() < NEW_KEY:
        await client.take_new_key()
    if prompt is None:
        if line and not match["seats"][match["seat"]]["away"]:
            return await line.news(match["id"], match["seq"], 1) or await client.get(path)
        return await client.get(f"{path}?after={match['seq']}&wait_s=1")

    def command() -> Any:
        return client.signed_move(match, "act", random_command(match, client.dice))

    if prompt["deadline_ms"] and client.chance(DAWDLE):
        await client.world.nap(client.dice.uniform(0, LONGEST_ABSENCE_S))
    if client.chance(SECOND_THOUGHTS):
        client.send_aside(f"{path}/commands", command())
    if client.chance(NONSENSE):
        illegal = {"type": "arrange", "line": [0] * 7}
        nonsense = {"prompt": prompt["id"], "action": illegal}
        client.send_aside(f"{path}/commands", client.signed_move(match, "act", nonsense))
    if line:
        return await line.command(match["id"], command()) or await client.get(path)
    return await client.post(f"{path}/commands", command())
