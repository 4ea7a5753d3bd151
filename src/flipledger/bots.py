"""Playing with a policy: in memory, or in a seat at a service. See docs/authors/bots.md."""

import asyncio
import secrets
from typing import Any

from flipledger.client import Client, Refused, Settlement, Table
from flipledger.client.decoding import read, to_json
from flipledger.engine.chance import Stream
from flipledger.engine.games import find_game, view_type
from flipledger.engine.policies import Bot, PlayedMatch, Policy, PolicyFailed, play_match
from flipledger.engine.terms import Prompt

__all__ = ["PlayedMatch", "Policy", "PolicyFailed", "play_match", "play_table"]


async def play_table(client: Client, table: Table[Any, Any], policy: Policy) -> Settlement:
    """Let a policy make all of the client's decisions in a match, and check the result."""
    match, bot = table.match, Bot(policy)
    ruleset = find_game(match.game).version(match.rules_version)
    rules = ruleset(await client.game(ruleset).cards(match.card_set))
    options, shape = read(rules.options_type, match.options), view_type(ruleset)
    dice = Stream(secrets.token_bytes(32), "policy")
    async for turn in table.turns():
        view, prompt = read(shape, to_json(turn.view)), Prompt(turn.seat, turn.kind)
        # In a thread, so that a long search holds up neither the socket nor other matches.
        action = await asyncio.to_thread(
            bot.answer, rules, options, view, prompt, dice, f"the match {match.id}"
        )
        try:
            await turn.act(action)
        except Refused as refusal:
            # The match moved on while the policy thought. Its next turn comes as usual.
            if refusal.code not in ("prompt_expired", "match_over"):
                raise
    # A player for whom a clock ran out may not join again until they have seen the replay.
    await table.watched()
    return await table.finish()
