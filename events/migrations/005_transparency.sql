-- Leaves that have no place in the log yet.
CREATE TABLE unsequenced (leaf bigint PRIMARY KEY);

CREATE TABLE positions (
    index bigint PRIMARY KEY,
    leaf bigint NOT NULL UNIQUE
);

-- The tree's hashes, 256 to a row, exactly as they are served.
CREATE TABLE tiles (
    level integer NOT NULL,
    number bigint NOT NULL,
    hashes bytea NOT NULL,
    PRIMARY KEY (level, number)
);

-- All are kept, so that a bundle always carries the first that covered it.
CREATE TABLE checkpoints (
    size bigint PRIMARY KEY,
    note text NOT NULL,
    at_ms bigint NOT NULL
);

-- Locking this row is what makes a node the one sequencer.
CREATE TABLE log (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    origin text NOT NULL,
    size bigint NOT NULL DEFAULT 0
);

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON positions
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON checkpoints
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

-- What operators have switched off.
CREATE TABLE pauses (what text PRIMARY KEY);
