"""`flipledger play` as a real process, on a pipe and on a terminal."""

import asyncio
import json
import os
import pty
import re
import signal
import socket
import subprocess
from contextlib import asynccontextmanager
from types import SimpleNamespace
from urllib.parse import quote

import pytest

from flipledger.cli.play.battler import answers
from flipledger.cli.play.screen import BadInput
from flipledger.client import RecoveryCode
from flipledger.engine.battler import Arrange, Battler, Call, Switch
from tests.support.client import PATIENCE_S
from tests.support.player_keys import JWT_SETTINGS, jwt_for
from tests.support.processes import COMMAND, environment, kill
from tests.support.python_client import USUAL, deal, play
from tests.support.service import OPERATOR

CALL = "yours then theirs?"
CODE = re.compile(r"\w{5}(?:-\w{5}){6}")


class Terminal:
    def __init__(self, process, output, write):
        self.process = process
        self.text = ""
        self._output = output
        self._write = write
        self._read_to = 0

    async def until(self, *cues):
        """The first of these to appear from here on."""
        pattern = re.compile("|".join(map(re.escape, cues)))
        async with asyncio.timeout(PATIENCE_S):
            while not (found := pattern.search(self.text, self._read_to)):
                chunk = await self._output.read(65536)
                assert chunk, self.text
                self.text += chunk.decode(errors="replace")
        self._read_to = found.end()
        return found[0]

    async def answer(self, cue, line):
        await self.until(cue)
        self.type(f"{line}\n")

    def type(self, keys):
        self._write(keys.encode())

    async def play_out(self, end="Result"):
        while await self.until(CALL, end) == CALL:
            self.type("ss\n")

    async def ended(self):
        async with asyncio.timeout(PATIENCE_S):
            self.text += (await self._output.read()).decode()
        assert "Traceback" not in self.text
        return await self.process.wait()


@pytest.fixture
def start(tmp_path):
    @asynccontextmanager
    async def starting(server, *arguments, typed=False):
        env = environment(server=server.url) | {"XDG_CONFIG_HOME": str(tmp_path), "COLUMNS": "200"}
        keyboard, stdin = pty.openpty() if typed else (None, subprocess.PIPE)
        process = await asyncio.create_subprocess_exec(
            *(*COMMAND, "play", *arguments),
            stdin=stdin,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            env=env,
            cwd=tmp_path,
            # A suite that runs in the background would pass on its deafness to Ctrl-C.
            preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
        )
        write = (lambda keys: os.write(keyboard, keys)) if typed else process.stdin.write
        try:
            yield Terminal(process, process.stdout, write)
        finally:
            await kill(process)
            for end in (keyboard, stdin) if typed else ():
                os.close(end)

    return starting


async def only_match(service):
    return await service.records(await service.db.fetchval("SELECT id FROM matches"))


async def test_a_newcomer_plays_the_ai_across_typos_an_eof_and_a_ctrl_c(
    service, api, start, tmp_path
):
    async with start(api) as terminal:
        terminal.type("\n" + "x" * 41 + "\nAda\n9\n1\nk\nyes\n\n3z\n1 2\n3a\n")
        terminal.process.stdin.close()
        assert await terminal.ended() == 0
    for kindly in (
        "Any name",
        "Sorry",
        "Type 1, 2",
        "whole word",
        "no card z",
        "Pair a",
        "is saved",
    ):
        assert kindly in terminal.text
    [file] = tmp_path.glob("flipledger/players/*/default.json")
    assert file.stat().st_mode & 0o077 == 0

    async with start(api) as terminal:
        await terminal.answer("Flip order", "a 7")
        await terminal.until("AI rival says that")
        terminal.process.send_signal(signal.SIGINT)
        assert (await terminal.ended(), "is saved" in terminal.text) == (130, True)

    async with start(api) as terminal:
        await terminal.play_out()
        await terminal.until("It has your ticket, entropy")
        await terminal.answer("Choose", "q")
        assert await terminal.ended() == 0
    records = await only_match(service)
    assert records[0]["input"]["options"]["stakes"] == "friendly"
    assert records[1]["input"]["action"]["swaps"] == [[2, 7]]
    assert records[2]["input"]["action"]["line"] == [7, 6, 0, 1, 3, 4, 5]
    judged = [each for record in records for each in record["events"] if each["type"] == "judged"]
    blows = re.findall(r"(\d+) against health \d+: (?:theirs|yours) (\w+)", terminal.text)
    assert blows == [
        (str(flip["attack"][seat]), "falls" if flip["falls"][1 - seat] else "stands")
        for flip in judged
        for seat in (0, 1)
    ]


