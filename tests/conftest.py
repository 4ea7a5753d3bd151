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

# These are left to `make test-slow`, as is any test that runs the JavaScript client.
SLOW = (
    # They test what stands on the service, and so play many matches through it.
    "tests/client/",
    "tests/analytics/",
    "tests/test_command.py",
    # They drive a browser, Node, Go or the programs of deploy/.
    "tests/webapp/",
    "tests/deploy/",
    "tests/releases/test_javascript.py",
    "tests/audit/test_js_",
    "tests/service/test_outside_verifier.py",
    # They start and kill many processes.
    "tests/faults/",
    "tests/service/auditing/",
    "tests/service/test_cluster.py",
    "tests/service/test_dev.py",
    "tests/service/test_plugin.py",
    "tests/service/test_processes.py",
    "tests/service/test_workers.py",
    "tests/releases/test_data.py::test_its_database",
    "tests/service/test_operator.py::test_each_command",
    "tests/bots/test_service.py",
    "tests/test_bench.py",
    "tests/docs/",
    # They wait out faults of the network or the database.
    "tests/service/test_overload.py",
    "tests/service/test_restores.py",
    "tests/service/test_wall_clocks.py",
    # They call every route, or hold every answer against the OpenAPI document.
    "tests/reference/",
    "tests/service/test_access.py",
    # They count over many matches.
    "tests/audit/test_fairness.py",
    "tests/service/test_fairness.py",
    "tests/service/test_feeding.py",
    "tests/service/test_metrics.py",
    "tests/service/test_realm.py",
    "tests/service/test_tournaments.py",
    "tests/engine/heroes/test_balance.py",
    "tests/engine/singularity/test_house.py",
    "tests/engine/singularity/test_sweep.py",
)


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.nodeid.startswith(SLOW) or "js" in item.fixturenames:
            item.add_marker(pytest.mark.slow)
    # These take minutes on one worker, so they must not be left until the others are idle.
    items.sort(key=lambda item: "check_installs" not in item.nodeid)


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
