"""Rate limits, kept by each node for itself."""

import ipaddress
from collections import Counter, OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from time import monotonic

from flipledger.service.runtime import Problem
from flipledger.service.settings import Settings

BURST_S = 10
MAX_TRACKED = 100_000
SOCKETS_A_PLAYER = 8
WAITS_A_CALLER = 256
# Longer than any address with its zone and port.
MAX_HOP_LENGTH = 80

Address = ipaddress.IPv4Address | ipaddress.IPv6Address


class RateLimit:
    """A token bucket for each key. The keys idle longest are forgotten first."""

    def __init__(self, what: str, per_s: float, burst: float, *, enforced: bool) -> None:
        self._what = what
        self._per_s = per_s
        self._burst = max(burst, 1)
        self._enforced = enforced
        self._buckets: OrderedDict[str, tuple[float, float]] = OrderedDict()

    def spend(self, key: str) -> None:
        if not self._enforced:
            return
        now = monotonic()
        left, then = self._buckets.pop(key, (self._burst, now))
        left = min(self._burst, left + (now - then) * self._per_s)
        self._buckets[key] = left - 1 if left >= 1 else left, now
        if len(self._buckets) > MAX_TRACKED:
            self._buckets.popitem(last=False)
        if left < 1:
            wait_s = (1 - left) / self._per_s
            raise Problem(429, "rate_limited", f"too many {self._what}", retry_after_s=wait_s)


class Quota:
    """How many of something one key may hold at once."""

    def __init__(self, code: str, detail: str, most: int, *, enforced: bool = True) -> None:
        self._refusal = code, f"at most {most} {detail}"
        self._most = most
        self._enforced = enforced
        self._held: Counter[str] = Counter()

    @contextmanager
    def holding(self, key: str) -> Iterator[None]:
        if self._enforced and self._held[key] >= self._most:
            raise Problem(429, *self._refusal, retry_after_s=BURST_S)
        self._held[key] += 1
        try:
            yield
        finally:
            self._held[key] -= 1
            if not self._held[key]:
                del self._held[key]


class Limits:
    def __init__(self, settings: Settings) -> None:
        on = settings.rate_limits == "on"
        player, address = settings.player_requests_per_s, settings.address_requests_per_s
        signups = settings.signups_per_hour
        self.player = RateLimit("requests from you", player, player * BURST_S, enforced=on)
        self.address = RateLimit("requests from here", address, address * BURST_S, enforced=on)
        self.signups = RateLimit("new players from here", signups / 3600, signups, enforced=on)
        self.sockets = Quota("too_many_sockets", "sockets a player on a node", SOCKETS_A_PLAYER)
        self.waits = Quota(
            "too_many_waits", "long polls and guest sockets at once", WAITS_A_CALLER, enforced=on
        )
        self._proxies = settings.proxy_networks()

    def client_address(self, peer: str | None, forwarded_for: list[str]) -> str:
        """The nearest hop that is not our own proxy. Hops before it could be made up."""
        client = "unknown"
        for hop in [peer or "", *reversed(",".join(forwarded_for).split(","))]:
            if len(hop := hop.strip()) > MAX_HOP_LENGTH or not (found := _client_at(hop)):
                break
            address, client = found
            if not any(address in network for network in self._proxies):
                break
        return client


@lru_cache(4096)
def _client_at(hop: str) -> tuple[Address, str] | None:
    if (address := _parse(hop)) is None:
        return None
    # One household usually has a whole IPv6 /64.
    return address, str(address) if address.version == 4 else address.packed[:8].hex()


def _parse(hop: str) -> Address | None:
    # Some proxies add the port: 192.0.2.1:443 or [2001:db8::1]:443.
    if hop.startswith("["):
        hop = hop[1:].partition("]")[0]
    elif hop.count(":") == 1:
        hop = hop.partition(":")[0]
    try:
        address = ipaddress.ip_address(hop)
    except ValueError:
        return None
    return address.ipv4_mapped or address if address.version == 6 else address
