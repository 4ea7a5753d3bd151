-- The archive of finished history, which docs/operators/storage.md describes. Its two tables are
-- written once and read by their keys, so Citus can distribute them. Only this file names them.

-- The arrays hold a match's records in order, and keep even damaged ones exactly. `texts` is the
-- receipt's note and then the records' bodies, which take a sixth less room if compressed together.
CREATE TABLE match_archive (
    match_id id PRIMARY KEY,
    texts text[] NOT NULL,
    seqs integer[],  -- NULL if they count from 1 with no gap
    hashes bytea[] NOT NULL,  -- just one, with them all in a row, if each has 32 bytes
    -- Each record's first signature, which takes under half the room once it is out of the text.
    signatures bytea[]  -- NULL if there is none
);

-- The leaves at the 256 positions from `tile` * 256 on.
CREATE TABLE leaf_archive (tile bigint PRIMARY KEY, bodies text[] NOT NULL);

-- Every match whose receipt is among the log's first `size` leaves is archived, and so are the first
-- `tiles` tiles. The newest leaf is never archived, because nodes look at it to notice a restore.
CREATE TABLE archive_progress (
    only_row boolean PRIMARY KEY DEFAULT true CHECK (only_row),
    size bigint NOT NULL DEFAULT 0,
    tiles bigint GENERATED ALWAYS AS ((size - 1) / 256) STORED
);
INSERT INTO archive_progress DEFAULT VALUES;

-- A receipt with no note is the sign that its match is in the archive. The room left on each page
-- lets the note go without a change to any index, and a prompt vacuum frees its space for new rows.
ALTER TABLE receipts ALTER note DROP NOT NULL,
    SET (fillfactor = 90, autovacuum_vacuum_scale_factor = 0.01,
         autovacuum_vacuum_insert_scale_factor = 0.01);
-- Their space is soon used again, and giving it back would take a lock that stops play.
ALTER TABLE records SET (vacuum_truncate = off);
ALTER TABLE leaves SET (vacuum_truncate = off);

-- These only ever grow at their ends, so their pages need no room for later keys.
ALTER INDEX positions_pkey SET (fillfactor = 100);
ALTER INDEX positions_leaf_key SET (fillfactor = 100);
CREATE INDEX receipts_leaf ON receipts (leaf) WITH (fillfactor = 100);

-- No leaf up to this id is waiting for its position, or ever will be.
ALTER TABLE log ADD sequenced_through bigint NOT NULL DEFAULT 0;

CREATE INDEX challenges_droppable ON challenges (expires_ms)
    WHERE status <> 'open' AND reference IS NULL AND tournament_id IS NULL;

CREATE FUNCTION signature_at(body text) RETURNS integer LANGUAGE sql IMMUTABLE
RETURN nullif(strpos(body, '"signature":"'), 0) + length('"signature":"');

-- Reading. Citus cannot join a distributed table to a local one row by row, but it can join the
-- result of a function. It needs the key's value to find the shard, so plans are not kept.

CREATE FUNCTION archived_matches(ids text[])
RETURNS TABLE (match_id id, note text, seqs integer[], bodies text[], hashes bytea[])
LANGUAGE plpgsql STABLE ROWS 1 SET plan_cache_mode = force_custom_plan AS $$
DECLARE signatures bytea[];
BEGIN
    FOR match_id, note, seqs, bodies, hashes, signatures IN
        SELECT it.match_id, it.texts[1], it.seqs, it.texts[2:], it.hashes, it.signatures
        FROM match_archive it WHERE it.match_id = ANY(ids)
    LOOP
        seqs := coalesce(seqs, ARRAY(SELECT generate_subscripts(bodies, 1)));
        IF cardinality(hashes) < cardinality(bodies) THEN
            hashes := ARRAY(SELECT substr(hashes[1], at, 32)
                            FROM generate_series(1, length(hashes[1]), 32) AS at);
        END IF;
        IF signatures IS NOT NULL THEN
            bodies := ARRAY(SELECT coalesce(overlay(body PLACING encode(signature, 'hex')
                                                    FROM signature_at(body) FOR 0), body)
                            FROM unnest(bodies, signatures) AS each (body, signature));
        END IF;
        RETURN NEXT;
    END LOOP;
