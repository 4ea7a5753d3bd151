"""Telling a backend what has happened, in the Standard Webhooks format."""

from flipledger.service.webhooks.delivery import WebhookSender
from flipledger.service.webhooks.outbox import enqueue_webhook, enqueuing_webhooks
from flipledger.service.webhooks.payloads import (
    PAYLOADS,
    BalanceChanged,
    CardsGranted,
    CardsRevoked,
    ChallengeDeclined,
    ChallengeExpired,
    DrawMade,
    FairnessAlarm,
    MatchQuarantined,
    MatchSettled,
    MatchVoided,
    MessageType,
    Payload,
    PlayerErased,
    PlayerReported,
    PrizePaid,
    RoundPaired,
    SeasonEnded,
    TournamentEnded,
)
from flipledger.service.webhooks.registry import (
    Webhook,
    WebhookCredentials,
    create_webhook,
    delete_webhook,
    read_webhooks,
)

__all__ = [
    "PAYLOADS", "BalanceChanged", "CardsGranted", "CardsRevoked", "ChallengeDeclined",
    "ChallengeExpired", "DrawMade", "FairnessAlarm", "MatchQuarantined", "MatchSettled",
    "MatchVoided", "MessageType", "Payload", "PlayerErased", "PlayerReported", "PrizePaid",
    "RoundPaired", "SeasonEnded", "TournamentEnded", "Webhook", "WebhookCredentials",
    "WebhookSender", "create_webhook", "delete_webhook", "enqueue_webhook", "enqueuing_webhooks",
    "read_webhooks",
]  # fmt: skip
