"""A player's progress in a campaign, derived from their receipts."""

from typing import Any

import msgspec

from flipledger.audit.installed import installed_rules
from flipledger.audit.receipts import Receipt
from flipledger.engine.campaign import AnyCampaign, Played
from flipledger.engine.terms import Json, Rejected, Seat, read_as


def read_progress(campaign: AnyCampaign, stored: Json | None, player: str) -> Any:
    if stored is None:
        return campaign.begin(player)
    return msgspec.convert(stored, campaign.progress_type)


def campaign_match(receipt: Receipt, seat: Seat) -> tuple[AnyCampaign, Played[Any]] | None:
    """The campaign that a match belongs to under its own rules version, and the match in it."""
    if receipt.result.epilogue is None or receipt.kinds.count("human") != 1:
        return None
    rules = installed_rules(receipt.game, receipt.rules_version)
    options = read_as(rules.options_type, receipt.options, "options")
    if rules.campaign is None or not rules.campaign.includes(options):
        return None
    player = receipt.players[seat] or ""
    played = Played(receipt.match, receipt.settled_ms, player, seat, options, receipt.result)
    return rules.campaign, played


def progress_after(stored: Json | None, receipt: Receipt, seat: Seat) -> Json | None:
    """The progress after a match, unchanged unless the match has the options that are now due.

    An honest service settles other options only for a match that left quarantine late.
    """
    if not (found := campaign_match(receipt, seat)):
        return stored
    campaign, played = found
    progress = read_progress(campaign, stored, played.player)
    try:
        is_due = campaign.terms(progress, played.options) == played.options
    except Rejected:
        is_due = False
    if not is_due:
        return stored
    # Round-trip through JSON, so that the value compares equal to one read from the database.
    return msgspec.json.decode(msgspec.json.encode(campaign.after(progress, played)), type=Json)
