"""Signed play: which joins are signed, with which key, and against whom.

An operator could deal a signed join that was withdrawn, so each names as few rivals and as short a
life as will do.
"""

import time

from flipledger.audit.player_keys import Purpose
from flipledger.audit.signed_play import must_sign
from flipledger.client.documents import ORGANISER, Challenge, Me
from flipledger.client.errors import ClientError, Refused
from flipledger.client.profile import Join
from flipledger.client.recovery_code import RecoveryCode
from flipledger.client.session import Session
from flipledger.engine.inputs import Against
from flipledger.engine.terms import Json
from flipledger.events.canonical import NotCanonical

HOUSE_MS = 2 * 60_000
QUEUE_MS = 10 * 60_000
LONGEST_CHALLENGE_MS = 24 * 60 * 60_000
# An outage can extend a challenge.
PAST_CHALLENGE_MS = 10 * 60_000
# How far the service's clock may be ahead of this device's, which may itself be hours out.
MAX_SKEW_MS = 24 * 60 * 60_000


def needs_signature(me: Me, options: Json) -> bool:
    return bool(me.keys) and must_sign(options)


def require_key(session: Session, me: Me) -> RecoveryCode:
    """One of the player's keys that this client holds. Otherwise, say how to get one."""
    if key := session.code_among(me.keys):
        return key
    if me.linked:
        advice = "call add_key(jwt) with a fresh JWT of their login"
    elif me.keys:
        advice = "call sign_in(code) with their recovery code"
    else:
        advice = "call recovery_code() to make one"
    detail = f"this must be signed, and this client holds no key of the player's; {advice}"
    raise Refused(403, "signature_required", detail)


def expiry(me: Me, lifetime_ms: int) -> int:
    """Count from the service's time, unless that is so far ahead that it may be a lie."""
    if me.now_ms > time.time() * 1000 + MAX_SKEW_MS:
        raise ClientError(
            "the service's clock is over a day ahead of this device's, so no join is signed; "
            "check this device's date"
        )
    return me.now_ms + lifetime_ms


def lifetime_of_offer(me: Me) -> int:
    return min(me.challenge_ttl_ms, LONGEST_CHALLENGE_MS)


def rivals_at(challenge: Challenge, player: str) -> Against:
    """Those who may sit opposite a player who accepts."""
    if challenge.seats == 2 and challenge.from_ not in (player, ORGANISER):
        return (challenge.from_,)
    if not challenge.invited:
        return "anyone"
    return tuple(
        it for it in (challenge.from_, *challenge.invited) if it not in (player, ORGANISER)
    )


def sign_join(key: RecoveryCode, game: str, join: Join) -> str:
    return sign(
        key,
        "join",
        against=join.against,
        commitment=join.ticket.commitment,
        entropy=join.entropy,
        entry=join.entry,
        expires_ms=join.expires_ms,
        game=game,
        options=join.options,
        player=join.player,
        ticket=join.ticket.counter,
    )


def sign(key: RecoveryCode, purpose: Purpose, **fields: object) -> str:
    try:
        return key.sign(purpose, **fields)
    except NotCanonical as error:
        raise ClientError(f"this {purpose} cannot be signed: {error}") from None
