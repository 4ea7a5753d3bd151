"""A node's settings. Each is a flag, a FLIPLEDGER_* variable and a key of a TOML file."""

import ipaddress
import os
import re
import unicodedata
from contextlib import suppress
from dataclasses import dataclass, field, fields
from functools import cache
from pathlib import Path
from typing import Literal

import platformdirs

from flipledger.audit.tlog.cosignatures import WitnessKey
from flipledger.audit.tlog.notes import BadNote
from flipledger.engine.games import installed_games

Switch = Literal["on", "off"]

MAX_SECONDS = 366 * 86_400
MIN_TOKEN_CHARACTERS = 16
MAX_SITE_NAME_CHARACTERS = 60
MAX_WITNESSES = 16
# Besides its pool, a node has one connection for LISTEN and one for its heartbeat.
OTHER_CONNECTIONS = 2


class CannotStart(Exception):
    """A setting or the surroundings keep a node from starting. The message says what to do."""


@dataclass(frozen=True, kw_only=True)
class Settings:
    host: str = "127.0.0.1"
    """The address to listen on."""
    port: int = 8080
    """The port to listen on; 0 picks a free one."""
    workers: int = 1
    """Processes that share the port. Each is a node, with a pool and limits of its own."""
    data_dir: Path | None = None
    """Holds the embedded database and the signing key. By default the user's data folder, or
    /var/lib/flipledger for root."""
    state_dir: Path | None = None
    """Holds the marker by which a node notices a restore. By default the user's state folder.
    Keep it out of the backups of the data folder."""
    database_url: str | None = field(default=None, repr=False)
    """A PostgreSQL to use instead of the embedded one. Nodes that share it are one service."""
    listen_url: str | None = field(default=None, repr=False)
    """A direct connection for LISTEN, when the database URL leads through a pooler."""
    pool_size: int = 16
    """The size of a node's connection pool. It opens two more, for LISTEN and its heartbeat."""
    prepared_statements: Switch = "on"
    """Whether connections keep prepared statements. Behind a pooler they never do."""
    postgres_bin: Path | None = None
    """Another PostgreSQL's bin folder, for the embedded database."""
    analyst_port: int | None = None
    """Let a read-only role reach the embedded database's analytics views, on this port of
    127.0.0.1. Its URL is written to analyst.url in the data folder."""
    signing_key_file: Path | None = None
    """The key that signs receipts, made if missing. Nodes of one service share it."""
    log_origin: str | None = None
    """The name of a new log and of its key: its URL with no scheme, as in cards.example.com/v1/log.
    By default a random one. An existing log keeps its own."""
    witnesses: str = ""
    """The C2SP witnesses that are asked to cosign the log: KEY=URL, separated by commas."""
    witness_every_s: float = 10
    """Time between requests to a witness."""
    operator_token: str | None = field(default=None, repr=False)
    """The bearer token of operators, of at least 16 characters."""
    auditor_token: str | None = field(default=None, repr=False)
    """The bearer token of auditors, of at least 16 characters."""

    games: str | None = None
    """The games on offer, separated by commas, in the order of the web app's menus. By default all
    that are installed. Matches of the others still finish, replay and audit."""
    first_game: str | None = None
    """The game on the web app's home page. By default the first of `games`, or else battler."""
    site_name: str = "flipledger"
    """What the web app calls itself: in its header, in the browser's tab and in saved files."""

    clocks_s: str = ""
    """Other lengths for games' clocks, as in conquer.turn=30,battler.call=15. These override the
    next three, which override the rules."""
    arrange_clock_s: float | None = None
    """Time to switch and arrange, in every game with an `arrange` clock."""
    call_clock_s: float | None = None
    """Time to call a flip, in every game with a `call` clock."""
    turn_clock_s: float | None = None
    """Time for a turn, in every game with a `turn` clock."""
    unopened_cap_s: float = 600
    """Time that a player has to look at a deal for the first time."""
    keeper_offer_s: float = 90
    """Time in the queue before the Keeper is offered."""
    challenge_ttl_s: float = 3600
    """Time until a challenge expires."""
    house_keeps_per_day: int = 5
    """Keeps matches that a player may have against the house in a UTC day."""
    gained_copies_per_day: int = 12
    """Copies of a game's cards that a player may gain in a UTC day from rivals that they chose and
    from others' drops. The last match may take them past it."""
    rated_challenges: Switch = "on"
    """Whether challenges may be rated."""
    accuracy_min_calls: int = 50
    """Calls that a player must have made to be on the accuracy board."""

    guest_signup: Switch = "on"
    """Whether anybody may create a player."""
    public_urls: str = ""
    """The service's public addresses, separated by commas. A recovery code then signs in only at
    these. By default it signs in at whichever host the request names."""
    login_url: str | None = None
    """Your own login page, to which the web app sends players for a JWT."""
    name_filter: Switch = "on"
    """Whether players' names are checked against the built-in list of offensive words."""
    blocked_words_file: Path | None = None
    """More words that names may not hold, one word or phrase a line. A line such as !word lets a
    word of the built-in list through. It is read at start, and applies with the filter off too."""
    jwt_secret: str | None = field(default=None, repr=False)
    """The HS256 secret of your backend's login tokens."""
    jwt_jwks_url: str | None = None
    """Where your backend publishes the public keys of its login tokens, as a JWKS."""
    jwt_issuer: str | None = None
    """The `iss` that login tokens must have."""
    jwt_former_issuer: str | None = None
    """After a change of `jwt_issuer`: the one that players first logged in under, if the new one
    gives the same users the same `sub`, or else the word none."""
    jwt_audience: str | None = None
    """The `aud` that login tokens must have, or several separated by commas: any one will do."""

    cors_origins: str = ""
    """Web origins that may call the API, separated by commas, or *."""
    trusted_proxies: str = ""
    """Addresses or networks whose X-Forwarded-For is believed, separated by commas."""
    rate_limits: Switch = "on"
    """Whether the three limits below apply."""
    player_requests_per_s: float = 30
    """Requests that a node takes from one player, in bursts of up to ten seconds' worth."""
    address_requests_per_s: float = 300
    """Requests that a node takes from one network address, with the same bursts."""
    signups_per_hour: float = 120
    """New guests that a node takes from one network address."""

    max_requests: int = 1000
    """Requests that a node works on at once. Half are kept for matches in play."""
    max_held: int = 25_000
    """Sockets and long polls that a node holds at once."""

    metrics_port: int | None = None
    """Serve /metrics on this port, and not on the public one."""
    metrics_host: str | None = None
    """The address on which `metrics_port` listens, if not `host`."""
    log_level: Literal["debug", "info", "warning", "error"] = "info"
    """The lowest level that is logged. At debug, every request is logged."""
    log_format: Literal["auto", "json", "text"] = "auto"
    """By default, text on a terminal and JSON anywhere else."""

    maintenance: Switch = "off"
    """Serve only operators and auditors, run no clocks and sign no checkpoints. A node that notices
    a restore does this by itself."""
    cached_matches: int = 10_000
    """Matches that a node keeps in memory; each 16 KiB of a long one's log counts as another."""
    archive_after_s: float = 5
    """Time from a match's settlement until its records are compacted into the archive."""
    drain_s: float = 0
    """How long a stopping node keeps serving while /readyz tells its proxy to look elsewhere."""

    def __post_init__(self) -> None:
        for setting in fields(self):
            value = getattr(self, setting.name)
            if isinstance(value, int | float):
                _require_in_range(setting.name, value)
        if self.jwt_secret and self.jwt_jwks_url:
            raise CannotStart("set jwt_secret or jwt_jwks_url, not both")
        if (self.jwt_secret or self.jwt_jwks_url) and not (self.jwt_issuer and self.jwt_audience):
            raise CannotStart("logins by JWT also need jwt_issuer and jwt_audience")
        if self.login_url and not (self.jwt_secret or self.jwt_jwks_url):
            raise CannotStart("login_url needs jwt_secret or jwt_jwks_url, to check its logins")
        for name in ("jwt_jwks_url", "login_url", "public_urls"):
            given = getattr(self, name) or ""
            for url in split_list(given) if name == "public_urls" else given.split():
                if not re.match(r"https?://[^/]", url, re.IGNORECASE):
                    raise CannotStart(f"{name} must begin with https:// or http://")
        if self.jwt_secret and len(self.jwt_secret.encode()) < 32:
            raise CannotStart("jwt_secret must be at least 32 bytes, as RFC 7518 asks of HS256")
        if self.metrics_host and self.metrics_port is None:
            raise CannotStart("metrics_host needs metrics_port, or /metrics stays public")
        if self.database_url is not None and not self.database_url.strip():
            raise CannotStart("database_url is empty; for the embedded database, leave it unset")
        if self.database_url and self.analyst_port:
            raise CannotStart(
                "analyst_port is for the embedded database; see docs/operators/analytics.md"
            )
        self._check_site_name()
        self._check_tokens()
        self.offered_games()
        self.proxy_networks()
        self.witness_urls()
        if self.log_origin is not None:
            check_origin("log_origin", self.log_origin)
        _read_clocks(self.clocks_s)

    def data_folder(self) -> Path:
        if self.data_dir:
            return self.data_dir.expanduser().absolute()
        # Root's home is closed to the user that PostgreSQL must run as.
        root = os.geteuid() == 0
        return Path("/var/lib/flipledger") if root else platformdirs.user_data_path("flipledger")

    def state_folder(self) -> Path | None:
        if self.state_dir:
            return self.state_dir.expanduser().absolute()
        with suppress(RuntimeError):  # The user may have no home folder.
            return platformdirs.user_state_path("flipledger")
        return None

    def offered_games(self) -> tuple[str, ...]:
        """The ids of the games on offer, beginning with the home page's."""
        return _read_games(self.games, self.first_game)

    def clock_ms(self, game: str, clock: str, by_the_rules_ms: int) -> int:
        in_every_game: float | None = getattr(self, f"{clock}_clock_s", None)
        seconds = _read_clocks(self.clocks_s).get(f"{game}.{clock}", in_every_game)
        return by_the_rules_ms if seconds is None else to_ms(seconds)

    def proxy_networks(self) -> list[ipaddress.IPv4Network | ipaddress.IPv6Network]:
        try:
            return [ipaddress.ip_network(item) for item in split_list(self.trusted_proxies)]
        except ValueError as error:
            raise CannotStart(f"trusted_proxies: {error}") from None

    def witness_urls(self) -> dict[str, str]:
        """Each witness's submission prefix, by its key."""
        items = split_list(self.witnesses)
        if len(items) > MAX_WITNESSES:
            raise CannotStart(f"witnesses: at most {MAX_WITNESSES} can be named, not {len(items)}")
        urls, names = {}, set()
        for item in items:
            if not (parts := re.fullmatch(r"(.+?)=(https?://[^/?#][^?#]*)", item)):
                raise CannotStart("witnesses: write each as KEY=URL, with https:// or http://")
            try:
                name = WitnessKey.parse(parts[1]).name
            except BadNote as error:
                raise CannotStart(f"witnesses: {parts[1]}: {error}") from None
            if name in names:
                raise CannotStart(f"witnesses: {name} is given twice")
            names.add(name)
            urls[parts[1]] = parts[2].rstrip("/")
        return urls

    def _check_site_name(self) -> None:
        name, most = self.site_name, MAX_SITE_NAME_CHARACTERS
        has_controls = any(unicodedata.category(letter) in ("Cc", "Cs") for letter in name)
        if has_controls or not name.strip() or len(name) > most:
            raise CannotStart(f"site_name must be one line of 1 to {most} characters, not {name!r}")

    def _check_tokens(self) -> None:
        named: dict[str, str] = {}
        for name in ("jwt_secret", "operator_token", "auditor_token"):
            if not (given := getattr(self, name)):
                continue
            if len(token := given.strip()) < MIN_TOKEN_CHARACTERS:
                raise CannotStart(
                    f"{name} is too short to be safe: it needs {MIN_TOKEN_CHARACTERS} characters "
                    "or more, and `openssl rand -hex 24` makes one"
                )
            if named.setdefault(token, name) != name:
                raise CannotStart(f"{name} is the same as {named[token]}; give each its own")


