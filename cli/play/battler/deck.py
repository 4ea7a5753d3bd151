"""Choosing a deck."""

from collections import Counter

from flipledger.cli.play.battler.answers import read_deck
from flipledger.cli.play.battler.rendering import card_list
from flipledger.cli.play.screen import Screen
from flipledger.client import Game
from flipledger.engine.battler.actions import Action, Entry
from flipledger.engine.battler.cards import Cards
from flipledger.engine.battler.table import View


async def choose_deck(screen: Screen, game: Game[Cards, Action, View]) -> None:
    cards, saved = await game.cards(), (await game.standing()).saved_entry
    owned = Counter(copy.card for copy in (await game.collection()).copies)
    offered = [card for card in cards.cards if card.id in owned]
    numbers = {card.id: str(number) for number, card in enumerate(offered, 1)}
    screen.heading("Your deck")
    screen.show(card_list("Your collection", [(numbers[card.id], card) for card in offered]))
    if spare := [numbers[card.id] for card in offered if owned[card.id] > 1]:
        screen.say(f"You have enough to bring two of: {' '.join(spare)}")
    deck = saved["deck"] if saved else cards.starter_deck
    screen.say(f"Your deck is: {' '.join(numbers.get(card, '(lost)') for card in deck)}")
    game.mark_entry_shown(saved)
    question = "Ten numbers for a new deck, or Enter to keep it"
    if chosen := await screen.ask(question, lambda line: read_deck(line, list(numbers))):
        await game.save_entry(Entry(tuple(chosen)))
        screen.say("Saved.")
