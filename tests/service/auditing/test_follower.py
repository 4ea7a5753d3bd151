"""`flipledger audit --follow`: round by round in this process, and then as its user runs it."""

import asyncio
import re
import signal
import urllib.request
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack, asynccontextmanager, closing

import pytest
from aiohttp import web

from flipledger.audit.follow.conflicts import Conflicts
from flipledger.audit.follow.follower import Follower
from flipledger.audit.follow.journal import Journal
from flipledger.audit.follow.witness import Witness
from flipledger.audit.leaves import DebitLeaf
from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import AddCheckpoint, Cosigner, WitnessKey
from flipledger.audit.whole.fetching import Fetcher
from flipledger.audit.whole.source import CannotAudit
from flipledger.audit.whole.store import Store
from flipledger.cli import app
from flipledger.cli.audit.follow_server import FollowerMetrics, application, serving_on_a_thread
from flipledger.cli.remote import connected
from flipledger.engine.shop import Money
from tests.deploy.queries import FOLLOWER_ALERTS
from tests.support.battler import STARTER
from tests.support.cheating import slip_in
from tests.support.checkout import Checkout
from tests.support.client import Api, eventually
from tests.support.meddler import meddling
from tests.support.metrics import Scrape
from tests.support.samples import sample
from tests.support.service import AUDITOR, OPERATOR
from tests.support.world import cli, key_of, replace_lost_key, rotate_key

CHECKPOINT = "/v1/log/checkpoint"


class Rig:
    """A follower and its witness. It is also their source, which reads from whichever `url`."""

    is_staff = True

    def __init__(self, url, trusted, folder):
        self.url, self.trusted, self.folder = url, trusted, folder
        self.stack, self.routes = AsyncExitStack(), []

    async def read(self, route, name):
        self.routes.append(route)
        async with connected(self.url, AUDITOR, 30, patience_s=0) as source:
            return await source.read(route, name)

    async def restart(self):
        await self.stack.aclose()
        keep = self.stack.enter_context
        books = keep(closing(Store(self.folder / "books.sqlite")))
        journal = keep(closing(Journal(self.folder / "journal.sqlite")))
        conflicts = Conflicts(journal, self.folder / "evidence")
        fetcher = Fetcher(self, books, keep(ThreadPoolExecutor(1)), 4)
        self.follower = follower = Follower(fetcher, books, journal, conflicts, self.trusted)
        cosigner = Cosigner("witness", bytes(32))
        self.witness = Witness(cosigner, journal, conflicts, lambda: follower.checkpoints.latest)

    async def round(self):
        """Why it fell behind, or None."""
        self.routes.clear()
        try:
            return await self.follower.catch_up()
        except CannotAudit as error:
            return str(error)

    def send(self, note, old_size=0):
        return self.witness.add_checkpoint(AddCheckpoint(old_size, [], note).encode(), 1).status

    def findings(self):
        first, count = self.follower.findings()
        assert len(first) == count
        return [f"{it.where}: {it.problem}" for it in first]

    def evidence(self):
        return {file.read_text() for file in self.folder.glob("evidence/*/*")}


@pytest.fixture
async def rig(api, tmp_path):
    made = Rig(api.url, await api.keys(), tmp_path)
    await made.restart()
    yield made
    await made.stack.aclose()


async def grow(api, players=1):
    """Add leaves, and return the checkpoint over them."""
    for _ in range(players):
        await (await api.sign_up()).against_ai(game="conquer")
    return await api.get(CHECKPOINT)


async def two_logs(service):
    """Two nodes with the same key and the same log so far."""
    twin = await service.clone()
    return await service.start_node(), await twin.start_node()


async def test_a_round_reads_only_what_is_new_even_after_a_restart(service, api, ada, rig):
    await ada.ended(await ada.against_ai(game="trio"))
    assert await rig.round() is None
    assert (await rig.round(), rig.routes) == (None, [CHECKPOINT])

    await rig.restart()
    match = await ada.ended(await ada.against_ai(game="trio"))
    await rotate_key(service, api)
    assert await rig.round() is None
    others = [it for it in rig.routes if not it.startswith(("/v1/log/", "/v1/audit/key"))]
    assert others == [f"/v1/matches/{match['id']}/bundle"]
    note = await api.get(CHECKPOINT)
    assert rig.follower.audited_leaves == Checkpoint.read(note).size
    assert (rig.findings(), rig.follower.notes.remarks["key"]) == ([], 1)
    assert rig.send(note) == 200


async def test_an_outage_in_the_middle_of_a_round_is_no_finding(api, ada, rig):
    await ada.ended(await ada.against_ai(game="trio"))
    async with meddling(api) as proxy:
        rig.url = proxy.url
        for status in 503, 404:
            proxy.instead = lambda name, status=status: (
                web.Response(status=status) if name.endswith("/bundle") else None
            )
            assert str(status) in await rig.round()
    rig.url = api.url
    assert await rig.round() is None
    await rig.follower.compare_lists()
    assert rig.findings() == []


