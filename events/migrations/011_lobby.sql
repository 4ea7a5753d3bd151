-- The join named no entry, so saving one replaces its `entry`. A join that was waiting before this
-- migration may have named its entry, and keeps it.
ALTER TABLE waiting ADD COLUMN follows_saved boolean NOT NULL DEFAULT false;

-- The terms that the player signed, if they did.
ALTER TABLE waiting ADD signed jsonb;

-- A player's keys and waiting join. Unlike a subquery, a volatile function takes a snapshot of its
-- own, so a statement that has waited for the player's lock reads what the last holder wrote.
CREATE FUNCTION lobby_state(player text, of_game text, OUT keys text[], OUT waiting_join jsonb)
LANGUAGE plpgsql VOLATILE AS $$
BEGIN
    SELECT ARRAY(SELECT key FROM player_keys WHERE player_id = player::id ORDER BY added),
           (SELECT to_jsonb(waiting) FROM waiting WHERE player_id = player::id AND game = of_game)
    INTO keys, waiting_join;
END $$;

-- Options may be too long for an index, so it has their hash.
CREATE INDEX waiting_queue ON waiting (game, jsonb_hash_extended(options, 0), rating, since_ms)
    WHERE challenge_id IS NULL;
