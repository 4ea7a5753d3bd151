-- The analyst's tables, which docs/operators/analytics.md describes. They share the schema of the rest,
-- because this database's user may not be allowed to create another.

-- An export takes the ledger in this order. A lower number may commit later.
ALTER TABLE ledger ADD number bigint GENERATED ALWAYS AS IDENTITY UNIQUE;
CREATE INDEX receipts_leaf ON receipts (leaf);

-- The views check their reader with this, and are granted to PUBLIC. A grant to a named role would
-- need that role to exist, both now and in every cluster that a dump is restored to. The role is
-- named after the database because all the databases of a cluster share their roles. Whoever may
-- read `source`, the table behind the view, passes too.
CREATE FUNCTION require_analyst(source regclass) RETURNS boolean
LANGUAGE plpgsql STABLE SET search_path = pg_catalog, pg_temp AS $$
DECLARE analyst text := current_database() || '_analyst';
BEGIN
    IF has_table_privilege(source, 'SELECT') THEN
        RETURN true;
    ELSIF EXISTS (SELECT FROM pg_roles WHERE rolname = analyst AND pg_has_role(oid, 'USAGE')) THEN
        RETURN true;
    END IF;
    RAISE insufficient_privilege
        USING MESSAGE = format('only the role %I and its members may read this view', analyst);
END $$;

-- The only view that reads `records`. OFFSET 0 keeps the planner from merging a subquery with the
-- rest. So the records of other matches are never fetched, and no filter, error or row count of
-- EXPLAIN can tell of them; and each body is parsed only once.
CREATE VIEW settled_records AS
SELECT receipts.match_id, record.seq, parsed.body
FROM receipts,
     LATERAL (SELECT seq, body FROM records WHERE match_id = receipts.match_id OFFSET 0) AS record,
     LATERAL (SELECT record.body::jsonb AS body OFFSET 0) AS parsed
WHERE receipts.status = 'settled';

-- `position` is null for the moment between a settlement and its place in the log.
CREATE VIEW settled_matches AS
SELECT receipts.match_id,
       header.game,
       DATE '1970-01-01' + ((receipt ->> 'settled_ms')::bigint / 86400000)::integer AS date,
       positions.index AS position,
       header.rules_version,
       header.card_set,
       header.origin,
       coalesce((array_remove(header.kinds, 'human'))[1], 'human') AS opponent,
       header.opened_ms,
       receipt
FROM receipts
LEFT JOIN positions USING (leaf)
CROSS JOIN LATERAL (SELECT game, rules_version, card_set, origin, kinds, opened_ms
                    FROM matches WHERE id = receipts.match_id OFFSET 0) AS header
CROSS JOIN LATERAL (SELECT split_part(note, E'\n', 2)::jsonb AS receipt OFFSET 0) AS parsed
WHERE receipts.status = 'settled' AND require_analyst('matches');

-- This had the records of void matches too, which may be damaged beyond parsing.
CREATE OR REPLACE VIEW events WITH (security_barrier) AS
SELECT match_id,
       seq,
       (event.number - 1)::integer AS index,
       (body ->> 'at_ms')::bigint AS at_ms,
       event.value ->> 'type' AS type,
       (event.value ->> 'seat')::integer AS seat,
       event.value ->> 'by' AS by,
       event.value - 'type' - 'seat' - 'by' AS data
FROM settled_records,
     jsonb_array_elements(body -> 'events') WITH ORDINALITY AS event (value, number);

-- The option `seed` and the receipt's epilogue are left out: a seed can deal the same table again,
-- so a match in play may share it.
CREATE VIEW analytics_matches WITH (security_barrier) AS
SELECT match_id, game, date, position, rules_version, card_set, origin, opponent,
       receipt -> 'options' ->> 'stakes' AS stakes,
       (receipt -> 'options') - 'seed' AS options,
       jsonb_array_length(receipt -> 'kinds') AS seats,
       receipt -> 'result' ->> 'reason' AS reason,
       jsonb_array_length(receipt -> 'result' -> 'transfers') AS cards_moved,
       opened_ms,
       (receipt ->> 'settled_ms')::bigint AS settled_ms
FROM settled_matches;

CREATE VIEW analytics_seats WITH (security_barrier) AS
SELECT match_id, game, date, position, rules_version, card_set, opponent, seat,
       seating ->> 'kind' AS kind,
       seating ->> 'player' AS player_id,
       seating -> 'entry' AS entry,
       CASE WHEN jsonb_typeof(seating -> 'entry' -> 'deck') = 'array'
            THEN ARRAY(SELECT jsonb_array_elements_text(seating -> 'entry' -> 'deck'))
       END AS deck,
       coalesce((receipt -> 'result' -> 'sides' ->> seat)::integer, seat) AS side,
       (receipt -> 'result' -> 'places' ->> seat)::integer AS place,
       CASE WHEN receipt -> 'result' -> 'winners' = '[]' THEN 'draw'
            WHEN receipt -> 'result' -> 'winners' @> to_jsonb(seat) THEN 'win'
            ELSE 'loss'
       END AS result,
       (receipt -> 'auto_played' ->> seat)::boolean AS auto_played,
       (receipt -> 'ratings' -> seat ->> 'rated')::boolean AS rated,
       (receipt -> 'ratings' -> seat ->> 'before')::integer AS rating_before,
       (receipt -> 'ratings' -> seat ->> 'after')::integer AS rating_after,
       receipt -> 'result' -> 'tallies' -> seat AS tallies
FROM settled_matches,
     LATERAL (SELECT body -> 'input' -> 'seats' AS seatings FROM settled_records
              WHERE match_id = settled_matches.match_id AND seq = 1 LIMIT 1) AS start,
     LATERAL (SELECT (number - 1)::integer AS seat, seating
              FROM jsonb_array_elements(seatings) WITH ORDINALITY AS each (seating, number)
     ) AS seats;

CREATE VIEW analytics_events WITH (security_barrier) AS
SELECT match_id, game, date, position, seq, index, at_ms, type, seat, by, data
FROM settled_matches,
     LATERAL (SELECT seq, index, at_ms, type, seat, by, data FROM events
              WHERE match_id = settled_matches.match_id OFFSET 0) AS event;

CREATE VIEW analytics_ledger WITH (security_barrier) AS
SELECT copy AS copy_id, step, game,
       DATE '1970-01-01' + (at_ms / 86400000)::integer AS date,
       number AS position,
       card, from_player, to_player, cause, match_id, flip, at_ms
FROM ledger
WHERE require_analyst('ledger');

GRANT EXECUTE ON FUNCTION require_analyst TO PUBLIC;
GRANT SELECT ON analytics_matches, analytics_seats, analytics_events, analytics_ledger TO PUBLIC;