END $$;

CREATE FUNCTION archived_notes(ids text[]) RETURNS TABLE (match_id id, note text)
LANGUAGE plpgsql STABLE ROWS 1 SET plan_cache_mode = force_custom_plan AS $$
BEGIN
    RETURN QUERY SELECT it.match_id, it.texts[1] FROM match_archive it WHERE it.match_id = ANY(ids);
END $$;

CREATE FUNCTION archived_leaves(wanted bigint) RETURNS TABLE (index bigint, body text)
LANGUAGE plpgsql STABLE ROWS 256 SET plan_cache_mode = force_custom_plan AS $$
DECLARE stored text[];
BEGIN
    SELECT it.bodies INTO stored FROM leaf_archive it WHERE it.tile = wanted;
    RETURN QUERY SELECT wanted * 256 + number - 1, leaf
                 FROM unnest(stored) WITH ORDINALITY AS each (leaf, number) WHERE leaf IS NOT NULL;
END $$;

-- Moving. A copy is committed before its original is deleted, because Citus does not show a
-- transaction's writes on all of its machines at the same moment.

-- A match as the archive holds it, for each receipt that has a note at those positions of the log.
CREATE FUNCTION matches_to_archive(first bigint, until bigint)
RETURNS TABLE (match_id id, texts text[], seqs integer[], hashes bytea[], signatures bytea[])
LANGUAGE plpgsql STABLE AS $$
BEGIN
    RETURN QUERY
    SELECT it.match_id, it.note || log.bodies,
           CASE WHEN log.seqs[cardinality(log.seqs)] > cardinality(log.seqs) THEN log.seqs END,
           coalesce(log.hashes, '{}'), log.signatures
    FROM receipts it, LATERAL (
        SELECT array_agg(seq) AS seqs,
               array_agg(coalesce(overlay(body PLACING '' FROM at FOR length(hex)), body)) AS bodies,
               CASE WHEN bool_and(length(hash) = 32) THEN ARRAY[string_agg(hash, '')]
                    ELSE array_agg(hash) END AS hashes,
               CASE WHEN count(hex) > 0 THEN array_agg(decode(hex, 'hex')) END AS signatures
        FROM (SELECT *, signature_at(body) AS at FROM records r WHERE r.match_id = it.match_id
              ORDER BY seq OFFSET 0) r,
             LATERAL (SELECT CASE WHEN length(word) = 128 AND ltrim(word, '0123456789abcdef') = ''
                                  THEN word END AS hex
                      FROM (SELECT substr(body, at, 128) AS word) AS maybe) AS signature) log
    WHERE it.leaf = ANY(ARRAY(SELECT leaf FROM positions WHERE index >= first AND index < until))
      AND it.note IS NOT NULL;
END $$;

-- Copies what up to `most` more positions hold, if a checkpoint had covered them by `due_ms`.
-- Returns the size that the copies reach, or NULL if nothing is due or another node is at work.
CREATE FUNCTION copy_to_archive(due_ms bigint, most integer) RETURNS bigint
LANGUAGE plpgsql SET plan_cache_mode = force_custom_plan AS $$
DECLARE done archive_progress; until bigint; leaves_of_tile text[];
BEGIN
    SELECT * INTO done FROM archive_progress;
    SELECT max(size) INTO until
    FROM (SELECT size, at_ms FROM checkpoints WHERE size > done.size ORDER BY size LIMIT most) next
    WHERE at_ms <= due_ms;
    IF until IS NULL THEN
        RETURN NULL;
    END IF;
    PERFORM FROM archive_progress WHERE size = done.size FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN NULL;
    END IF;
    until := least(until, done.size + most);
    INSERT INTO match_archive SELECT * FROM matches_to_archive(done.size, until)
    ON CONFLICT DO NOTHING;
    FOR number IN done.tiles .. (until - 1) / 256 - 1 LOOP
        SELECT array_agg((SELECT body FROM positions JOIN leaves ON id = leaf WHERE index = at)
                         ORDER BY at)
        INTO leaves_of_tile FROM generate_series(number * 256::int8, number * 256::int8 + 255) at;
        INSERT INTO leaf_archive VALUES (number, leaves_of_tile) ON CONFLICT DO NOTHING;
    END LOOP;
    RETURN until;
