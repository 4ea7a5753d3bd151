"""A battler bot that searches over the cards that its rival may be hiding.

`flipledger simulate battler --policy searching_bot.py` measures it. Run as a program, it signs up
at the service at $URL and plays one match: against the AI, or with `queue` against a stranger.
"""

import asyncio
import os
import sys
from collections import Counter

from flipledger.bots import play_table
from flipledger.client import Client
from flipledger.engine import LegalActions, Prompt, Stream
from flipledger.engine.battler import Action, Arrange, Battler, Call, Switch, View, clash

GUESSES = 16


def policy(
    view: View, legal: LegalActions[Action], *, prompt: Prompt, rules: Battler, dice: Stream
) -> Action:
    cards, seat, slots = {card.id: card for card in rules.cards.cards}, prompt.seat, view.slots
    assert slots is not None
    if prompt.kind == "call":
        pair = view.flips[-1].cards
        mine, theirs = clash(cards[pair[seat]], cards[pair[1 - seat]]).falls
        return Call("falls" if mine else "stands", "falls" if theirs else "stands")

    def edge(slot: int, rivals: Counter[str]) -> int:
        """The captures that a slot's card would make against these, less those it would suffer."""
        fates = ((clash(cards[slots[slot]], cards[it]).falls, n) for it, n in rivals.items())
        return sum((theirs - mine) * n for (mine, theirs), n in fates)

    lines, benches = guess_rival(view, 1 - seat, rules, dice)
    if prompt.kind == "switch":
        edges = [edge(slot, lines) for slot in range(10)]
        switches = (action for action in legal if isinstance(action, Switch))
        return max(switches, key=lambda it: sum(edges[new] - edges[old] for old, new in it.swaps))
    # No rival can exploit a random line. The first capture of sudden death wins, so the best of
    # the bench goes first.
    line, bench = split(view.swaps or ())
    bench.sort(key=lambda slot: -edge(slot, benches))
    return Arrange(tuple(dice.shuffled(line)), tuple(bench))


def guess_rival(
    view: View, rival: int, rules: Battler, dice: Stream
) -> tuple[Counter[str], Counter[str]]:
    """Deal the rival hidden cards at random, and count what the house would field and bench."""
    lines, benches = Counter[str](), Counter[str]()
    for _ in range(GUESSES):
        slots = view.shown[rival] + tuple(dice.choice(rules.cards.cards).id for _ in range(3))
        imagined = View(view.shown, slots=slots)
        switch = rules.default(imagined, Prompt(rival, "switch"), "ai", dice)
        assert isinstance(switch, Switch)
        line, bench = split(switch.swaps)
        lines.update(slots[slot] for slot in line)
        benches.update(slots[slot] for slot in bench)
    return lines, benches


def split(swaps: tuple[tuple[int, int], ...]) -> tuple[list[int], list[int]]:
    """The slots of the line and of the bench after these swaps."""
    slots = list(range(10))
    for old, new in swaps:
        slots[old], slots[new] = new, old
    return slots[:7], slots[7:]


async def main() -> None:
    url = os.environ.get("URL", "http://127.0.0.1:8080")
    async with Client(url, profile="searching_bot.json") as client:
        if not client.token:
            await client.sign_up("Searching Bot")
        battler = client.game(Battler)
        table = await battler.resume()
        if table is None and "queue" in sys.argv:
            table = await (await battler.queue()).wait()
        table = table or await battler.play_ai()
        settled = await play_table(client, table, policy)
        print("Captures:", table.match.view.captures, "signed by", settled.key)


if __name__ == "__main__":
    asyncio.run(main())
