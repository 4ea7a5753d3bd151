"""`flipledger transcript`."""

import io
import json
import os
import re
import subprocess
import sys
from dataclasses import replace
from typing import get_args

import msgspec
import pytest

from flipledger.audit import bundles, transcript
from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.ratings import WhyNot, rate
from flipledger.audit.receipts import Payout, Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import seat_key, ticket_for
from flipledger.audit.tlog.notes import Signer
from flipledger.audit.verdict import audit
from flipledger.cli import main
from flipledger.engine import event as common
from flipledger.engine.chance import derive
from flipledger.engine.games import find_game
from flipledger.engine.narration import Narrator
from flipledger.engine.outcome import Withheld
from flipledger.engine.runner import Runner
from flipledger.engine.simulation import Playthrough
from flipledger.events.records import Secrets
from tests.support.bundles import SIGNER, make_bundle, proof_of, resign
from tests.support.service import NOON_MS, OPERATOR

GAMES = ("battler", "trio", "conquer")
RIVALS = ("human", "ai", "keeper")


@pytest.fixture
def tell(capsys, tmp_path):
    def run(bundle, *more):
        file = tmp_path / "bundle.json"
        file.write_text(bundle if isinstance(bundle, str) else json.dumps(bundle))
        return command(capsys, file, *more)

    return run


def command(capsys, file, *more):
    capsys.readouterr()
    with pytest.raises(SystemExit) as exited:
        main(["transcript", str(file), *more])
    return exited.value.code, "".join(capsys.readouterr())


def flat(text):
    return " ".join(text.split())


def records_in(text):
    return [int(seq) for seq in re.findall(r"^ *(\d+) +\d+:\d\d\.\d  ", text, re.MULTILINE)]


def events_of(bundle, kind):
    return [it for record in bundle["records"] for it in record["events"] if it["type"] == kind]


def seeded_bundle(game_id, rival="ai", seed="0", cards=None, dealt_ms=NOON_MS):
    """The simulator's random play of any game, sealed and settled."""
    game = find_game(game_id)
    cards = cards or PublishedSet.shipped_with(game)
    play = Playthrough(game_id, cards.rules(game.current), seed, rival)
    model = play.runner.start
    seeds = [it.player and derive(seed.encode(), it.player) for it in model.seats]
    pairs = list(zip(model.seats, seeds, strict=True))
    seats = [msgspec.structs.replace(it, ticket=own and ticket_for(1, own)) for it, own in pairs]
    start = msgspec.structs.replace(model, seats=tuple(seats), card_set=cards.id)
    keys = [own and seat_key(own, it.player, 1, b"") for it, own in pairs]
    play.runner = Runner(play.runner.rules, start, keys, dealt_ms)
    secrets = Secrets(bytes(32), seeds)
    replay = Replay(seed, cards, secrets)
    records = [replay.write(start, dealt_ms), *(replay.write(*move) for move in play.moves())]
    verdict = audit(seed, records, cards, secrets)
    ratings = rate(verdict, [own and 1200 for own in seeds], None)
    paid = tuple(Payout.of(reward, None) for reward in verdict.rewards)
    note = Receipt.of(verdict, verdict.ended_ms, ratings, paid).signed_by(SIGNER)
    return bundles.pack(seed, cards, records, secrets, proof_of(note, verdict.ended_ms))


@pytest.mark.parametrize("game_id", GAMES)
def test_every_event_and_ending_of_seeded_play_has_a_sentence(game_id):
    game = find_game(game_id)
    rules, seen = game.current(game.shipped_cards()), set()
    for number in range(30):
        play = Playthrough(game_id, rules, str(number), RIVALS[number % 3]).finish()
        narrator = game.narrator(rules, play.runner.options, ["Ada", "Bo"])
        for event in play.runner.opening + [it for *_, events in play.history for it in events]:
            assert any(narrator.tell(event)), event
            seen.add(type(event))
        assert play.runner.result.reason in narrator.endings
    declared = common.Event.__subclasses__()
    assert seen >= {kind for kind in declared if kind.__module__.startswith(game.package)}


