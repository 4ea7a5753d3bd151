"""Setting a table up. All its chance comes from its seed, so the seed can deal it again."""

from collections.abc import Sequence

from flipledger.engine.chance import Stream
from flipledger.engine.singularity.catalogue import Spellbook
from flipledger.engine.singularity.entry import Entry
from flipledger.engine.singularity.events import Dealt
from flipledger.engine.singularity.index import CatalogueIndex
from flipledger.engine.singularity.options import SingularityOptions
from flipledger.engine.singularity.play import handicaps, perks, rounds, stats
from flipledger.engine.singularity.play.deck import Deck
from flipledger.engine.singularity.play.table import Player, Table, Turn
from flipledger.engine.singularity.vocabulary import ELEMENTS, HAND_LIMIT
from flipledger.engine.terms import Seat

ARCHMAGE_CONSUMABLES = 3
# The copies of each extra card that the deck gains for each seat.
EXTRA_CARD_COPIES = 2
# What the deck gains of an influencing core's tricks and element, for each computer wizard.
INFLUENCE_COPIES = 2
INFLUENCE_SHARES = 4


def set_table(
    index: CatalogueIndex, options: SingularityOptions, entries: Sequence[Entry | None], seed: bytes
) -> Table:
    """A computer wizard's entry is None."""
    seated = _fill_seats(index, options, entries, Stream(seed, "rivals"))
    players = [
        _player(index, options, seat, entry, computer=entries[seat] is None)
        for seat, entry in enumerate(seated)
    ]
    books = [entry.spellbook or index.wizards[entry.wizard].spellbook for entry in seated]
    books += _extra_books(index, options, computers=entries.count(None))
    first = Stream(seed, "first").below(options.seats)
    table = Table(
        index=index,
        options=options,
        seed=seed,
        elements=tuple(it for it in ELEMENTS if it in options.elements),
        lone_entry=None if any(entries[1:]) else entries[0],
        players=players,
        deck=Deck(index, books, options.elements, Stream(seed, "deck")),
        effect_dice=Stream(seed, "fate"),
        mood_dice=Stream(seed, "moods"),
        turn=Turn(first),
        showing="dark" if "dark_start" in options.extra_rules else "light",
    )
    wizards = tuple(entry.wizard for entry in seated)
    table.emit(Dealt(wizards, first, practice=options.seed is not None, seat=None))
    dice = Stream(seed, "consumables")
    for player in players:
        _equip(table, player, dice)
    rounds.begin(table, first)
    return table


def _fill_seats(
    index: CatalogueIndex,
    options: SingularityOptions,
    entries: Sequence[Entry | None],
    dice: Stream,
) -> list[Entry]:
    """Give each unnamed computer seat a random wizard who is not at the table yet."""
    named = options.wizards or (None,) * options.seats
    given = [entry or (Entry(it) if it else None) for entry, it in zip(entries, named, strict=True)]
    taken = [entry.wizard for entry in given if entry]
    free = dice.shuffled(it for it in index.wizards if it not in taken)
    return [entry or Entry(free.pop()) for entry in given]


def _player(
    index: CatalogueIndex, options: SingularityOptions, seat: Seat, entry: Entry, computer: bool
) -> Player:
    skills = index.wizards[entry.wizard].skills if entry.skills is None else entry.skills
    sides = options.sides or range(options.seats)
    return Player(
        seat=seat,
        side=sides[seat],
        wizard=entry.wizard,
        computer=computer,
        skills=skills,
        cores=options.cores[seat] if options.cores else (),
        known=[[] for _ in range(options.seats)],
        handicap=handicaps.handicap_of(sides[seat], sides),
    )


def _extra_books(
    index: CatalogueIndex, options: SingularityOptions, computers: int
) -> list[Spellbook]:
    books = [Spellbook(dict.fromkeys(options.extra_cards, EXTRA_CARD_COPIES), {})] * options.seats
    if options.influence:
        core = index.cores[options.influence]
        tricks = dict.fromkeys(core.tricks, INFLUENCE_COPIES)
        books += [Spellbook(tricks, {core.element: INFLUENCE_SHARES})] * computers
    return books


def _equip(table: Table, player: Player, dice: Stream) -> None:
    options = table.options
    life = options.life * player.handicap.life_percent // 100
    player.life = player.full_life = life + life * perks.use(table, player, "life") // 100
    player.hand_limit = HAND_LIMIT + perks.held(table, player, "hand_limit")
    player.free_counters = perks.held(table, player, "free_counter")
    count = options.consumables + perks.use(table, player, "consumables")
    count += ARCHMAGE_CONSUMABLES if player.seat == options.archmage else 0
    player.consumables = [dice.choice(list(table.index.consumables)) for _ in range(count)]
    if "charged" in options.extra_rules:
        player.meter = stats.full_meter(table, player)
