"""Fails the service's database calls, before they run or after, at asyncpg's Connection.

Chance alone would miss the rare ones. So a site fails the first time that it is met, and on its
other side the second time; and a new path to a shared site is likelier to fail than a known one.
"""

import asyncio
import inspect
from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from functools import cache
from random import Random
from typing import Any, Literal, NamedTuple, NoReturn
from unittest.mock import patch

import asyncpg

from tests.faults.simulation.sites import STATEMENTS, Site, Sites

Side = Literal["before", "after"]
SIDES: tuple[Side, ...] = "before", "after"

NEW_PATH_CHANCE = 0.05
DELAY_CHANCE = 0.01
LONGEST_DELAY_S = 0.1


class Fate(NamedTuple):
    """The delays widen the windows in which nodes race."""

    fails: Side | None
    by_timeout: bool
    delay_before_s: float
    delay_after_s: float


class FailingCalls:
    def __init__(self, dice: Callable[[str], Random], rate: float, *, every_site: bool) -> None:
        self.sites = Sites()
        self.reached: Counter[Site] = Counter()
        self.failed: Counter[tuple[Site, Side]] = Counter()
        self._failed_paths: set[tuple[int, Side]] = set()
        # Each site has its own dice, so that its fate does not depend on what ran in between.
        self._dice_of = cache(lambda site, purpose: dice(f"{purpose}/{site}"))
        self._rate = rate
        self._every_site = every_site

    @property
    def covered(self) -> set[Site]:
        return {site for site in self.reached if all(self.failed[site, side] for side in SIDES)}

    @property
    def paths_covered(self) -> int:
        return sum(
            n == len(SIDES) for n in Counter(path for path, _ in self._failed_paths).values()
        )

    @contextmanager
    def injected(self) -> Iterator[None]:
        with ExitStack() as stack:
            for name in STATEMENTS:
                failing = self._failing(getattr(asyncpg.Connection, name))
                stack.enter_context(patch.object(asyncpg.Connection, name, failing))
            yield

    def _failing(self, method: Callable[..., Any]) -> Callable[..., Any]:
        async def call(connection: Any, query: str, *values: Any, **options: Any) -> Any:
            site, path = self.sites.locate(inspect.currentframe(), query)
            if site is None:
                return await method(connection, query, *values, **options)
            self.reached[site] += 1
            fate = self.draw_fate(site)
            side = self._side_for_coverage(site, path) or fate.fails
            if fate.delay_before_s:
                await asyncio.sleep(fate.delay_before_s)
            if side == "before":
                self._fail(connection, site, path, side, fate)
            answer = await method(connection, query, *values, **options)
            if fate.delay_after_s:
                await asyncio.sleep(fate.delay_after_s)
            if side == "after":
                self._fail(connection, site, path, side, fate)
            return answer

        return call

    def draw_fate(self, site: Site) -> Fate:
        """What befalls the site's next call. It depends only on the seed and the call's number."""
        dice = self._dice_of(site, "calls")

        def delay_s() -> float:
            return dice.uniform(0, LONGEST_DELAY_S) if dice.random() < DELAY_CHANCE else 0

        fails = dice.choice(SIDES) if dice.random() < self._rate else None
        return Fate(fails, dice.random() < 0.5, delay_s(), delay_s())

    def _side_for_coverage(self, site: Site, path: int) -> Side | None:
        if not self._every_site:
            return None
        for side in SIDES:
            if not self.failed[site, side]:
                return side
        new = [side for side in SIDES if (path, side) not in self._failed_paths]
        return new[0] if new and self._dice_of(site, "paths").random() < NEW_PATH_CHANCE else None

    def _fail(self, connection: Any, site: Site, path: int, side: Side, fate: Fate) -> NoReturn:
        self.failed[site, side] += 1
        self._failed_paths.add((path, side))
        if site.call in STATEMENTS and fate.by_timeout:
            raise TimeoutError
        connection.terminate()
        raise asyncpg.ConnectionDoesNotExistError("the simulation cut this connection")