def test_every_common_event_has_a_sentence_without_the_games_help():
    game = find_game("conquer")
    rules = game.current(game.shipped_cards())
    narrator = Narrator(rules, rules.options_type(), ["Ada", "Bo", "Cy"])
    told = [
        (common.Opened(seat=0), "Ada sees the deal."),
        (common.TimedOut(3, seat=1), "Bo runs out of time."),
        (common.Returned(seat=1), "Bo is back."),
        (common.HandedOver(seat=2), "Cy hands the seat to the Keeper."),
        (common.Extended(10_500, seat=None), "After an outage, every clock gets 10.5 s back."),
        (common.Voided(seat=None), "An operator voids the match."),
        (
            common.Ended((0, 2), (1, 3, 1), "most_tricks", (), seat=None),
            "Play is over. Ada and Cy win: most tricks.",
        ),
    ]
    assert [narrator.tell(event) for event, _ in told] == [[said] for _, said in told]
    declared = {
        kind for kind in common.Event.__subclasses__() if kind.__module__ == common.__name__
    }
    assert {type(event) for event, _ in told} == declared


@pytest.mark.parametrize("rival", RIVALS)
@pytest.mark.parametrize("game_id", GAMES)
def test_every_record_is_told_with_names_for_cards(tell, game_id, rival):
    bundle = seeded_bundle(game_id, rival)
    code, said = tell(bundle)
    assert code == 0
    assert records_in(said) == [record["seq"] for record in bundle["records"]]
    assert not [card for card in bundle["card_set"]["cards"] if card["id"] in said]
    titles = re.findall(
        r"^(Terms|Seats|Result|Transfers|Ratings|NOT verified)\b", said, re.MULTILINE
    )
    assert titles == ["Terms", "Seats", "Result", "Transfers", "Ratings", "NOT verified"]


def test_it_says_pass_only_under_a_trusted_key(tell):
    stranger = Signer("flipledger/test", b"x" * 32)
    trusts = [], [f"--key={SIGNER.verifier}"], [f"--key={stranger.verifier}"]
    told = [tell(make_bundle(), *trust) for trust in trusts]
    verdicts = [(code, said.splitlines()[-1][:4], "PASS" in said) for code, said in told]
    assert verdicts == [(0, "NOT ", False), (0, "PASS", True), (1, "FAIL", False)]


def test_a_battler_flip_has_its_arithmetic_calls_capture_and_score(tell):
    bundle = make_bundle()
    cards = {card["id"]: card for card in bundle["card_set"]["cards"]}
    flips = flat(tell(bundle)[1]).split(" Flip ")[1:]
    score = [0, 0]
    for said, flipped, judged in zip(
        flips, events_of(bundle, "flipped"), events_of(bundle, "judged"), strict=True
    ):
        pair = [cards[card] for card in flipped["cards"]]
        for seat, name in enumerate(("Seat 0", "AI rival")):
            own, other, bonus = pair[seat], pair[1 - seat], judged["bonus"][seat]
            fate = "falls" if judged["falls"][1 - seat] else "stands"
            assert f"{own['name']} hits for {own['atk']}{f' + {bonus}' if bonus else ';'}" in said
            blow = f"{judged['attack'][seat]}; {other['name']}, health {other['hp']}, {fate}"
            assert blow in said
            assert f"{name} called it {'right' if judged['right'][seat] else 'wrong'}" in said
            captured = judged["captured_by"] == seat
            assert (f"{name} captures {other['name']}." in said) == captured
            score[seat] += captured
        assert f"Score: Seat 0 has {score[0]}, AI rival has {score[1]}." in said
    assert sum(score) > 0


