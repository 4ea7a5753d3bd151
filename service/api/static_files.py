"""The files of the web app and its games, the verifier, the JavaScript client and `/docs`."""

import base64
import hashlib
import re
from functools import partial
from pathlib import Path

from aiohttp import hdrs, web
from aiohttp.typedefs import Handler

import flipledger
from flipledger.service.webapp import STATIC, Site

# The first part of each address in webapp/static/routes.js.
SECTIONS = (
    *("play", "queue", "challenge", "match", "replay", "verify", "tournaments"),
    *("boards", "players", "history", "copies", "rules", "operations", "sign-in"),
)


def _import_map_hash() -> str:
    """Browsers take an import map only inline, so the policy allows that one text by its hash."""
    page = (STATIC / "index.html").read_text(encoding="utf-8")
    text = page.partition('<script type="importmap">')[2].partition("</script>")[0]
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


# The page holds a player's token and shows strangers' names. With Trusted Types required and no
# policy allowed, the browser refuses to turn any string into markup.
_APP_POLICY = (
    f"default-src 'none'; script-src 'self' 'sha256-{_import_map_hash()}'; style-src 'self'; "
    "img-src 'self'; font-src 'self'; media-src 'self'; connect-src 'self'; base-uri 'none'; "
    "form-action 'none'; frame-ancestors 'none'; "
    "require-trusted-types-for 'script'; trusted-types 'none'"
)

# People paste tokens into `/docs`, so that page too may talk to nobody else.
_DOCS_POLICY = (
    "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' data:; "
    "connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"
)

_PACKAGE = Path(flipledger.__file__).parent
_DOCS = _PACKAGE / "service/api/reference/page"
_VENDORED = "favicon-32x32.png", "swagger-ui.css", "swagger-ui-bundle.js"
# Only these are served. The system's own table would take `.ts` for video.
_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".gif": "image/gif",
    ".html": "text/html; charset=utf-8",
    ".jpeg": "image/jpeg",
    ".jpg": "image/jpeg",
    ".js": "text/javascript; charset=utf-8",
    ".mp3": "audio/mpeg",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".ts": "text/plain; charset=utf-8",
    ".txt": "text/plain; charset=utf-8",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_QUALITY = re.compile(r";\s*q=([01](?:\.\d*)?)")


def routes(site: Site) -> list[web.RouteDef]:
    """A few patterns, since each is a label in the metrics."""
    pages = [f"/{section}{rest}" for section in SECTIONS for rest in ("", "/{rest:.*}")]
    assets = [_DOCS / "page.css", _DOCS / "page.js", *(_DOCS / "vendor" / it for it in _VENDORED)]
    docs = {f"/docs/{it.name}": it for it in assets}
    docs |= dict.fromkeys(("/docs", "/docs/"), _DOCS / "index.html")
    app = _files_in(STATIC)
    del app["index.html"]  # It is the template of `site.page`.
    for game_id, folder in site.game_folders.items():
        app |= {f"games/{game_id}/{name}": file for name, file in _files_in(folder).items()}
    return [
        *(web.get(path, partial(_serve_text, site.page, ".html")) for path in pages),
        *(web.get(path, partial(_serve_file, file)) for path, file in docs.items()),
        web.get("/app/site.js", partial(_serve_text, site.module, ".js")),
        web.get("/app/{file:.+}", partial(_serve_listed, app)),
        web.get("/audit/js/{file:.+}", partial(_serve_listed, _files_in(_PACKAGE / "audit/js"))),
        web.get("/client/{file:.+}", partial(_serve_listed, _files_in(_PACKAGE / "client/js"))),
    ]


def or_page(site: Site, index: Handler) -> Handler:
    """`/` is the web app to a browser, and the API's index to anybody else."""
    page = partial(_serve_text, site.page, ".html")

    async def negotiate(request: web.Request) -> web.StreamResponse:
        accept = request.headers.get(hdrs.ACCEPT, "").lower()
        is_browser = _quality(accept, "text/html") > _quality(accept, "application/json")
        response = await (page if is_browser else index)(request)
        response.headers[hdrs.VARY] = hdrs.ACCEPT
        return response

    return negotiate


def _quality(accept: str, media_type: str) -> float:
    for offer in accept.split(","):
        if offer.partition(";")[0].strip() == media_type:
            return float(given[1]) if (given := _QUALITY.search(offer)) else 1
    return 0


def _files_in(folder: Path) -> dict[str, Path]:
    found = (it for it in folder.rglob("*") if it.suffix.lower() in _TYPES and it.is_file())
    return {it.relative_to(folder).as_posix(): it for it in found}


async def _serve_listed(files: dict[str, Path], request: web.Request) -> web.FileResponse:
    """The address is only ever a key, so no spelling of it can reach a file outside the list."""
    if (file := files.get(request.match_info["file"])) is None:
        raise web.HTTPNotFound
    return await _serve_file(file, request)


async def _serve_file(file: Path, _request: web.Request) -> web.FileResponse:
    policy = _DOCS_POLICY if _DOCS in file.parents else _APP_POLICY
    return web.FileResponse(file, headers=_headers(file.suffix.lower(), policy))


async def _serve_text(text: str, suffix: str, _request: web.Request) -> web.Response:
    return web.Response(body=text.encode(), headers=_headers(suffix, _APP_POLICY))


def _headers(suffix: str, policy: str) -> dict[str, str]:
    return {
        "Content-Type": _TYPES[suffix],
        "Content-Security-Policy": policy,
        "Referrer-Policy": "no-referrer",
        # The browser asks again at each use, with a file's ETag, so an upgrade shows at once.
        "Cache-Control": "no-cache",
    }
