"""The audit of a whole service: its log, every match, and all that follows from them.

`Examination` is the way in. It reads through a `Source`, so it needs no network itself.

1. `log` proves each tile of leaves to be under the checkpoint, and `witness` notices a fork.
2. `fetching` gets the bundles that those leaves refer to, and `replays` checks each.
3. `fold` enters each leaf in the `books`, which are kept on a `shelf` from run to run.
4. `reconciliation` holds the service's `lists` against the books, and `report` tells the result.
"""
