"""The ways into a match. Each returns the id of the one that it led to, if any."""

from typing import Any

from tests.faults.clients.signing import Signer

WAITS_IN_QUEUE = 3
LEFT_WAITING = 0.1
IN_THE_REALM = 0.2


async def against_ai(client: Signer, join: Any) -> str | None:
    if join["game"] == "singularity" and client.chance(IN_THE_REALM):
        realm = (await client.get("/v1/me/campaign/singularity"))["progress"]
        await client.get("/v1/me/chronicle/singularity")
        join = join | {"options": {"place": realm["offers"]["single"]}}
    return str((await client.post("/v1/matches", client.signed_join(join, "ai")))["id"])


async def by_queue(client: Signer, join: Any) -> str | None:
    path, join = f"/v1/queue/{join['game']}", join | {"options": join["options"] | {"rated": True}}
    place = await client.post("/v1/queue", client.signed_join(join, "anyone"))
    for _ in range(WAITS_IN_QUEUE):
        if place["status"] != "waiting" or client.world.closing.is_set():
            break
        if place["keeper_offered"] and client.chance(0.5):
            return str(
                (await client.ask("POST", f"{path}/keeper", _for_keeper(client, join)))["id"]
            )
        place = await client.get(f"{path}?wait_s=1")
    if place["status"] == "waiting" and not client.chance(LEFT_WAITING):
        place = await client.ask("DELETE", path)
    return _match_of(place)


async def by_challenge(client: Signer, join: Any) -> str | None:
    to = client.dice.choice(client.world.recent_players) if client.chance(0.1) else None
    made = await client.post(
        "/v1/challenges", client.signed_join(join, [to] if to else "anyone") | {"to": to}
    )
    if to:
        client.world.invitations[to] = made
    else:
        client.world.challenges.extend([made] * (made["seats"] - 1))
    return await _answer_to(client, made)


async def by_rematch(client: Signer, join: Any, match: Any) -> str | None:
    rivals = [seat["player_id"] for seat in match["seats"] if seat["player_id"] != client.who]
    path = f"/v1/matches/{match['id']}/rematch"
    return await _answer_to(client, await client.post(path, client.signed_join(join, rivals)))


async def take_up(client: Signer, join: Any, challenge: Any) -> str | None:
    path = f"/v1/challenges/{challenge['id']}"
    if challenge["invited"] and client.chance(0.5 if challenge["to"] else 0.1):
        return _match_of(await client.post(f"{path}/decline"))
    if client.chance(0.02):
        await client.ask("DELETE", path)  # Of a seat that they have not taken.
    return await _answer_to(client, await accept(client, join, challenge))


async def accept(client: Signer, join: Any, challenge: Any) -> Any:
    named = {challenge["from"], *challenge["invited"]} - {client.who, "organiser"}
    against = (
        sorted(named) if named and (challenge["invited"] or challenge["seats"] == 2) else "anyone"
    )
    path = f"/v1/challenges/{challenge['id']}/accept"
    return await client.post(path, client.signed_join(join, against))


def _for_keeper(client: Signer, join: Any) -> Any:
    stakes = {"stakes": join["options"].get("stakes", "friendly")}
    options = join["options"] | stakes | {"rated": False}
    offer = client.signed_join(join | {"options": options}, "keeper")
    if "signature" not in offer:
        return stakes
    return stakes | {name: offer[name] for name in offer.keys() - {"game", "ticket"}}


async def _answer_to(client: Signer, challenge: Any) -> str | None:
    path = f"/v1/challenges/{challenge['id']}"
    if challenge["status"] == "open":
        challenge = await client.get(f"{path}?wait_s={2 if challenge['invited'] else 1}")
    is_own_table = challenge["from"] == client.who and challenge["seats"] > 2
    if challenge["status"] == "open" and is_own_table and client.chance(0.8):
        challenge = await client.post(f"{path}/start")
    if challenge["status"] == "open" and not client.chance(LEFT_WAITING):
        challenge = await client.ask("DELETE", path)
    return _match_of(challenge)


def _match_of(answer: Any) -> str | None:
    match_id: str | None = answer["match_id"]
    return match_id
