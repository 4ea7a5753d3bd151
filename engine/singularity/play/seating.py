"""Setting a table up. All its chance comes from its seed, so the seed can deal it again."""

from collections.abc import Sequence

from flipledger.engine.chance import Stream
from flipledger.engine.singularity.catalogue import Spellbook
from flipledger.engine.singularity.entry import Entry
from flipledger.engine.singularity.events import Dealt
from flipledger.engine.singularity.lore import Lore
from flipledger.engine.singularity.options import SingularityOptions
from flipledger.engine.singularity.play import boons, handicaps, perks, rounds
from flipledger.engine.singularity.play.deck import Deck
from flipledger.engine.singularity.play.table import Player, Table, Turn
from flipledger.engine.singularity.vocabulary import ELEMENTS, HAND_LIMIT
from flipledger.engine.terms import Seat

ARCHMAGE_CONSUMABLES = 3
# For each seat at the table.
EXTRA_CARD_COPIES = 2
# For each computer wizard under a core's influence.
INFLUENCE_COPIES = 2
INFLUENCE_SHARES = 4


def set_table(
    lore: Lore, options: SingularityOptions, entries: Sequence[Entry | None], seed: bytes
) -> Table:
    """A computer wizard's entry is None."""
    seated = _fill_seats(lore, options, entries, Stream(seed, "rivals"))
    players = [
        _player(lore, options, seat, entry, computer=entries[seat] is None)
        for seat, entry in enumerate(seated)
    ]
    books = [entry.spellbook or lore.wizards[entry.wizard].spellbook for entry in seated]
    books += _extra_books(lore, options, computers=entries.count(None))
    first = Stream(seed, "first").below(options.seats)
    table = Table(
        lore=lore,
        seed=seed,
        elements=tuple(it for it in ELEMENTS if it in options.elements),
        extra_rules=options.extra_rules,
        hand_size=options.hand,
        in_teams=bool(options.sides),
        archmage=options.archmage,
        lone_entry=None if any(entries[1:]) else entries[0],
        players=players,
        deck=Deck(lore, books, options.elements, Stream(seed, "deck")),
        fate=Stream(seed, "fate"),
        moods=Stream(seed, "moods"),
        turn=Turn(first),
        showing="dark" if "dark_start" in options.extra_rules else "light",
    )
    wizards = tuple(entry.wizard for entry in seated)
    table.tell(Dealt(wizards, first, practice=options.seed is not None, seat=None))
    satchel = Stream(seed, "consumables")
    for player in players:
        _equip(table, options, player, satchel)
    rounds.begin(table, first)
    return table


def _fill_seats(
    lore: Lore, options: SingularityOptions, entries: Sequence[Entry | None], dice: Stream
) -> list[Entry]:
    """A drawn rival is nobody who is already at the table."""
    named = options.wizards or (None,) * options.seats
    given = [entry or (Entry(it) if it else None) for entry, it in zip(entries, named, strict=True)]
    taken = [entry.wizard for entry in given if entry]
    free = dice.shuffled(it for it in lore.wizards if it not in taken)
    return [entry or Entry(free.pop()) for entry in given]


def _player(
    lore: Lore, options: SingularityOptions, seat: Seat, entry: Entry, computer: bool
) -> Player:
    skills = lore.wizards[entry.wizard].skills if entry.skills is None else entry.skills
    cores = options.cores[seat] if options.cores else ()
    sides = options.sides or range(options.seats)
    return Player(
        seat=seat,
        side=sides[seat],
        wizard=entry.wizard,
        computer=computer,
        skills=skills,
        cores=cores,
        perks=perks.granted(lore, skills, cores),
        known=[[] for _ in range(options.seats)],
        handicap=handicaps.handicap_of(sides[seat], sides),
    )


def _extra_books(lore: Lore, options: SingularityOptions, computers: int) -> list[Spellbook]:
    books = [Spellbook(dict.fromkeys(options.extra_cards, EXTRA_CARD_COPIES), {})] * options.seats
    if options.influence:
        core = lore.cores[options.influence]
        tricks = dict.fromkeys(core.tricks, INFLUENCE_COPIES)
        books += [Spellbook(tricks, {core.element: INFLUENCE_SHARES})] * computers
    return books


def _equip(table: Table, options: SingularityOptions, player: Player, satchel: Stream) -> None:
    life = options.life * player.handicap.life_percent // 100
    player.life = player.full_life = life + life * perks.use(table, player, "life") // 100
    player.hand_limit = HAND_LIMIT + perks.held(player, "hand_limit")
    player.free_counters = perks.held(player, "free_counter")
    count = options.consumables + perks.use(table, player, "consumables")
    count += ARCHMAGE_CONSUMABLES if player.seat == options.archmage else 0
    player.consumables = [satchel.choice(list(table.lore.consumables)) for _ in range(count)]
    if "charged" in options.extra_rules:
        player.meter = boons.full_meter(table, player)
