"""Queues each message in the transaction of its cause, so that both commit or neither does."""

from datetime import UTC, datetime

import msgspec

from flipledger.events.database import Connection
from flipledger.events.fragments import Fragment, execute_as_one, fragment
from flipledger.service.runtime import new_id
from flipledger.service.webhooks.payloads import Payload


async def enqueue_webhook(db: Connection, now_ms: int, payload: Payload) -> None:
    await execute_as_one(db, enqueuing_webhooks(now_ms, payload))


def enqueuing_webhooks(now_ms: int, *payloads: Payload) -> Fragment:
    timestamp = datetime.fromtimestamp(now_ms / 1000, UTC)
    messages = [{"type": each.type, "timestamp": timestamp, "data": each} for each in payloads]
    return fragment(
        """enqueued_webhooks AS (
               INSERT INTO deliveries (webhook_id, message_id, body, at_ms, due_ms)
               SELECT webhooks.id, message.id, body, $4, $4
               FROM unnest($1::text[], $2::text[], $3::text[]) AS message (id, type, body)
               JOIN webhooks ON type = ANY(types))""",
        [new_id("n", now_ms) for _ in payloads],
        [each.type for each in payloads],
        [msgspec.json.encode(message).decode() for message in messages],
        now_ms,
    )
