"""One player's life: signing up, match after match, and coming back when the faults are over."""

from contextlib import suppress
from typing import Any, NamedTuple

from tests.faults.clients import errands, lobby, table
from tests.faults.clients.client import Refused
from tests.faults.clients.line import Line
from tests.faults.clients.signing import Signer
from tests.faults.clients.world import World

GAMES = {"battler": 72, "trio": 12, "conquer": 6, "heroes": 5, "singularity": 5}
MOST_ROUNDS = 200
ERASURE_CHANCE = 0.1
KEY_CHANCE = 0.5


class Tastes(NamedTuple):
    """How often a player picks each game, and each way into a match."""

    games: dict[str, int]
    ways_in: dict[Any, int]


KEEN = Tastes(GAMES, {lobby.against_ai: 40, lobby.by_challenge: 25, lobby.by_queue: 35})
CASUAL = Tastes({"battler": 1, "trio": 1}, {lobby.against_ai: 1})


class Player(Signer):
    def __init__(self, world: World, name: str, tastes: Tastes = KEEN) -> None:
        super().__init__(world, name)
        self._tastes = tastes
        self.is_leaving = False
        self._line = Line(self) if self.chance(0.4) else None

    async def sign_up(self) -> None:
        if self.chance(0.8):
            made = await self.ask("POST", "/v1/players", {"name": self.name}, self.new_key())
        else:
            # The service needs no key here. It tells the checker which tries are one login.
            made = await self.ask("POST", "/v1/login", self.login(), self.new_key())
        self.who, self.token = made["id"], made["token"]
        if self.key_dice.random() < KEY_CHANCE:
            await self.take_new_key()

    async def live(self) -> None:
        """Play for a while, and then leave, whatever is open."""
        await self.sign_up()
        self.world.recent_players.append(self.who)
        if self.chance(0.2):
            with suppress(Refused):
                link = self.login()
                if self.has_key:
                    link["endorsement"] = self.sign("link", **link, player=self.who)
                await self.ask("POST", "/v1/me/link", link)
        for _ in range(self.dice.randint(1, MOST_ROUNDS)):
            if self.world.closing.is_set() or self.is_leaving:
                break
            try:
                await self._round()
            except Refused:
                await self.world.nap(0.05)
        if self._line:
            await self._line.close()
        if self.chance(ERASURE_CHANCE):
            await self.erase()

    async def erase(self) -> None:
        # If the first answer is lost, the next try finds that the token has ended.
        with suppress(Refused):
            await self.ask("DELETE", "/v1/me")
        self.is_leaving = True

    async def come_back(self) -> None:
        """Clear away what is left in each game, and play it once more."""
        # A saved deck may name cards that have since been lost.
        await self.ask("PUT", "/v1/me/entry/battler", {"entry": None})
        for game in GAMES:
            async for _ in self.tries():
                standing = (await self.read_me())["games"][game]
                if standing["resume"]:
                    await self._finish(standing["resume"]["match_id"])
                    continue
                # The queue may yet deal in a player who was left waiting.
                with suppress(Refused):
                    join = {"game": game, "ticket": standing["ticket"]["counter"]}
                    join["options"] = {"life": 1} if game == "singularity" else None
                    await self._finish((await self.post("/v1/matches", join))["id"])
                    break

    async def _finish(self, match_id: str) -> None:
        with suppress(Refused):
            await table.hand_over(self, await self.get(f"/v1/matches/{match_id}"))
        with suppress(Refused):
            await self.post(f"/v1/matches/{match_id}/watched")

    async def _round(self) -> None:
        if self.chance(0.15):
            await self.dice.choice(errands.ERRANDS)(self)
        standings = (await self.read_me())["games"]
        games, ways_in = self._tastes
        offered = self.world.invitations.pop(self.who, None)
        may_accept = lobby.by_challenge in ways_in and self.world.challenges
        if not offered and may_accept and self.chance(0.9):
            offered = self.world.challenges.popleft()
        game = offered["game"] if offered else self._pick(games)
        if resume := standings[game]["resume"]:
            match_id = resume["match_id"]
            if resume["reason"] == "replay":
                await self.get(f"/v1/matches/{match_id}/replay?limit=20")
                await self.post(f"/v1/matches/{match_id}/watched")
                return
        else:
            join = await self._join(game, standings[game], offered and offered["options"])
            entering = (
                lobby.take_up(self, join, offered) if offered else self._pick(ways_in)(self, join)
            )
            match_id = await entering
        while match_id:
            match = await table.play(self, self._line, match_id)
            if self.chance(0.2):
                await table.look_back(self, match)
            match_id = await self._rematch(match)

    async def _rematch(self, match: Any) -> str | None:
        # The id decides, so that both players want the same.
        wanted = match["id"][-1] in "012" and all(seat["player_id"] for seat in match["seats"])
        if not wanted or match["status"] == "playing" or self.world.closing.is_set():
            return None
        standing = (await self.read_me())["games"][match["game"]]
        join = await self._join(match["game"], standing, match["options"])
        return await lobby.by_rematch(self, join, match)

    async def _join(self, game: str, standing: Any, options: Any) -> dict[str, Any]:
        if options is None:
            options = {"rated": self.chance(0.5)}
            if game == "battler":
                options["stakes"] = "keeps" if self.chance(0.4) else "friendly"
                options["mode"] = "all_in" if self.chance(0.1) else "first_to_four"
            elif game == "singularity":
                options |= {"seats": self.dice.randint(2, 4), "hand": 4, "life": 20}
                if options["seats"] > 2 and self.chance(0.5):
                    options["sides"] = [seat % 2 for seat in range(options["seats"])]
        own_deck = game == "battler" and (options["stakes"] == "keeps" or self.chance(0.5))
        return {
            "game": game,
            "options": options,
            "entry": await errands.random_deck(self) if own_deck else None,
            "entropy": self.new_key(),
            "ticket": standing["ticket"]["counter"],
        }

    def _pick(self, weights: dict[Any, int]) -> Any:
        return self.dice.choices(list(weights), list(weights.values()))[0]