def test_secrets_and_transfers_are_told(tell):
    bundle = make_bundle()
    names = {card["id"]: card["name"] for card in bundle["card_set"]["cards"]}
    said = flat(tell(bundle)[1])
    for dealt in events_of(bundle, "dealt"):
        assert "Hidden: {}, {} and {}.".format(*map(names.get, dealt["secret"]["hidden"])) in said
    transfers = events_of(bundle, "ended")[0]["transfers"]
    assert transfers
    for moved in transfers:
        giver, taker = (("Seat 0", "AI rival")[moved[end]] for end in ("from", "to"))
        assert f"{names[moved['card']]} goes from {giver} to {taker} (flip {moved['flip']}" in said


def test_a_concession_names_the_players_card(tell):
    made = (make_bundle(seed=str(number)) for number in range(500))
    bundle, flip = next(
        (it, judged["flip"])
        for it in made
        for judged in events_of(it, "judged")
        if judged["conceded"]
    )
    card = events_of(bundle, "flipped")[flip - 1]["cards"][0]
    name = next(it["name"] for it in bundle["card_set"]["cards"] if it["id"] == card)
    assert f"Seat 0 agreed with the miscall and concedes {name}." in flat(tell(bundle)[1])


def test_a_timeout_has_its_time_and_the_keepers_moves_are_marked(tell):
    said = flat(tell(make_bundle("human", time_out=True, rated=True))[1])
    assert "10:00.0 Seat 1 runs out of time. [Keeper] Seat 1 secretly switches" in said
    assert "[Keeper] Seat 0" not in said
    assert "Seat 1 made no call" in said


def test_ratings_and_rewards_are_told(tell):
    said = "".join(tell(seeded_bundle("trio", "human", str(seed)))[1] for seed in range(8))
    for line in ("1200 to 1216 (+16).", "1200 to 1184 (-16).", "shards +1.", "stays at 1200"):
        assert line in said


def test_every_reason_for_no_rating_or_reward_has_a_sentence():
    # A house seat has no rating, so a transcript gives it no line.
    reasons = {*get_args(WhyNot), *get_args(Withheld)} - {"house_seat"}
    assert reasons == transcript._WHY_NOT.keys()


def test_conquers_running_tokens_are_the_tables():
    game = find_game("conquer")
    rules = game.current(game.shipped_cards())
    play = Playthrough("conquer", rules, "0", "human")
    narrator = game.narrator(rules, play.runner.options, ["Ada", "Bo"])
    for event in play.runner.opening:
        narrator.tell(event)
    rounds = 0
    # Each move is yielded before it is taken, so the table is as the last one left it.
    for _ in play.moves():
        lines = [
            line for *_, events in play.history[-1:] for it in events for line in narrator.tell(it)
        ]
        if lines and lines[-1].startswith("Round"):
            rounds += 1
            told = [int(tokens) for tokens in re.findall(r"has (\d+)", lines[-1])]
            assert told == [player.tokens for player in play.runner.state.players]
    assert rounds > 10


def test_a_game_with_no_narrator_is_told_as_types_and_fields(tell, monkeypatch):
    plain = replace(find_game("battler"), narrator=Narrator)
    monkeypatch.setattr(transcript, "find_game", lambda _: plain)
    bundle = make_bundle()
    code, said = tell(bundle)
    strength = events_of(bundle, "built")[0]["secret"]["strength"]
    cards = json.dumps(events_of(bundle, "flipped")[0]["cards"])
    assert code == 0
    assert f"AI rival: built (secret: strength={strength})" in said
    assert f"flipped flip=1 cards={cards}" in said
    assert "Play is over." in said


@pytest.mark.parametrize(
    ("change", "where"),
    [
        (lambda record: record["events"][0].update(flip=9), "record 5, events[0].flip"),
        (lambda record: record["input"].update(prompt=99), "record 5, input"),
        (lambda record: record.update(hash="0" * 64), "record 5, hash"),
        (lambda record: record.update(hash=None), "records[4].hash"),
    ],
)
def test_a_bad_record_ends_the_transcript_with_its_fault(tell, change, where):
    bundle = make_bundle()
    change(bundle["records"][4])
    code, said = tell(bundle)
    assert (code, records_in(said)) == (1, [1, 2, 3, 4])
    assert said.splitlines()[-1].startswith(f"FAIL {where}: ")
    assert "Result" not in said