async def test_a_challenge_for_keeps_needs_the_word_and_names_stay_text(
    connect, meddler, api, start
):
    name = "[blink]Bo[/] :smile:"

    def with_escapes(_, body):
        for seat in body["seats"] if "view" in body else ():
            seat["name"] += "\x1b[2J"
        return body

    meddler.alter_answer = with_escapes
    invitation = (
        await (await connect(api, name)).game(Battler).challenge(options={"stakes": "keeps"})
    )
    async with start(meddler, invitation.id, "--name", "Ada") as terminal:
        await terminal.until(f"{name} #{invitation.challenge.from_tag} challenges you: for Keeps")
        await terminal.answer("Type keeps to agree", "")
        await terminal.answer("Choose", "4")
        assert (await api.get(f"/v1/challenges/{invitation.id}"))["status"] == "open"
        terminal.type(f"{invitation.id}\nkeeps\n\n\n")
        await terminal.until(f"You v {name}\\x1b[2J")
        await terminal.until("[you 01:")
        settled, _ = await asyncio.gather(play(await invitation.wait()), terminal.play_out())
        await terminal.until("Verified")
        await terminal.until("Signed: every move of yours is proven your own.")
        await terminal.answer("5  Rematch", "q")
        assert await terminal.ended() == 0
    assert "\x1b" not in terminal.text
    said = {(): "A draw", (0,): "You lose", (1,): "You win"}[settled.receipt.result.winners]
    assert said in terminal.text


async def test_a_computer_without_the_key_asks_for_the_code_and_plays_on(connect, api, start):
    ada = await connect(api, "Ada")
    code = await ada.recovery_code(RecoveryCode.new())
    await ada.game(Battler).play_ai(options={"stakes": "keeps"})
    async with start(api, "--token", ada.token) as terminal:
        terminal.type("\n")
        await terminal.answer("this computer does not have it", f"{code}\n\n")
        await terminal.play_out()
        await terminal.until("every move of yours is proven your own")


async def test_a_deck_that_was_saved_elsewhere_is_shown_before_it_is_signed(connect, api, start):
    ada = await connect(api, "Ada")
    cards = await ada.game(Battler).cards()
    deck, names = cards.starter_deck[::-1], {card.id: card.name for card in cards.cards}
    await ada.game(Battler).save_entry({"deck": deck})
    async with start(api, "--token", ada.token) as terminal:
        terminal.type("\n1\nk\nkeeps\n")
        await terminal.until(f"You bring: {', '.join(names[card] for card in deck)}.")
        await terminal.answer("Play with these?", "y\n\n")
        await terminal.play_out()
        await terminal.until("every move of yours is proven your own")


async def test_a_login_gives_this_computer_a_key_of_its_own(service, connect, start):
    api = await service.start_node(**JWT_SETTINGS)
    phone = await connect(api)
    await phone.log_in(jwt_for("ada"))
    await phone.add_key(jwt_for("ada"), RecoveryCode.new())
    async with start(api, "--token", phone.token) as terminal:
        terminal.type("2\n\n")
        await terminal.until("Run this again with --jwt")
    async with start(api, "--jwt", jwt_for("ada")) as terminal:
        terminal.type("2\n\n")
        await terminal.until("Looking for a rival")
    keys = (await phone.me()).keys
    assert await service.db.fetchval("SELECT signed::json ->> 'key' FROM waiting") == keys[1]


async def test_the_board_shows_shared_places_and_the_players_own(service, api, start):
    rivals = [await api.sign_up(f"Rival {number}") for number in range(11)]
    for rival in rivals:
        await rival.get("/v1/me")
    async with start(api, "--name", "Ada") as terminal:
        await terminal.until("Choose")
        await service.db.execute(
            """UPDATE careers SET wins = 1,
                   rating = CASE WHEN player_id = ANY($1::text[]) THEN 1300 ELSE 1100 END""",
            [rival.id for rival in rivals],
        )
        terminal.type("b\n")
        await terminal.until("You are number 12.")
    rows = re.findall(r"^ *(\d+) +(Rival|Ada)\b.* 1[13]00 ", terminal.text, re.MULTILINE)
    assert rows == [("1", "Rival")] * 10 + [("12", "Ada")]


async def test_the_keeper_is_offered_and_a_hand_over_ends_in_the_replay(service, start):
    api = await service.start_node(keeper_offer_s=0)
    async with start(api, "--name", "Ada") as terminal:
        terminal.type("d\n1 2\n1 2 3 4 5 6 7 8 9 10\nb\nr\n2\n\nn\ny\n\nkeeper\nn\nkeeper\ny\n")
        for cue in "Saved.", "Nobody has played", "Dealt is final", "You v The Keeper":
            await terminal.until(cue)
        await terminal.answer("Enter shows flip 1", "q")
        assert await terminal.ended() == 0
    async with start(api) as terminal:
        while await terminal.until("Enter shows", "Verified") != "Verified":
            terminal.type("\n")
        await terminal.until("Choose")
    assert "The replay of what you missed" in terminal.text
    assert await service.db.fetchval("SELECT count(unwatched_match) FROM careers") == 0


