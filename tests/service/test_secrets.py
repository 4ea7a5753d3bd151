"""What a rival, a spectator or staff can learn by any route."""

import json
import re

from tests.support.battler import CARD_IDS, STARTER
from tests.support.client import join, play_out
from tests.support.service import AUDITOR, OPERATOR
from tests.support.sweep import everything_shown_to

# Ids, hashes and the next ticket are random by design.
RANDOM = re.compile(r"\b[mcg]_[0-9a-v]{24}|\b[0-9a-f]{64}\b")


def with_other_hidden_cards(deck, hidden):
    """The deck with neighbours in sorted order for its hidden cards, so that it deals alike."""
    return [CARD_IDS[CARD_IDS.index(card) + 1] if card in hidden else card for card in deck]


async def test_two_matches_that_differ_only_in_one_seats_secrets_look_alike(service):
    api = await service.start_node()
    ada, bo = await api.sign_up("Ada"), await api.sign_up("Bo")
    await service.give(ada, CARD_IDS)
    twin, deck, slots = await service.clone(), CARD_IDS[:20:2], None
    secrets = [
        ([], [0, 1, 2, 3, 4, 5, 6], {"mine": "stands", "theirs": "stands"}),
        ([[1, 7], [2, 8], [3, 9]], [0, 9, 8, 7, 6, 5, 4], {"mine": "falls", "theirs": "falls"}),
    ]
    seen = []
    for world, (swaps, line, call) in zip((service, twin), secrets, strict=True):
        api = await world.start_node()
        ada, bo = ada.on(api), bo.on(api)
        made = await ada.post(
            "/v1/challenges", join(with_other_hidden_cards(deck, slots[7:]) if slots else deck)
        )
        match_id = (await bo.post(f"/v1/challenges/{made['id']}/accept", join()))["match_id"]
        mine, theirs = await ada.read(match_id), await bo.read(match_id)
        assert not slots or not set(slots[7:]) & set(mine["view"]["slots"])
        slots, shown = mine["view"]["slots"], []
        await bo.line_up(theirs)
        for action in (
            {"type": "switch", "swaps": swaps},
            {"type": "arrange", "line": line},
            {"type": "call", **call},
        ):
            mine = await ada.act(mine, action)
            for caller in (bo, api, api.bearing(AUDITOR), api.bearing(OPERATOR)):
                shown.append(await everything_shown_to(caller, match_id, ada.id, made["id"]))
            shown.append(
                [row["body"] for row in await world.db.fetch("SELECT * FROM leaves ORDER BY id")]
            )
            for prompt in range(9):
                guess = {"prompt": prompt, "action": {"type": "arrange", "line": secrets[1][1]}}
                shown.append(
                    (await bo.send("POST", f"/v1/matches/{match_id}/commands", guess)).text
                )
        seen.append(RANDOM.sub("x", json.dumps(shown, indent=0)).splitlines())
    assert slots[0] in "".join(seen[0])
    assert seen[0] == seen[1]


async def test_no_route_shows_the_ais_unflipped_hidden_cards(api, ada):
    match, shown = await ada.against_ai(), []
    while match["status"] == "playing":
        flipped = {flip["cards"][1] for flip in match["view"]["flips"]}
        for caller in (ada, api, api.bearing(AUDITOR)):
            shown.append((flipped, str(await everything_shown_to(caller, match["id"], ada.id))))
        match = await ada.act(match)
    bundle = await ada.get(f"/v1/matches/{match['id']}/bundle")
    hidden = set(bundle["records"][0]["events"][2]["secret"]["hidden"])
    owned = {copy["card"] for copy in await ada.copies()}
    assert len(shown) > 12
    for flipped, text in shown:
        assert not [
            it for it in hidden - flipped - owned - {*match["view"]["shown"][1]} if it in text
        ]
        assert "strength" not in text
    theirs = [event for event in await ada.events(match) if event["seat"] == 1]
    assert not [event for event in theirs if event.keys() & {"hidden", "swaps", "line", "bench"}]


async def test_no_seed_is_shown_before_the_end_and_no_unspent_one_ever(
    service, api, ada, bo, capfd
):
    match_id = await ada.challenge(bo)
    await ada.line_up(match_id)
    await bo.line_up(match_id)
    chain_key, seeds = await service.db.fetchrow("SELECT chain_key, seat_seeds FROM matches")
    unspent = [row["seed"] for row in await service.db.fetch("SELECT seed FROM tickets")]

    async def leaked(secrets):
        callers = ada, bo, api, api.bearing(AUDITOR), api.bearing(OPERATOR)
        said = [await everything_shown_to(caller, match_id, ada.id) for caller in callers]
        said.append([row["body"] for row in await service.db.fetch("SELECT body FROM leaves")])
        text = str([said, await api.get("/metrics"), capfd.readouterr()])
        return [secret for secret in secrets if secret.hex() in text]

    assert await leaked([chain_key, *seeds, *unspent]) == []
    await play_out(match_id, ada, bo)
    assert await leaked([chain_key, *seeds, *unspent]) == [chain_key, *seeds]


async def test_a_spectator_sees_the_shown_cards_and_nothing_of_a_seats_own(api, ada):
    match = await ada.line_up(await ada.against_ai())
    view = (await api.read(match))["view"]
    assert view["shown"] == match["view"]["shown"]
    assert set(view["shown"][0]) < set(STARTER)
    assert [view[own] for own in ("slots", "swaps", "line", "bench", "rival_call")] == [None] * 5


async def test_tokens_are_stored_only_as_hashes(service, api):
    headers = {"Idempotency-Key": "a-key-long-enough-to-be-safe"}
    token = (await api.send("POST", "/v1/players", {"name": "Ada"}, headers=headers)).json["token"]
    stored = str(await service.snapshot())
    assert "Ada" in stored
    assert token not in stored
    assert token.encode().hex() not in stored