def test_a_bad_first_record_leaves_only_the_fault(tell):
    code, said = tell(make_bundle() | {"match": "other"})
    assert (code, said) == (1, 'FAIL record 1, input.match: expected "other", found "m"\n')


def test_a_match_with_no_receipt_is_told_whole_but_not_as_settled(tell):
    bundle = make_bundle() | dict.fromkeys(("receipt", "key", "inclusion"))
    code, said = tell(bundle)
    assert (code, len(records_in(said))) == (1, len(bundle["records"]))
    assert said.endswith("FAIL receipt: missing: nothing has settled\n")
    assert "Transfers" not in said


async def test_a_void_bundle_gives_the_reason(tell, api, ada):
    match = await ada.against_ai()
    await ada.line_up(match)
    void = f"/v1/operator/matches/{match['id']}/void"
    await api.bearing(OPERATOR).post(void, {"reason": "a drill"})
    code, said = tell(await ada.get(f"/v1/matches/{match['id']}/bundle"))
    assert (code, records_in(said)) == (0, [1, 2, 3, 4])
    assert "An operator voids the match." in said
    assert "Void, and nothing moves. Reason: a drill" in said


async def test_a_draw_bundle_lists_its_cards(tell, api, ada):
    pack = await ada.post("/v1/games/trio/draws", {"offer": "daily"})
    bundle = await api.get(f"/v1/draws/{pack['id']}/bundle")
    cards = {card["id"]: card for card in bundle["card_set"]["cards"]}
    code, said = tell(bundle)
    assert (code, "Offer: daily, free" in said) == (0, True)
    for number, drawn in enumerate(bundles.verify(bundle, await api.keys()).receipt.cards):
        card = cards[drawn]
        assert f"{card['name']}, {card['rarity']} (copy {pack['id']}.{number})" in said
    bundle["inclusion"]["index"] -= 1
    code, said = tell(bundle)
    assert (code, said.startswith("FAIL inclusion: ")) == (1, True)


def test_unusable_input_exits_2(tell, capsys, tmp_path):
    unknown = make_bundle()
    unknown["records"][0]["input"]["rules_version"] = 99
    for (code, said), why in [
        (tell("[]"), "not a flipledger bundle"),
        (tell(resign(unknown)), "no rules version 99"),
        (command(capsys, tmp_path / "absent"), "No such file"),
    ]:
        assert (code, why in said) == (2, True)


def test_a_bundle_can_be_piped_in(capsys, monkeypatch):
    piped = io.BytesIO(json.dumps(make_bundle()).encode())
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(piped))
    assert command(capsys, "-")[0] == 0


def test_a_reader_that_stops_early_causes_no_traceback():
    reading, writing = os.pipe()
    os.close(reading)
    done = subprocess.run(
        [sys.executable, "-m", "flipledger", "transcript", "-"],
        input=json.dumps(make_bundle()).encode(),
        stdout=writing,
        stderr=subprocess.PIPE,
    )
    os.close(writing)
    assert (done.returncode, done.stderr) == (0, b"")


def test_a_bundles_text_cannot_steer_the_terminal(tell):
    shipped = PublishedSet.shipped_with(find_game("trio")).body
    cards = PublishedSet(shipped.replace(b'"name":"', rb'"name":"\u001b[2J\nFAIL '))
    code, said = tell(seeded_bundle("trio", seed="m\nFAIL", cards=cards))
    assert (code, r"\x1b[2J" in said) == (0, True)
    assert "\x1b" not in said
    assert "\nFAIL" not in said


def test_a_time_beyond_the_calendar_is_told_as_it_is(tell):
    code, said = tell(seeded_bundle("trio", dealt_ms=2**52))
    assert (code, f"dealt at {2**52} ms" in said) == (0, True)
