"""An operator who holds seasons and tournaments, and upsets their leaders just as they end."""

import asyncio
import itertools
from collections.abc import Awaitable, Callable
from contextlib import suppress
from dataclasses import dataclass
from typing import Any

from tests.faults.clients.client import Client, Refused
from tests.faults.clients.entrant import Entrant
from tests.faults.clients.player import Player
from tests.faults.clients.world import World

FIRST_GAMES = {"swiss": "battler", "knockout": "trio"}
LARGEST_ENCORE = 7
# Chances for each later competition, and at each look at one that is about to end.
CANCEL = 0.2
ERASE = 0.03
VOID = 0.1
LAST_MOMENTS_MS = 1500

_OPTIONS = {
    "battler": {"stakes": "friendly"},
    "trio": {},
    "singularity": {"seats": 2, "hand": 4, "life": 20},
}


@dataclass(frozen=True, kw_only=True)
class Programme:
    swiss: int = 64
    """How many enter the first Swiss, which must finish under faults. With 0 there is none."""
    knockout: int = 13
    """Likewise, for the first knockout."""
    season_s: int = 30
    """The length of a season. The first must end under faults. With 0 there is none."""
    show_up_s: int = 30
    """The time to accept a tournament's match."""
    encores: bool = True
    """Follow the first ones with more seasons and small tournaments, until the faults stop."""


