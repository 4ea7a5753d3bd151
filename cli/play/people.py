"""Other players: finding a friend by their tag, and blocking or reporting a rival."""

from collections.abc import Awaitable, Callable
from functools import partial

from flipledger.cli.play.menus import pick
from flipledger.cli.play.screen import Screen
from flipledger.cli.play.wording import tagged
from flipledger.client import Client, NoMatch
from flipledger.client.documents import Person

_REASONS = [
    ("Their name is not OK", "name"),
    ("I think that they cheated", "cheating"),
    ("They wasted time on purpose", "stalling"),
    ("They keep bothering me", "pestering"),
]


async def find_friend(screen: Screen, client: Client) -> str | None:
    """The id of the friend, or None if the player goes back."""
    screen.say("A tag is the # and six characters after a name, above their menu.")
    if not (tag := await screen.ask("Your friend's tag, or Enter to go back", str)):
        return None
    found = [(tagged(each.name, each.tag), each.id) for each in await client.find_players(tag)]
    if not found:
        raise NoMatch("nobody has that tag")
    if len(found) > 1:
        return await pick(screen, "Your friend's number", found)
    [(name, friend)] = found
    screen.say(f"That is {name}.")
    return friend


async def show_safety(screen: Screen, client: Client, game_id: str) -> None:
    async def block(player: str) -> None:
        await client.block(player)
        screen.say("Blocked. You two will not be matched again, and they are not told.")

    async def unblock(player: str) -> None:
        await client.unblock(player)
        screen.say("Unblocked.")

    async def report(player: str, match_id: str) -> None:
        if reason := await pick(screen, "The number of what went wrong", _REASONS):
            await client.report(player, reason, match_id)
            screen.say("Thank you. The game's staff get your report, and your rival is not told.")

    screen.heading("Block or report")
    blocked = await client.blocks()
    options: list[tuple[str, Callable[[], Awaitable[None]]]] = []
    if last := await _last_rival(client, game_id):
        rival, match_id = last
        name = f"{tagged(rival.name, rival.tag)}, your last rival"
        options.append((f"Report {name}", partial(report, rival.id, match_id)))
        if rival not in blocked:
            options.append((f"Block {name}", partial(block, rival.id)))
    options += [(f"Unblock {tagged(it.name, it.tag)}", partial(unblock, it.id)) for it in blocked]
    if not options:
        screen.say("You have not played another person yet.")
    elif go := await pick(screen, "A number", options):
        await go()


async def _last_rival(client: Client, game_id: str) -> tuple[Person, str] | None:
    async for match in client.game(game_id).history():
        for number, seat in enumerate(match.seats):
            if number != match.seat and seat.player_id and seat.tag:
                return Person(seat.player_id, seat.name, seat.tag), match.id
    return None
