-- The player is suspended or erased. It is copied here so that counting a board needs no join.
ALTER TABLE careers ADD barred boolean NOT NULL DEFAULT false;
UPDATE careers SET barred = true FROM players WHERE id = player_id AND (suspended OR name IS NULL);

-- How many players have each rating on each board, so that a place is a short sum. `board` is a game
-- or a season. Triggers only append, so that settlements share no row, and a job folds the rows.
CREATE TABLE board_counts (
    board text COLLATE "C" NOT NULL,
    rating integer NOT NULL,
    players integer NOT NULL,
    folded boolean NOT NULL DEFAULT false
);
-- Every rated settlement pays for this table, so it has only one index.
CREATE INDEX board_counts_rating ON board_counts (folded, board, rating);
INSERT INTO board_counts SELECT game, rating, count(*), true FROM careers
WHERE wins + losses + draws > 0 AND NOT barred GROUP BY game, rating;

-- By row, because a trigger by statement would also run for every deal and unrated settlement.
CREATE FUNCTION count_career() RETURNS trigger LANGUAGE plpgsql AS $$
DECLARE
    was_listed boolean := OLD.wins + OLD.losses + OLD.draws > 0 AND NOT OLD.barred;
    is_listed boolean := NEW.wins + NEW.losses + NEW.draws > 0 AND NOT NEW.barred;
BEGIN
    IF was_listed AND is_listed THEN
        IF OLD.rating <> NEW.rating THEN
            INSERT INTO board_counts VALUES (OLD.game, OLD.rating, -1), (NEW.game, NEW.rating, 1);
        END IF;
    ELSIF was_listed THEN
        INSERT INTO board_counts VALUES (OLD.game, OLD.rating, -1);
    ELSIF is_listed THEN
        INSERT INTO board_counts VALUES (NEW.game, NEW.rating, 1);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER counted AFTER INSERT OR DELETE OR UPDATE OF rating, wins, losses, draws, barred
ON careers FOR EACH ROW EXECUTE FUNCTION count_career();

-- A player's score is inserted once a season.
CREATE FUNCTION count_season_score() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    IF OLD.wins + OLD.losses + OLD.draws > 0 AND NOT OLD.barred THEN
        INSERT INTO board_counts VALUES (OLD.season_id, OLD.rating, -1);
    ELSIF NEW.wins + NEW.losses + NEW.draws > 0 AND NOT NEW.barred THEN
        INSERT INTO board_counts VALUES (NEW.season_id, NEW.rating, 1);
    END IF;
    RETURN NULL;
END $$;
CREATE TRIGGER counted AFTER INSERT OR DELETE ON season_scores
FOR EACH ROW EXECUTE FUNCTION count_season_score();

-- Nearly every update of a score moves it, so a whole batch is counted at once.
CREATE FUNCTION recount_season_scores() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    INSERT INTO board_counts
    SELECT season_id, rating, -1 FROM old_scores WHERE wins + losses + draws > 0 AND NOT barred
    UNION ALL
    SELECT season_id, rating, 1 FROM new_scores WHERE wins + losses + draws > 0 AND NOT barred;
    RETURN NULL;
END $$;
CREATE TRIGGER recounted AFTER UPDATE ON season_scores
REFERENCING OLD TABLE AS old_scores NEW TABLE AS new_scores
FOR EACH STATEMENT EXECUTE FUNCTION recount_season_scores();

-- The accuracy board's minimum of calls is a setting, so no one partial index can leave out the
-- newcomers, whose few lucky calls sort first. Careers are indexed in bands of calls made instead,
-- and a page merges the bands from the minimum's upwards. If the minimum falls inside a band, the
-- last column lets the index pass over those below it without reading their rows.
CREATE FUNCTION band_of_calls(made bigint) RETURNS integer
LANGUAGE sql IMMUTABLE PARALLEL SAFE
RETURN width_bucket(made, '{2, 5, 10, 20, 50, 100, 200, 500, 1000}'::bigint[]);

DROP INDEX careers_accuracy;
CREATE INDEX careers_accuracy ON careers (
    game, band_of_calls(calls_made), (-(calls_right * 1000000 / greatest(calls_made, 1))), player_id,
    calls_made
) WHERE calls_made > 0 AND NOT barred;
