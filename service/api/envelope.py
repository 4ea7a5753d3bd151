"""What every HTTP request gets: an id, a count, and for any failure a problem document."""

import random
import time

import msgspec
from aiohttp import hdrs, web
from aiohttp.typedefs import Handler, Middleware

from flipledger.service.api.dispatch import CONTEXT
from flipledger.service.runtime import LogContext, Metrics, Problem, ProblemDocument, explain


def envelope(metrics: Metrics) -> Middleware:
    @web.middleware
    async def wrap(request: web.Request, handler: Handler) -> web.StreamResponse:
        began, request_id = time.perf_counter(), f"{random.getrandbits(64):016x}"
        resource = request.match_info.route.resource
        name = f"{request.method} {resource.canonical}" if resource else "none"
        with LogContext(
            request_id=request_id, route=name, match_id=request.match_info.get("match_id")
        ):
            try:
                response = await handler(request)
            except web.HTTPException as error:
                response = _refusal(_from_aiohttp(error, request).document)
                if hdrs.ALLOW in error.headers:
                    response.headers[hdrs.ALLOW] = error.headers[hdrs.ALLOW]
            except Exception as error:
                response = _refusal(explain(error))
            waited = response.prepared or (CONTEXT in request and request[CONTEXT].waited)
            took_s = None if waited else time.perf_counter() - began
            metrics.answered(name, "http", response.status, took_s)
        if not response.prepared:
            response.headers["X-Request-Id"] = request_id
            response.headers["X-Content-Type-Options"] = "nosniff"
            response.headers.setdefault(hdrs.CACHE_CONTROL, "no-store")
        return response

    return wrap


def _from_aiohttp(error: web.HTTPException, request: web.Request) -> Problem:
    code = error.reason.lower().replace(" ", "_")
    return Problem(error.status, code, f"{error.reason}: {request.method} {request.raw_path!a}")


def _refusal(problem: ProblemDocument) -> web.Response:
    headers = {"Content-Type": "application/problem+json"}
    if problem.retry_after_s is not None:
        headers["Retry-After"] = str(problem.retry_after_s)
    if problem.status == 401:
        headers["WWW-Authenticate"] = "Bearer"
    return web.Response(status=problem.status, body=msgspec.json.encode(problem), headers=headers)