async def test_a_challenge_to_another_game_is_refused_as_that(api, bo, start):
    challenge = await bo.post("/v1/challenges", {"game": "trio"})
    async with start(api, challenge["id"], "--name", "Ada") as terminal:
        await terminal.until("that challenge is to trio; run this with --game trio")


async def test_leaving_takes_back_a_place_in_the_queue_and_a_challenge(service, api, start):
    async with start(api, "--name", "Ada") as terminal:
        terminal.type("2\n\n")
        await terminal.until("Looking for a rival")
        terminal.process.send_signal(signal.SIGINT)
        assert await terminal.ended() == 130
    assert await service.db.fetchval("SELECT count(*) FROM waiting") == 0
    async with start(api, typed=True) as terminal:
        await terminal.answer("Choose", "3")
        await terminal.answer("Friendly or Keeps?", "")
        await terminal.until("Waiting for an answer")
        terminal.type("\x04")
        assert await terminal.ended() == 0
    [(challenge, status)] = await service.db.fetch("SELECT id, status FROM challenges")
    assert (status, f"flipledger play {challenge} " in terminal.text) == ("cancelled", True)


async def test_a_clock_that_runs_out_takes_its_half_typed_answer_with_it(
    service, connect, api, start
):
    queued = await (await connect(api, "Bo")).game(Battler).queue()
    async with start(api, "--name", "Ada", typed=True) as terminal:
        await terminal.answer("Choose", "2")
        await terminal.answer("Friendly or Keeps?", "f")
        await terminal.until("Switch in secret")
        rival = await queued.wait()
        for kind in "switch", "arrange":
            await rival.turn.act(USUAL[kind])
        terminal.type("q")
        await service.advance(91)
        await terminal.answer("Enter brings you back", "")
        await terminal.until("Waiting for Bo")
        await asyncio.gather(play(rival), terminal.play_out("The replay of what you missed"))


async def test_an_old_guest_gets_a_code_and_is_reminded_of_it_until_it_is_saved(
    connect, api, start, tmp_path
):
    file = tmp_path / "flipledger/players" / quote(api.url, safe="") / "default.json"
    ada = await connect(api, "Ada", profile=file)
    async with start(api) as terminal:
        await terminal.until("Choose")
        assert (await ada.me()).keys
        code = await ada.recovery_code()
        assert not CODE.search(terminal.text)
        await (await ada.game("trio").play_ai()).finish()
        await ada.replace_token()  # The terminal's token ends, and its code signs it in again.
        terminal.type("b\n")
        await terminal.until(f"{code}\nWrite it down")
        terminal.type("a\n5\n")
        await terminal.answer("Sign out? y/N", "n")
        await terminal.answer("I have written my code down", "s")
        terminal.type("a\n2\ny\nn\n")
        await terminal.until("Have you written it down?")
        await terminal.answer("I have written my code down", "s")
        terminal.type("a\n5\n")
        assert await terminal.ended() == 0
    new = CODE.findall(terminal.text)[-1]
    assert CODE.findall(terminal.text) == [str(code)] * 3 + [new] * 2
    assert set(json.loads(file.read_text())) == {"url", "key"}
    assert (await (await connect(api)).sign_in(new)).name == "Ada"


async def test_a_code_signs_in_past_typos_and_over_a_guest_only_if_they_agree(
    connect, api, start, tmp_path
):
    ada, bo = [await connect(api, name, profile=tmp_path / name) for name in ("Ada", "Bo")]
    hers, his = [str(await each.recovery_code()) for each in (ada, bo)]
    await (await ada.game("trio").play_ai()).finish()
    slip = hers[:12] + ("2" if hers[12] != "2" else "3") + hers[13:]
    async with start(api) as terminal:
        terminal.type(f"The Keeper\n{slip}\n{slip}\n{RecoveryCode.new()}\n\n2\n")
        for cue in "game's own", "looks like a recovery code", "again: group 3", "no player here":
            await terminal.until(cue)
        terminal.type(f"{api.url}/sign-in#code={hers.lower()}\n")
        await terminal.until("battler: Ada #")
        terminal.type(f"a\n4\n{his}\nn\n\n")
        for cue in "--profile", "Sign out? y/N", "battler: Ada #", "Choose":
            await terminal.until(cue)
        new = await ada.replace_recovery_code()
        terminal.type(f"b\n{new}\n")
        for cue in "You have been signed out", "Welcome back, Ada":
            await terminal.until(cue)
        terminal.type(f"a\n4\n{his}\ny\n")
        await terminal.until("battler: Bo #")
    assert "Write it down" not in terminal.text


