"""`python -m bench.search`: how long staff wait for a search among 100,000 players."""

import asyncio
import random
import statistics
import time

from bench.rig import OPERATOR_TOKEN, Plan, Rig, temporary_rig
from flipledger.client.transport import Transport, route
from flipledger.service.accounts import tag_of
from flipledger.service.runtime import new_id

PLAYERS = 100_000
REPEATS = 21
FIRST = "Brave Quiet José Zoë Ærø Ольга Ηλίας さくら 민준 نور".split()  # noqa: SIM905
SECOND = ["Otter", "Heron", "Müller", "Badger"]


async def measure(rig: Rig, players: int, repeats: int) -> dict[str, list[float]]:
    """Milliseconds for each whole request, by the kind of term."""
    chance = random.Random(0)
    rows = [
        (new_id("p", at), f"{chance.choice(FIRST)} {chance.choice(SECOND)} {at % 997}", at)
        for at in range(players)
    ]
    player, name, _ = rows[players // 2]
    terms = {
        "one letter that begins many names": "b",
        "one letter inside every name": "r",
        "a word inside a quarter of the names": "muller",
        "a whole name": name,
        "an absent letter": "x",
        "an absent word": "otter heron",
        "a tag": f"#{tag_of(player)}",
        "an id": player,
    }
    async with (
        rig.database() as database,
        rig.node(database, "--operator-token", OPERATOR_TOKEN) as node,
    ):
        async with rig.connection(database) as db:
            columns = "id", "name", "created_ms"
            await db.copy_records_to_table("players", records=rows, columns=columns)
        staff = Transport(node.url, lambda: OPERATOR_TOKEN, patience_s=0)

        async def search_ms(term: str) -> float:
            began = time.perf_counter()
            await staff.send("GET", route("operator", "players", q=term))
            return (time.perf_counter() - began) * 1000

        try:
            times = {"the first after an upgrade, which reads every name": [await search_ms("a")]}
            async with rig.connection(database) as db:
                await db.execute("VACUUM ANALYZE players")
            for kind, term in terms.items():
                times[kind] = [await search_ms(term) for _ in range(repeats)]
        finally:
            await staff.close()
    return times


def main() -> None:
    with temporary_rig(Plan()) as rig:
        times = asyncio.run(measure(rig, PLAYERS, REPEATS))
    print("| Search | Least ms | Median ms | Most ms |\n|---|---|---|---|")
    for kind, ms in times.items():
        print(f"| {kind} | {min(ms):.0f} | {statistics.median(ms):.0f} | {max(ms):.0f} |")


if __name__ == "__main__":
    main()