_RANGES: dict[str, tuple[float, float]] = {
    "port": (0, 65_535),
    "metrics_port": (0, 65_535),
    "analyst_port": (1, 65_535),
    "workers": (1, 256),
    "max_requests": (2, 1_000_000),
    "max_held": (1, 10_000_000),
    "pool_size": (2, 1000),
    "keeper_offer_s": (0, MAX_SECONDS),
    "house_keeps_per_day": (0, 1_000_000_000),
    "gained_copies_per_day": (1, 1_000_000_000),
    "accuracy_min_calls": (1, 1_000_000_000),
    "cached_matches": (0, 1_000_000_000),
    "witness_every_s": (1, 300),
    "archive_after_s": (0, MAX_SECONDS),
    "drain_s": (0, 3600),
}


def check_origin(what: str, origin: str) -> None:
    # The length is limited because the origin, once escaped, is also the name of the marker's file.
    if not re.fullmatch(r"[\w.:~-]+(/[\w.~-]+)*", origin, re.ASCII) or len(origin) > 80:
        raise CannotStart(
            f"{what} must be a URL of up to 80 characters with no scheme and no slash at its end, "
            f"such as cards.example.com/v1/log, not {origin!r}"
        )


def _require_in_range(name: str, value: float) -> None:
    low, high = _RANGES.get(name, (0.001, MAX_SECONDS))
    if not low <= value <= high:
        raise CannotStart(f"{name} must be from {low} to {high}, not {value}")


