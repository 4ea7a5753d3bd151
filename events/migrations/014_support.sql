-- The name without case or accents. The service fills it in, since what SQL could fold depends on
-- the database's locale.
ALTER TABLE players ADD search_key text COLLATE "C";
CREATE INDEX players_search ON players (search_key, name COLLATE "C", id);
CREATE INDEX players_unsearchable ON players (id) WHERE search_key IS NULL AND name IS NOT NULL;

-- The public key of each one-time code that support has given. A row outlives its code, so that a
-- code which staff have seen can never become a player's own.
CREATE TABLE ways_back (
    key text PRIMARY KEY,
    player_id id NOT NULL REFERENCES players,
    expires_ms bigint  -- NULL once it is used or replaced
);
CREATE INDEX ways_back_player ON ways_back (player_id);

ALTER TABLE reports ADD outcome text, ADD closed_ms bigint, ADD closed_by jsonb;
CREATE INDEX reports_open ON reports (id) WHERE outcome IS NULL;

-- Staff have looked at a row of the report of feeding, as it stood at `last_ms`.
CREATE TABLE flow_reviews (
    game text NOT NULL,
    player_id id NOT NULL,
    giver_id id NOT NULL,  -- empty for the row that sums up all givers
    last_ms bigint NOT NULL,
    PRIMARY KEY (game, player_id, giver_id)
);
