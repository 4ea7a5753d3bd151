CREATE INDEX ledger_between_players ON ledger (at_ms)
    WHERE from_player IS NOT NULL AND to_player IS NOT NULL;

-- What the census has yet to count, each written in the transaction of its cause.
CREATE TABLE observations (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    body text NOT NULL
);

CREATE TABLE totals (
    name text NOT NULL,
    labels text[] NOT NULL,
    total bigint NOT NULL,
    PRIMARY KEY (name, labels)
) WITH (fillfactor = 50);

CREATE TABLE monitors (
    game text NOT NULL,
    name text NOT NULL,
    evidence jsonb NOT NULL,
    suspicion jsonb,  -- a reading over its threshold that has yet to be looked into
    PRIMARY KEY (game, name)
);

CREATE TABLE alarms (
    id bigint GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    game text NOT NULL,
    monitor text NOT NULL,
    reading jsonb NOT NULL,
    raised_ms bigint NOT NULL,
    acknowledged_ms bigint
);
CREATE UNIQUE INDEX one_open_alarm ON alarms (game, monitor) WHERE acknowledged_ms IS NULL;

-- Samples of matches that are still open, until there are enough to hide each among the rest.
CREATE TABLE held_samples (
    game text NOT NULL,
    monitor text NOT NULL,
    match_id id NOT NULL,
    samples jsonb NOT NULL,
    PRIMARY KEY (game, monitor, match_id)
);

-- The comparison of every copy with the ledger: the one under way, and the last to finish.
CREATE TABLE stocktake (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    after_copy id NOT NULL DEFAULT '',
    so_far jsonb NOT NULL DEFAULT '{}',
    finished jsonb NOT NULL DEFAULT '{}',
    finished_ms bigint
);
INSERT INTO stocktake DEFAULT VALUES;
