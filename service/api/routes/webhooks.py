"""An operator's webhooks."""

from typing import Annotated, get_args

import msgspec

from flipledger.events.database import Pool
from flipledger.service.api.access import Access
from flipledger.service.api.requests import RequestContext
from flipledger.service.api.routing import Routes
from flipledger.service.runtime import Clock, Id, Page, id_pattern, matching
from flipledger.service.trail import Explained
from flipledger.service.webhooks import (
    MessageType,
    Webhook,
    WebhookCredentials,
    create_webhook,
    delete_webhook,
    read_webhooks,
)

routes = Routes("Operators")


class NewWebhook(Explained, frozen=True):
    url: Annotated[str, msgspec.Meta(max_length=2000)]
    types: Annotated[tuple[MessageType, ...], msgspec.Meta(min_length=1)] = get_args(MessageType)


class Webhooks(msgspec.Struct):
    webhooks: list[Webhook]
    next_cursor: str | None


WebhooksPage = Page[Annotated[str, matching(id_pattern("w"))]]


@routes.post("/v1/operator/webhooks", Access.OPERATOR, 201, idempotent=True)
async def add_webhook(
    request: RequestContext, clock: Clock, body: NewWebhook
) -> WebhookCredentials:
    """Add a webhook for what happens from now on. By default it gets every type of message."""
    made = await create_webhook(request.db, body.url, body.types, clock())
    request.note(webhook_id=made.id)
    return made


@routes.get("/v1/operator/webhooks", Access.OPERATOR)
async def list_webhooks(pool: Pool, query: WebhooksPage) -> Webhooks:
    """List the webhooks, with the state of their deliveries."""
    found = await read_webhooks(pool, query.cursor or "")
    return Webhooks(*query.cut(found, lambda webhook: webhook.id))


@routes.delete("/v1/operator/webhooks/{webhook_id}", Access.OPERATOR, 204)
async def remove_webhook(pool: Pool, clock: Clock, webhook_id: Id) -> None:
    """Remove a webhook, and drop its undelivered messages."""
    async with pool.transaction() as db:
        await delete_webhook(db, webhook_id, clock())
