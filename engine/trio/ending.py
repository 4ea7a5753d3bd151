"""Who won a battle, and what it pays."""

from flipledger.engine.outcome import Outcome, Reward, places_for
from flipledger.engine.trio.battle import ROUNDS_TO_WIN, Battle
from flipledger.engine.trio.shop import SHARDS

SHARDS_A_DAY = 3


def outcome_of(battle: Battle) -> Outcome:
    won = battle.rounds_won
    tallies = tuple({"rounds_won": rounds} for rounds in won)
    if won[0] == won[1]:
        return Outcome(places_for(None), "draw", tallies=tallies)
    winner = won.index(max(won))
    shard = Reward(winner, SHARDS, amount=1, per_day=SHARDS_A_DAY)
    return Outcome(
        places=places_for(winner),
        reason="two_rounds" if ROUNDS_TO_WIN in won else "most_rounds",
        tallies=tallies,
        rewards=(shard,) if battle.kind == "friendly" else (),
    )
