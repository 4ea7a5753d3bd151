"""A studio's own game in TypeScript, from the packed client and `flipledger-types`."""

import json
import os
import shutil

import pytest
from aiohttp import web
from aiohttp.test_utils import TestServer as Site

from tests.service.test_plugin import EXAMPLE, install
from tests.support.checkout import Checkout
from tests.support.javascript import CLIENT, OFFLINE, PROGRAMS
from tests.support.processes import node_process
from tests.support.samples import sample

USUAL_URL = "http://127.0.0.1:8080"
COMMAND = f"node {CLIENT}/bin/flipledger-types.js"


@pytest.mark.sweep
async def test_a_packed_client_checks_and_plays_a_studios_game(packages, databases, tmp_path):
    checkout = Checkout(tmp_path)
    project = tmp_path / "project"
    (project / "src").mkdir(parents=True)
    (project / "package.json").write_text('{"type": "module"}')
    options = {"strict": True, "target": "es2022", "rootDir": "src", "outDir": "out"}
    config = {"compilerOptions": options, "include": ["src"]}
    (project / "tsconfig.json").write_text(json.dumps(config))
    shutil.copy(PROGRAMS / "magpie.ts", project / "src")

    async def run(script):
        return await checkout.run(f"cd project\n{script}", npm_config_audit="false", **OFFLINE)

    await run(sample("docs/developers/javascript-client.md", "npm pack"))
    # The lock file's copies stand in for what npm would download.
    for name in "openapi-typescript", ".bin/openapi-typescript", ".bin/tsc":
        (project / "node_modules" / name).symlink_to(PROGRAMS / "node_modules" / name)

    paths = [install(EXAMPLE, tmp_path / "site"), *filter(None, [os.getenv("PYTHONPATH")])]
    settings = {"database_url": await databases.create(), "data_dir": tmp_path / "data"}
    async with node_process(env={"PYTHONPATH": os.pathsep.join(paths)}, **settings) as api:
        bot = sample("docs/developers/javascript-client.md", "Magpie Bot")
        (project / "src/bot.ts").write_text(bot.replace(USUAL_URL, api.url))
        command = sample("docs/developers/javascript-client.md", "npx flipledger-types")
        assert "heroes, magpie" in await run(command.replace(USUAL_URL, api.url))
        await run("node_modules/.bin/tsc --module nodenext --skipDefaultLibCheck")
        printed = await run("node out/bot.js")
    assert (printed.count(" takes "), "Checked: " in printed) == (3, True), printed


async def test_the_command_names_what_is_wrong_and_writes_nothing(packages, tmp_path):
    async def released(request):
        return web.json_response({"openapi": "3.1.0"})

    app = web.Application()
    app.router.add_get("/openapi.json", released)
    checkout = Checkout(tmp_path)
    async with Site(app) as site:
        url = f"http://127.0.0.1:{site.port}"
        for words, complaint in [
            (url, "Usage: "),
            (f"{url} games.ts", "must end in .d.ts"),
            ("nowhere games.d.ts", "a service's address is like"),
            (f"{url}/v1 games.d.ts", "/v1/openapi.json: it answered 404"),
            (f"{url} games.d.ts", "later than 0.1.0"),
        ]:
            printed = await checkout.run(f"{COMMAND} {words} || echo exit $?")
            assert (complaint in printed, printed.endswith("exit 2\n")) == (True, True), printed
    assert list(tmp_path.glob("games*")) == []
