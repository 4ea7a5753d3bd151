-- A node of release 0.1.0 looks at the migrations only as it starts. One that is left running would
-- settle by old rules and take archived matches for damaged ones, so the database refuses it.

-- Such a node is known by the planner settings of its sessions, which people and their tools do not
-- have. Later nodes have some of them too, but also state their generation.
-- Every write calls this function. One in SQL would be inlined anew each time, which costs more.
CREATE FUNCTION is_old_node() RETURNS boolean LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN current_setting('jit') = 'off' AND current_setting('enable_seqscan') = 'off'
           AND coalesce(current_setting('flipledger.generation', true), '') = '';
END $$;

-- The node takes this class of error for a lost database. After two heartbeats have met it, the
-- node runs no other statement, and answers 503.
CREATE FUNCTION refuse_old_node() RETURNS text LANGUAGE plpgsql AS $$
BEGIN
    RAISE operator_intervention USING MESSAGE =
        'a later release has migrated the database, so this node of flipledger must be upgraded',
        HINT = 'If this session is not a node, run SET flipledger.generation = 2 first.';
END $$;

CREATE FUNCTION fence() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_old_node();
END $$;

-- Until then it can write none of the tables that it knows.
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'alarms', 'card_sets', 'careers', 'challenges', 'checkpoints', 'copies', 'current_card_sets',
        'deliveries', 'draw_tickets', 'draws', 'heartbeat', 'held_samples', 'idempotency',
        'identities', 'leaves', 'ledger', 'log', 'matches', 'monitors', 'observations', 'pauses',
        'payments', 'players', 'positions', 'receipts', 'records', 'seats', 'signing_keys',
        'stocktake', 'tickets', 'tiles', 'tokens', 'totals', 'unsequenced', 'unsettled', 'waiting',
        'webhooks']
    LOOP
        EXECUTE format('CREATE TRIGGER fence BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON %I
                        FOR EACH STATEMENT WHEN (is_old_node()) EXECUTE FUNCTION fence()', name);
    END LOOP;
END $$;

-- Only a heartbeat's statement names this table, so this also stops a node whose settings a pooler
-- has lost.
CREATE TRIGGER fence BEFORE INSERT OR UPDATE OR DELETE OR TRUNCATE ON outages
    FOR EACH STATEMENT WHEN (coalesce(current_setting('flipledger.generation', true), '') = '')
    EXECUTE FUNCTION fence();

-- Nor can it read a match, which it would show as empty once that is archived. It loads a match with
-- this column, and lists matches with this function.
ALTER TABLE matches RENAME seeds TO seat_seeds;
CREATE OR REPLACE FUNCTION match_status(text) RETURNS text LANGUAGE sql STABLE
RETURN coalesce(CASE WHEN is_old_node() THEN refuse_old_node() END,
                (SELECT status FROM unsettled WHERE match_id = $1),
                (SELECT status FROM receipts WHERE match_id = $1),
                'quarantined');
