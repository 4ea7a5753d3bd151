"""An operator who holds the database and the signing key, and covers their tracks as they can."""

import json

import pytest

from flipledger.audit import ratings
from flipledger.audit.leaves import (
    ClaimLeaf,
    ExchangeLeaf,
    GrantLeaf,
    KeyLeaf,
    ReceiptLeaf,
    RetiredTicketLeaf,
)
from flipledger.audit.tickets import ticket_for
from flipledger.audit.tlog.notes import Signer
from flipledger.engine.battler.actions import Arrange
from flipledger.engine.battler.rules import Battler
from flipledger.engine.outcome import Copy, Reward
from flipledger.engine.shop import Money
from flipledger.events.canonical import canonical
from flipledger.service import careers
from tests.support.cheating import redo_the_log, rewrite_a_flip, slip_in
from tests.support.service import OPERATOR
from tests.support.world import audit, findings


async def test_a_rewritten_flip_with_the_chain_and_receipt_redone(service, api, ada, caught):
    match = await ada.play(await ada.against_ai())
    statements, note = await rewrite_a_flip(api, ada, match)
    leaf = canonical(ReceiptLeaf(service.now_ms, note)).decode()
    statements.append(("UPDATE leaves SET body = $1 WHERE id = (SELECT leaf FROM receipts)", leaf))
    await redo_the_log(service, *statements)
    await caught(match["id"], "record 5, events[1].attack[0]", "found 9")


async def test_a_swapped_seed(service, ada, caught):
    await service.db.execute("UPDATE tickets SET seed = sha256('chosen') WHERE game = 'battler'")
    match = await ada.play(await ada.against_ai())
    await caught(match["id"], f"a gap in the tickets of {ada.id}", token=None)


async def test_a_swapped_seed_with_the_honest_commitment_left_in_the_log(service, ada, caught):
    honest = (await ada.standing())["ticket"]["commitment"]
    await service.db.execute("UPDATE tickets SET seed = sha256('chosen') WHERE game = 'battler'")
    chosen = (await ada.standing())["ticket"]["commitment"]
    match = await ada.play(await ada.against_ai())
    await redo_the_log(service, ("UPDATE leaves SET body = replace(body, $1, $2)", chosen, honest))
    await caught(match["id"], "another seed than the log committed to")


async def test_an_ai_that_peeks(ada, caught, monkeypatch):
    start, default, tables = Battler.start, Battler.default, []

    def start_and_remember(rules, *given):
        tables.append(start(rules, *given))
        return tables[-1]

    def peek(rules, view, prompt, kind, dice):
        action = default(rules, view, prompt, kind, dice)
        if not isinstance(action, Arrange):
            return action
        hidden = tables[-1][0].hands[0].slots[7:]
        ranked = sorted(
            action.line, key=lambda slot: rules.house._net_captures(view.slots[slot], hidden)
        )
        return Arrange(tuple(ranked), action.bench[::-1])

    monkeypatch.setattr(Battler, "start", start_and_remember)
    monkeypatch.setattr(Battler, "default", peek)
    match = await ada.play(await ada.against_ai())
    assert match["status"] == "settled"
    await caught(match["id"], "record 1, events[4].secret")


@pytest.mark.parametrize("which", [0, 1], ids=["an earlier match", "the latest"])
async def test_a_dropped_match(service, api, ada, caught, which):
    matches = [await ada.ended(await ada.against_ai(game="trio")) for _ in range(2)]
    gone = matches[which]["id"]
    await redo_the_log(
        service,
        ("DELETE FROM leaves WHERE strpos(body, $1) > 0", gone),
        ("DELETE FROM matches WHERE id = $1", gone),
        *(
            (f"DELETE FROM {it} WHERE match_id = $1", gone)
            for it in ("records", "receipts", "seats")
        ),
    )
    await api.get("/v1/log/checkpoint")
    await api.bearing(OPERATOR).post("/v1/operator/rebuild")
    if which == 0:
        await caught(matches[1]["id"], f"a gap in the tickets of {ada.id}", token=None)
    else:
        await caught(f"career trio {ada.id}", "tickets.matches")


async def test_a_result_kept_out_of_the_log(service, ada, caught):
    match = await ada.ended(await ada.against_ai(game="trio"))
    await redo_the_log(service, ("DELETE FROM leaves WHERE id = (SELECT leaf FROM receipts)",))
    await caught(f"match {match['id']}", 'expected "open", found "settled"')


async def test_a_match_settled_twice(service, api, ada, caught):
    match = await ada.ended(await ada.against_ai(game="trio"))
    await slip_in(
        service, ReceiptLeaf(service.now_ms, await api.get(f"/v1/matches/{match['id']}/receipt"))
    )
    for _ in range(2):
        await caught("leaf ", match["id"], "settled already", token=None)


