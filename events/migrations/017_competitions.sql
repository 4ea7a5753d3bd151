CREATE TABLE seasons (
    id id PRIMARY KEY,
    game text NOT NULL,
    name text NOT NULL,
    starts_ms bigint NOT NULL,
    ends_ms bigint NOT NULL,
    prizes jsonb NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'finished', 'cancelled'))
);
CREATE INDEX seasons_open ON seasons (game, ends_ms) WHERE status = 'open';

CREATE TABLE season_scores (
    season_id id NOT NULL,
    player_id id NOT NULL,
    rating integer NOT NULL,
    wins integer NOT NULL,
    losses integer NOT NULL,
    draws integer NOT NULL,
    auto_played integer NOT NULL,
    day integer NOT NULL,
    chosen integer NOT NULL,
    barred boolean NOT NULL DEFAULT false,  -- as in `careers`, until the season ends
    PRIMARY KEY (season_id, player_id)
);
CREATE INDEX season_scores_rating ON season_scores (season_id, (-rating), player_id)
    WHERE wins + losses + draws > 0;

-- The player is suspended or erased. It is copied here so that counting a board needs no join.
ALTER TABLE careers ADD barred boolean NOT NULL DEFAULT false;
UPDATE careers SET barred = true FROM players WHERE id = player_id AND (suspended OR name IS NULL);

-- How many players have each rating on each board, so that a place is a short sum. `board` is a game
-- or a season. Triggers only append, so that settlements share no row, and a job folds the rows.
CREATE TABLE board_counts (
    board text NOT NULL,
    rating integer NOT NULL,
    players integer NOT NULL,
    folded boolean NOT NULL DEFAULT false
);
CREATE INDEX board_counts_rating ON board_counts (board, rating);
CREATE INDEX board_counts_new ON board_counts (board, rating) WHERE NOT folded;
INSERT INTO board_counts SELECT game, rating, count(*), true FROM careers
WHERE wins + losses + draws > 0 AND NOT barred GROUP BY game, rating;

-- Its argument names the column that holds the board.
CREATE FUNCTION count_on_board() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.wins + OLD.losses + OLD.draws > 0 AND NOT OLD.barred THEN
        INSERT INTO board_counts VALUES (to_jsonb(OLD) ->> TG_ARGV[0], OLD.rating, -1);
    END IF;
    IF NEW.wins + NEW.losses + NEW.draws > 0 AND NOT NEW.barred THEN
        INSERT INTO board_counts VALUES (to_jsonb(NEW) ->> TG_ARGV[0], NEW.rating, 1);
    END IF;
    RETURN NULL;
END $$;

DO $$
DECLARE name text; board text;
BEGIN
    FOR name, board IN VALUES ('careers', 'game'), ('season_scores', 'season_id') LOOP
        EXECUTE format('CREATE TRIGGER listed AFTER INSERT OR DELETE ON %I
                        FOR EACH ROW EXECUTE FUNCTION count_on_board(%L)', name, board);
        EXECUTE format('CREATE TRIGGER relisted AFTER UPDATE ON %I FOR EACH ROW
                        WHEN ((OLD.rating, OLD.barred, OLD.wins + OLD.losses + OLD.draws > 0)
                           <> (NEW.rating, NEW.barred, NEW.wins + NEW.losses + NEW.draws > 0))
                        EXECUTE FUNCTION count_on_board(%L)', name, board);
    END LOOP;
END $$;

CREATE TABLE tournaments (
    id id PRIMARY KEY,
    game text NOT NULL,
    name text NOT NULL,
    format text NOT NULL,
    options jsonb NOT NULL,
    starts_ms bigint NOT NULL,
    round_count integer,
    show_up_s integer NOT NULL,
    max_players integer NOT NULL,
    prizes jsonb NOT NULL,
    seed bytea NOT NULL,  -- secret until the start
    status text NOT NULL DEFAULT 'open'
        CHECK (status IN ('open', 'playing', 'finished', 'cancelled')),
    players integer NOT NULL DEFAULT 0,
    round integer NOT NULL DEFAULT 0,
    version integer NOT NULL DEFAULT 0
);
CREATE INDEX tournaments_due ON tournaments (starts_ms) WHERE status IN ('open', 'playing');

-- The last three columns are the standings after the last whole round.
CREATE TABLE entrants (
    tournament_id id NOT NULL,
    player_id id NOT NULL,
    entry jsonb,
    withdrawn boolean NOT NULL DEFAULT false,
    seed integer,
    place integer,
    points integer NOT NULL DEFAULT 0,
    tiebreaks integer[] NOT NULL DEFAULT '{}',
    PRIMARY KEY (tournament_id, player_id)
);
CREATE INDEX entrants_player ON entrants (player_id);

CREATE TABLE pairings (
    tournament_id id NOT NULL,
    round integer NOT NULL,
    board integer NOT NULL,
    players text[] NOT NULL,
    results text[] NOT NULL DEFAULT '{}',
    forfeited text[] NOT NULL DEFAULT '{}',
    why_forfeited text,
    match_ids text[] NOT NULL DEFAULT '{}',  -- one for each of `results`
    challenge_id id,  -- the latest
    decided boolean NOT NULL,
    PRIMARY KEY (tournament_id, round, board)
);
CREATE INDEX pairings_undecided ON pairings (tournament_id) WHERE NOT decided;

-- Written when a season or a tournament ends. Setting `paid_ms` is what pays one exactly once.
CREATE TABLE prizes (
    competition_id id NOT NULL,
    player_id id NOT NULL,
    game text NOT NULL,
    place integer NOT NULL,
    cards text[] NOT NULL,
    money jsonb,
    paid_ms bigint,
    PRIMARY KEY (competition_id, player_id)
);
CREATE INDEX prizes_player ON prizes (player_id, competition_id);
CREATE INDEX prizes_unpaid ON prizes (competition_id, place) WHERE paid_ms IS NULL;

-- `showed_up` has those who were seated when a challenge ended with no match.
ALTER TABLE challenges ADD tournament_id id, ADD showed_up text[];
-- The seats that handed over, or went away and left the Keeper to finish, if any did.
ALTER TABLE receipts ADD deserters jsonb;
