"""Swiss pairing. The rule leaves no choice, so any auditor arrives at the same round.

Players are ranked by points and then by seed. From the top, each takes the first rival in their
order of preference whom they have not met, and without whom the rest can still be paired.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from itertools import chain, combinations

from flipledger.audit.competitions.pairings import Pairing

# A player who has forfeited this many pairings is paired no more.
MAX_FORFEITS = 2

Met = Mapping[str, Collection[str]]


def points_in(pairings: Sequence[Pairing]) -> Counter[str]:
    points = Counter[str]()
    for pairing in pairings:
        points.update(pairing.scores("swiss"))
    return points


def scores_in(field: Sequence[str], pairings: Sequence[Pairing]) -> dict[str, tuple[int, ...]]:
    """Each player's points, their Buchholz score and their Sonneborn-Berger score."""
    points, buchholz, berger = points_in(pairings), Counter[str](), Counter[str]()
    for pairing in pairings:
        scored = pairing.scores("swiss")
        for player, rival in zip(scored, reversed(scored), strict=True):
            if player != rival:
                buchholz[player] += points[rival]
                berger[player] += scored[player] * points[rival]
    return {player: (points[player], buchholz[player], berger[player]) for player in field}


def pair(active: Sequence[str], earlier: Sequence[Pairing]) -> list[tuple[str, ...]]:
    """The next round for these players, in order of seed, with any bye last.

    It is empty if they cannot all be paired without a repeat.
    """
    points, met = points_in(earlier), defaultdict[str, set[str]](set)
    for pairing in earlier:
        for first, second in combinations(pairing.players, 2):
            met[first].add(second)
            met[second].add(first)
    forfeits = Counter(player for pairing in earlier for player in pairing.forfeited)
    byes = Counter(pairing.players[0] for pairing in earlier if len(pairing.players) == 1)
    left = [player for player in active if forfeits[player] < MAX_FORFEITS]
    left.sort(key=lambda player: -points[player])
    if len(left) < 2:
        return []
    most_met = max(len(met[player]) for player in left)

    def leaves_a_pairing(*taken: str) -> bool:
        # By Dirac's theorem, there is one if each player is new to at least half of the rest.
        if len(left) - len(taken) >= 2 * (most_met + 1):
            return True
        return _has_perfect_matching([it for it in left if it not in taken], met)

    bye: list[tuple[str, ...]] = []
    if len(left) % 2:
        from_the_bottom = left[::-1]
        candidates = sorted(from_the_bottom, key=byes.__getitem__)
        if not (resting := next(filter(leaves_a_pairing, candidates), None)):
            return []
        left.remove(resting)
        bye = [(resting,)]
    elif not leaves_a_pairing():
        return []
    pairs: list[tuple[str, ...]] = []
    while left:
        top = left[0]
        rivals = (it for it in _by_preference(left, points) if it not in met[top])
        rival = next(it for it in rivals if leaves_a_pairing(top, it))
        left.remove(rival)
        pairs.append((left.pop(0), rival))
    return pairs + bye


def _by_preference(left: Sequence[str], points: Mapping[str, int]) -> Iterator[str]:
    """For the top player: the lower half of their score group, its upper half, then the rest."""
    group = bisect_right(left, -points[left[0]], key=lambda player: -points[player])
    half = max(group // 2, 1)
    for index in chain(range(half, group), range(half - 1, 0, -1), range(group, len(left))):
        yield left[index]


def _has_perfect_matching(players: Sequence[str], met: Met) -> bool:
    # Imported here because it is slow to load, and most commands pair nobody.
    import networkx

    graph = networkx.Graph((a, b) for a, b in combinations(players, 2) if b not in met[a])
    return 2 * len(networkx.max_weight_matching(graph, maxcardinality=True)) == len(players)
