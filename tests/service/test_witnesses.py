"""Asking witnesses to cosign, and what they need of the log: its origin, keys and tiles."""

import asyncio

import pytest
from aiohttp import web

from flipledger.audit.tlog.checkpoints import Checkpoint, origin_hash
from flipledger.audit.tlog.cosignatures import AddCheckpoint, Cosigner
from flipledger.audit.tlog.notes import Signer, Verifier, split_note
from flipledger.service.key_file import first_key
from flipledger.service.log import witnesses as asking
from flipledger.service.settings import CannotStart, Settings
from tests.support.client import eventually
from tests.support.metrics import scrape
from tests.support.service import OPERATOR
from tests.support.witness import ask, witnessed_node
from tests.support.world import key_of, rotate_key

ORIGIN = "cards.example.com/v1/log"
KEY = Cosigner("w", bytes(32)).key


async def served(api):
    return [each["checkpoint"] for each in (await api.get("/v1/log/cosigned"))["witnesses"]]


async def test_a_witness_that_hangs_holds_up_neither_play_nor_the_others(
    service, witnesses, monkeypatch
):
    monkeypatch.setattr(asking, "TIMEOUT_S", 3600)
    stuck, sound, _ = witnesses
    api = await witnessed_node(service, [stuck, sound])
    asked, freed = asyncio.Event(), asyncio.Event()

    async def hang(_):
        asked.set()
        await freed.wait()
        raise web.HTTPServiceUnavailable

    async def is_cosigned():
        return (await served(api))[1].startswith(latest)

    stuck.answer, before = hang, await served(api)
    await service.db.execute("UPDATE witnesses SET due_ms = 0 WHERE key = $1", stuck.key)
    await asked.wait()
    ada = await api.sign_up()
    await ada.ended(await ada.against_ai(game="trio"))
    latest = await api.get("/v1/log/checkpoint")
    await service.advance(10)
    await eventually(is_cosigned)
    old, new = await served(api)
    assert (old, bool(sound.cosigner.key.cosignature_in(new))) == (before[0], True)
    ages = await scrape(api)
    assert [ages("witness_age_seconds", witness=f"witness.example/{it}") for it in "ab"] == [10, 0]
    # The first release's verifiers refuse a second signature on the log's own checkpoint.
    Verifier.parse(await key_of(api)).open_alone(await api.get("/v1/log/checkpoint"))
    freed.set()


async def test_no_bad_answer_is_served_or_stops_play(service, witnesses):
    witness, other, _ = witnesses
    api = await witnessed_node(service, [witness])
    before = await served(api)
    await api.sign_up()
    note = await api.get("/v1/log/checkpoint")
    good = witness.cosigner.cosign(note, 5)
    for status, body, problem in [
        (200, b"", "bad_answer"),
        (200, b"\xff", "bad_answer"),
        (200, other.cosigner.cosign(note, 5), "bad_answer"),
        (200, witness.cosigner.cosign(before[0], 5), "bad_answer"),
        (200, witness.cosigner.cosign(note, 0), "bad_answer"),
        (200, "\n" + witness.cosigner.cosign(f"{note}\n{good}", 5), "bad_answer"),
        (200, f"{good}— w {'A' * asking.MAX_ANSWER_BYTES}\n", "bad_answer"),
        (307, b"", "bad_answer"),
        (409, "-1\n", "bad_answer"),
        (409, "1\n", "bad_answer"),
        (404, b"\0", "refuses"),
        (409, "99999\n", "disagrees"),
        (422, b"", "disagrees"),
    ]:

        async def answer(request, status=status, body=body):
            AddCheckpoint.parse(await request.read())
            elsewhere = {"Location": str(other.server.make_url("/add-checkpoint"))}
            return web.Response(status=status, body=body, headers=elsewhere)

        witness.answer = answer
        assert (await ask(service, api, 1), await served(api)) == ([problem], before), body[:80]
    assert (await scrape(api))("witness_disagrees") == 1
    assert not await service.db.fetchval("SELECT needs_recovery FROM log")
    witness.answer = None
    assert await ask(service, api, 1) == [None]
    await witness.server.close()
    await ask(service, api, 1)
    size = Checkpoint.read(note).size
    status = {"name": "witness.example/a", "size": size, "age_ms": 0, "problem": "unreachable"}
    assert (await api.get("/v1/status"))["witnesses"] == [status]


async def test_a_witness_that_never_answers_is_given_up_on(service, witnesses, monkeypatch):
    monkeypatch.setattr(asking, "TIMEOUT_S", 0.05)
    witnesses[0].answer = lambda _: asyncio.Event().wait()
    api = await service.start_node(witnesses=witnesses[0].setting)
    assert await ask(service, api, 1) == ["unreachable"]


