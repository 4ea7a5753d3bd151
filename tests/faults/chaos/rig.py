"""The processes of a chaos run, and how they are wired.

Every node but the last lists two hosts, which are proxies to the primary. The last goes through
PgBouncer, which goes through the second. A failover or a restore gives the proxies a new target.
"""

import asyncio
import re
import shutil
import signal
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from urllib.parse import quote

from tests.faults.chaos.postgres import USER, Postgres
from tests.faults.chaos.processes import Failed, Processes
from tests.faults.chaos.proxy import Proxy
from tests.faults.chaos.wall_clocks import WallClock, find_libfaketime
from tests.faults.trial import FLIPLEDGER, Trial, environment_with

_PGBOUNCER_INI = """
[databases]
postgres = host=127.0.0.1 port={port}
[pgbouncer]
pool_mode = transaction
default_pool_size = 6
unix_socket_dir = {home}
listen_port = 6432
auth_type = plain
auth_file = {home}/users
; Its default of 15 s would be most of every recovery.
server_login_retry = 1
"""


def find_pgbouncer() -> str | None:
    return shutil.which("pgbouncer") or shutil.which("pgbouncer", path="/usr/sbin")


class Rig:
    def __init__(
        self,
        trial: Trial,
        processes: Processes,
        postgres: Postgres,
        proxies: list[Proxy],
        nodes: int,
    ) -> None:
        self.postgres = postgres
        self.proxies = proxies
        self.names = [*(f"node{number}" for number in range(nodes - 1)), "pooled"]
        self.wall_clocks = {name: WallClock(trial.folder / f"{name}.clock") for name in self.names}
        self._trial = trial
        self._processes = processes
        self._running: dict[str, Process] = {}
        self._pooler_home = home = processes.private_folder("pgbouncer")
        for name, text in (
            ("ini", _PGBOUNCER_INI.format(port=proxies[-1].port, home=home)),
            ("users", f'"{USER}" "{postgres.password}"\n'),
        ):
            (home / name).write_text(text)
            (home / name).chmod(0o644)

    async def start_nodes(self, names: Iterable[str]) -> None:
        async with asyncio.TaskGroup() as starting:
            for name in names:
                starting.create_task(self._start_node(name))

    async def start_pgbouncer(self) -> None:
        if not (program := find_pgbouncer()):
            raise Failed("the chaos run needs pgbouncer; Debian's package has that name")
        log, socket = self._trial.folder / "pgbouncer.log", self._pooler_home / ".s.PGSQL.6432"
        socket.unlink(missing_ok=True)
        self._running["pgbouncer"] = process = await self._processes.start(
            program, self._pooler_home / "ini", log=log, unprivileged=True
        )
        async with asyncio.timeout(self._trial.world.patience_s):
            while not socket.exists():
                if process.returncode is not None:
                    raise Failed(f"PgBouncer did not start; see {log}")
                await asyncio.sleep(0.02)

    async def stop(self, names: Iterable[str], how: signal.Signals) -> None:
        await asyncio.gather(*(self._processes.stop(self._running.pop(it), how) for it in names))

    def follow_primary(self) -> None:
        for proxy in self.proxies:
            proxy.target = self.postgres.primary.socket

    def died(self) -> list[str]:
        """Those that have exited by themselves."""
        return [name for name, process in self._running.items() if process.returncode is not None]

    async def _start_node(self, name: str) -> None:
        login = f"postgresql://{USER}:{self.postgres.password}@"
        hosts = ",".join(f"127.0.0.1:{proxy.port}" for proxy in self.proxies)
        direct = f"{login}{hosts}/postgres?sslmode=disable"
        settings = self._trial.settings() | {"database_url": direct, "log_level": "warning"}
        if name == "pooled":
            pooled = f"{login}/postgres?host={quote(str(self._pooler_home))}&port=6432"
            settings |= {"database_url": pooled, "listen_url": direct}
        self._running[name] = process = await self._processes.start(
            *FLIPLEDGER,
            "serve",
            env=environment_with(settings) | self.wall_clocks[name].environment,
            log=self._trial.node_log,
            stdout=PIPE,
        )
        assert process.stdout
        async with asyncio.timeout(self._trial.world.patience_s):
            async for line in process.stdout:
                if url := re.search(r"http://\S+", line.decode()):
                    self._trial.world.nodes[name] = url[0]
                    return
        raise Failed(f"{name} did not start; see {self._trial.node_log}")


@asynccontextmanager
async def rigged(trial: Trial, nodes: int) -> AsyncIterator[Rig]:
    if not find_libfaketime():
        raise Failed("the chaos run needs libfaketime; Debian's package has that name")
    async with AsyncExitStack() as stack:
        processes = Processes(trial.folder)
        stack.push_async_callback(processes.stop_all)
        postgres = Postgres(processes, trial.folder)
        await postgres.create()
        proxies = [Proxy(postgres.primary.socket) for _ in range(2)]
        for proxy in proxies:
            await proxy.listen()
            stack.push_async_callback(proxy.close)
        rig = Rig(trial, processes, postgres, proxies, nodes)
        await rig.start_pgbouncer()
        # The first node makes the signing key that the others need.
        await rig.start_nodes(rig.names[:1])
        await postgres.attach_standby()
        await rig.start_nodes(rig.names[1:])
        yield rig