@cache
def _read_games(text: str | None, first: str | None) -> tuple[str, ...]:
    installed = installed_games()
    # The shipped games come first, so that installing another does not change the home page.
    known = sorted(installed, key=lambda it: not installed[it].package.startswith("flipledger."))
    offered = known if text is None else split_list(text)
    if not offered:
        raise CannotStart(f"games is empty; leave it unset, or choose from {', '.join(known)}")
    for name in offered:
        if name not in known:
            raise CannotStart(f"games: no game is called {name!r}; try {', '.join(known)}")
    if first is not None and first not in offered:
        raise CannotStart(f"first_game: {first!r} is not on offer; try {', '.join(offered)}")
    return tuple(dict.fromkeys([first or offered[0], *offered]))


@cache
def _read_clocks(text: str) -> dict[str, float]:
    games, lengths = installed_games().values(), {}
    known = [f"{game.id}.{clock}" for game in games for clock in game.current.clocks_ms]
    for item in split_list(re.sub(r"\s*=\s*", "=", text)):
        name, _, seconds = item.partition("=")
        if name not in known:
            raise CannotStart(f"clocks_s: no clock is called {name!r}; try {', '.join(known)}")
        if name in lengths:
            raise CannotStart(f"clocks_s: {name} is given twice")
        try:
            lengths[name] = float(seconds)
        except ValueError:
            raise CannotStart(f"clocks_s: give seconds, as in {name}=30, not {item!r}") from None
        _require_in_range(f"clocks_s: {name}", lengths[name])
    return lengths


def to_ms(seconds: float) -> int:
    return round(seconds * 1000)


def split_list(text: str) -> list[str]:
    return text.replace(",", " ").split()
