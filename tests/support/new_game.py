"""The game that `flipledger new-game` writes, and the edits that the tutorial makes to it."""

import asyncio
import signal
from contextlib import asynccontextmanager, chdir

from flipledger.cli.new_game import new_game
from tests.support.client import PATIENCE_S, eventually
from tests.support.processes import node_process


def written_in(folder, name="snowballs"):
    with chdir(folder):
        new_game(name)
    return folder / name


def apply_diff(file, diff):
    lines = diff.splitlines(keepends=True)
    old, new = ("".join(it[1:] for it in lines if it.startswith(sign)) for sign in "-+")
    text = file.read_text()
    assert old in text
    file.write_text(text.replace(old, new))


@asynccontextmanager
async def dev_process(game_folder, temporary, stderr=None, **env):
    """`serve --dev`, which is stopped at the end as by Ctrl-C."""
    env |= {"TMPDIR": str(temporary)}
    async with node_process("--dev", cwd=game_folder, env=env, stderr=stderr) as api:
        try:
            yield api
        finally:
            api.process.send_signal(signal.SIGINT)
            # Its children hold its output open, so this also waits for each of them to end.
            await asyncio.wait_for(api.process.communicate(), PATIENCE_S)


async def throw_in(tables):
    """Make a move at whichever of these tables has the turn, and wait until it is taken."""

    async def step():
        for table in tables:
            choices = table.locator(".any-choices button:not([aria-disabled=true])")
            if await choices.count():
                is_whole = "primary" in await choices.first.get_attribute("class")
                await choices.first.click()
                if is_whole:
                    await table.locator(".any-menu").wait_for(state="detached")
                return is_whole
        return False

    await eventually(step)
