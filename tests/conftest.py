import asyncio
import gc
import os
import shutil
import tempfile
from pathlib import Path

import pytest
from hypothesis import settings

pytest.register_assert_rewrite("flipledger.testing", "tests.support")

from flipledger.service.matches import matches  # noqa: E402
from tests.support.client import PATIENCE_S  # noqa: E402
from tests.support.postgres import Databases, postgres_url  # noqa: E402
from tests.support.python_client import connect, meddler  # noqa: E402, F401
from tests.support.service import Service  # noqa: E402
from tests.support.witness import witnesses  # noqa: E402, F401

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# `make test` runs these, which need only Python. The rest is left to `make test-slow`.
QUICK = (
    "tests/engine/",
    "tests/events/",
    "tests/audit/",
    "tests/cards/",
    "tests/test_new_game.py",
    "tests/test_structure.py",
    # The service's path from a deal to a settlement.
    *(
        f"tests/service/test_{name}.py"
        for name in (
            *("against_ai", "bad_input", "challenges", "clocks"),
            *("keeps", "secrets", "settlement", "sockets"),
        )
    ),
)
# Except these, which run Node or count over many matches.
NOT_QUICK = (
    "tests/audit/test_js_",
    "tests/audit/test_fairness.py",
    "tests/engine/conquer/test_kit.py",
    "tests/engine/heroes/test_balance.py",
    "tests/engine/heroes/test_kit.py",
    "tests/engine/singularity/test_house.py",
    "tests/engine/singularity/test_kit.py",
    "tests/engine/singularity/test_sweep.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if not item.nodeid.startswith(QUICK) or item.nodeid.startswith(NOT_QUICK):
            item.add_marker(pytest.mark.slow)


def pytest_collection_finish():
    # As a node does. Sweeping all that was imported would take a tenth of the tests' time.
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def _own_state_folder(tmp_path_factory):
    os.environ["XDG_STATE_HOME"] = str(tmp_path_factory.mktemp("state"))


@pytest.fixture(autouse=True)
def _wait_for_slow_audits(request, monkeypatch):
    """Tests join again as soon as a match ends, which is refused once the node stops waiting."""
    # The fault runs stall audits on purpose, and their players try again.
    if not request.node.nodeid.startswith("tests/faults/"):
        monkeypatch.setattr(matches, "AUDIT_WAIT_S", PATIENCE_S)


def _open_folder(parent):
    # pytest's own temporary folders are closed to the user that PostgreSQL runs as under root.
    folder = Path(tempfile.mkdtemp(prefix="flipledger-test-", dir=parent))
    folder.chmod(0o711)
    yield folder
    shutil.rmtree(folder)


@pytest.fixture
def open_folder():
    yield from _open_folder("/tmp")


@pytest.fixture(scope="session")
def session_folder():
    yield from _open_folder(os.environ.get("FLIPLEDGER_TEST_FOLDER", "/tmp"))


@pytest.fixture(scope="session")
def postgres(session_folder):
    with postgres_url(session_folder) as url:
        yield url


@pytest.fixture(scope="session")
def migrated(postgres):
    """The URL of a database with the schema and no rows, which is quicker copied than made."""
    made = Databases(postgres)
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        yield runner.run(made.create_migrated())
        runner.run(made.drop_all())


@pytest.fixture
async def databases(postgres):
    made = Databases(postgres)
    yield made
    await made.drop_all()


@pytest.fixture
async def service(databases, migrated, tmp_path):
    """A service with empty tables, a clock that stands still, and no node yet."""
    url = await databases.create(copy_of=migrated)
    async with Service(databases, url, tmp_path / "signing.key") as running:
        yield running


@pytest.fixture
async def api(service):
    # A node's jobs open its whole pool at once, which costs more than most tests do.
    return await service.start_node()


@pytest.fixture
async def ada(api):
    return await api.sign_up("Ada")


@pytest.fixture
async def bo(api):
    return await api.sign_up("Bo")


@pytest.fixture
def vectors():
    """The standards' public test data, which is not ours to ship: FLIPLEDGER_TEST_VECTORS."""
    if not (folder := os.environ.get("FLIPLEDGER_TEST_VECTORS")):
        pytest.skip("FLIPLEDGER_TEST_VECTORS names no folder of public test vectors")
    return Path(folder)
