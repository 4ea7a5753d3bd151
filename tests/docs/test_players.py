"""The samples of the pages for players."""

from tests.support.samples import (
    sample,
)


async def test_the_terminal_command_plays_a_match(checkout, api):
    script = sample("docs/developers/python-client.md", "flipledger play")
    assert "Verified" in await checkout.run(script, "1\n\n\n\n" + "ss\n" * 10, URL=api.url)
