"""The deck, and what it takes to attack a card. A card is nothing but its value."""

VALUES = (1, 3, 5, 7, 10)
LOWEST, HIGHEST = min(VALUES), max(VALUES)
COPIES = 20
DECK = tuple(value for value in VALUES for _ in range(COPIES))


def cards_to_attack(target: int, ammunition: int) -> int | None:
    """How many cards of one value an attack on the target spends; None if they cannot hurt it."""
    if ammunition > target:
        return 3
    return 4 if ammunition == target == HIGHEST else None
