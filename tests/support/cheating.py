"""What an operator who holds the database and the signing key can do to a service."""

from flipledger.audit.card_sets import PublishedSet
from flipledger.events.canonical import canonical
from flipledger.events.records import GENESIS, Chain
from flipledger.service.log.leaves import add_leaf


async def redo_the_log(service, *statements):
    """Change the leaves, and have the node number, hash and sign them all afresh."""
    await service.forget_commits()
    async with service.db.acquire() as db, db.transaction():
        await db.execute("SET LOCAL session_replication_role = replica; LOCK log IN EXCLUSIVE MODE")
        for statement in statements:
            assert not (await db.execute(*statement)).endswith(" 0")
        await db.execute(
            """DELETE FROM positions; DELETE FROM checkpoints; DELETE FROM tiles;
               DELETE FROM unsequenced; INSERT INTO unsequenced SELECT id FROM leaves;
               UPDATE log SET size = 0, sequenced_through = 0"""
        )


async def slip_in(service, *leaves):
    async with service.db.acquire() as db, db.transaction():
        for leaf in leaves:
            await add_leaf(db, leaf)


async def rewrite_a_flip(api, player, match):
    """The statements that redo the only match's chain and receipt, and the new receipt."""
    bundle, head, statements = await player.get(f"/v1/matches/{match['id']}/bundle"), GENESIS, []
    bundle["records"][4]["events"][1]["attack"][0] = 9
    for record in bundle["records"]:
        del record["hash"]
        head = Chain(bytes.fromhex(bundle["secrets"]["chain_key"])).link(head, canonical(record))
        update = "UPDATE records SET body = $2, hash = $3 WHERE seq = $1"
        statements.append((update, record["seq"], canonical(record).decode(), head))
    text = bundle["receipt"].partition("\n\n")[0].replace(match["head"], head.hex())
    note = api.node.keyring.find(bundle["key"]).sign(f"{text}\n")
    return [*statements, ("UPDATE receipts SET note = $1", note)], note


async def private_set(service, api, game, **changes):
    """The current set with those fields changed. It is stored and served, and has no leaf."""
    fields = await api.get(f"/v1/games/{game}/cards")
    del fields["set"]
    fields["cards"][0]["name"] = "Rigged"
    cards = PublishedSet(canonical(fields | changes))
    insert = "INSERT INTO card_sets (game, id, body, published_ms) VALUES ($1, $2, $3, 0)"
    await service.db.execute(insert, game, cards.id, cards.body.decode())
    return cards
