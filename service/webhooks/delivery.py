"""Delivers the outbox, at least once, for as long as it takes.

There are two backoffs. Each message has one, so that a message which the receiver rejects does not
hold up the rest. Each webhook has one, so that a receiver which is down is not sent its backlog.
"""

import asyncio
import base64
import hmac
import random
from dataclasses import dataclass
from functools import partial
from typing import Any, NamedTuple

import aiohttp
import structlog

from flipledger.client.proxy import environment_proxy
from flipledger.events.database import Pool
from flipledger.service.runtime import Clock, kind_of, work_through

log = structlog.get_logger()

POLL_S = 0.25
TIMEOUT_S = 15
LEASE_MS = 2 * TIMEOUT_S * 1000
AT_ONCE = 32
MAX_WEBHOOKS = 16
LONGEST_PAUSE_S = 60
LONGEST_RETRY_S = 600
LONGEST_ASKED_S = 3600
# A receiver that is down is probed with one message: the newest of those that have failed least.
_DUE = f"""
SELECT d.*, url, secret, w.failures AS rounds_failed FROM webhooks w, LATERAL (
    (SELECT * FROM deliveries WHERE webhook_id = w.id AND due_ms <= $2 AND w.failures = 0
     ORDER BY due_ms, number LIMIT {AT_ONCE})
    UNION ALL
    (SELECT * FROM deliveries WHERE webhook_id = w.id AND due_ms <= $2 AND w.failures > 0
     ORDER BY failures, number DESC LIMIT 1)) d
WHERE w.id = $1
"""


class Failure(NamedTuple):
    reason: str
    retry_after_s: int = 0
    # True if the receiver is up, but rejects this message.
    is_refusal: bool = False


@dataclass(eq=False)
class WebhookSender:
    _pool: Pool
    _clock: Clock

    async def run(self) -> None:
        async with aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=MAX_WEBHOOKS * AT_ONCE),
            timeout=aiohttp.ClientTimeout(total=TIMEOUT_S),
            cookie_jar=aiohttp.DummyCookieJar(),
            middlewares=[environment_proxy()],
            headers={"User-Agent": "flipledger", "Content-Type": "application/json"},
        ) as http:
            await work_through(
                "webhooks",
                self._claim,
                partial(self._deliver_all, http),
                asyncio.Event(),
                at_once=MAX_WEBHOOKS,
                poll_s=POLL_S,
                logged_as="webhook_id",
            )

    async def _claim(self, limit: int) -> list[str]:
        rows = await self._pool.fetch(
            """UPDATE webhooks SET due_ms = $1 + $2 WHERE id = ANY(ARRAY(
                   SELECT id FROM webhooks WHERE due_ms <= $1
                      AND (SELECT min(due_ms) FROM deliveries WHERE webhook_id = id) <= $1
                   LIMIT $3 FOR UPDATE SKIP LOCKED))
               RETURNING id""",
            self._clock(),
            LEASE_MS,
            limit,
        )
        return [row["id"] for row in rows]

    async def _deliver_all(self, http: aiohttp.ClientSession, webhook_id: str) -> None:
        while True:
            due = await self._pool.fetch(_DUE, webhook_id, self._clock())
            if not due:
                await self._pool.execute("UPDATE webhooks SET due_ms = 0 WHERE id = $1", webhook_id)
                return
            failures = await asyncio.gather(*(self._send(http, delivery) for delivery in due))
            if not await self._record(webhook_id, due, failures):
                return

    async def _send(self, http: aiohttp.ClientSession, delivery: Any) -> Failure | None:
        if delivery["url"] is None:
            return None  # The webhook was removed, so drop the message as if it were delivered.
        # The receiver compares the timestamp with its wall clock, so the service's time won't do.
        sent_s = self._clock.hosts.wall_ms() // 1000
        message_id, body = delivery["message_id"], delivery["body"]
        signature = hmac.digest(
            delivery["secret"], f"{message_id}.{sent_s}.{body}".encode(), "sha256"
        )
        headers = {
            "webhook-id": message_id,
            "webhook-timestamp": str(sent_s),
            "webhook-signature": f"v1,{base64.b64encode(signature).decode()}",
        }
        try:
            # A redirect would let the receiver choose an address that no operator set.
            async with http.post(
                delivery["url"], data=body.encode(), headers=headers, allow_redirects=False
            ) as answer:
                if 200 <= answer.status < 300:
                    return None
                wait = answer.headers.get("Retry-After", "")[:9]
                wait_s = int(wait) if wait.isdecimal() else 0
                return Failure(
                    f"answered {answer.status}", wait_s, answer.status in (400, 413, 422)
                )
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return Failure(kind_of(error))

    async def _record(
        self, webhook_id: str, due: list[Any], failures: list[Failure | None]
    ) -> bool:
        """Store a round's results. If sending may go on, renew the lease and return True."""
        now_ms = self._clock()
        failed = [(it, why) for it, why in zip(due, failures, strict=True) if why]
        is_down = all(why and not why.is_refusal for why in failures)
        rounds_failed = due[0]["rounds_failed"] + 1 if is_down else 0
        asked_s = max((why.retry_after_s for _, why in failed), default=0)
        pause_ms = max(
            _backoff_ms(rounds_failed, LONGEST_PAUSE_S), min(asked_s, LONGEST_ASKED_S) * 1000
        )
        await self._pool.execute(
            """WITH delivered AS (
                   DELETE FROM deliveries WHERE number = ANY($2) AND number <> ALL($3)
               ), put_off AS (
                   UPDATE deliveries SET failures = failures + 1, due_ms = again.due_ms
                   FROM unnest($3::int8[], $4::int8[]) AS again (number, due_ms)
                   WHERE deliveries.number = again.number
               )
               UPDATE webhooks SET due_ms = $5, failures = $6,
                                   last_failure = coalesce($7, last_failure) WHERE id = $1""",
            webhook_id,
            [it["number"] for it in due],
            [it["number"] for it, _ in failed],
            [now_ms + _backoff_ms(it["failures"] + 1, LONGEST_RETRY_S) for it, _ in failed],
            now_ms + (pause_ms if rounds_failed or asked_s else LEASE_MS),
            rounds_failed,
            failed[0][1].reason if failed else None,
        )
        if failed:
            log.warning("webhook_failed", messages=len(failed), reason=failed[0][1].reason)
        return not (rounds_failed or asked_s)


def _backoff_ms(failures: int, longest_s: int) -> int:
    """Exponential backoff, with jitter so that retries do not come together."""
    full_s = min(1 << min(failures, 20), longest_s)
    return round(1000 * full_s * random.uniform(0.5, 1))
