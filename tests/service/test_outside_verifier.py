"""Go's `note` and `tlog`, driven by tests/outside/, judge a live node's log."""

import asyncio
import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from flipledger.audit.tlog.checkpoints import Checkpoint
from flipledger.audit.tlog.notes import Signer
from flipledger.audit.tlog.tiles import WIDTH
from tests.support.bundles import near_miss
from tests.support.client import PATIENCE_S
from tests.support.service import OPERATOR

pytestmark = pytest.mark.sweep

SOURCE = Path(__file__).parents[1] / "outside"
# Where Debian's golang-golang-x-mod-dev puts its source.
GOPATH = Path("/usr/share/gocode")


@pytest.fixture(scope="session")
def program(tmp_path_factory):
    if not shutil.which("go") or not (GOPATH / "src/golang.org/x/mod/sumdb/tlog").is_dir():
        pytest.skip("needs Debian's golang-go and golang-golang-x-mod-dev")
    folder = tmp_path_factory.mktemp("outside")
    offline = {"GO111MODULE": "off", "GOPATH": str(GOPATH), "CGO_ENABLED": "0"}
    env = {"GOCACHE": str(folder / "cache")} | os.environ | offline
    subprocess.run(["go", "build", "-o", folder / "verify"], cwd=SOURCE, env=env, check=True)
    return folder / "verify"


@pytest.fixture
def verify(program, api, tmp_path):
    async def run(bundle, earlier, *more):
        (tmp_path / "bundle").write_text(json.dumps(bundle))
        (tmp_path / "earlier").write_text(earlier, encoding="utf-8")
        files = ["-bundle", tmp_path / "bundle", "-earlier", tmp_path / "earlier"]
        # In a thread, because the node answers from this loop.
        done = await asyncio.to_thread(
            subprocess.run,
            [program, "-url", api.url, *files, *more],
            capture_output=True,
            text=True,
            timeout=PATIENCE_S,
        )
        return done.returncode, (done.stderr or done.stdout).splitlines()

    return run


@pytest.fixture
async def log(verify, api, ada):
    """A checkpoint within the first tile, and the bundle of a match that settled beyond it."""
    earlier = await api.get("/v1/log/checkpoint")
    while await size_of(api) <= WIDTH:
        await asyncio.gather(*(api.sign_up() for _ in range(8)))
    match = await ada.play(await ada.against_ai())
    bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
    assert Checkpoint.read(earlier).size < WIDTH < bundle["inclusion"]["index"]
    return bundle, earlier


async def size_of(api):
    return Checkpoint.read(await api.get("/v1/log/checkpoint")).size


async def test_go_accepts_the_checkpoint_the_tiles_and_the_proofs(verify, log, api, bo):
    settled, earlier = log
    pack = await bo.post("/v1/games/trio/draws", {"offer": "daily"})
    match = await bo.against_ai()
    void = f"/v1/operator/matches/{match['id']}/void"
    await api.bearing(OPERATOR).post(void, {"reason": 'a "drill" <für> all'})
    drawn = await api.get(f"/v1/draws/{pack['id']}/bundle")
    voided = await bo.get(f"/v1/matches/{match['id']}/bundle")
    size = await size_of(api)
    for bundle in (settled, drawn, voided):
        checked = [
            f"checkpoint {size}",
            f"entries {size}",
            f"inclusion {bundle['inclusion']['index']}",
            f"consistency {Checkpoint.read(earlier).size}",
        ]
        assert await verify(bundle, earlier) == (0, checked)


async def test_go_rejects_a_changed_proof(verify, log):
    bundle, earlier = log
    proof = bundle["inclusion"]["proof"]
    proof[0] = near_miss(proof[0])
    assert await verify(bundle, earlier) == (1, ["inclusion: invalid transparency proof"])


async def test_go_rejects_a_checkpoint_under_another_key(verify, log):
    bundle, earlier = log
    old = Checkpoint.read(earlier)
    other, unsigned = Signer(old.origin, bytes(32)), "note has no verifiable signatures"
    refused = await verify(bundle, earlier, "-key", str(other.verifier))
    assert refused == (1, [f"checkpoint: {unsigned}"])
    assert await verify(bundle, old.signed_by(other)) == (1, [f"consistency: {unsigned}"])


async def test_go_rejects_a_fork_and_a_changed_entry(verify, log, service, api):
    bundle, earlier = log
    fork = Checkpoint.read(earlier)._replace(root=bytes(32))
    refused = await verify(bundle, fork.signed_by(api.node.keyring.find(bundle["key"])))
    assert refused == (1, ["consistency: invalid transparency proof"])
    await service.tamper(
        "UPDATE leaves SET body = body || ' ' FROM positions WHERE id = leaf AND index = 7"
    )
    assert await verify(bundle, earlier) == (1, ["entries: entry 7: invalid transparency proof"])