async def test_a_witness_that_is_dropped_is_forgotten_and_can_be_named_again(service, witnesses):
    async def is_forgotten():
        return not await served(api)

    await (await witnessed_node(service, witnesses[:1])).stop()
    api = await service.start_node()
    await eventually(is_forgotten)
    await api.sign_up()
    api = await witnessed_node(service, witnesses[:1])
    assert (await served(api))[0].startswith(await api.get("/v1/log/checkpoint"))


async def test_a_witness_has_thirty_days_to_learn_of_a_new_key(service, witnesses):
    api = await witnessed_node(service, witnesses[:1])
    await rotate_key(service, api)
    assert await ask(service, api, 1) == [None]
    [note] = await served(api)
    assert note.startswith(await api.get("/v1/log/checkpoint"))
    assert len(split_note(note)[1]) == 2
    await service.advance(30 * 86_400)
    assert await ask(service, api, 1) == ["refuses"]
    await witnesses[0].follow(api)
    assert await ask(service, api, 1) == [None]


@pytest.mark.parametrize("regrown", [False, True])
async def test_only_our_own_lost_checkpoint_puts_the_service_in_maintenance(
    service, witnesses, regrown
):
    async def needs_recovery():
        return await service.db.fetchval("SELECT needs_recovery FROM log")

    async def is_closed():
        return api.node.maintenance.is_on

    witness = witnesses[0]
    api = await witnessed_node(service, [witness])
    ours, key = await api.get("/v1/log/checkpoint"), await key_of(api)
    origin, size, _ = Checkpoint.read(ours)
    lost = Checkpoint(origin, size if regrown else size + 1, bytes(32))
    signer = api.node.keyring.find(key)

    async def disagree(_):
        return web.Response(status=422 if regrown else 409, text=f"{lost.size}\n")

    witness.serves_monitors, witness.answer = True, disagree
    for no_proof in (
        ours,
        lost.signed_by(Signer(origin, bytes(32))),
        lost._replace(origin=f"{origin}/00000000").signed_by(signer),
    ):
        witness.latest[origin] = no_proof
        assert (await ask(service, api, 1), await needs_recovery()) == (["disagrees"], False)
    witness.latest[origin] = lost.signed_by(signer)
    await service.advance(10)
    await eventually(is_closed)


async def test_a_new_log_takes_the_origin_that_is_set_and_keeps_it(service, databases, tmp_path):
    api = await service.start_node(log_origin=ORIGIN)
    assert Checkpoint.read(await api.get("/v1/log/checkpoint")).origin == ORIGIN
    assert Verifier.parse(await key_of(api)).name == ORIGIN
    with pytest.raises(CannotStart, match=f"this log began as {ORIGIN}"):
        await service.start_node(log_origin="cards.example.com")
    await api.stop()
    service.url, service.key_file = await databases.create(), tmp_path / "second.key"
    with pytest.raises(CannotStart, match=f"has already signed the log {ORIGIN}"):
        await service.start_node(log_origin=ORIGIN)
    first_key(service.key_file, "another")
    with pytest.raises(CannotStart, match="is named another"):
        await service.start_node(log_origin=ORIGIN)


async def test_tiles_are_cached_only_under_a_prefix_that_a_recovery_ends(service):
    async def caching(path):
        async with api.http.get(api.url + path) as answer:
            return answer.status, answer.headers["Cache-Control"]

    async def prefix():
        return (
            f"/v1/logs/{origin_hash(Checkpoint.read(await api.get('/v1/log/checkpoint')).origin)}"
        )

    for_ever = 200, "public, max-age=31536000, immutable"
    api = await service.start_node(log_origin=ORIGIN)
    old = await prefix()
    assert await caching(f"{old}/tile/0/000.p/1") == for_ever
    assert await caching(f"{old}/tile/0/000") == (404, "no-store")
    for path in f"{old}/checkpoint", "/v1/log/tile/0/000.p/1":
        assert await caching(path) == (200, "no-store")
    await api.stop()
    closed = await service.start_node(maintenance="on")
    await closed.bearing(OPERATOR).post("/v1/operator/recover")
    api = await service.start_node(log_origin=ORIGIN)
    for path in f"{old}/checkpoint", f"{old}/tile/0/000.p/1":
        assert await api.refusal("GET", path) == (404, "unknown_origin")
    assert await caching(f"{await prefix()}/tile/entries/000.p/1") == for_ever


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"witnesses": "https://w.example"}, "KEY=URL"),
        ({"witnesses": f"{KEY}=w.example"}, "KEY=URL"),
        ({"witnesses": f"{KEY}=https://a.example,{KEY}=https://b.example"}, "given twice"),
        ({"witnesses": f"{Signer('w', bytes(32)).verifier}=https://w.example"}, "type 0x04"),
        ({"witnesses": f"x{KEY}=https://w.example"}, "id does not match"),
        *(
            ({"log_origin": it}, "no scheme")
            for it in ("", "https://a.example", "a/", "a+b", "a b")
        ),
    ],
)
def test_a_bad_setting_is_refused(settings, words):
    with pytest.raises(CannotStart, match=words):
        Settings(**settings)
