"""Views, events and legal actions in words."""

from dataclasses import dataclass
from enum import Enum
from itertools import islice
from typing import Annotated, Literal, NamedTuple

import pytest
from msgspec import Meta

from flipledger.engine import (
    AsCard,
    CardSet,
    Data,
    Event,
    LegalActions,
    Narrator,
    Options,
    PerSeat,
    Seat,
    Selections,
    Stream,
)
from flipledger.engine.games import installed_games
from flipledger.engine.narrowing import narrow
from flipledger.engine.option_fields import option_fields
from flipledger.engine.pacing import at_once
from flipledger.engine.phrases import Phrasebook, check_sentences
from flipledger.engine.scenes import menu_paced, panels_of
from flipledger.engine.simulation import Playthrough
from flipledger.engine.terms import read_as
from tests.support.hunch import GAMES, Dealt, Guess, Guessed, Hand, Hunch, Resign

NAMES = "Ada", "Bo", "Mia", "Di", "Ed", "Flo"
OWL = {"id": "owl", "name": "Wise Owl", "cost": 2, "text": "Peek at a card."}


def told(words):
    """With cards in brackets, and an @ before a seat's name."""
    return "".join(
        f"[{it.text}]" if it.card else it.text if it.seat is None else f"@{it.text}" for it in words
    )


def book_of(ruleset=Hunch):
    return Phrasebook(ruleset(CardSet(cards=(OWL,))), NAMES[:3])


def shown(view, annotation):
    class Rules(Hunch):
        def view(self, state, seat) -> annotation: ...

    return {
        panel.title: {row.label: list(map(told, row.items)) for row in panel.rows}
        for panel in panels_of(book_of(Rules), view)
        if panel.rows
    }


class Suited(NamedTuple):
    rank: int
    suit: str


@dataclass
class Purse:
    coins: int
    bankrupt: bool
    cursed: bool


class Everything(Data, frozen=True):
    hand: tuple[str, ...] = ("owl", "no_such_card")
    cards: PerSeat[int] = (3, 0, 1)
    purses: PerSeat[Purse] = (Purse(5, False, False), Purse(0, True, False))
    bids: dict[Seat, int] | None = None
    dealer: Seat | None = 2
    nobody: Seat = -1
    allies: tuple[Seat, ...] = (0, 1)
    river: tuple[AsCard[Suited] | None, ...] = (Suited(7, "hearts"), None)
    board: tuple[Seat | None, ...] = (None, 1, None)
    tricks: tuple[tuple[AsCard[int], ...], ...] = ((4, 9),)
    last: Guess | Resign = Guess(1, 4)
    trump: str | None = None
    legal: tuple[int, ...] = (1,)


def test_a_view_is_laid_out_by_its_annotations_and_names():
    assert shown(Everything(bids={2: 40}), Everything) == {
        "Ada": {"Cards": ["3"], "Coins": ["5"], "Bankrupt": ["no"]},
        "Bo": {"Cards": ["0"], "Coins": ["0"], "Bankrupt": ["yes"]},
        "Mia": {"Cards": ["1"], "Bids": ["40"]},
        "": {
            "Dealer": ["@Mia"],
            "Nobody": ["-1"],
            "Allies": ["@Ada", "@Bo"],
            "River": ["[7 hearts]", "[]"],
            "Board": ["1: @Bo"],
            "Last": ["Guess · Target @Bo · [4]"],
        },
        "Tricks": {"1": ["[4]", "[9]"]},
        "Your hand": {"": ["[Wise Owl]", "[No such card]"]},
    }


@pytest.mark.parametrize(
    ("view", "panels"),
    [
        (None, {}),
        ({"hand": [1], "pot": {"size": 3}}, {"Pot": {"Size": ["3"]}, "Your hand": {"": ["[1]"]}}),
        (["owl", 2], {"": {"Table": ["[Wise Owl]", "2"]}}),
    ],
)
def test_a_view_with_no_annotations_is_still_laid_out(view, panels):
    assert shown(view, object) == panels


def test_a_card_of_the_set_has_its_other_fields_as_a_note():
    [[[card]]] = [row.items for row in panels_of(book_of(), {"hand": ["owl"]})[-1].rows]
    assert card.note == "Peek at a card. · Cost 2"


class Peeked(Event, tag="peeked"):
    target: Seat


def test_an_event_is_told_with_its_secret_only_to_those_who_may_know():
    dealt = Dealt(seat=0, secret=Hand((3, 5)), also_to=(2,))
    peeked = Peeked(1, seat=0, secret={"card": "owl"}, also_to=(2,))
    knowing = ["@Ada is dealt [3], [5].", "@Ada: Peeked · Target @Bo · [Wise Owl]"]
    others = ["@Ada is dealt a hand.", "@Ada: Peeked · Target @Bo"]
    for viewer, expected in {0: knowing, 2: knowing, 1: others, None: others}.items():
        assert [told(book_of().event(it, viewer)) for it in (dealt, peeked)] == expected


