-- What a suspended player is told. With no end, an operator lifts the suspension.
ALTER TABLE players ADD suspended_reason text, ADD suspended_until_ms bigint;
CREATE INDEX players_suspended ON players (suspended_until_ms) WHERE suspended_until_ms IS NOT NULL;

-- Until this time the player's recent changes of name count against them.
ALTER TABLE players ADD renames_until_ms bigint;

-- The same as tag_of in service/accounts/tags.py.
CREATE FUNCTION tag_of(text) RETURNS text LANGUAGE sql IMMUTABLE
RETURN translate(right($1, 6), '0123456789abcdefghijklmnopqrstuv',
                               '23456789BCDFGHJKMNPRSTVWXZ346789');
CREATE INDEX players_tag ON players (tag_of(id));

-- The public keys that players hold now. The log has each change.
CREATE TABLE player_keys (
    key text PRIMARY KEY,
    player_id id NOT NULL REFERENCES players,
    added bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX player_keys_player ON player_keys (player_id);

-- The first leaf of each key that a player has had, and under the key '' that of their erasure.
CREATE TABLE key_leaves (
    player_id id NOT NULL,
    key text NOT NULL,
    leaf bigint NOT NULL,
    PRIMARY KEY (player_id, key)
);
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON key_leaves
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();

CREATE TABLE nonces (
    nonce text PRIMARY KEY,
    expires_ms bigint NOT NULL
);

-- `player_id` wants no invitation from `other_id`. With `until_ms` it is a declined invitation,
-- which stops nothing else. Without, it is a block, which keeps the two apart.
CREATE TABLE blocks (
    player_id id NOT NULL,
    other_id id NOT NULL,
    until_ms bigint,
    PRIMARY KEY (player_id, other_id)
);
CREATE INDEX blocks_other ON blocks (other_id);

CREATE TABLE reports (
    id id PRIMARY KEY,
    reporter_id id NOT NULL,
    player_id id NOT NULL,
    name text NOT NULL,  -- the player's, when they were reported
    reason text NOT NULL,
    match_id id,
    at_ms bigint NOT NULL
);
CREATE INDEX reports_by ON reports (reporter_id, at_ms);
CREATE INDEX reports_about ON reports (player_id);
