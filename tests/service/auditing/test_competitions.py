"""An operator who rigs a tournament or a season, with the database and the key in hand."""

from types import SimpleNamespace

from msgspec.structs import replace

from flipledger.audit import leaves
from flipledger.audit.competitions import tournaments
from flipledger.engine.shop import Money
from flipledger.service.competitions import director
from tests.support.cheating import slip_in
from tests.support.competitions import Cup, prize, prizes_paid, sign_up
from tests.support.service import OPERATOR
from tests.support.world import audit, findings, remarks


async def test_a_rigged_pairing(service, api, caught, monkeypatch):
    def rigged(*terms):
        first, second = tournaments.next_round(*terms)
        tops, bottoms = zip(first.players, second.players, strict=True)
        return [replace(first, players=tops), replace(second, players=bottoms)]

    monkeypatch.setattr(
        director, "rules", SimpleNamespace(**vars(tournaments) | {"next_round": rigged})
    )
    await (await Cup.announce(service, api, await sign_up(api, 4), format="swiss")).start()
    await caught("on board 1 of round 1 the rule pairs", token=None)


async def test_a_seed_other_than_the_one_committed_to(service, api, ada, bo, caught):
    cup = await Cup.announce(service, api, [ada, bo])
    await service.db.execute("UPDATE tournaments SET seed = 'lucky'")
    await cup.start()
    await caught("not the one that its terms committed to", token=None)


async def test_a_changed_standing_and_an_extra_prize(service, api, ada, bo, state):
    cup = await Cup.announce(service, api, [ada, bo], prizes=[prize(1)])
    await cup.start()
    winner, loser = (row["player_id"] for row in (await cup.play_out())["standings"])
    await prizes_paid(service, api)
    await service.db.execute("UPDATE entrants SET place = 3 - place")
    for player in winner, loser:
        extra = leaves.PrizeLeaf(
            service.now_ms, cup.id, "trio", player, 1, (), Money("shards", 100)
        )
        await slip_in(service, extra)
    found = "\n".join(findings(await audit(api, state, token=None)))
    for player in winner, loser:
        assert f"place {cup.id} {player}: place" in found
        assert f"{player} is owed no prize" in found


async def test_a_result_that_the_receipt_does_not_bear_out(service, api, caught, monkeypatch):
    honest = director.result_of
    monkeypatch.setattr(
        director, "result_of", lambda it: "first" if honest(it) == "second" else "second"
    )
    cup = await Cup.announce(service, api, await sign_up(api, 4), prizes=[prize(1)])
    await cup.start()
    await cup.play_out()
    await caught(f"place {cup.id}", token=None)


async def test_forfeits_before_their_time_or_by_one_who_played_on(service, api, state):
    cup = await Cup.announce(service, api, await sign_up(api, 4), format="swiss")
    played, waiting = await cup.start()
    await api.ended(await cup.accept(played))
    await slip_in(
        service,
        leaves.ForfeitLeaf(service.now_ms, cup.id, 1, (waiting["players"][0],), "no_show"),
        leaves.ForfeitLeaf(service.now_ms, cup.id, 1, (played["players"][0],), "deserted"),
        leaves.TournamentEndLeaf(service.now_ms, cup.id, cancelled=False),
    )
    found = "\n".join(findings(await audit(api, state)))
    for words in "had time left to show up", "deserted no match", "a round still to play":
        assert words in found


async def test_a_changed_season_board_a_season_that_never_ends_and_a_prize_withheld(
    service, api, ada, bo, state
):
    operator, now_ms = api.bearing(OPERATOR), service.now_ms
    season = {"game": "trio", "name": "Spring", "starts_ms": now_ms, "ends_ms": now_ms + 10**8}
    made = await operator.post("/v1/operator/seasons", season | {"prizes": [prize(1, 2)]})
    await ada.ended(await ada.challenge(bo, game="trio", options={"rated": True}))
    await service.db.execute("UPDATE season_scores SET rating = 2000 WHERE player_id = $1", bo.id)
    assert f"score {made['id']} {bo.id}: rating" in findings(await audit(api, state, token=None))[0]

    later_ms = season["ends_ms"] + 2 * 3_600_000
    await slip_in(service, leaves.OperatorLeaf(later_ms, "rebuild", None))
    assert "it has not been ended" in str(findings(await audit(api, state, token=None)))
    await slip_in(service, leaves.SeasonEndLeaf(later_ms, made["id"], cancelled=False))
    await slip_in(service, leaves.OperatorLeaf(later_ms + 2 * 3_600_000, "rebuild", None))
    assert "has not been paid" in str(findings(await audit(api, state, token=None)))


async def test_a_finish_that_the_log_lacks(service, api, ada, bo, state):
    cup = await Cup.announce(service, api, [ada, bo])
    (final,) = await cup.start()
    await service.db.execute("UPDATE tournaments SET status = 'finished'")
    assert f"terms {cup.id}: status" in findings(await audit(api, state, token=None))[0]
    await slip_in(
        service,
        leaves.ForfeitLeaf(service.now_ms, cup.id, 1, (final["players"][0],), "declined"),
        leaves.OperatorLeaf(service.now_ms + 2 * 3_600_000, "rebuild", None),
    )
    assert "does not go on" in str(findings(await audit(api, state, token=None)))
    await slip_in(service, leaves.TournamentEndLeaf(service.now_ms, cup.id, cancelled=True))
    assert remarks(await audit(api, state, token=None), "cancelled_after_result")


async def test_results_tiebreaks_and_terms_that_are_served_changed(service, api, ada, bo, state):
    cup = await Cup.announce(service, api, [ada, bo], format="swiss", prizes=[prize(1)])
    await cup.start()
    await cup.play_out()
    await service.db.execute(
        """UPDATE pairings SET results = '{void}'; UPDATE entrants SET tiebreaks = '{99,99}';
           UPDATE tournaments SET prizes = '[]'"""
    )
    found = "\n".join(findings(await audit(api, state, token=None)))
    for words in f"result {cup.id} 1 1: results", f"{ada.id}: tiebreaks", f"{cup.id}: prizes":
        assert words in found