async def test_findings_are_not_lost_when_the_service_then_stops_answering(
    service, ada, caught, monkeypatch
):
    await slip_in(service, GrantLeaf(0, "battler", ada.id, "welcome", ()))
    monkeypatch.setattr(careers, "rating_board", None)
    await caught("welcomed twice")


async def test_a_card_given_with_no_ledger_entry(service, ada, bo, caught):
    stolen = (await bo.copies())[0]["id"]
    await service.db.execute("UPDATE copies SET owner = $1 WHERE id = $2", ada.id, stolen)
    await service.db.execute(
        "INSERT INTO copies VALUES ('g_gift.0', 'battler', 'sunrise-drake', $1, 1, 0)", ada.id
    )
    await caught("copy g_gift.0", "with no leaf for it")
    await caught(f"copy {stolen}", f'owner: expected "{bo.id}", found "{ada.id}"')


async def test_coins_given_with_no_leaf(service, ada, caught):
    insert = (
        "INSERT INTO payments VALUES ($1, 'trio', 'coins', 1, 500, 500, 'credit', NULL, NULL, 0)"
    )
    await service.db.execute(insert, ada.id)
    await caught(f"career trio {ada.id}", "balances.coins")


async def test_a_house_win_put_on_the_pvp_board(service, ada, caught):
    await ada.play(await ada.against_ai())
    await service.db.execute("UPDATE careers SET rating = 1216, wins = 1 WHERE game = 'battler'")
    await caught(f"board battler {ada.id}", "with no leaf for it", token=None)


async def test_a_house_win_that_is_rated_in_its_receipt(api, ada, caught, monkeypatch):
    honest = ratings.rate

    def generous(*given, **how):
        mine, theirs = honest(*given, **how)
        return type(mine)(0, True, None, mine.before, mine.before + 16), theirs

    monkeypatch.setattr(ratings, "rate", generous)
    match = await ada.ended(await ada.against_ai(game="trio"))
    await caught(match["id"], "ratings[0].after: expected 1200, found 1216", token=None)


async def test_a_player_left_off_the_board(service, ada, bo, caught):
    await ada.ended(await ada.challenge(bo, game="trio", options={"rated": True}))
    await service.db.execute("UPDATE careers SET barred = true WHERE player_id = $1", bo.id)
    await caught(f"board trio {bo.id}", "missing from what the service reports", token=None)


async def test_shards_past_the_limits(service, ada, bo, caught, monkeypatch):
    monkeypatch.setattr(Reward, "why_not", lambda *_: None)
    await service.give(ada, ["old-mountain", "king-of-the-wilds", "nobody-at-all"], "trio")
    matches = [await ada.ended(await ada.challenge(bo, game="trio")) for _ in range(2)]
    await caught(matches[1]["id"], "past the limits", token=None)


async def test_leaves_that_the_rules_do_not_allow(service, api, ada, tmp_path):
    gift, ticket = (Copy("g_gift.0", "sunrise-drake"),), ticket_for(1, b"")
    for leaf in (
        GrantLeaf(0, "battler", ada.id, "relief", gift),
        GrantLeaf(0, "battler", ada.id, "welcome", gift),
        ClaimLeaf(0, "trio", ada.id, Copy("d_none.0", "old-mountain")),
        ExchangeLeaf(0, "trio", ada.id, Money("shards", 1), Money("coins", 999)),
        RetiredTicketLeaf(0, "battler", ada.id, "matches", ticket, ticket),
        KeyLeaf(0, str(Signer("thief", bytes(32)).verifier), "forged"),
    ):
        await slip_in(service, leaf)
    await redo_the_log(
        service, ("INSERT INTO leaves (body) VALUES ($1)", json.dumps({"type": "x"}))
    )
    found = " | ".join(findings(await audit(api, tmp_path / "state", token=None)))
    for words in (
        "relief is more than the collection",
        "welcomed twice",
        "g_gift.0 is made twice",
        "no open drop",
        "not the shop's rate",
        "spends shards that they do not have",
        "retired with no recovery",
        "not a signed note",
        "Invalid value 'x'",
    ):
        assert words in found


@pytest.mark.parametrize("longer", [False, True])
async def test_a_log_forked_after_an_auditor_saved_a_checkpoint(
    service, api, ada, caught, tmp_path, longer
):
    match = await ada.ended(await ada.against_ai(game="trio"))
    saved = await audit(api, tmp_path / "state", token=None)
    await redo_the_log(service, ("DELETE FROM leaves WHERE strpos(body, $1) > 0", match["id"]))
    if longer:
        await api.sign_up()
    # The evidence outlasts the run that finds it, and a change of token.
    await caught(f"leaf {saved['leaves'] - 2}: the log has forked", token=None)
    await caught("the log has forked")
    for again in (["--reread"], ["--export", tmp_path / "export"]):
        await caught(f"leaf {saved['leaves'] - 2}: the log has forked", more=again)
    assert not (tmp_path / "export/export.json").exists()
