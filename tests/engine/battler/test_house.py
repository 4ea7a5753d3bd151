from collections import Counter

from flipledger.engine.battler.deck import check_deck, random_deck
from flipledger.engine.battler.table import Claim, View
from flipledger.engine.chance import Stream
from flipledger.engine.inputs import HandOver
from tests.support.battler import RULES, STARTER, act, call, call_to_the_end, deal, line_up, types

HOUSE = RULES.house
BY_WORTH = sorted(RULES.by_id, key=lambda card: HOUSE.strength([card]))


def flips_against(house, matches):
    for seed in range(matches):
        runner = deal(second=house, seed=str(seed))
        line_up(runner, 0)
        call_to_the_end(runner)
        yield from runner.view(0).flips


def test_the_ai_miscalls_one_level_flip_in_eight_and_never_a_capture():
    flips = list(flips_against("ai", 800))
    level = [flip for flip in flips if flip.captured_by is None]
    miscalled = [flip for flip in flips if not flip.right[1]]
    assert {(flip.captured_by, flip.calls[1]) for flip in miscalled} == {
        (None, Claim("stands", "falls"))
    }
    assert abs(len(miscalled) / len(level) - 1 / 8) < 0.02


def test_the_keeper_as_a_rival_never_miscalls():
    assert all(flip.right[1] for flip in flips_against("keeper", 60))


def test_miscalls_are_counted_as_offered_caught_and_agreed_to():
    totals, expected = Counter(), Counter()
    for seed in range(120):
        runner = deal(second="ai", seed=str(seed))
        line_up(runner, 0)
        answer = call("falls", "stands") if seed % 2 else call()
        totals.update(call_to_the_end(runner, lambda answer=answer: answer).tallies[0])
        for flip in runner.view(0).flips:
            if not flip.right[1]:
                expected["offered"] += 1
                expected["agreed"] += seed % 2
                expected["caught"] += not seed % 2 and flip.falls == (False, False)
    assert min(expected.values()) > 0
    assert {name: totals[f"miscalls_{name}"] for name in expected} == expected


def test_a_miscall_after_the_player_has_left_is_offered_to_nobody():
    miscalls = 0
    for seed in range(20):
        runner = deal(second="ai", seed=str(seed))
        runner.step(HandOver(0), 0)
        miscalls += sum(not flip.right[1] for flip in runner.view(0).flips)
        assert runner.result.tallies[0]["miscalls_offered"] == 0
    assert miscalls > 0


def test_the_house_fixes_its_line_before_the_player_acts():
    opening = deal(second="ai").opening
    assert types(opening) == ["dealt", "built", "dealt", "switched", "arranged"]
    assert [event.by for event in opening[3:]] == ["ai", "ai"]


def test_house_decks_are_legal_varied_and_near_the_players_strength():
    dice, decks = Stream(b"decks", ""), set()
    for _ in range(200):
        strength = HOUSE.strength(random_deck(BY_WORTH, dice))
        deck = HOUSE.build_deck(strength, dice)
        check_deck(deck, RULES.by_id)
        assert abs(HOUSE.strength(deck) - strength) <= 8
        decks.add(tuple(sorted(deck)))
    assert len(decks) == 200


def test_three_junk_cards_do_not_weaken_the_rival():
    seven = BY_WORTH[-7:]
    junk, sound = (deal(seven + three, "ai") for three in (BY_WORTH[:3], BY_WORTH[-10:-7]))
    assert junk.view(1).slots == sound.view(1).slots


def test_the_keeper_fields_better_hidden_cards_and_keeps_better_shown_ones():
    weak, strong, rival = BY_WORTH[:7], BY_WORTH[-7:], tuple(STARTER[:7])
    assert len(HOUSE.switch(View(((), rival), slots=(*weak, *strong[:3])), 0).swaps) == 3
    assert HOUSE.switch(View(((), rival), slots=(*strong, *weak[:3])), 0).swaps == ()


def test_the_keeper_keeps_a_switch_already_made_and_makes_no_calls():
    runner = deal(second="ai")
    act(runner, 0, {"type": "switch", "swaps": [[2, 8]]})
    runner.step(HandOver(0), 0)
    assert sorted(runner.view(0).line) == [0, 1, 3, 4, 5, 6, 8]
    assert runner.result.tallies[0]["calls_made"] == 0


def test_the_keepers_order_is_uniform():
    dice = Stream(b"order", "")
    lines = [HOUSE.arrange(View(swaps=()), dice).line for _ in range(7000)]
    counts = Counter(place for line in lines for place in enumerate(line))
    assert len(counts) == 49
    assert all(abs(count - 1000) < 120 for count in counts.values())