END $$;

-- Deletes the originals of what `copy_to_archive` has copied. The triggers below check each one.
CREATE FUNCTION delete_archived(until bigint) RETURNS void LANGUAGE plpgsql AS $$
DECLARE done archive_progress;
BEGIN
    SELECT * INTO done FROM archive_progress WHERE size < until FOR UPDATE SKIP LOCKED;
    IF NOT FOUND THEN
        RETURN;
    END IF;
    WITH moved AS (
        UPDATE receipts SET note = NULL
        WHERE leaf = ANY(ARRAY(SELECT leaf FROM positions WHERE index >= done.size AND index < until))
          AND note IS NOT NULL
        RETURNING match_id
    )
    DELETE FROM records WHERE match_id = ANY(ARRAY(TABLE moved));
    UPDATE archive_progress SET size = until;
    DELETE FROM leaves WHERE id = ANY(ARRAY(
        SELECT leaf FROM positions
        WHERE index >= done.tiles * 256 AND index < (until - 1) / 256 * 256));
END $$;

-- Guarding. Nothing may be changed, and nothing may go unless the archive has the very same.

CREATE FUNCTION refuse_loss(what text) RETURNS void LANGUAGE plpgsql AS $$
BEGIN
    RAISE restrict_violation USING MESSAGE = format(
        'history is append-only, and %s would be lost: the archive has no exact copy', what);
END $$;

CREATE FUNCTION check_deleted_records() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_loss('records of ' || match_id)
    FROM (SELECT match_id, array_agg(seq) AS seqs, array_agg(body) AS bodies,
                 array_agg(hash) AS hashes
          FROM (TABLE gone ORDER BY match_id, seq) AS sorted GROUP BY match_id) AS original
    FULL JOIN archived_matches(ARRAY(SELECT DISTINCT match_id FROM gone)) AS copy USING (match_id)
    WHERE (original.seqs, original.bodies, original.hashes)
              IS DISTINCT FROM (copy.seqs, copy.bodies, copy.hashes)
       -- Readers would go on looking in `records`.
       OR (SELECT note IS NULL FROM receipts WHERE match_id = original.match_id) IS NOT TRUE;
    RETURN NULL;
END $$;

CREATE FUNCTION check_deleted_notes() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_loss('the receipt or records of ' || match_id)
    FROM gone FULL JOIN archived_notes(ARRAY(SELECT match_id FROM gone)) AS copy USING (match_id)
    WHERE gone.note IS DISTINCT FROM copy.note
       -- Records are compared with their copy as they are deleted, so they must go with the note.
       OR (SELECT true FROM records WHERE match_id = gone.match_id LIMIT 1);
    RETURN NULL;
END $$;

CREATE FUNCTION check_deleted_leaves() RETURNS trigger LANGUAGE plpgsql AS $$
BEGIN
    PERFORM refuse_loss('leaf ' || id) FROM (
        WITH placed AS MATERIALIZED (
            SELECT id, body, (SELECT index FROM positions WHERE leaf = id) FROM gone
        ), copies AS MATERIALIZED (
            SELECT copy.* FROM (SELECT DISTINCT index / 256 AS tile FROM placed) AS wanted,
                               archived_leaves(tile) AS copy
            WHERE tile < (SELECT tiles FROM archive_progress)
        )
        SELECT id FROM placed LEFT JOIN copies USING (index)
        WHERE placed.body IS DISTINCT FROM copies.body) AS uncopied;
    RETURN NULL;
END $$;

DROP TRIGGER append_only ON records;
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON records
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER archived_first AFTER DELETE ON records REFERENCING OLD TABLE AS gone
    FOR EACH STATEMENT EXECUTE FUNCTION check_deleted_records();

DROP TRIGGER append_only ON leaves;
CREATE TRIGGER append_only BEFORE UPDATE OR TRUNCATE ON leaves
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER archived_first AFTER DELETE ON leaves REFERENCING OLD TABLE AS gone
    FOR EACH STATEMENT EXECUTE FUNCTION check_deleted_leaves();

