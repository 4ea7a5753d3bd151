import socket

import pytest

from tests.support.javascript import install_packages, run_in_node


@pytest.fixture
def port():
    """A port for a node that restarts. No other test is given it while the node is down."""
    with socket.socket() as held:
        held.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        held.bind(("127.0.0.1", 0))
        yield held.getsockname()[1]


@pytest.fixture(scope="session")
def packages():
    install_packages()


@pytest.fixture
def transport():
    """Parametrize this with "socket" and "polling" to have both."""
    return "socket"


@pytest.fixture
def js(packages, transport):
    """Runs JavaScript against a server. Functions become its cues, and other values `given`."""

    async def run(server, code, **named):
        cues = {name: named.pop(name) for name in list(named) if callable(named[name])}
        await run_in_node(code, {"url": server.url, "transport": transport} | named, cues)

    return run
