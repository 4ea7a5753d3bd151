"""The one file in which features meet: each is built here from those that it needs.

A new feature goes into `wire`, and into `features` if a route asks for it. A new job goes into
`jobs`, which runs outside maintenance, or into `always`.
"""

from collections.abc import Callable, Coroutine
from contextlib import AsyncExitStack
from functools import partial
from typing import Any, NamedTuple

from aiohttp import web

from flipledger.events.appender import Appender
from flipledger.events.archive import archive_due
from flipledger.service import accounts, careers, competitions, lobby, monitoring
from flipledger.service.api.admission import Admission
from flipledger.service.api.application import build_app
from flipledger.service.api.capacity import Capacity
from flipledger.service.api.dispatch import Dispatcher
from flipledger.service.api.downloads import Downloads
from flipledger.service.api.limits import Limits
from flipledger.service.api.reference.document import Reference
from flipledger.service.api.requests import LongPolls
from flipledger.service.api.routes import ROUTES
from flipledger.service.api.routing import Features, operations_of
from flipledger.service.api.sockets.endpoint import Sockets
from flipledger.service.api.sockets.session import Session
from flipledger.service.app.database import OpenDatabase
from flipledger.service.catalog import CardSets, ChangedRules
from flipledger.service.collection import Collections, Orders
from flipledger.service.continuity import BEAT_EVERY_S, Heartbeat, Maintenance, MarkerFolder
from flipledger.service.key_file import key_names
from flipledger.service.log import Keyring, KeyRotation, Sequencer, Witnesses
from flipledger.service.matches import (
    Cache,
    Loader,
    Matches,
    Subscribers,
    Writer,
    check_rules,
    enforce_deadlines,
)
from flipledger.service.operations import Moderation, Publishing, Recovery, Signups, Voids
from flipledger.service.runtime import Clock, Hub, Metrics, every
from flipledger.service.settings import Settings, to_ms
from flipledger.service.settlement import Receipts, Settler
from flipledger.service.shop import Shops
from flipledger.service.trail import Trail
from flipledger.service.webhooks import WebhookSender

Job = Coroutine[Any, Any, None]


class Wired(NamedTuple):
    """What the server needs of a node."""

    app: web.Application
    features: Features
    always: Callable[[], list[Job]]
    jobs: Callable[[], list[Job]]