DROP TRIGGER append_only ON receipts;
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON receipts
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER made_with_note BEFORE INSERT ON receipts FOR EACH ROW
    WHEN (NEW.note IS NULL) EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_note_goes BEFORE UPDATE ON receipts FOR EACH ROW
    WHEN (OLD.note IS NULL OR NEW IS DISTINCT FROM jsonb_populate_record(OLD, '{"note": null}'))
    EXECUTE FUNCTION refuse_change();
CREATE TRIGGER archived_first AFTER UPDATE ON receipts REFERENCING OLD TABLE AS gone
    FOR EACH STATEMENT EXECUTE FUNCTION check_deleted_notes();

CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON match_archive
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE UPDATE OR DELETE OR TRUNCATE ON leaf_archive
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER append_only BEFORE DELETE OR TRUNCATE ON archive_progress
    FOR EACH STATEMENT EXECUTE FUNCTION refuse_change();
CREATE TRIGGER only_grows BEFORE UPDATE ON archive_progress FOR EACH ROW
    WHEN (NEW.size < OLD.size) EXECUTE FUNCTION refuse_change();

-- Reading history wherever it is.

-- The leaves with an id above the first argument, up to and including the second.
CREATE FUNCTION leaves_between(bigint, bigint) RETURNS TABLE (id bigint, body text)
LANGUAGE sql STABLE AS $$
    SELECT id, body FROM leaves WHERE id > $1 AND id <= $2
    UNION ALL
    SELECT leaf, body
    FROM (SELECT DISTINCT index / 256 AS tile FROM positions
          WHERE leaf > $1 AND leaf <= $2 AND index / 256 < (SELECT tiles FROM archive_progress)) tiles,
         archived_leaves(tile) AS copy,
         LATERAL (SELECT leaf FROM positions WHERE index = copy.index OFFSET 0) AS placed
    WHERE leaf > $1 AND leaf <= $2 AND (SELECT true FROM leaves WHERE id = leaf) IS NULL
$$;

-- The one step from plain PostgreSQL to Citus. Doing it again changes nothing.
CREATE FUNCTION distribute_archive() RETURNS void LANGUAGE plpgsql AS $$
DECLARE name text; key text;
BEGIN
    IF NOT EXISTS (SELECT FROM pg_extension WHERE extname = 'citus') THEN
        RAISE EXCEPTION 'this database does not have Citus'
            USING HINT = 'Run CREATE EXTENSION citus in it, on the coordinator and on each worker.';
    ELSIF NOT EXISTS (SELECT FROM pg_dist_node WHERE groupid <> 0 AND isactive) THEN
        RAISE EXCEPTION 'Citus has no worker' USING HINT = 'Add each with citus_add_node().';
    END IF;
    -- Citus calls triggers unsafe because one that fires on a worker may touch other tables. Ours
    -- only refuse.
    PERFORM set_config('citus.enable_unsafe_triggers', 'on', true);
    -- Archiving waits for this lock. Play does not.
    PERFORM FROM archive_progress FOR UPDATE;
    FOR name, key IN VALUES ('match_archive', 'match_id'), ('leaf_archive', 'tile') LOOP
        CONTINUE WHEN EXISTS (SELECT FROM pg_dist_partition
                              WHERE logicalrelid = name::regclass AND partmethod = 'h');
        PERFORM create_distributed_table(name, key, colocate_with => 'none');
        -- The coordinator keeps its own copy of the rows until it is told to drop that.
        EXECUTE format('ALTER TABLE %I DISABLE TRIGGER append_only', name);
        PERFORM truncate_local_data_after_distributing_table(name);
        EXECUTE format('ALTER TABLE %I ENABLE TRIGGER append_only', name);
    END LOOP;
END $$;

-- Or a caller's temporary table could stand in for one of ours.
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY[
        'archived_matches', 'archived_notes', 'archived_leaves', 'check_deleted_records',
        'check_deleted_notes', 'check_deleted_leaves']
    LOOP
        EXECUTE format('ALTER FUNCTION %I SET search_path = %I, pg_temp', name, current_schema());
    END LOOP;
END $$;
