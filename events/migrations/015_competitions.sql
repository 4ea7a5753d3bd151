CREATE TABLE seasons (
    id id PRIMARY KEY,
    game text NOT NULL,
    name text NOT NULL,
    starts_ms bigint NOT NULL,
    ends_ms bigint NOT NULL,
    prizes jsonb NOT NULL,
    status text NOT NULL DEFAULT 'open' CHECK (status IN ('open', 'finished', 'cancelled')),
    leaf bigint,  -- the leaf that scheduled it
    end_leaf bigint UNIQUE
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
    barred boolean NOT NULL DEFAULT false,  -- suspended or erased; frozen when the season ends
    PRIMARY KEY (season_id, player_id)
);
CREATE INDEX season_scores_rating ON season_scores (season_id, (-rating), player_id)
    WHERE wins + losses + draws > 0;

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
    version integer NOT NULL DEFAULT 0,
    end_leaf bigint UNIQUE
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
CREATE INDEX challenges_tournament_match ON challenges (match_id)
    WHERE tournament_id IS NOT NULL AND match_id IS NOT NULL;

-- The seats that handed over, or went away and left the Keeper to finish, if any did.
ALTER TABLE receipts ADD deserters jsonb;
