"""A dict whose keys are seats works in a view, an event and an action, although JSON's are text."""

from flipledger.client import Client
from flipledger.engine import Data, Event, Game, Outcome, Prompt, Ruleset, Seat
from flipledger.engine.games import installed_games
from flipledger.engine.phrases import Phrasebook, text_of
from flipledger.service import settings


class Bid(Data, frozen=True, tag="bid"):
    bids: dict[Seat, int]


class Scored(Event, tag="scored"):
    says = "{seat} scores {points}."

    bids: dict[Seat, int]
    points: int = 0


class View(Data, frozen=True):
    bids: dict[Seat, int]


class Bazaar(Ruleset):
    published = "2026-01-01"
    action_type = Bid

    def start(self, options, kinds, entries, chance):
        return {}, []

    def status(self, state):
        return Outcome((1, 2), "sold") if state else (Prompt(0),)

    def view(self, state, seat) -> View:
        return View(dict(state))

    def legal_actions(self, view, prompt):
        return [Bid({10: 1, 2: 7})]

    def apply(self, state, seat, action, chance):
        state |= action.bids
        return [Scored(dict(state), seat=seat)]


async def test_such_a_match_settles_and_passes_the_typed_clients_checks(service, monkeypatch):
    game = Game("bazaar", "tests.support.hunch", (Bazaar,))
    monkeypatch.setitem(installed_games(), game.id, game)
    monkeypatch.setattr(settings, "_read_games", settings._read_games.__wrapped__)
    async with Client((await service.start_node()).url) as client:
        await client.sign_up("Ada")
        table = await client.game(Bazaar).play_ai()
        async for turn in table.turns():
            await turn.act(Bid({10: 1, 2: 7}))
        assert (await table.finish()).receipt.result.reason == "sold"
        assert table.match.view == View({10: 1, 2: 7})


def test_a_sentence_has_a_field_whose_value_is_its_default():
    words = Phrasebook(Bazaar(Bazaar.cards_type()), ["Ada", "Bo"])
    assert text_of(words.event(Scored({}, seat=0), None)) == "Ada scores 0."
