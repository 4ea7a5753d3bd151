"""The Python client against an honest node."""

import asyncio
import subprocess
import sys
import time

import jwt
import pytest

from flipledger.client import Client, ClientError, NoMatch, NotSettled, Refused
from flipledger.engine.battler import Arrange, Battler, BattlerOptions, Entry, Switch, View
from flipledger.engine.conquer import Conquer
from flipledger.engine.trio import Entry as Team
from flipledger.engine.trio import Trio
from tests.support.battler import STARTER
from tests.support.client import KEEPS
from tests.support.python_client import USUAL, credit, deal, play
from tests.support.service import OPERATOR


@pytest.fixture
async def ada(connect, api):
    return (await connect(api, "Ada")).game(Battler)


@pytest.fixture
async def bo(connect, api):
    return (await connect(api, "Bo")).game(Battler)


async def listed(items):
    return [item async for item in items]


async def refusal(call):
    with pytest.raises(Refused) as raised:
        await call
    return raised.value.code


def test_importing_the_client_loads_no_database_driver_and_no_server():
    script = "import sys, flipledger.client; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "flipledger.client.table" in loaded
    assert not {"asyncpg", "flipledger.service", "aiohttp.web"} & set(loaded)


async def test_a_typed_match_against_the_ai_passes_every_check(service, ada):
    deck = Entry(tuple(reversed(STARTER)))
    table = await ada.play_ai(entry=deck, options=BattlerOptions(stakes="keeps", mode="all_in"))
    assert isinstance(table.match.view, View)
    settled = await play(table)
    assert (settled.unchecked, settled.receipt.head) == (set(), table.match.head)
    seat = (await service.records(table.id))[0]["input"]["seats"][0]
    assert (len(seat["entropy"]), seat["entry"]["deck"]) == (64, list(deck.deck))
    replay = await table.replay()
    assert [frame.seq for frame in replay.frames] == list(range(1, table.match.seq + 1))
    assert replay.frames[-1].view == replay.match.view == table.match.view
    assert [each.id for each in await listed(ada.history())] == [table.id]
    assert (await ada.stats()).opponents["ai"]["matches"] == 1


async def test_a_game_named_by_its_id_is_plain_json(connect, api):
    client = await connect(api, "Ada")
    assert {"battler", "conquer", "trio"} <= {game.id for game in await client.games()}
    conquer = client.game("conquer")
    table = await conquer.play_ai(options={"size": 6})
    await table.turn.act({"type": "flip", "place": table.match.view["legal"]["flips"][0]})
    await table.hand_over()
    assert (await table.finish()).unchecked == set()
    typed = await client.game(Conquer).table(table.id)
    assert typed.match.view.size == 6
    assert await refusal(client.game(Battler).table(table.id)) == "wrong_game"
    assert await refusal(client.game("chess").play_ai()) == "unknown_game"
    assert (await conquer.rules(1)).text.startswith("# conquer")


async def test_a_team_that_the_service_completes_passes_and_so_does_a_saved_one(connect, api):
    trio = (await connect(api, "Ada")).game(Trio)
    card = (await trio.collection()).copies[0].card
    assert card in {each.id for each in (await trio.cards()).cards}
    named = await trio.play_ai(entry=Team((None, card)))
    await trio.save_entry({"team": [None, None, card]})
    saved = await trio.play_ai()
    assert [(await table.finish()).unchecked for table in (named, saved)] == [set(), set()]
    assert (named.match.view.teams[0][1], saved.match.view.teams[0][2]) == (card, card)


async def test_friends_play_a_challenge_and_a_rematch_while_a_stranger_watches(
    connect, api, ada, bo
):
    tables = await deal(ada, bo, options={"mode": "all_in", "rated": True})
    watching = await (await connect(api)).game(Battler).table(tables[0].id)
    first, second, updates = await asyncio.gather(*map(play, tables), listed(watching.updates()))
    assert (first.note, first.unchecked, second.unchecked) == (second.note, set(), set())
    assert [event for update in updates for event in update.events] == await api.events(watching.id)
    assert (await watching.finish()).unchecked == {"bundle", "replay", "join"}
    assert {line.name for line in await listed(ada.board())} == {"Ada", "Bo"}
    assert await listed(ada.accuracy_board()) == []

    offer = await ada.rematch(tables[0])
    again = await asyncio.gather(offer.wait(), (await bo.rematch(tables[1])).wait())
    settled, _ = await asyncio.gather(*map(play, again))
    assert settled.receipt.options == {"mode": "all_in", "rated": False, "stakes": "friendly"}


async def test_nobody_accepts_keeps_without_naming_it(ada, bo):
    invitation = await ada.challenge(options=KEEPS)
    assert await refusal(bo.accept(invitation.id)) == "options_differ"
    table = await (await bo.accept(invitation.id, options=KEEPS)).wait()
    assert (await invitation.leave()).id == table.id


