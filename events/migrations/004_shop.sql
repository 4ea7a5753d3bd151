-- The unspent ticket of a player's packs and drops.
CREATE TABLE draw_tickets (
    player_id id NOT NULL REFERENCES players,
    game text NOT NULL,
    counter integer NOT NULL,
    seed bytea NOT NULL,
    PRIMARY KEY (player_id, game)
);

CREATE TABLE draws (
    id id PRIMARY KEY,
    player_id id NOT NULL,
    game text NOT NULL,
    ticket integer NOT NULL,
    offer text NOT NULL,
    at_ms bigint NOT NULL,
    open_until_ms bigint,  -- set for a drop
    note text NOT NULL,
    leaf bigint NOT NULL,
    UNIQUE (player_id, game, ticket)
);
CREATE INDEX draws_latest ON draws (player_id, game, offer, at_ms);
CREATE INDEX draws_open ON draws (game, open_until_ms) WHERE open_until_ms IS NOT NULL;

-- Every change of every balance. The last step is the balance; the key stops two spends of it.
CREATE TABLE payments (
    player_id id NOT NULL,
    game text NOT NULL,
    currency text NOT NULL,
    step integer NOT NULL,
    amount bigint NOT NULL,
    balance bigint NOT NULL CHECK (balance >= 0),
    cause text NOT NULL,
    source id,  -- the match or the draw
    rivals text,  -- of a match that paid a reward
    at_ms bigint NOT NULL,
    PRIMARY KEY (player_id, game, currency, step)
);
CREATE INDEX payments_rewards ON payments (player_id, game, currency, at_ms) WHERE cause = 'reward';

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON draws
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON payments
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
