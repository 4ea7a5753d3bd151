"""The aiohttp application: every route of the service, the WebSocket and the static files."""

from functools import partial

from aiohttp import web
from aiohttp.typedefs import Handler

from flipledger.service.api import cors, static_files
from flipledger.service.api.access import Access
from flipledger.service.api.bodies import MAX_BODY_BYTES
from flipledger.service.api.dispatch import Dispatcher
from flipledger.service.api.envelope import envelope
from flipledger.service.api.routes import ROUTES
from flipledger.service.api.sockets.endpoint import Sockets
from flipledger.service.runtime import Metrics
from flipledger.service.settings import Settings, split_list
from flipledger.service.webapp import Site


def build_app(
    dispatcher: Dispatcher, sockets: Sockets, metrics: Metrics, settings: Settings
) -> web.Application:
    origins = split_list(settings.cors_origins)
    middlewares = [*([cors.allowing(origins)] if origins else []), envelope(metrics)]
    app = web.Application(middlewares=middlewares, client_max_size=MAX_BODY_BYTES)
    site = Site(settings)
    for route in ROUTES:
        handler: Handler = partial(dispatcher.handle, route)
        if route.path == "/":
            handler = static_files.or_page(site, handler)
        app.router.add_route(route.method, route.pattern, handler)
        # For health checkers. Elsewhere a read can start a clock, which HEAD should not.
        if route.method == "GET" and route.access is Access.OPEN:
            app.router.add_route("HEAD", route.pattern, handler)
    app.router.add_get("/v1/ws", sockets.serve, allow_head=False)
    app.on_shutdown.append(sockets.close_all)
    app.add_routes(static_files.routes(site))
    return app
