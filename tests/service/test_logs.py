import json
import logging

import asyncpg
import pytest
import structlog

from flipledger.engine.battler.rules import Battler
from flipledger.service.runtime.logs import configure_logs
from flipledger.service.settings import Settings
from tests.support.client import play_out, usual_command


@pytest.fixture
def logs(capsys):
    """Turns the real logging on, and gives the function that reads what it has written."""
    root = logging.getLogger()
    handlers, level = root.handlers[:], root.level

    def start(**settings):
        configure_logs(Settings(log_level="debug", **settings))
        return lambda: capsys.readouterr().err

    yield start
    structlog.reset_defaults()
    root.handlers, root.level = handlers, level


async def test_lines_are_json_with_their_request_and_match(logs, api, ada):
    read = logs()
    match, socket = await ada.against_ai(), await ada.socket()
    answer = await ada.send("GET", f"/v1/matches/{match['id']}")
    await socket.ask("command", match_id=match["id"], **usual_command(match))
    await ada.play(match)
    lines = [json.loads(line) for line in read().splitlines()]
    (own,) = [line for line in lines if line.get("request_id") == answer.headers["X-Request-Id"]]
    assert (own["match_id"], own["route"], own["status"]) == (
        match["id"],
        "GET /v1/matches/{match_id}",
        200,
    )
    pushed = [line for line in lines if line.get("transport") == "websocket"]
    assert [line.get("match_id") for line in pushed] == [None, match["id"]]
    assert len({line["request_id"] for line in pushed}) == 1
    assert [line["match_id"] for line in lines if line["event"] == "match_settled"] == [match["id"]]


@pytest.mark.parametrize("log_format", ["json", "text"])
async def test_no_line_holds_a_token_a_seed_or_a_card(
    logs, service, api, ada, bo, monkeypatch, log_format
):
    read = logs(log_format=log_format)
    await play_out(await ada.challenge(bo), ada, bo)
    match = await ada.against_ai()
    await ada.send("GET", f"/v1/matches/{ada.token}?token={ada.token}")
    await (await ada.socket()).ask("watch", match_id=ada.token)

    def fail(_, state, seat):
        try:
            raise KeyError(state.hands[1].slots)
        except KeyError as error:
            raise ExceptionGroup(ada.token, [ValueError(state)]) from error

    with monkeypatch.context() as patch:
        patch.setattr(Battler, "view", fail)
        assert await ada.refusal("GET", f"/v1/matches/{match['id']}") == (500, "internal_error")
    # PostgreSQL's refusal quotes the whole row, seed and all.
    await service.db.execute("ALTER TABLE tickets ADD CONSTRAINT no CHECK (false) NOT VALID")
    assert (await bo.send("POST", "/v1/matches", {"game": "battler"})).status == 500

    text = read()
    seeds = await service.db.fetch(
        "SELECT seed FROM tickets UNION SELECT unnest(seat_seeds || chain_key) FROM matches"
    )
    cards = [card["id"] for card in (await api.get("/v1/games/battler/cards"))["cards"]]
    secrets = [ada.token, bo.token, "Failing row", *cards]
    secrets += [seed.hex()[:16] for (seed,) in seeds if seed]
    assert [secret for secret in secrets if secret in text] == []
    for useful in ("KeyError", "ValueError", "in fail", "CheckViolationError 23514 no"):
        assert useful in text


def test_text_cannot_drive_the_terminal_or_forge_a_line(logs):
    read = logs(log_format="text")
    structlog.get_logger().info("event", name="\x1b[2J\nforged")
    assert read().removesuffix("\n").isprintable()


def test_other_libraries_do_not_quote_their_data(logs):
    read = logs()
    secret = "s" + "3cret"
    failure = asyncpg.DataError(secret)
    logging.getLogger("asyncio").error(
        f"Exception in callback f({secret!r})\nfuture: {secret}", exc_info=failure
    )
    line = json.loads(read())
    assert (line["event"], line["exception"]) == ("Exception in callback f", "DataError 22000\n")
