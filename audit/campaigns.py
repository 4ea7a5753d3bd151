"""A player's progress in a campaign, as their receipts add up."""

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
    """The match as the campaign of its own rules version sees it, if it belongs to one."""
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
    """A match on other terms than the campaign's changes nothing.

    An honest service has one only if it leaves quarantine after the player has played on.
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
    # As the database will give it back, with no tuple left in it, so that the two compare equal.
    return msgspec.json.decode(msgspec.json.encode(campaign.after(progress, played)), type=Json)