async def test_a_challenge_is_heard_of_and_can_be_declined_or_cancelled(service, connect, api, ada):
    cy = await connect(api, "Cy")
    challengers = cy.challengers()
    invitation = await ada.challenge((await cy.me()).id)
    assert (await anext(challengers)).from_name == "Ada"
    assert [each.id for each in await listed(cy.challenges())] == [invitation.id]
    await cy.decline(invitation.id)
    with pytest.raises(NoMatch, match="declined"):
        await invitation.wait()
    assert await refusal(ada.challenge((await cy.me()).id)) == "just_declined"
    await service.advance(300)
    second = await ada.challenge((await cy.me()).id)
    assert (await anext(challengers)).id == second.id
    assert await second.leave() is None
    assert (await cy.find_challenge(second.id)).status == "cancelled"
    await challengers.aclose()


async def test_a_player_is_renamed_found_by_tag_blocked_and_reported(connect, api):
    ada, bo = [await connect(api, name) for name in ("Ada", "Bo")]
    him = await bo.rename(name := await bo.made_up_name())
    assert await ada.find_players(f"{name} #{him.tag.lower()}") == [him]
    table, _ = await deal(ada.game("trio"), bo.game("trio"))
    await table.finish()
    report = await ada.report(him.id, "name", table.id)
    assert (report.name, report.reason, report.match_id) == (name, "name", table.id)
    await ada.block(him.id)
    assert await ada.blocks() == [him]
    assert await refusal(ada.game("trio").challenge(him.id)) == "blocked"
    await ada.unblock(him.id)
    assert await ada.blocks() == []


async def test_strangers_meet_in_the_queue_and_the_same_join_keeps_its_place(service, ada, bo):
    first = await ada.queue()
    await service.advance(5)
    again = await ada.queue()
    assert again.place.keeper_offer_ms == first.place.keeper_offer_ms
    tables = await asyncio.gather(again.wait(), (await bo.queue()).wait())
    settled = await asyncio.gather(*map(play, tables))
    assert [each.unchecked for each in settled] == [set(), set()]


async def test_the_keeper_plays_unless_a_person_came_first(service, connect):
    api = await service.start_node(keeper_offer_s=0)
    ada, bo = [(await connect(api, name)).game(Battler) for name in ("Ada", "Bo")]
    queued = await ada.queue()
    assert await queued.wait_for_keeper() is None
    settled = await play(await queued.play_keeper("keeps"))
    assert (settled.receipt.kinds, settled.unchecked) == (("human", "keeper"), set())

    left = await ada.queue()
    assert await left.leave() is None
    with pytest.raises(NoMatch):
        await left.wait()

    queued, rival = await ada.queue(), await (await bo.queue()).wait()
    settled, _ = await asyncio.gather(play(await queued.play_keeper("keeps")), play(rival))
    assert (settled.receipt.kinds, settled.unchecked) == (("human", "human"), set())


async def test_an_open_match_is_resumed_and_a_replay_is_owed_after_handing_over(ada):
    assert await ada.resume() is None
    table = await ada.play_ai()
    assert await refusal(ada.play_ai(options=KEEPS)) == "match_open"
    await (await ada.resume()).hand_over()
    assert (await table.finish()).receipt.auto_played == (True, False)
    assert await refusal(ada.play_ai()) == "replay_pending"
    await (await ada.resume()).watched()
    assert (await ada.play_ai()).id != table.id


async def test_a_refused_action_comes_round_again(ada):
    table, kinds = await ada.play_ai(), []
    async for turn in table.turns():
        kinds.append(turn.kind)
        if len(kinds) == 1:
            assert await refusal(turn.act(Switch(((0, 1),)))) == "illegal_switch"
        else:
            await turn.act(USUAL[turn.kind])
    assert kinds[:4] == ["switch", "switch", "arrange", "call"]


async def test_a_late_answer_is_refused_and_a_player_who_was_away_comes_back(service, ada, bo):
    mine, theirs = await deal(ada, bo)
    await theirs.turn.act(Switch(()))
    await theirs.turn.act(Arrange(tuple(range(7))))
    late = mine.turn
    await service.advance(91)
    assert await refusal(late.act(Switch(()))) == "prompt_expired"
    settled, _ = await asyncio.gather(play(mine), play(theirs))
    assert settled.receipt.auto_played == (True, False)
    assert settled.receipt.result.tallies[0]["calls_made"] > 0


async def test_a_void_or_quarantined_match_has_no_settlement(service, api, ada):
    voided = await ada.play_ai()
    await api.bearing(OPERATOR).post(f"/v1/operator/matches/{voided.id}/void", {"reason": "test"})
    with pytest.raises(NotSettled, match="is void"):
        await voided.finish()
    damaged = await ada.play_ai()
    await service.tamper("UPDATE records SET body = '{}' WHERE match_id = $1", damaged.id)
    api.node.cache.clear()
    assert (await listed(damaged.updates()))[-1].match.status == "quarantined"
    with pytest.raises(NotSettled, match="is quarantined"):
        await damaged.finish()


