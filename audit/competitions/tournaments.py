"""A tournament's seeding, its rounds and its standings, from its terms and its pairings so far."""

from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from flipledger.audit.competitions import swiss
from flipledger.audit.competitions.pairings import WIN, Format, Pairing
from flipledger.audit.competitions.prizes import places_by
from flipledger.engine.chance import Stream, derive


class Rank(NamedTuple):
    """`tiebreaks` are a Swiss player's Buchholz and Sonneborn-Berger scores."""

    place: int
    points: int
    tiebreaks: tuple[int, ...]


def seeded(ratings: Mapping[str, int], seed: bytes) -> list[str]:
    """The field, best rating first. Lots from the committed seed decide among equals."""
    players = sorted(ratings)
    by_lot = Stream(derive(seed, "tournament", *players), "seeding").shuffled(players)
    return sorted(by_lot, key=lambda player: -ratings[player])


def rounds_for(form: Format, asked: int | None, players: int) -> int:
    """By default, as many as it takes to leave one player unbeaten."""
    return asked if asked and form == "swiss" else (players - 1).bit_length()


def next_round(
    form: Format,
    asked: int | None,
    field: Sequence[str],
    withdrawn: Collection[str],
    earlier: Sequence[Pairing],
) -> list[Pairing]:
    """The next round, or an empty list at the end. All `earlier` pairings must be decided."""
    number = max((pairing.round for pairing in earlier), default=0) + 1
    if number > rounds_for(form, asked, len(field)):
        return []
    if form == "swiss":
        boards = swiss.pair([player for player in field if player not in withdrawn], earlier)
    else:
        slots = [None if it in withdrawn else it for it in _bracket(field, earlier, number)]
        boards = [tuple(filter(None, slots[at : at + 2])) for at in range(0, len(slots), 2)]
    seeds = {player: index for index, player in enumerate(field)}
    return [
        Pairing(number, board, tuple(sorted(players, key=seeds.__getitem__)))
        for board, players in enumerate(boards, 1)
        if players
    ]


def standings(form: Format, field: Sequence[str], pairings: Sequence[Pairing]) -> dict[str, Rank]:
    if form == "swiss":
        scores = swiss.scores_in(field, pairings)
        places = places_by(scores)
        return {it: Rank(places[it], scores[it][0], scores[it][1:]) for it in field}
    points = dict.fromkeys(field, 0)
    for pairing in pairings:
        for player, scored in pairing.scores(form).items():
            points[player] += scored
    # The place follows from the round reached, so two who both forfeit a final are both second.
    size = 2 ** rounds_for(form, None, len(field))
    return {it: Rank((size >> points[it] // WIN) // 2 + 1, points[it], ()) for it in field}


def may_win_prizes(
    field: Sequence[str], withdrawn: Collection[str], pairings: Sequence[Pairing]
) -> set[str]:
    """Everybody, except that one who withdrew or forfeited must also have faced a rival."""
    met = (pairing for pairing in pairings if len(pairing.players) == 2)
    came = {player for it in met for player in it.players if player not in it.forfeited}
    return came | set(field).difference(withdrawn, *(it.forfeited for it in pairings))


def _bracket(field: Sequence[str], earlier: Sequence[Pairing], number: int) -> list[str | None]:
    """The player in each slot of a knockout's round. Slots 0 and 1 meet, and so on."""
    order = [0]
    while len(order) < len(field):
        # The nth best seed meets the nth worst, so the best meet last and get the byes.
        order = [seed for top in order for seed in (top, 2 * len(order) - 1 - top)]
    if number == 1:
        return [field[seed] if seed < len(field) else None for seed in order]
    slots: list[str | None] = [None] * (len(order) >> number - 1)
    for pairing in earlier:
        for player, points in pairing.scores("knockout").items():
            if points == WIN and pairing.round == number - 1:
                slots[pairing.board - 1] = player
    return slots
