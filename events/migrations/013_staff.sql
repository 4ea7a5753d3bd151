CREATE TABLE staff_keys (
    id id PRIMARY KEY,
    hash bytea NOT NULL UNIQUE,
    name text NOT NULL,
    role text NOT NULL,
    created_ms bigint NOT NULL
);

-- What staff have done. It is private, and erasing a player takes names and reasons out of it.
CREATE TABLE trail (
    number bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    at_ms bigint NOT NULL,
    staff_id id NOT NULL,
    staff_name text NOT NULL,
    role text NOT NULL,
    action text NOT NULL,
    players text[] NOT NULL,
    finished boolean NOT NULL DEFAULT false,
    reason text,
    details jsonb
);
CREATE INDEX trail_players ON trail USING gin (players) WITH (fastupdate = off);
CREATE INDEX trail_staff ON trail (staff_id, number);

-- The reference of each grant, credit and debit that had one. This key stops it acting twice.
CREATE TABLE orders (
    kind text NOT NULL,
    reference text NOT NULL,
    terms jsonb NOT NULL,
    copies text[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (reference, kind)
);

-- A challenge from staff keeps a seat for each of `invited`, in that order.
ALTER TABLE challenges ADD reference text;
CREATE INDEX challenges_reference ON challenges (reference) WHERE reference IS NOT NULL;
ALTER TABLE matches ADD reference text;
