import gzip
import shutil

import asyncpg
import pytest

from tests.releases.surface import RELEASES, frozen
from tests.support.service import Service


@pytest.fixture(params=RELEASES, ids=lambda it: it.name)
def release(request):
    return request.param


@pytest.fixture
async def restored(release, databases, tmp_path):
    """A node of today's code on the release's database."""
    url = await databases.create()
    db = await asyncpg.connect(url)
    await db.execute(gzip.decompress((release / "database.sql.gz").read_bytes()).decode())
    await db.close()
    key_file = tmp_path / "signing.key"
    shutil.copy(release / key_file.name, key_file)
    key_file.chmod(0o600)
    async with Service(databases, url, key_file) as service:
        service.now_ms = frozen(release, "state")["now_ms"]
        api = await service.start_node()
        api.service = service
        yield api
