"""Bundles made in memory by an operator who holds every key, honest or not."""

import json

import msgspec

from flipledger.audit import bundles
from flipledger.audit.card_sets import PublishedSet
from flipledger.audit.leaves import DrawLeaf, ReceiptLeaf, VoidLeaf
from flipledger.audit.ratings import rate
from flipledger.audit.receipts import Receipt
from flipledger.audit.replay import Replay
from flipledger.audit.tickets import ticket_for
from flipledger.audit.tlog.checkpoints import Checkpoint, Inclusion
from flipledger.audit.tlog.merkle import Frontier, inclusion_spans, leaf_hash
from flipledger.audit.tlog.notes import Signer
from flipledger.audit.verdict import audit
from flipledger.engine.battler import GAME
from flipledger.engine.chance import Stream, derive
from flipledger.engine.inputs import Act, Timeout
from flipledger.engine.terms import as_json
from flipledger.events.canonical import canonical
from flipledger.events.records import GENESIS, Chain, Secrets
from tests.support.battler import deal

SIGNER = Signer("flipledger/test", bytes(32))
CARDS = PublishedSet.shipped_with(GAME)


def make_bundle(rival="ai", seed="0", time_out=False, **options):
    """A Keeps match of random play, as parsed JSON."""
    model = deal(
        **{"second": rival} if rival != "human" else {},
        stakes="keeps",
        **options,
    ).start
    seeds = [derive(seed.encode(), seat.player) if seat.player else None for seat in model.seats]
    seats = tuple(
        msgspec.structs.replace(seat, ticket=ticket_for(1, secret), entropy="ab")
        if secret
        else seat
        for seat, secret in zip(model.seats, seeds, strict=True)
    )
    secrets, dice = Secrets(derive(seed.encode(), "chain"), seeds), Stream(seed.encode(), "play")
    replay = Replay("m", CARDS, secrets)
    records = [replay.write(msgspec.structs.replace(model, seats=seats, card_set=CARDS.id), 1000)]
    runner = replay.runner
    while not runner.result:
        seat, asked = next(iter(runner.prompts.open.items()))
        if time_out and seat == 1:
            records.append(replay.write(Timeout(asked.id), asked.deadline_ms))
        else:
            action = runner.rules.random_action(runner.view(seat), asked.prompt, dice)
            records.append(replay.write(Act(seat, asked.id, as_json(action)), runner.at_ms + 1))
    verdict = audit("m", records, CARDS, secrets)
    ratings = rate(verdict, [1200 if it else None for it in seeds], None)
    note = Receipt.of(verdict, runner.at_ms, ratings, ()).signed_by(SIGNER)
    return bundles.pack("m", CARDS, records, secrets, proof_of(note, runner.at_ms))


def proof_of(note, at_ms, index=2, size=5):
    """Put a receipt in a log, by default third of five."""
    leaf = {"receipt": ReceiptLeaf, "void": VoidLeaf, "draw": DrawLeaf}[note.split()[1]]
    paths, checkpoint = _log_of({index: leaf(at_ms, note)}, size)
    return bundles.Proof(note, str(SIGNER.verifier), Inclusion(index, paths[index], checkpoint))


def _log_of(leaves, size):
    """The audit paths and the checkpoint of a log that has these leaves, by index, among others."""
    hashes = [leaf_hash(canonical(leaves.get(index, index))) for index in range(size)]
    paths = {
        index: [Frontier().extend(hashes[a:b]).root.hex() for a, b in inclusion_spans(index, size)]
        for index in leaves
    }
    checkpoint = Checkpoint(SIGNER.verifier.name, size, Frontier().extend(hashes).root)
    return paths, checkpoint.signed_by(SIGNER)


def resign(bundle, change=lambda receipt: None):
    """Redo the chain, the receipt and the log over whatever the records now say."""
    head = GENESIS
    for record in bundle.get("records", ()):
        del record["hash"]
        head = Chain(bytes.fromhex(bundle["secrets"]["chain_key"])).link(head, canonical(record))
        record["hash"] = head.hex()
    title, body = bundle["receipt"].split("\n")[:2]
    receipt = json.loads(body)
    if "records" in bundle:
        receipt |= {"head": head.hex(), "seq": len(bundle["records"])}
    change(receipt)
    bundle["receipt"] = SIGNER.sign(f"{title}\n{canonical(receipt).decode()}\n")
    at_ms = receipt.get("settled_ms", receipt.get("at_ms"))
    leaves = [it["leaf"] for it in bundle.get("leaves", ())]
    leaves.append({"type": title.split()[1], "at_ms": at_ms, "note": bundle["receipt"]})
    logged = {2 * at + 2: leaf for at, leaf in enumerate(leaves)}
    paths, checkpoint = _log_of(logged, max(logged) + 3)
    *others, last = ({"index": index, "proof": path} for index, path in paths.items())
    if "leaves" in bundle:
        bundle["leaves"] = [it | {"leaf": logged[it["index"]]} for it in others]
    return bundle | {"inclusion": last | {"checkpoint": checkpoint}}


def leaves_of(value, path=()):
    """The path of every single value, empty lists and objects included."""
    if isinstance(value, dict | list) and value:
        for key, item in value.items() if isinstance(value, dict) else enumerate(value):
            yield from leaves_of(item, (*path, key))
    else:
        yield path


def near_miss(value):
    """Another value of the same kind, as close as can be."""
    if isinstance(value, bool):
        return not value
    if isinstance(value, int):
        return value + 1
    if isinstance(value, str):
        return value[:-1] + ("1" if value.endswith("0") else "0")
    return 0 if value is None else None