class Promoter:
    def __init__(self, world: World, programme: Programme, players: list[Player]) -> None:
        """`players` is the run's list, to which this adds its entrants."""
        self._world = world
        self._programme = programme
        self._players = players
        sizes = {"swiss": programme.swiss, "knockout": programme.knockout}
        self._sizes = {form: size for form, size in sizes.items() if size}
        self._games = ("battler", "trio") if programme.season_s else ()
        # The formats, and the games with seasons, whose first competition has yet to finish.
        self.awaited = {*self._sizes, *self._games}

    def begin(self) -> None:
        for name in sorted(self.awaited):
            hold = self._tournament if name in self._sizes else self._season
            self._world.spawn(self._keep_holding(name, hold))

    async def _keep_holding(
        self, name: str, hold: Callable[[Client, str, int], Awaitable[bool]]
    ) -> None:
        staff = Client(self._world, f"promoter/{name}", self._world.secrets.operator_token)
        for number in itertools.count():
            is_wanted = name in self.awaited or self._programme.encores
            if self._world.closing.is_set() or not is_wanted:
                return
            with suppress(Refused):
                if await hold(staff, name, number):
                    self.awaited.discard(name)

    async def _season(self, staff: Client, game: str, _number: int) -> bool:
        """Whether it finished."""
        now_ms = await _now_ms(staff)
        terms = {"starts_ms": now_ms, "ends_ms": now_ms + self._programme.season_s * 1000}
        season = await _announce(staff, "seasons", game, terms)
        gives_up = game not in self.awaited and staff.chance(CANCEL)
        while season["status"] in ("scheduled", "running"):
            is_ending = await _now_ms(staff) > season["ends_ms"] - LAST_MOMENTS_MS
            if self._world.closing.is_set() or (is_ending and gives_up):
                await staff.ask("DELETE", f"/v1/operator/seasons/{season['id']}")
            elif is_ending:
                board = await staff.get(f"/v1/leaderboards/{game}?season={season['id']}&limit=5")
                await self._upset(staff, [row["player_id"] for row in board["entries"]])
            await self._world.nap(0.05 if is_ending else 0.3)
            listed = (await staff.get(f"/v1/seasons?game={game}&limit=5"))["seasons"]
            season = next(it for it in listed if it["id"] == season["id"])
        return bool(season["status"] == "finished")

    async def _tournament(self, staff: Client, form: str, number: int) -> bool:
        """Whether it finished with its whole field. If not, the next has longer for entries."""
        is_first, size = form in self.awaited, self._sizes[form]
        entrants = await self._entrants(form)
        if not is_first:
            entrants = staff.dice.sample(entrants, staff.dice.randint(2, min(size, LARGEST_ENCORE)))
        game = FIRST_GAMES[form] if is_first else staff.dice.choice(list(_OPTIONS))
        lead_ms = (1000 + 200 * len(entrants)) * (number + 1 if is_first else 2)
        terms = {
            "format": form,
            "options": _OPTIONS[game] | {"rated": True},
            "starts_ms": await _now_ms(staff) + lead_ms,
            "show_up_s": self._programme.show_up_s,
        }
        made = await _announce(staff, "tournaments", game, terms)
        entries = await asyncio.gather(*(_enter(it, made["id"]) for it in entrants))
        if is_first and not all(entries):
            await staff.ask("DELETE", f"/v1/operator/tournaments/{made['id']}")
        gives_up = not is_first and staff.chance(CANCEL)
        ended = await self._follow(staff, made, {it.who: it for it in entrants}, gives_up)
        return bool(ended["status"] == "finished" and ended["players"] == len(entrants))

    async def _entrants(self, form: str) -> list[Entrant]:
        """Those of the last tournament, with newcomers in place of any who were erased."""
        own = [it for it in self._players if isinstance(it, Entrant) and it.name.startswith(form)]
        staying = [it for it in own if it.token and not it.is_leaving]
        numbers = range(len(own), len(own) + self._sizes[form] - len(staying))
        new = [Entrant(self._world, f"{form} {number}") for number in numbers]
        self._players += new
        await asyncio.gather(*(it.sign_up() for it in new))
        return staying + new

    async def _follow(
        self, staff: Client, it: Any, entrants: dict[str, Entrant], gives_up: bool
    ) -> Any:
        """Send the entrants to each new challenge, and return the tournament as last seen."""
        pending: set[str] = set()
        while it["status"] in ("open", "playing") and not self._world.closing.is_set():
            it = await staff.get(f"/v1/tournaments/{it['id']}?version={it['version']}&wait_s=1")
            pairings = it["rounds"][-1]["pairings"] if it["rounds"] else []
            undecided = {p["challenge_id"]: p["players"] for p in pairings if p["points"] is None}
            for challenge_id in undecided.keys() - pending:
                for player in undecided[challenge_id]:
                    self._world.spawn(entrants[player].turn_up(it, challenge_id, pending))
            pending.clear()
            pending.update(undecided)
            if undecided and gives_up and staff.chance(0.3):
                await staff.ask("DELETE", f"/v1/operator/tournaments/{it['id']}")
            elif it["round"] == it["round_count"] and len(undecided) <= 1:
                await self._upset(staff, [row["player_id"] for row in it["standings"][:5]])
            await self._world.nap(0.1)
        pending.clear()
        return it

    async def _upset(self, staff: Client, leaders: list[str]) -> None:
        """Do something whose leaf must fall on the same side of the end as its effect."""
        leader = staff.dice.choice(leaders) if leaders else None
        with suppress(Refused):
            if staff.chance(VOID) and self._world.recent_matches:
                path = f"/v1/operator/matches/{self._world.recent_matches[-1]}/void"
                await staff.ask("POST", path, {"reason": "a drill"})
            elif leader and staff.chance(ERASE):
                await next(it for it in self._players if it.who == leader).erase()
            elif leader:
                await staff.ask("POST", f"/v1/operator/players/{leader}/suspend")
                await self._world.nap(staff.dice.uniform(0, 0.3))
                await staff.ask("POST", f"/v1/operator/players/{leader}/reinstate")


async def _now_ms(staff: Client) -> int:
    return int((await staff.get("/v1/status"))["now_ms"])


async def _announce(staff: Client, kind: str, game: str, terms: dict[str, Any]) -> Any:
    """Each of the first places has a prize of its own, so that one paid to another place shows."""
    cards = [card["id"] for card in (await staff.get(f"/v1/games/{game}/cards"))["cards"]]
    prizes = [
        {
            "from_place": first,
            "to_place": last,
            "cards": staff.dice.choices(cards, k=2),
            "money": {"currency": "coins", "amount": 1000 // first} if game == "trio" else None,
        }
        for first, last in ((1, 1), (2, 2), (3, 4), (5, 8))
    ]
    body = {"game": game, "name": "Drill", "prizes": prizes} | terms
    return await staff.post(f"/v1/operator/{kind}", body, staff.new_key())


async def _enter(entrant: Entrant, tournament_id: str) -> bool:
    with suppress(Refused):
        await entrant.post(f"/v1/tournaments/{tournament_id}/entry", {})
        return True
    return False