async def test_the_shop_sells_packs_and_drops_and_trades(connect, api):
    client, rival = await connect(api, "Ada"), (await connect(api, "Bo")).game("trio")
    shop = client.game("trio").shop
    await credit(api, client, 8, "shards")
    await asyncio.gather(shop.exchange("shards", 4), shop.exchange("shards", 4))
    packs = await asyncio.gather(shop.draw("bought"), shop.draw("bought"))
    assert sorted(pack.ticket for pack in packs) == [1, 2]
    assert (await shop.shelf()).me.balances == {"coins": 0, "shards": 0}
    assert await refusal(shop.draw("gift")) == "unknown_offer"
    drop = await shop.draw("drop")
    assert await refusal(shop.draw("drop")) == "offer_not_ready"
    assert [each.id for each in await listed(rival.shop.drops())] == [drop.id]
    claimed = (await rival.shop.claim(drop.id, 1)).cards[1]
    assert (await shop.find(drop.id)).cards[1] == claimed
    assert [step.cause for step in await listed(client.copy_history(claimed.copy))] == ["drop"]


async def test_long_lists_are_read_to_their_end(service, connect, api):
    client = await connect(api, "Ada")
    await service.give(await client.me(), STARTER * 100)
    assert len({copy.id for copy in (await client.game(Battler).collection()).copies}) == 1020


async def test_a_guest_links_a_login_replaces_their_token_and_erases_themselves(service, connect):
    secret = "a secret of thirty-two bytes or more"
    api = await service.start_node(jwt_secret=secret, jwt_issuer="studio", jwt_audience="cards")
    claims = {"iss": "studio", "aud": "cards", "sub": "ada", "exp": time.time() + 600}
    guest, phone = await connect(api, "Ada"), await connect(api)
    await guest.link(jwt.encode(claims, secret))
    granted = await phone.log_in(jwt.encode(claims, secret))
    assert (granted.name, granted.token in repr(granted)) == ("Ada", False)
    with pytest.raises(ClientError, match="another player"):
        await phone.log_in(jwt.encode(claims | {"sub": "bo"}, secret))
    await guest.replace_token()
    assert await refusal(phone.me()) == "invalid_token"
    assert (await guest.export())["linked"]
    await guest.erase()
    assert await refusal(guest.me()) == "token_required"


async def test_a_profile_is_private_and_never_loses_or_leaks_its_token(connect, api, tmp_path):
    file = tmp_path / "bots" / "ada.json"
    first = await connect(api, "Ada", profile=file)
    assert (file.stat().st_mode & 0o777, file.parent.stat().st_mode & 0o777) == (0o600, 0o700)
    second = await connect(api, profile=file)
    assert (await second.me()).name == "Ada"
    with pytest.raises(ClientError, match="has a player already"):
        await second.sign_up("Bo")
    with pytest.raises(ClientError, match="holds another token"):
        Client(api.url, "fl_other", profile=file)
    with pytest.raises(ClientError, match="and not for"):
        Client(f"{api.url}/other", profile=file)
    assert first.token in file.read_text()
    file.write_text("{")
    with pytest.raises(ClientError, match="cannot read the profile"):
        Client(api.url, profile=file)


async def test_a_wrong_address_token_key_or_id_is_named(connect, api):
    for url in ("", "127.0.0.1:1", api.url.replace("http", "ftp"), f"{api.url}?x=1", "http://["):
        with pytest.raises(ValueError, match="address is like"):
            Client(url)
    with pytest.raises(ValueError, match="one word"):
        Client(api.url, "two\nlines")
    with pytest.raises(ValueError, match="a key is written"):
        Client(api.url, key="nonsense")
    client = await connect(api, "Ada")
    assert await refusal(client.find_challenge("../me?x")) == "unknown_challenge"


async def test_fields_events_and_pushes_of_a_later_release_are_passed_over(connect, meddler):
    def with_more(value, key=None):
        if isinstance(value, list):
            return [with_more(item, key) for item in value]
        if not isinstance(value, dict) or key in ("options", "clocks_ms", "tallies"):
            return value
        more = {} if key in ("games", "set") else {"novel": {"a": [1]}}
        return {name: with_more(item, name) for name, item in value.items()} | more

    def later_push(push):
        if push["type"] in ("update", "change"):
            push["events"].append({"type": "novel"})
        return [{"type": "novel"}, with_more(push)]

    meddler.alter_answer = lambda name, body: body if "bundle" in name else with_more(body)
    meddler.alter_push = later_push
    ada, bo = [(await connect(meddler, name)).game(Battler) for name in ("Ada", "Bo")]
    assert (await ada.cards()).cards[0].hp > 0
    settled = await asyncio.gather(*map(play, await deal(ada, bo)))
    assert [each.unchecked for each in settled] == [set(), set()]
    assert "GET /v1/ws" in meddler.seen
