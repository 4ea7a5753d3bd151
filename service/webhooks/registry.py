"""The addresses that messages go to."""

import base64
import secrets
from collections.abc import Iterable

import msgspec
from yarl import URL

from flipledger.audit.leaves import OperatorLeaf
from flipledger.engine.terms import Rejected
from flipledger.events.database import Connection, Database
from flipledger.service.log import add_leaf
from flipledger.service.runtime import Problem, new_id, not_found
from flipledger.service.webhooks.delivery import MAX_WEBHOOKS
from flipledger.service.webhooks.payloads import MessageType


class WebhookCredentials(msgspec.Struct):
    """`secret` verifies the deliveries, and is shown only here."""

    id: str
    url: str
    types: list[MessageType]
    secret: str


class Webhook(msgspec.Struct):
    """`failures` counts the rounds in a row in which the receiver seemed down."""

    id: str
    url: str
    types: list[MessageType]
    created_ms: int
    undelivered: int
    failures: int
    last_failure: str | None


async def create_webhook(
    db: Connection, url: str, types: Iterable[MessageType], now_ms: int
) -> WebhookCredentials:
    _check_address(url)
    await db.execute("LOCK TABLE webhooks IN SHARE ROW EXCLUSIVE MODE")
    if await db.fetchval("SELECT count(url) FROM webhooks") >= MAX_WEBHOOKS:
        raise Problem(409, "too_many_webhooks", f"a service has at most {MAX_WEBHOOKS} webhooks")
    webhook_id, wanted, key = new_id("w", now_ms), sorted(set(types)), secrets.token_bytes(32)
    query = "INSERT INTO webhooks VALUES ($1, $2, $3, $4, $5)"
    await db.execute(query, webhook_id, url, key, wanted, now_ms)
    await add_leaf(db, OperatorLeaf(now_ms, "add_webhook", webhook_id))
    return WebhookCredentials(webhook_id, url, wanted, f"whsec_{base64.b64encode(key).decode()}")


async def read_webhooks(db: Database, after: str) -> list[Webhook]:
    rows = await db.fetch(
        """SELECT *, (SELECT count(*) FROM deliveries WHERE webhook_id = id) AS undelivered
           FROM webhooks WHERE url IS NOT NULL AND id > $1 ORDER BY id""",
        after,
    )
    return [msgspec.convert(dict(row), Webhook) for row in rows]


async def delete_webhook(db: Connection, webhook_id: str, now_ms: int) -> None:
    if not await db.fetchval(
        """UPDATE webhooks SET url = NULL, secret = '', types = '{}', due_ms = 0, failures = 0
           WHERE id = $1 AND url IS NOT NULL RETURNING true""",
        webhook_id,
    ):
        raise not_found("webhook", webhook_id)
    await add_leaf(db, OperatorLeaf(now_ms, "remove_webhook", webhook_id))


def _check_address(text: str) -> None:
    try:
        url = URL(text)
        is_usable = url.scheme in ("http", "https") and url.host and url.port
    except ValueError:
        is_usable = False
    if not is_usable or not text.isprintable() or " " in text:
        raise Rejected("invalid_body", "body.url: an http:// or https:// address, with no spaces")
