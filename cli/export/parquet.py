"""One table's rows as Parquet files, partitioned by game and date in Hive's way."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from pathlib import Path

import msgspec
import pyarrow as pa
import pyarrow.parquet as pq

from flipledger.audit.whole.source import path_segment
from flipledger.cli.export.folder import AnalyticsFolder
from flipledger.engine.terms import Json, Rejected

BUFFER_BYTES = 32 * 2**20
# These are in the folders' names, and so not in the files.
_PARTITION = ("game", "date")
_TYPES = {
    "bigint": pa.int64(),
    "boolean": pa.bool_(),
    "integer": pa.int32(),
    "jsonb": pa.json_(),
    "text": pa.string(),
    "text[]": pa.list_(pa.string()),
}


class PartitionedWriter:
    """Buffers up to about BUFFER_BYTES of rows. `columns` maps names to PostgreSQL's types."""

    def __init__(self, folder: AnalyticsFolder, table: str, columns: Mapping[str, str]) -> None:
        stored = {name: kind for name, kind in columns.items() if name not in _PARTITION}
        if unknown := set(stored.values()) - _TYPES.keys():
            detail = f"{table} has a column of the type {min(unknown)}; upgrade flipledger"
            raise Rejected("export", detail)
        self._folder = folder
        self._table = table
        self._schema = pa.schema({name: _TYPES[kind] for name, kind in stored.items()})
        self._json_columns = [name for name, kind in stored.items() if kind == "jsonb"]
        self._buffered = defaultdict[tuple[str, ...], list[pa.Table]](list)
        self._bytes = 0

    def add(self, rows: Sequence[Json]) -> None:
        partitions = defaultdict[tuple[str, ...], list[Json]](list)
        for row in rows:
            texts = {name: _json_text(row[name]) for name in self._json_columns}
            partitions[tuple(row[name] for name in _PARTITION)].append(row | texts)
        for key, own in partitions.items():
            part = pa.Table.from_pylist(own, self._schema)
            self._buffered[key].append(part)
            self._bytes += part.nbytes
        if self._bytes > BUFFER_BYTES:
            self.flush()

    def flush(self) -> None:
        for key, parts in self._buffered.items():
            folders = [f"{it}={path_segment(to)}" for it, to in zip(_PARTITION, key, strict=True)]
            with self._folder.new_file(Path(path_segment(self._table), *folders)) as file:
                pq.write_table(pa.concat_tables(parts), file, compression="zstd")
        self._buffered.clear()
        self._bytes = 0


def _json_text(value: object) -> str | None:
    return None if value is None else msgspec.json.encode(value).decode()