async def wire(
    stack: AsyncExitStack,
    settings: Settings,
    database: OpenDatabase,
    clock: Clock,
    workers: monitoring.WorkerMetrics | None,
) -> Wired:
    pool = database.pool
    metrics = Metrics(pool, clock)
    appender = Appender(pool, metrics.appended)
    hub = Hub(pool, database.listener)
    pool.on_news, pool.on_doubt = hub.announce, hub.announce_doubt

    # Nothing is written until the node knows the time, and whether commits have been lost.
    key_file = settings.signing_key_file or settings.data_folder() / "signing.key"
    markers = MarkerFolder(settings.state_folder())
    maintenance = Maintenance(markers, clock, by_setting=settings.maintenance == "on")
    heartbeat = Heartbeat(
        database.heartbeat_pool, pool, clock, maintenance, lobby.EXTENDING_CHALLENGES
    )
    await heartbeat.set_clock()
    await maintenance.start(pool, key_names(key_file) or filter(None, [settings.log_origin]))
    await maintenance.check(pool)
    pool.on_commit, pool.on_connect = maintenance.note, maintenance.check
    stack.push_async_callback(maintenance.save_marker)
    await stack.enter_async_context(hub.relay.running())
    stack.push_async_callback(appender.drain)

    keys = Keyring(key_file, settings.log_origin)
    await keys.adopt(pool, clock(), may_lack=settings.maintenance == "on")
    sequencer = Sequencer(pool, clock, keys, lambda: maintenance.is_on)
    presence = accounts.Presence(pool, clock, lobby.MARKING_PRESENT)
    names = accounts.Names(settings)
    player_keys = accounts.PlayerKeys(
        pool, clock, settings, lobby.leave_lobby, lobby.withdraw_unsigned
    )
    moderation = Moderation(pool, clock, names, settings)
    authenticator = accounts.Authenticator(pool, settings, presence)
    await authenticator.refresh()
    card_sets, changed_rules = CardSets(pool), ChangedRules(pool, clock, metrics.rules_changed)
    await card_sets.start(clock())
    collections = Collections(pool, clock, settings, card_sets)

    cache, subscribers = Cache(settings.cached_matches), Subscribers(hub)
    loader = Loader(pool, clock, card_sets, changed_rules, metrics)
    writer = Writer(loader, appender, cache, subscribers, heartbeat, maintenance, hub, metrics)
    matches = Matches(pool, clock, hub, writer, cache, subscribers)
    await changed_rules.refresh()
    await check_rules(pool, loader)
    settler = Settler(pool, clock, hub, loader, keys, metrics)

    joining = lobby.JoinTransactions(pool, clock, settings, changed_rules, collections, matches)
    joins = lobby.Joins(pool, clock, settings, card_sets, collections)
    dealer = lobby.Dealer(clock, settings, matches)
    entries = lobby.Entries(pool, clock, joining, joins)
    lobby_reader = lobby.LobbyReader(pool, clock)
    seating = lobby.ChallengeSeating(clock, settings, card_sets, joins, dealer)
    challenges = lobby.Challenges(pool, clock, joining, seating, lobby_reader)
    matchmaker = lobby.Matchmaker(
        pool, clock, settings, card_sets, changed_rules, joins, dealer, metrics
    )
    queue = lobby.Queue(pool, clock, settings, joining, joins, dealer, matchmaker, metrics)

    organiser = lobby.Organiser(clock, settings, card_sets)
    seasons = competitions.Seasons(pool, clock, settings, card_sets)
    director = competitions.Director(pool, clock, organiser)

    await monitoring.declare_monitors(pool)
    alarms, voids = monitoring.Alarms(pool, clock, loader), Voids(pool, clock, card_sets, keys)
    metrics.signing_key_missing.set_function(keys.is_missing)
    metrics.recovery_needed.set_function(lambda: maintenance.needs_recovery)

    limits, capacity = Limits(settings), Capacity(settings)
    admission = Admission(limits, capacity, maintenance)
    features = {
        type(feature): feature
        for feature in (
            *(settings, pool, clock, hub, metrics, maintenance, heartbeat, keys, sequencer),
            *(presence, card_sets, collections, matches, cache, loader, settler, appender),
            *(entries, challenges, matchmaker, queue, alarms, voids, limits, capacity, admission),
            *(joining, changed_rules, joins, names, player_keys, moderation),
            *(organiser, seasons, director),
            accounts.JwtVerifier(settings, await accounts.issuer_of_logins(pool, settings)),
            KeyRotation(pool, clock, keys, sequencer),
            Receipts(pool, matches, loader, sequencer),
            Shops(pool, clock, settings, card_sets, collections, keys),
            Orders(clock, card_sets, collections),
            Trail(pool, clock),
            competitions.Tournaments(pool, clock, settings, card_sets, joining, joins, organiser),
            lobby.HouseMatches(joining, joins, dealer),
            lobby.Campaigns(pool, matches),
            lobby.Resuming(pool, clock, settings, collections, matches, challenges, queue),
            monitoring.Scrapes(pool, clock, card_sets, metrics, workers),
            Signups(clock, settings, names, collections),
            Publishing(clock, card_sets, entries),
            Recovery(pool, clock, keys, maintenance, heartbeat, matches, voids),
            LongPolls(hub, capacity, limits, presence),
            Downloads(),
            Reference(ROUTES),
        )
    }
    missing = {kind for route in ROUTES for kind in route.needs.values()} - features.keys()
    assert not missing, f"routes ask for {missing}, which are not among the features"
    dispatcher = Dispatcher(pool, clock, admission, authenticator, limits, capacity, features)
    new_session = partial(Session, features, admission, authenticator, presence, limits, matches)
    new_session = partial(new_session, lobby_reader, hub, metrics, clock, operations_of(ROUTES))
    sockets = Sockets(new_session, admission, capacity, limits, metrics)

    def forget_lost_commits() -> None:
        """Drop the work, cached matches and sockets that may depend on commits that are lost."""
        # A node that began in maintenance has no play under way, and may be running `recover`.
        if maintenance.needs_recovery and settings.maintenance != "on":
            pool.suspend()
        cache.clear()
        sockets.restart_all()

    maintenance.on_change.append(forget_lost_commits)

    def always() -> list[Job]:
        return [
            every(BEAT_EVERY_S, "heartbeat", heartbeat.beat),
            maintenance.keep_marker(),
            every(5, "staff_keys", authenticator.refresh),
        ]

    def jobs() -> list[Job]:
        archive_after_ms = to_ms(settings.archive_after_s)
        return [
            card_sets.follow(hub),
            enforce_deadlines(pool, clock, matches),
            settler.run(),
            WebhookSender(pool, clock).run(),
            Witnesses(pool, clock, settings, keys, sequencer).run(),
            alarms.watch_for_hidden_bias(),
            every(0.25, "sequence", sequencer.catch_up),
            every(1, "skip_sequenced", sequencer.skip_sequenced),
            every(0.5, "archive", lambda: archive_due(pool, clock() - archive_after_ms)),
            every(0.5, "pair_queue", matchmaker.pair_queue),
            every(0.5, "tournaments", director.advance_all),
            every(1, "end_seasons", seasons.end_those_over),
            every(1, "pay_prizes", partial(competitions.pay_prizes, pool, clock)),
            every(1, "fold_board_counts", partial(careers.fold_board_counts, pool)),
            every(1, "census", partial(monitoring.count_observations, pool)),
            every(1, "alarms", alarms.look_into_suspicions),
            every(1, "stocktake", partial(monitoring.check_a_slice, pool, clock)),
            every(2, "presence", presence.refresh),
            every(5, "accepted_rules", changed_rules.refresh),
            every(5, "check_key_file", partial(keys.refresh, pool)),
            every(1, "expire_challenges", partial(lobby.expire_challenges, pool, heartbeat)),
            every(5, "drop_old_challenges", partial(lobby.drop_old_challenges, pool, clock)),
            every(5, "end_suspensions", moderation.end_suspensions),
            every(60, "fill_search_keys", partial(accounts.fill_search_keys, pool)),
            every(60, "expire_nonces", player_keys.expire_nonces),
            every(
                60,
                "expire_idempotency_keys",
                partial(accounts.expire_idempotency_keys, pool, heartbeat),
            ),
        ]

    return Wired(build_app(dispatcher, sockets, metrics, settings), features, always, jobs)
