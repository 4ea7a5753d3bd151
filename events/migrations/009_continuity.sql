-- The database host's wall clock minus the service's time, at the last beat. With it a node that
-- starts can tell how long ago that beat was.
ALTER TABLE heartbeat ADD database_skew_ms bigint NOT NULL DEFAULT 0;

-- `needs_recovery` holds every node in maintenance, from when one finds that commits were lost
-- until `recover` has finished. `recovered_ms` is when the current origin began, if by a recovery.
ALTER TABLE log
    ADD needs_recovery boolean NOT NULL DEFAULT false,
    ADD recovered_ms bigint;

-- The record after which a match had to wait because its rules had been changed. The time from
-- that record on is given back.
ALTER TABLE unsettled ADD stalled_seq integer;

-- For the sample of each rules version that a node replays as it starts. It goes by the minute,
-- because an index stores equal keys only once.
CREATE INDEX matches_by_rules ON matches (game, rules_version, (opened_ms / 60000));

-- An operator has accepted that a game's matches up to this one may not replay.
CREATE TABLE accepted_rules (game text PRIMARY KEY, last_match id NOT NULL);

-- The issuer that is hashed into the rows of `identities`.
CREATE TABLE login_issuer (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    issuer text
);
INSERT INTO login_issuer DEFAULT VALUES;
