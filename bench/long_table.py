"""The longest table of singularity: what its late commands cost, and what it costs a bystander."""

import asyncio
import statistics
import time
from random import Random

import aiohttp

from bench.players import Player
from bench.rig import Rig
from bench.rounds import Figures
from tests.faults.clients.moves import random_command

SEATS = 6
JOIN = {"game": "singularity", "options": {"seats": SEATS, "life": 500}}


async def measure(rig: Rig) -> Figures:
    async with (
        rig.database() as database,
        rig.node(database) as node,
        aiohttp.ClientSession(node.url) as http,
    ):
        players = [await Player(http).signed_up() for _ in range(SEATS)]
        tables = [await _play(players) for _ in range(rig.plan.rounds)]
        return {
            "tables": tables,
            "play_outs": [await _play_out(http, players[0]) for _ in tables],
        }


async def _play(players: list[Player]) -> Figures:
    """People fill every seat, so that each command is one move."""
    challenge = await players[0].ask("/v1/challenges", JOIN)
    for player in players[1:]:
        challenge = await player.ask(f"/v1/challenges/{challenge['id']}/accept", JOIN)
    path, dice, took_ms = f"/v1/matches/{challenge['match_id']}", Random(0), []
    for player in players:
        match = await player.ask(path)
    while match["status"] == "playing":
        player = players[match["prompts"][0]["seat"]]
        command, began = random_command(await player.ask(path), dice), time.monotonic()
        match = await player.ask(f"{path}/commands", command)
        took_ms.append(1000 * (time.monotonic() - began))
    await players[0].ask(f"{path}?after={match['seq']}&wait_s=30")
    tenth = len(took_ms) // 10
    early, late = statistics.median(took_ms[:tenth]), statistics.median(took_ms[-tenth:])
    return {"commands": len(took_ms), "early_ms": early, "late_ms": late}


async def _play_out(http: aiohttp.ClientSession, bystander: Player) -> Figures:
    """The house plays a whole table for one hand-over, which is then audited and settled."""
    player = await Player(http).signed_up()
    path = f"/v1/matches/{(await player.ask('/v1/matches', JOIN))['id']}"
    other = f"/v1/matches/{(await bystander.ask('/v1/matches', {'game': 'battler'}))['id']}"

    async def until_settled() -> None:
        match = await player.ask(f"{path}/hand_over", {})
        await player.ask(f"{path}?after={match['seq']}&wait_s=30")

    began, waits_ms = time.monotonic(), []
    playing = asyncio.create_task(until_settled())
    while not playing.done():
        asked = time.monotonic()
        await bystander.ask(other)
        waits_ms.append(1000 * (time.monotonic() - asked))
    await playing
    return {
        "took_ms": 1000 * (time.monotonic() - began),
        "median_wait_ms": statistics.median(waits_ms),
        "longest_wait_ms": max(waits_ms),
    }