def test_a_transcript_has_what_an_event_says():
    narrator = Narrator(Hunch(CardSet()), Options(), NAMES)
    assert narrator.tell(Dealt(seat=1, secret=Hand((3, 5)))) == ["Bo is dealt 3, 5."]
    assert narrator.tell(Guessed(0, 1, True, seat=1)) == []


def test_a_sentence_that_names_no_field_stops_the_game_from_loading(monkeypatch):
    check_sentences(Dealt)
    monkeypatch.setattr(Dealt, "says", "{seat} is dealt {hnad}.")
    with pytest.raises(ValueError, match=r"Dealt says \{hnad\}, but has no such field"):
        GAMES[0].check()


def menu_at(book, legal, partial):
    return at_once(menu_paced(book, 1, narrow(legal, partial), partial))


def walk(book, legal, *picks):
    """Each menu on the way, and the partial action at the end."""
    menus, partial = [], {}
    for pick in picks:
        menu = menu_at(book, legal, partial)
        choices = {told(it.words) + "…" * (not it.is_whole): it.partial for it in menu.choices}
        menus.append((told(menu.chosen), menu.question, list(choices)))
        partial = choices[pick]
    return menus, partial


def test_a_few_actions_are_offered_whole_and_many_field_by_field():
    few = LegalActions([Guess(2, 1), Resign()])
    assert walk(book_of(), few, "Resign")[0] == [
        ("", "Pick a move", ["Guess · @Mia · [1]", "Resign"])
    ]
    many = LegalActions([*(Guess(at, card) for at in (1, 2) for card in range(4)), Resign()])
    assert walk(book_of(), many, "Guess…", "@Mia…", "[3]") == (
        [
            ("", "Pick a move", ["Guess…", "Resign"]),
            ("Guess", "Target?", ["@Bo…", "@Mia…"]),
            ("Guess · @Mia", "Card?", ["[0]", "[1]", "[2]", "[3]"]),
        ],
        {"type": "guess", "target": 2, "card": 3},
    )


def test_a_list_is_filled_item_by_item_and_a_forced_field_is_shown():
    class Give(Data, frozen=True, tag="give"):
        cards: tuple[int, ...]
        to: Seat

    class Rules(Hunch):
        action_type = Give

    legal = LegalActions(Selections(Give((), 1), "cards", [1, 2, 3, 4], least=1))
    menus, action = walk(book_of(Rules), legal, "[2]…", "That's all · @Bo")
    assert menus[1] == ("Give · [2]", "Cards?", ["[1]…", "[3]…", "[4]…", "That's all · @Bo"])
    assert read_as(Give, action, "action") == Give((2,), 1)


@pytest.mark.parametrize("game", installed_games().values(), ids=lambda game: game.id)
def test_every_shipped_game_is_told_without_json_and_its_menus_lead_to_legal_actions(game):
    rules, dice = game.current(game.shipped_cards()), Stream(b"scenes", game.id)
    play = Playthrough(game.id, rules, "scenes", "human")
    runner = play.runner
    book = Phrasebook(rules, NAMES[: len(runner.start.seats)])
    for _ in islice(play.moves(), 25):
        for seat, issued in runner.prompts.open.items():
            legal, choice = runner.legal_actions(seat), None
            while not (choice and choice.is_whole):
                choices = menu_at(book, legal, choice.partial if choice else {}).choices
                assert len({told(it.words) for it in choices} - {""}) == len(choices)
                choice = dice.choice(choices)
            action = read_as(rules.action_type, choice.partial, "action")
            rules.check(runner.view(seat), issued.prompt, action)
    events = [*runner.opening, *(event for *_, events in play.history for event in events)]
    rows = [row for panel in panels_of(book, runner.view(0)) for row in panel.rows]
    phrases = [*(book.event(it, 0) for it in events), *(it for row in rows for it in row.items)]
    assert len(phrases) > 10
    texts = [span.text for words in phrases for span in words]
    assert [it for it in texts if set(it) & set("{}[]_") or it in ("None", "True", "False")] == []


def test_the_options_that_a_form_can_offer_come_from_their_types():
    class Pace(Enum):
        SLOW = "slow"
        FAST = "very_fast"

    class Many(Options, frozen=True):
        seats: Annotated[int, Meta(ge=2, lt=5)] = 3
        pace: Pace = Pace.FAST
        jokers: bool = False
        life: Annotated[int, Meta(gt=0)] = 20
        fixed: Literal["always"] = "always"
        seed: str | None = None

    class Rules(Hunch):
        options_type = Many

    assert [
        (it.label, it.default, [choice.label for choice in it.choices], it.least, it.most)
        for it in option_fields(Rules)
    ] == [
        ("Stakes", "friendly", ["Friendly", "Keeps"], None, None),
        ("Players", 3, ["2", "3", "4"], None, None),
        ("Pace", "very_fast", ["Slow", "Very fast"], None, None),
        ("Jokers", False, ["No", "Yes"], None, None),
        ("Life", 20, [], 1, None),
    ]
