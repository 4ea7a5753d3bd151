"""Events: what the engine made of an input, and the one filter on who may read them."""

from typing import Any

import msgspec

from flipledger.engine.outcome import Transfer
from flipledger.engine.terms import Actor, Json, Seat


class Event(msgspec.Struct, tag_field="type", kw_only=True, omit_defaults=True):
    """A subclass's own fields are public. `secret` is for `seat` and the seats in `also_to`."""

    seat: Seat | None
    secret: Any = None
    also_to: tuple[Seat, ...] = ()
    # The runner fills this in: a game does not know who is acting for a seat.
    by: Actor | None = None

    def seen_by(self, viewer: Seat | None) -> Json:
        """The event as one seat may read it, or as a spectator (None) may."""
        fields: Json = msgspec.to_builtins(self, str_keys=True)
        secret = fields.pop("secret", None)
        fields.pop("also_to", None)
        if secret and viewer is not None and (viewer == self.seat or viewer in self.also_to):
            fields.update(secret)
        return fields


class Opened(Event, tag="opened"):
    """The seat's first sight of the deal, which starts its clock."""

    says = "{seat} sees the deal."


class TimedOut(Event, tag="timed_out"):
    """The seat let a clock run out."""

    says = "{seat} runs out of time."

    prompt: int


class Returned(Event, tag="returned"):
    """The seat is no longer away."""

    says = "{seat} is back."


class HandedOver(Event, tag="handed_over"):
    """The Keeper plays the seat from here."""

    says = "{seat} hands the seat to the Keeper."


class Extended(Event, tag="extended"):
    """Every running clock got back the time that an outage took."""

    says = "After an outage, every clock gets its time back."

    by_ms: int


class Ended(Event, tag="ended"):
    """Play is over. The transfers happen at settlement."""

    says = "Play is over."

    winners: tuple[Seat, ...]
    places: tuple[int, ...]
    reason: str
    transfers: tuple[Transfer, ...]


class Voided(Event, tag="voided"):
    """The match has no result, and nothing moves."""

    says = "An operator voids the match."


SHARED_EVENTS = (Opened, TimedOut, Returned, HandedOver, Extended, Ended, Voided)
