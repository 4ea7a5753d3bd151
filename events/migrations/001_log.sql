-- The log and its proofs. Ids are opaque ASCII, so they compare bytewise. Times are Unix ms.
CREATE DOMAIN id AS text COLLATE "C";

CREATE TABLE card_sets (
    id id PRIMARY KEY,  -- SHA-256 of body
    game text NOT NULL,
    body text NOT NULL,
    published_ms bigint NOT NULL
);

-- All but origin and the secrets repeat the first record, to describe a match that will not replay.
CREATE TABLE matches (
    id id PRIMARY KEY,
    game text NOT NULL,
    rules_version integer NOT NULL,
    card_set id NOT NULL,
    origin text NOT NULL,
    options jsonb NOT NULL,
    kinds text[] NOT NULL,
    players text[] NOT NULL,
    opened_ms bigint NOT NULL,
    chain_key bytea NOT NULL,
    seeds bytea[] NOT NULL
);

-- body is text, not jsonb, because its exact bytes are hashed.
CREATE TABLE records (
    match_id id NOT NULL,
    seq integer NOT NULL CHECK (seq > 0),
    body text NOT NULL,
    hash bytea NOT NULL,
    PRIMARY KEY (match_id, seq)
);

-- One row from a match's deal until its settlement.
CREATE TABLE unsettled (
    match_id id PRIMARY KEY,
    status text NOT NULL CHECK (status IN ('playing', 'auditing', 'quarantined')),
    due_ms bigint,
    due_seq integer NOT NULL,  -- the last record that brought due_ms forward
    reason text,
    since_ms bigint NOT NULL DEFAULT 0,  -- when it was dealt or, once play is over, when it ended
    sampled integer  -- how many of its samples were taken early, because it stayed open so long
);
CREATE INDEX unsettled_since ON unsettled (status, since_ms);
CREATE INDEX unsettled_due ON unsettled (status, due_ms) WHERE due_ms IS NOT NULL;

-- This key is what makes a match end exactly once.
CREATE TABLE receipts (
    match_id id PRIMARY KEY,
    status text NOT NULL CHECK (status IN ('settled', 'void')),
    note text NOT NULL,
    leaf bigint NOT NULL
);

CREATE TABLE signing_keys (
    key text PRIMARY KEY,  -- the public verifier key
    from_ms bigint NOT NULL,
    until_ms bigint
);
CREATE UNIQUE INDEX one_current_signing_key ON signing_keys ((true)) WHERE until_ms IS NULL;

-- Leaves of the transparency log. A player's are written under that player's lock, so their ids
-- are in order; across players ids have gaps and commit late, and are no position in the log.
CREATE TABLE leaves (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    body text NOT NULL CHECK (octet_length(body) <= 65535)
);

-- Every move of every copy. NULL is the house. The key stops one step being taken twice.
CREATE TABLE ledger (
    copy id NOT NULL,
    step integer NOT NULL,
    game text NOT NULL,
    card text NOT NULL,
    from_player id,
    to_player id,
    cause text NOT NULL,
    match_id id,
    flip integer,
    at_ms bigint NOT NULL,
    PRIMARY KEY (copy, step)
);
CREATE INDEX ledger_to ON ledger (to_player);

CREATE FUNCTION refuse_change() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    RAISE EXCEPTION '% is append-only: % is not allowed', TG_TABLE_NAME, TG_OP
        USING ERRCODE = 'restrict_violation';
END $$;

DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['card_sets', 'matches', 'records', 'receipts', 'leaves', 'ledger']
    LOOP
        EXECUTE format('CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON %I
                        FOR EACH STATEMENT EXECUTE FUNCTION refuse_change()', name);
    END LOOP;
END $$;

CREATE FUNCTION match_status(text) RETURNS text LANGUAGE sql STABLE
RETURN coalesce((SELECT status FROM unsettled WHERE match_id = $1),
                (SELECT status FROM receipts WHERE match_id = $1),
                'quarantined');

-- Single events, for analysts. They hold secrets, so only matches that have ended are listed.
CREATE VIEW events WITH (security_barrier) AS
SELECT records.match_id,
       records.seq,
       (event.number - 1)::integer AS index,
       (records.body::jsonb ->> 'at_ms')::bigint AS at_ms,
       event.value ->> 'type' AS type,
       (event.value ->> 'seat')::integer AS seat,
       event.value ->> 'by' AS by,
       event.value - 'type' - 'seat' - 'by' AS data
FROM records
JOIN receipts USING (match_id)
CROSS JOIN LATERAL jsonb_array_elements(records.body::jsonb -> 'events')
    WITH ORDINALITY AS event (value, number);
