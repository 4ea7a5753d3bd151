"""The only code that changes a balance. Its callers hold the player's lock."""

from collections.abc import Sequence
from typing import Annotated

import msgspec

from flipledger.audit.receipts import Payout, rivals_of
from flipledger.audit.verdict import Verdict
from flipledger.engine.shop import DAY_MS, Money
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Database

MAX_AMOUNT = 1_000_000_000
Amount = Annotated[int, msgspec.Meta(ge=1, le=MAX_AMOUNT)]

_LAST_PAYMENT = """SELECT step, balance FROM payments
           WHERE player_id = $1 AND game = $2 AND currency = $3 ORDER BY step DESC LIMIT 1"""


async def balances_of(
    db: Database, game: str, player: str, currencies: Sequence[str]
) -> dict[str, int]:
    rows = {
        currency: await db.fetchrow(_LAST_PAYMENT, player, game, currency)
        for currency in currencies
    }
    return {currency: row["balance"] if row else 0 for currency, row in rows.items()}


async def pay(
    db: Connection,
    game: str,
    player: str,
    money: Money,
    cause: str,
    now_ms: int,
    *,
    source: str | None = None,
    rivals: str | None = None,
) -> None:
    """Add to a balance, or with a negative amount take from it."""
    step, balance = await db.fetchrow(_LAST_PAYMENT, player, game, money.currency) or (0, 0)
    if balance + money.amount < 0:
        detail = f"that takes {-money.amount} {money.currency}, and the balance is {balance}"
        raise Rejected("balance_too_low", detail)
    await db.execute(
        """INSERT INTO payments (player_id, game, currency, step, amount, balance, cause, source,
                                 rivals, at_ms)
           VALUES ($1, $2, $3, $4, $5, $6, $7, $8, $9, $10)""",
        player,
        game,
        money.currency,
        step + 1,
        money.amount,
        balance + money.amount,
        cause,
        source,
        rivals,
        now_ms,
    )


async def pay_rewards(db: Connection, verdict: Verdict, now_ms: int) -> tuple[Payout, ...]:
    """Pay what a match earned, within each reward's limits for the UTC day of its settlement."""
    game, match_id = verdict.start.game, verdict.start.match
    payouts = []
    for reward in verdict.rewards:
        player = verdict.players[reward.seat]
        assert player, "the runner drops the rewards of house seats"
        rivals = rivals_of(player, verdict.players)
        today = await db.fetch(
            """SELECT rivals FROM payments
               WHERE player_id = $1 AND game = $2 AND currency = $3 AND cause = 'reward'
                 AND at_ms >= $4 AND at_ms < $4 + $5""",
            player,
            game,
            reward.currency,
            now_ms - now_ms % DAY_MS,
            DAY_MS,
        )
        why_not = reward.why_not(rivals, [row["rivals"] for row in today])
        if not why_not:
            money = Money(reward.currency, reward.amount)
            await pay(db, game, player, money, "reward", now_ms, source=match_id, rivals=rivals)
        payouts.append(Payout.of(reward, why_not))
    return tuple(payouts)
