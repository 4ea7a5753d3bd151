import base64
import hashlib
import json

import pytest

from flipledger.audit.tlog.merkle import Frontier, is_consistent, is_included, leaf_hash
from flipledger.audit.tlog.tiles import ENTRIES, Tile, Tree


def proofs_in(file):
    def raw(value):
        return base64.b64decode(value or "")

    for name, case in json.loads(file.read_text()).items():
        hashes = {
            key: raw(value) for key, value in case.items() if key.startswith(("root", "leafH"))
        }
        yield name, case | hashes | {"proof": [raw(step) for step in case["proof"] or ()]}


def test_public_roots(vectors):
    data = json.loads((vectors / "rfc6962/roots.json").read_text())
    hashes = [leaf_hash(bytes.fromhex(leaf)) for leaf in data["leaves_hex"]]
    roots = [Frontier().extend(hashes[:size]).root.hex() for size in range(len(hashes) + 1)]
    assert roots == data["roots_hex_by_size"]


def test_public_inclusion_proofs(vectors):
    for name, it in proofs_in(vectors / "rfc6962/inclusion.json"):
        holds = is_included(it["leafHash"], it["leafIdx"], it["treeSize"], it["proof"], it["root"])
        assert holds != it["wantErr"], name


def test_public_consistency_proofs(vectors):
    for name, it in proofs_in(vectors / "rfc6962/consistency.json"):
        holds = is_consistent(it["size1"], it["root1"], it["size2"], it["root2"], it["proof"])
        assert holds != it["wantErr"], name


class Tiles(dict):
    async def read(self, tile):
        return self[tile.level, tile.number][: tile.width * 32]

    async def add(self, size, hashes):
        for tile, data in (await Tree(size, self.read).tiles_after_append(hashes)).items():
            self[tile.level, tile.number] = data


async def test_tiles_grown_in_any_batches_give_every_root_and_proof():
    hashes = [hashlib.sha256(str(number).encode()).digest() for number in range(70_000)]
    sizes = [1, 2, 7, 255, 256, 257, 1000, 65_535, 65_536, 70_000]
    tiles, frontier, roots = Tiles(), Frontier(), {}
    for size in sizes:
        await tiles.add(frontier.size, hashes[frontier.size : size])
        roots[size] = frontier.extend(hashes[frontier.size : size]).root
    # The specification's own example.
    widths = {place: len(data) // 32 for place, data in tiles.items()}
    assert [widths[place] for place in ((0, 272), (0, 273), (1, 0), (1, 1), (2, 0))] == [
        256,
        112,
        256,
        17,
        1,
    ]
    for size in sizes:
        tree = Tree(size, tiles.read)
        assert await tree.root() == roots[size]
        for old in (old for old in sizes if old <= size):
            proof = await tree.inclusion_proof(old - 1)
            assert is_included(hashes[old - 1], old - 1, size, proof, roots[size])
            assert not is_included(hashes[old - 2], old - 1, size, proof, roots[size])
            proof = await tree.consistency_proof(old)
            assert is_consistent(old, roots[old], size, roots[size], proof)
            assert not is_consistent(old, bytes(32), size, roots[size], proof)


@pytest.mark.parametrize(
    ("tile", "path"),
    [
        (Tile(0, 0, 256), "0/000"),
        (Tile(3, 1_234_067, 256), "3/x001/x234/067"),
        (Tile(ENTRIES, 1000, 9), "entries/x001/000.p/9"),
    ],
)
def test_a_tile_has_one_path(tile, path):
    assert (tile.path, Tile.parse(path)) == (path, tile)


@pytest.mark.parametrize(
    "path", ["00/000", "0/0", "0/x000/001", "0/000.p/0", "0/000.p/256", "0/000.p/01", "0/001/002"]
)
def test_any_other_spelling_is_no_tile(path):
    assert Tile.parse(path) is None
