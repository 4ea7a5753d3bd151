"""Copies of a bundle with one value changed, by a stranger or by the operator."""

import json
from functools import reduce
from operator import getitem
from random import Random

from tests.support.bundles import leaves_of, near_miss, resign


def edited(text, seed):
    """A stranger's copy: nothing is hashed or signed again."""
    chance, bundle = Random(f"edit {seed}"), json.loads(text)
    likelier = ["records"] * 2 if "records" in bundle else []
    _change_within(bundle, chance.choice([*bundle, *likelier]), chance)
    return bundle


def forged(text, seed):
    """The operator's copy: the chain, the receipt and the log are redone, so only a replay can
    object. Some changes, such as a millisecond's delay, leave another legal match."""
    chance, bundle = Random(f"forge {seed}"), json.loads(text)
    part = chance.choice(["at_ms", "input", "input", "events", "events", "receipt"])
    if part == "receipt" or "records" not in bundle:
        return resign(bundle, lambda it: _change_within(it, chance.choice(list(it)), chance))
    _change_within(chance.choice(bundle["records"]), part, chance)
    return resign(bundle)


def _change_within(parent, key, chance):
    *path, last = chance.choice(list(leaves_of(parent[key], (key,))))
    holder = reduce(getitem, path, parent)
    holder[last] = near_miss(holder[last])


def put(document, path, value):
    reduce(getitem, path[:-1], document)[path[-1]] = value
    return document
