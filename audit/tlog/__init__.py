"""The standard formats of a transparency log. Nothing here knows what the leaves mean.

`merkle` is the tree, and `tiles` is how it is stored. `checkpoints` are `notes` that sign its root.
Witnesses add `cosignatures` to a checkpoint, and `quorum` decides whether enough of them have.
"""