async def test_a_finding_in_a_leaf_is_counted_once_and_stays(service, api, ada, rig):
    await rig.round()
    await slip_in(
        service,
        DebitLeaf(game="trio", money=Money("coins", 5), player=ada.id, at_ms=service.now_ms),
    )
    for _ in range(2):
        await grow(api)
        assert await rig.round() is None
        [finding] = rig.findings()
        assert "that they do not have" in finding
    await rig.restart()
    assert rig.findings() == [finding]


async def test_the_server_answers_while_the_audits_thread_is_busy(api, rig):
    await rig.round()
    sent = AddCheckpoint(0, [], await api.get(CHECKPOINT)).encode()
    served = application(FollowerMetrics(rig.follower), rig.witness)
    direct = urllib.request.build_opener(urllib.request.ProxyHandler({}))
    async with serving_on_a_thread(served, "127.0.0.1", 0) as url:
        # These calls block the audit's event loop, as a long batch does.
        for path, body, says in ("add-checkpoint", sent, b"witness"), ("metrics", None, b'"200"'):
            with direct.open(f"{url}/{path}", body, timeout=30) as answer:
                assert says in answer.read()


async def test_a_false_list_stands_through_a_restart_until_it_is_mended(service, ada, rig):
    grant = {"player_id": ada.id, "game": "battler", "cards": STARTER[:1]}
    await ada.api.bearing(OPERATOR).post("/v1/operator/grants", grant)
    await service.tamper("UPDATE copies SET card = card || '!'")
    await rig.follower.compare_lists()
    found = rig.findings()
    await rig.restart()
    assert await rig.round() is None
    assert rig.findings() == found != []
    await service.tamper("UPDATE copies SET card = rtrim(card, '!')")
    await rig.follower.compare_lists()
    assert rig.findings() == []


async def test_a_rolled_back_log_is_behind_and_then_a_finding_for_good(service, rig):
    real, restored = await two_logs(service)
    rig.url, held = real.url, await grow(real, 2)
    assert await rig.round() is None

    rig.url = restored.url
    assert "old checkpoint" in await rig.round()
    assert "old checkpoint" in await rig.round()
    assert (rig.routes, rig.findings()) == ([CHECKPOINT], [])

    other = await grow(restored)
    await rig.round()
    rig.url = real.url
    await rig.restart()
    assert "conflict" in await rig.round()
    [finding] = rig.findings()
    assert ("forked" in finding, rig.evidence()) == (True, {held, other})


@pytest.mark.parametrize("cosigned", [True, False], ids=["cosigned", "refused"])
async def test_a_log_that_shows_its_witness_another_history_is_caught(service, rig, cosigned):
    shown, hidden = await two_logs(service)
    rig.url = shown.url
    await rig.round()
    other = await grow(hidden)
    assert rig.send(other, 0 if cosigned else 1) == (200 if cosigned else 409)
    await rig.restart()
    assert "old checkpoint" in await rig.round()
    held = await grow(shown, 2)
    await rig.round()
    [finding] = rig.findings()
    assert ("witness" in finding, rig.evidence()) == (True, {held, other})
    assert rig.send(held) == (409 if cosigned else 403)


async def test_a_longer_log_that_is_never_served_is_a_finding_and_ends_cosigning(
    service, rig, monkeypatch
):
    stale, real = await two_logs(service)
    rig.url, served = stale.url, await stale.get(CHECKPOINT)
    await rig.round()
    longer = await grow(real)
    size = Checkpoint.read(longer).size
    assert rig.send(longer) == 200
    assert "old checkpoint" in await rig.round()
    assert (rig.findings(), rig.send(longer, size)) == ([], 200)

    monkeypatch.setattr("flipledger.audit.follow.witness.MAX_UNSERVED_S", 0)
    await rig.round()
    await rig.restart()
    [finding] = rig.findings()
    assert ("shorter log" in finding, rig.evidence()) == (True, {served, longer})
    assert rig.send(longer, size) == 403

    rig.url = real.url
    assert await rig.round() is None
    await rig.follower.compare_lists()
    assert (rig.findings(), rig.send(longer, size)) == ([], 200)


