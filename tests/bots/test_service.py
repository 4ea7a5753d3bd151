"""A policy in a seat at a real node, and the samples of docs/authors/bots.md."""

import asyncio
import re
import shlex
import sys

import pytest

from flipledger.bots import PolicyFailed, play_table
from tests.support.checkout import Checkout
from tests.support.python_client import deal
from tests.support.samples import sample


def any_one(view, legal, dice):
    return legal.pick(dice)


@pytest.fixture
def checkout(tmp_path):
    (tmp_path / "checkout").mkdir()
    return Checkout(tmp_path / "checkout")


async def test_the_example_plays_a_verified_match_and_calls_rightly(checkout, service, api):
    printed = await checkout.run(sample("docs/authors/bots.md", "python examples/"), URL=api.url)
    assert (await api.get("/v1/audit/key"))["key"] in printed
    calls = await service.db.fetchrow("SELECT sum(calls_made), sum(calls_right) FROM careers")
    assert calls[0] == calls[1] >= 4


async def test_two_policies_meet_at_a_table_that_was_opened_as_json(api, connect):
    clients = await connect(api, "Ada"), await connect(api, "Bo")
    tables = await deal(*(client.game("battler") for client in clients))
    ours, theirs = await asyncio.gather(*map(play_table, clients, tables, [any_one] * 2))
    assert (ours.receipt, ours.unchecked) == (theirs.receipt, set())


async def test_a_policy_whose_turn_passed_while_it_thought_may_join_again(api, connect):
    client, loop = await connect(api, "Ada"), asyncio.get_running_loop()
    game = client.game("battler")
    table = await game.play_ai()

    def overtaken(view, legal):
        asyncio.run_coroutine_threadsafe(table.hand_over(), loop).result()
        return legal[0]

    await play_table(client, table, overtaken)
    assert await game.resume() is None


async def test_a_failure_names_the_match_and_leaves_it_to_be_resumed(api, connect):
    client = await connect(api, "Ada")
    table = await client.game("battler").play_ai()
    with pytest.raises(PolicyFailed, match=f"in the match {table.id}: its answer None"):
        await play_table(client, table, lambda view, legal: None)
    assert (await client.game("battler").resume()).turn.kind == "switch"


@pytest.mark.skipif(sys.version_info >= (3, 15), reason="PettingZoo needs an earlier Python")
async def test_the_manuals_programs_run(checkout):
    programs = (
        sample("docs/authors/bots.md", "def impatient"),
        sample("docs/authors/bots.md", "agent_iter"),
    )
    printed = await checkout.run(f"python -c {shlex.quote(''.join(programs))}")
    assert re.fullmatch(r"(\([12], [12]\) \w+\n)player_0 -?[01].0\n\([12], [12]\)\n", printed)


async def test_the_manuals_measurement_runs_and_is_reported_as_shown(checkout):
    script = sample("docs/authors/bots.md", "--matches 10000").replace("10000", "4")
    shown = sample("docs/authors/bots.md", "10000 matches")
    assert re.sub(r"[\d.]+", "", await checkout.run(script)) == re.sub(r"[\d.]+", "", shown)
