"""Rate limits, proxies and CORS."""

import pytest

from flipledger.service.api import limits
from flipledger.service.api.limits import Limits, RateLimit
from flipledger.service.runtime.errors import Problem
from flipledger.service.settings import Settings

# A burst of one, and no second in the life of a test.
ONE = 0.001


def test_an_allowance_is_a_burst_that_refills(monkeypatch):
    now = [0]
    monkeypatch.setattr(limits, "monotonic", lambda: now[0])
    limit = RateLimit("things", per_s=0.5, burst=2, enforced=True)
    limit.spend("a")
    limit.spend("a")
    with pytest.raises(Problem) as refused:
        limit.spend("a")
    assert refused.value.document.retry_after_s == 2
    now[0] = 2
    limit.spend("a")


async def test_a_player_is_limited_alone_over_http_and_sockets(service):
    api = await service.start_node(rate_limits="on", player_requests_per_s=ONE)
    ada, bo = await api.sign_up(), await api.sign_up()
    await ada.get("/v1/me")
    refused = await ada.send("GET", "/v1/me")
    assert (refused.refusal, int(refused.headers["Retry-After"]) > 0) == (
        (429, "rate_limited"),
        True,
    )
    assert await (await ada.socket()).refusal("ping") == (429, "rate_limited")
    assert (await bo.get("/v1/me"))["id"] == bo.id


async def test_sign_ups_are_limited_by_address_and_health_checks_never(service):
    api = await service.start_node(rate_limits="on", signups_per_hour=2, address_requests_per_s=0.3)
    answers = [await api.send("POST", "/v1/players", {"name": "Ada"}) for _ in range(3)]
    assert [answer.status for answer in answers] == [201, 201, 429]
    assert "new players" in answers[2].json["detail"]
    assert [(await api.send("GET", "/healthz")).status for _ in range(5)] == [200] * 5


@pytest.mark.parametrize(
    ("proxies", "statuses"), [("127.0.0.0/8", [200, 200, 429]), ("", [200, 429, 429])]
)
async def test_forwarded_for_counts_only_from_a_trusted_proxy(service, proxies, statuses):
    api = await service.start_node(
        rate_limits="on", address_requests_per_s=ONE, trusted_proxies=proxies
    )
    hops = ["192.0.2.1", "192.0.2.2", "203.0.113.9, 192.0.2.2"]
    answers = [await api.send("GET", "/v1/games", headers={"X-Forwarded-For": it}) for it in hops]
    assert [answer.status for answer in answers] == statuses


@pytest.mark.parametrize(
    ("peer", "headers", "client"),
    [
        ("192.0.2.1", ["203.0.113.9"], "192.0.2.1"),
        ("10.0.0.1", [], "10.0.0.1"),
        ("10.0.0.1", ["203.0.113.9, 192.0.2.1", "10.0.0.2"], "192.0.2.1"),
        ("::ffff:10.0.0.1", ["192.0.2.1:443"], "192.0.2.1"),
        ("10.0.0.1", ["192.0.2.1, junk"], "10.0.0.1"),
        ("10.0.0.1", ["[2001:db8:0:1::7]:443"], "20010db800000001"),
    ],
)
def test_the_client_is_the_nearest_hop_that_is_not_our_proxy(peer, headers, client):
    assert Limits(Settings(trusted_proxies="10.0.0.0/8")).client_address(peer, headers) == client


async def test_cors_is_closed_until_an_origin_is_named(service, api):
    ours, allow = "https://play.example", "Access-Control-Allow-Origin"
    opened = await service.start_node(cors_origins=f"https://other.example, {ours}/")
    preflight = {"Origin": ours, "Access-Control-Request-Method": "POST"}
    assert allow not in (await api.send("OPTIONS", "/v1/matches", headers=preflight)).headers
    answer = await opened.send("OPTIONS", "/v1/matches", headers=preflight)
    assert (answer.status, answer.headers[allow]) == (204, ours)
    assert "Authorization" in answer.headers["Access-Control-Allow-Headers"]
    refusal = await opened.send("GET", "/v1/me", headers={"Origin": ours})
    assert (refusal.status, refusal.headers[allow], refusal.headers["Vary"]) == (
        401,
        ours,
        "Origin",
    )
    stranger = await opened.send("GET", "/v1/games", headers={"Origin": f"{ours}.evil.example"})
    assert allow not in stranger.headers


async def test_unreadable_frames_count_too(service):
    api = await service.start_node(rate_limits="on", address_requests_per_s=0.2)
    socket = await api.socket()
    for _ in range(2):
        await socket.raw.send_str("{")
    assert [(await socket.push("error"))["problem"]["status"] for _ in range(2)] == [400, 429]


async def test_guests_at_one_address_hold_only_so_many_polls_and_sockets(service, monkeypatch):
    monkeypatch.setattr(limits, "WAITS_A_CALLER", 1)
    api = await service.start_node(rate_limits="on")
    ada = await api.sign_up()
    path = f"/v1/matches/{(await ada.against_ai())['id']}?wait_s=0.01"
    held = [await ada.socket(), await api.socket()]
    assert await api.refusal("GET", path) == (429, "too_many_waits")
    assert (await ada.get(path))["seq"] == 1
    assert (await held[1].ask("ping"))["status"] == 200