async def test_a_friend_is_challenged_by_tag_past_the_rated_limit_then_reported_and_blocked(
    service, connect, api, start
):
    ada, bo = [await connect(api, name) for name in ("Ada", "Bo")]
    for _ in range(3):
        tables = await deal(ada.game(Battler), bo.game(Battler), options={"rated": True})
        await asyncio.gather(*map(play, tables))
    await service.advance(1)  # So that the next match is the newest.
    him = await bo.me()
    async with start(api, "--token", ada.token, "--rated") as terminal:
        terminal.type(f"t\n222222\nt\n{him.tag}\nf\n")
        for cue in "nobody has that tag", f"That is Bo #{him.tag}", "Waiting for an answer":
            await terminal.until(cue)
        [offer] = [each async for each in bo.challenges()]
        table = await (await bo.game(Battler).accept(offer.id, options=offer.options)).wait()
        for cue in f"You v Bo #{him.tag}", "Unrated: you two have had", "Switch in secret":
            await terminal.until(cue)
        terminal.type("\n\n")
        await asyncio.gather(play(table), terminal.play_out())
        terminal.type(f"p\n1\n3\np\n2\nt\n{him.tag}\nf\n")
        await terminal.until("you have blocked Bo")
        terminal.type("p\n2\n")
        await terminal.until("Unblocked")
    [report] = await service.db.fetch("SELECT player_id, reason, match_id FROM reports")
    assert (tuple(report), await ada.blocks()) == ((him.id, "stalling", table.id), [])


async def test_a_player_with_a_made_up_name_renames_is_suspended_exports_and_erases(
    service, api, start, tmp_path
):
    async with start(api) as terminal:
        await terminal.answer("What is your name?", "1")
        await terminal.until("Choose")
        player, name = await service.db.fetchrow("SELECT id, name FROM players")
        assert re.fullmatch(r"\w+ \w+", name)
        terminal.type(f"a\n3\nAI rival\n{str(RecoveryCode.new()).replace('-', '')}\nAda\n")
        for cue in "game's own", "must stay secret", "battler: Ada #":
            await terminal.until(cue)
        terms = {"reason": "stalling", "until_ms": 4_118_126_400_000}
        await api.bearing(OPERATOR).post(f"/v1/operator/players/{player}/suspend", terms)
        terminal.type("d\nr\n2\n3\nyes\nerase\n")
        for cue in "until 2100-07-0", "reason is: stalling", "Dealt is final", "whole word":
            await terminal.until(cue)
        assert await terminal.ended() == 0
    [export] = tmp_path.glob("flipledger-export-*.json")
    assert json.loads(export.read_text())["suspension"] == terms
    assert await service.db.fetchval("SELECT name FROM players") is None


async def test_a_match_that_fails_its_checks_exits_1(meddler, start):
    meddler.alter_request = lambda _, body: body | {"entropy": ""} if "entropy" in body else body
    async with start(meddler, "--name", "Ada") as terminal:
        terminal.type("1\n\n\n\n" + "ss\n" * 10)
        assert await terminal.ended() == 1
    assert "NOT VERIFIED: the entropy check failed" in terminal.text
    assert "Verified" not in terminal.text


async def test_what_keeps_it_from_playing_is_one_line_and_exit_2(api, start):
    with socket.socket() as held:
        held.bind(("127.0.0.1", 0))
        nowhere = SimpleNamespace(url=f"http://127.0.0.1:{held.getsockname()[1]}")
        for server, arguments, says in (
            (nowhere, ["--name", "Ada"], "is unavailable"),
            (api, ["--profile", "../ada"], "a profile is"),
            (api, ["--token", "fl_unknown"], "does not know your token"),
        ):
            async with start(server, *arguments) as terminal:
                assert await terminal.ended() == 2
            assert (says in terminal.text, terminal.text.count("\n")) == (True, 1)


def test_answers_are_read_as_people_type_them():
    for line in "3a 5c", "A3, c-5", "3 a 5 c":
        assert answers.read_switch(line) == Switch(((2, 7), (4, 9)))
    for line in "sf", "S F", "stands, falls":
        assert answers.read_call(line, None) == Call("stands", "falls")
    seven, bench = range(7), range(7, 10)
    assert answers.read_arrange("7654321 c", seven, bench) == Arrange(
        (6, 5, 4, 3, 2, 1, 0), (9, 7, 8)
    )


@pytest.mark.parametrize(
    "read",
    [
        lambda: answers.read_switch("3"),
        lambda: answers.read_switch("ab"),
        lambda: answers.read_switch("3a 3b"),
        lambda: answers.read_arrange("1 a", range(7), range(7, 10)),
        lambda: answers.read_call("y", None),
        lambda: answers.read_call("", None),
        lambda: answers.read_deck("1 ² 3", ["a", "b", "c"]),
    ],
)
def test_an_answer_that_is_not_clear_is_asked_again(read):
    with pytest.raises(BadInput):
        read()
