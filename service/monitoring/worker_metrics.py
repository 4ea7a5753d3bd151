"""Gathers the metrics of all the workers behind one port, since a scrape reaches only one."""

import asyncio
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from prometheus_client import CollectorRegistry, generate_latest
from prometheus_client.core import Metric
from prometheus_client.parser import text_string_to_metric_families

TIMEOUT_S = 2


class WorkerMetrics(NamedTuple):
    """`number` is this worker's, and `folder` has a socket for each."""

    folder: Path
    number: int
    size: int

    async def share(self, own: CollectorRegistry) -> asyncio.Server:
        def answer(_reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
            writer.write(generate_latest(own))
            writer.close()

        return await asyncio.start_unix_server(answer, self.folder / str(self.number))

    async def gather(self) -> Iterable[Metric]:
        """Every worker's own metrics, each series labelled with its `worker`."""
        families: dict[str, Metric] = {}
        for number, text in enumerate(await asyncio.gather(*map(self._ask, range(self.size)))):
            for theirs in text_string_to_metric_families(text):
                family = families.setdefault(
                    theirs.name, Metric(theirs.name, theirs.documentation, theirs.type)
                )
                for name, labels, value, *_ in theirs.samples:
                    family.add_sample(name, labels | {"worker": str(number)}, value)
        return families.values()

    async def _ask(self, number: int) -> str:
        with suppress(OSError):
            async with asyncio.timeout(TIMEOUT_S):
                reader, writer = await asyncio.open_unix_connection(self.folder / str(number))
                try:
                    return (await reader.read()).decode()
                finally:
                    writer.close()
        return ""
