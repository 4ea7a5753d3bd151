-- Who a player is. Nothing in the log or the ledger depends on these rows' contents.
CREATE TABLE players (
    id id PRIMARY KEY,
    name text,  -- NULL once erased
    created_ms bigint NOT NULL,
    suspended boolean NOT NULL DEFAULT false
);

CREATE TABLE tokens (
    hash bytea PRIMARY KEY,
    player_id id NOT NULL REFERENCES players,
    issued bigint GENERATED ALWAYS AS IDENTITY
);
CREATE INDEX tokens_player ON tokens (player_id);

-- A login at a game's own backend, as a hash of its issuer and subject.
CREATE TABLE identities (
    hash bytea PRIMARY KEY,
    player_id id NOT NULL UNIQUE REFERENCES players
);

-- The answer is encrypted under the Idempotency-Key, which is not stored: it may hold a token.
CREATE TABLE idempotency (
    hash bytea PRIMARY KEY,
    answer bytea,
    player_id id,
    expires_ms bigint NOT NULL
);
CREATE INDEX idempotency_player ON idempotency (player_id);
CREATE INDEX idempotency_expiry ON idempotency (expires_ms);

-- The unspent ticket. Its seed exists nowhere else.
CREATE TABLE tickets (
    player_id id NOT NULL REFERENCES players,
    game text NOT NULL,
    counter integer NOT NULL,
    seed bytea NOT NULL,
    PRIMARY KEY (player_id, game)
);

-- What each spent ticket bought.
CREATE TABLE seats (
    player_id id NOT NULL,
    game text NOT NULL,
    ticket integer NOT NULL,
    match_id id NOT NULL,
    challenge_id id,
    PRIMARY KEY (player_id, game, ticket)
);
CREATE INDEX seats_history ON seats (player_id, match_id);

-- Where a player stands in one game. Locking this row locks the player, their ticket and copies.
CREATE TABLE careers (
    player_id id NOT NULL REFERENCES players,
    game text NOT NULL,
    open_match id,
    last_match id,
    unwatched_match id,
    relief_day integer,
    house_keeps_day integer,
    house_keeps integer NOT NULL DEFAULT 0,
    rating integer NOT NULL,
    wins integer NOT NULL DEFAULT 0,  -- these three count rated results only
    losses integer NOT NULL DEFAULT 0,
    draws integer NOT NULL DEFAULT 0,
    calls_made bigint NOT NULL DEFAULT 0,
    calls_right bigint NOT NULL DEFAULT 0,
    tallies jsonb NOT NULL DEFAULT '{}',  -- by kind of opponent
    progress jsonb,  -- in the game's campaign
    saved_entry jsonb,  -- what a join brings when it names no entry
    -- A match that ends as it is dealt is never open, so the queue reports it until this time.
    found_until_ms bigint,
    PRIMARY KEY (player_id, game)
) WITH (fillfactor = 80);
CREATE INDEX careers_rating ON careers (game, (-rating), player_id) WHERE wins + losses + draws > 0;
CREATE INDEX careers_accuracy
    ON careers (game, (-(calls_right * 1000000 / greatest(calls_made, 1))), player_id)
    WHERE calls_made > 0;

-- The last step of each copy in the ledger.
CREATE TABLE copies (
    id id PRIMARY KEY,
    game text NOT NULL,
    card text NOT NULL,
    owner id,
    step integer NOT NULL,
    acquired_ms bigint NOT NULL,
    reserved_by id
);
CREATE INDEX copies_owner ON copies (owner, game) WHERE owner IS NOT NULL;

-- How many results the same players have had rated on their latest day together.
CREATE TABLE meetings (
    game text NOT NULL,
    players id NOT NULL,  -- sorted, with spaces between
    day integer NOT NULL,
    results integer NOT NULL,
    PRIMARY KEY (game, players)
);
