CREATE TABLE challenges (
    id id PRIMARY KEY,
    game text NOT NULL,
    options jsonb NOT NULL,
    from_player id NOT NULL,
    invited text[] NOT NULL,
    declined text[] NOT NULL DEFAULT '{}',
    seats integer NOT NULL,
    rematch_of id,
    status text NOT NULL CHECK (status IN ('open', 'accepted', 'declined', 'cancelled', 'expired')),
    expires_ms bigint NOT NULL,
    match_id id
);
CREATE INDEX challenges_from ON challenges (from_player, id) WHERE status = 'open';
CREATE INDEX challenges_to ON challenges USING gin (invited) WITH (fastupdate = off)
    WHERE status = 'open' AND invited <> '{}';
CREATE INDEX challenges_expiry ON challenges (expires_ms) WHERE status = 'open';

-- A join that waits for rivals: at a challenge, or else in the queue.
CREATE TABLE waiting (
    player_id id NOT NULL,
    game text NOT NULL,
    challenge_id id,
    seat integer NOT NULL,  -- at the challenge
    options jsonb NOT NULL,
    entry jsonb NOT NULL,
    entropy text NOT NULL,
    rating integer NOT NULL,
    since_ms bigint NOT NULL,
    seen_ms bigint NOT NULL,
    keeper_offered boolean NOT NULL DEFAULT false,
    PRIMARY KEY (player_id, game)
);
CREATE INDEX waiting_challenge ON waiting (challenge_id);

-- Every node beats here. A long gap is time in which no node could commit.
CREATE TABLE heartbeat (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    beat_ms bigint
);
INSERT INTO heartbeat DEFAULT VALUES;

CREATE TABLE outages (
    from_ms bigint NOT NULL,
    until_ms bigint PRIMARY KEY
);
