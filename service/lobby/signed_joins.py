"""A join's signature: it is checked on arrival, and again against the terms that are dealt."""

from collections.abc import Sequence

import msgspec

from flipledger.audit.signed_play import differing_term, join_message
from flipledger.engine.contract import AnyRuleset
from flipledger.engine.inputs import Against, SignedJoin
from flipledger.engine.terms import Json, Options, Rejected
from flipledger.events.canonical import NotCanonical
from flipledger.service.accounts import signer_of
from flipledger.service.careers import Career
from flipledger.service.runtime import Problem


def verified(join: SignedJoin, career: Career, entropy: str, keys: Sequence[str]) -> SignedJoin:
    """The join with the key that signed it, which a request does not name."""
    try:
        message = join_message(career.game, career.player_id, career.ticket, entropy, join)
    except NotCanonical as error:
        raise Rejected("invalid_body", f"this cannot be signed: {error}") from None
    return msgspec.structs.replace(join, key=signer_of(keys, join.signature, message))


def require_covers(against: Against, rivals: Against) -> None:
    """Refuse a join that was not signed against everybody whom it may meet."""
    if isinstance(against, tuple) and isinstance(rivals, tuple):
        covers = set(against) >= set(rivals)
    else:
        covers = against == rivals or (against == "anyone" and isinstance(rivals, tuple))
    if not covers:
        raise not_signed("against", rivals)


def require_terms(
    rules: AnyRuleset, join: SignedJoin, options: Options, entry: Json, now_ms: int
) -> None:
    if join.expires_ms <= now_ms:
        detail = f"the signature expired at {join.expires_ms}, and it is {now_ms}"
        raise Problem(409, "signature_expired", detail)
    if term := differing_term(rules, join, options, entry):
        raise not_signed(term, options if term == "options" else entry)


def not_signed(term: str, due: object) -> Rejected:
    detail = f"sign and send these as `{term}`: {msgspec.json.encode(due).decode()}"
    return Rejected("terms_not_signed", detail)