async def test_a_recovery_that_lost_no_leaf_is_a_finding_until_it_is_accepted(service, api, rig):
    await rig.round()
    assert rig.send(await api.get(CHECKPOINT)) == 200
    await api.stop()
    closed = await service.start_node(maintenance="on")
    await closed.bearing(OPERATOR).post("/v1/operator/recover")
    await closed.stop()
    api = await service.start_node()
    rig.url, note, archived = api.url, await api.get(CHECKPOINT), []
    await rig.round()
    origin = re.search(r"--accept-origin (\S+)\. ", *rig.findings())[1]
    await rig.follower.accept(f"{origin}0", lambda: archived.append("another"))
    assert (len(rig.findings()), rig.send(note)) == (1, 404)
    for _ in range(2):
        await rig.follower.accept(origin, lambda: archived.append(origin))
        assert await rig.round() is None
    assert (rig.findings(), archived, rig.send(note)) == ([], [origin], 200)
    assert len(rig.evidence()) == 2


async def test_a_key_that_nobody_endorsed_is_a_finding_until_it_is_given(service, api, rig):
    await rig.round()
    size = rig.follower.audited_leaves
    api, _ = await replace_lost_key(service, api)
    for _ in range(2):
        assert "no endorsement" in await rig.round()
    assert (len(rig.findings()), rig.follower.audited_leaves) == (1, size)
    assert rig.send(await api.get(CHECKPOINT)) == 403
    rig.trusted = await api.keys()
    await rig.restart()
    await rig.follower.compare_lists()
    assert (rig.findings(), rig.send(await api.get(CHECKPOINT))) == ([], 200)


@asynccontextmanager
async def following(checkout, script, api):
    """The command's server, with its `process` and its `greeting`."""
    script = f"exec {script.strip()} --port 0 --poll-s 0.05"
    process = await checkout.start(
        script, {"URL": api.url, "KEY": await key_of(api), "AUDITOR": AUDITOR}
    )
    try:
        async with asyncio.timeout(120):
            greeting = (await process.stdout.readuntil(b"Ctrl-C")).decode()
        async with Api(re.search(r"serving on (\S+),", greeting)[1]) as server:
            server.process, server.greeting = process, greeting
            yield server
    finally:
        await checkout.stop(process)


async def metric(server, name):
    return Scrape(await server.get("/metrics"))(f"follower_{name}")


async def test_the_command_cosigns_and_keeps_a_finding_through_a_kill(api, tmp_path):
    (tmp_path / "checkout").mkdir()
    checkout, note = Checkout(tmp_path / "checkout"), await grow(api)
    size, script = Checkpoint.read(note).size, sample("docs/auditors/witnesses.md", "--cosign-with")

    async def send(server, note):
        return await server.send(
            "POST", "/add-checkpoint", data=AddCheckpoint(0, [], note).encode()
        )

    async with following(checkout, script, api) as server:
        assert server.url.startswith("http://127.0.0.1:")
        key = WitnessKey.parse(re.search(r"key is (\S+)", server.greeting)[1])
        await eventually(lambda: metric(server, "caught_up_timestamp_seconds"))
        assert await metric(server, "audited_leaves") == size
        cosigned = note + (await send(server, note)).ok()
        assert key.cosignature_in(cosigned)
        signer = api.node.keyring.find(await key_of(api))
        await send(server, Checkpoint.read(note)._replace(root=bytes(32)).signed_by(signer))

    async with following(checkout, script, api) as server:
        assert (str(key) in server.greeting, "FINDING" in server.greeting) == (True, True)
        assert await metric(server, "findings") == 1
        refused = await send(server, note)
        assert (refused.status, refused.text) == (409, f"{size}\n")
        assert refused.headers["Content-Type"] == "text/x.tlog.size"
        path = f"/{origin_hash(Checkpoint.read(note).origin)}/checkpoint"
        assert await server.get(path) == cosigned
        for rule in FOLLOWER_ALERTS.values():
            for name in re.findall(r"flipledger_follower_(\w+)", rule["expr"]):
                assert await metric(server, name) is not None, name
        server.process.send_signal(signal.SIGTERM)
        assert await server.process.wait() == 0
    assert "two roots" in (checkout.folder / "follower/findings.txt").read_text()


def test_the_docs_command_follows_with_no_witness():
    words = sample("docs/auditors/following.md", '"$AUDITOR" --follow').split()[1:]
    following = app.parse_args(words, exit_on_error=False)[1].arguments["following"]
    assert (following.follow, following.cosign_with) == (True, None)


async def test_options_that_cannot_work_are_refused(api, tmp_path):
    for flags, says in {
        "--port 1": "need --follow",
        "--follow --fresh": "--follow takes no",
        "--follow --cosign-with key": "needs --state",
        "--follow --state . --cosign-with key": "does not exist",
        "--follow --state . --cosign-with key --cosign-as a+b": "no space or plus",
    }.items():
        done = await cli("audit", "--server", api.url, "--any-signer", *flags.split(), cwd=tmp_path)
        assert (done.returncode, says in done.stderr) == (2, True), done.stderr
