"""A witness that is not ours: `litewitness`, from filippo.io/torchwood, if it is installed."""

import asyncio
import base64
import hashlib
import shutil
import subprocess
from contextlib import ExitStack, suppress

import pytest
from cryptography.hazmat.primitives import serialization as form
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey

from flipledger.audit.tlog.cosignatures import Cosigner
from flipledger.service.app.workers import free_port
from tests.support.client import eventually
from tests.support.witness import ask
from tests.support.world import audit, findings, key_of, rotate_key

NAME, SEED, ORIGIN = "witness.example", bytes(range(32)), "log.example"
KEY = Cosigner(NAME, SEED).key

pytestmark = pytest.mark.skipif(
    not all(map(shutil.which, ("litewitness", "witnessctl", "ssh-agent"))),
    reason="needs litewitness, witnessctl and ssh-agent",
)


@pytest.fixture
async def litewitness(open_folder):
    """Its URL. It keeps its files in `open_folder`, and its key in an agent of its own."""

    def start(*command):
        process = stack.enter_context(subprocess.Popen(command, cwd=open_folder))
        stack.callback(process.terminate)

    async def has_agent():
        return agent.exists()

    async def is_listening():
        with suppress(OSError):
            (await asyncio.open_connection("127.0.0.1", port))[1].close()
            return True

    key, agent = Ed25519PrivateKey.from_private_bytes(SEED), open_folder / "agent"
    private = key.private_bytes(form.Encoding.PEM, form.PrivateFormat.OpenSSH, form.NoEncryption())
    public = key.public_key().public_bytes(form.Encoding.OpenSSH, form.PublicFormat.OpenSSH)
    digest = hashlib.sha256(base64.b64decode(public.split()[1])).digest()
    fingerprint, port = base64.b64encode(digest).decode().rstrip("="), free_port("127.0.0.1", 0)
    with ExitStack() as stack:
        start("ssh-agent", "-D", "-a", agent)
        await eventually(has_agent)
        env = {"SSH_AUTH_SOCK": str(agent)}
        run([shutil.which("ssh-add"), "-"], input=private, env=env)
        flags = f"-name={NAME}", f"-key=SHA256:{fingerprint}", f"-listen=127.0.0.1:{port}"
        start("litewitness", f"-ssh-agent={agent}", *flags)
        await eventually(is_listening)
        yield f"http://127.0.0.1:{port}"


def run(command, **how):
    subprocess.run(command, check=True, **how)


async def test_litewitness_cosigns_the_log_and_refuses_its_fork(
    service, litewitness, open_folder, tmp_path
):
    settings = {"witnesses": f"{KEY}={litewitness}", "log_origin": ORIGIN}
    api = await service.start_node(**settings)
    assert await ask(service, api, 1) == ["refuses"]
    run(["witnessctl", "add-log", "-origin", ORIGIN], cwd=open_folder)
    run(["witnessctl", "add-key", "-origin", ORIGIN, "-key", await key_of(api)], cwd=open_folder)
    assert await ask(service, api, 1) == [None]
    twin = await service.clone()
    api = await service.start_node(**settings)
    await api.sign_up()
    await service.db.execute("UPDATE witnesses SET note = NULL")
    assert await ask(service, api, 1) == [None]
    await rotate_key(service, api)
    assert await ask(service, api, 1) == [None]
    assert findings(await audit(api, tmp_path / "state", f"--witness={KEY}")) == []
    fork = await twin.start_node(**settings)
    assert await ask(twin, fork, 1) == ["disagrees"]
    for _ in range(3):
        await fork.sign_up()
    assert await ask(twin, fork, 1) == ["disagrees"]
