-- The analyst's tables, which docs/operators/analytics.md describes. They share the schema of the
-- rest, because this database's user may not be allowed to create another.

-- An export takes the ledger in this order. A lower number may commit later.
ALTER TABLE ledger ADD number bigint GENERATED ALWAYS AS IDENTITY UNIQUE WITH (fillfactor = 100);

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

-- A function in a view runs with its reader's rights, so these three run with their owner's. Since
-- an analyst can then call them too, two ask for the match's chain key, which only the views can read.

CREATE FUNCTION note_for_view(match text, key bytea) RETURNS text
LANGUAGE plpgsql STABLE SECURITY DEFINER AS $$
BEGIN
    RETURN (SELECT note FROM archived_notes(
        ARRAY(SELECT id FROM matches WHERE id = match AND chain_key = key)));
END $$;

CREATE FUNCTION records_for_view(match text, key bytea) RETURNS TABLE (seq integer, body text)
LANGUAGE plpgsql STABLE SECURITY DEFINER ROWS 25 AS $$
BEGIN
    RETURN QUERY SELECT unnest(seqs), unnest(bodies) FROM archived_matches(
        ARRAY(SELECT id FROM matches WHERE id = match AND chain_key = key));
END $$;

CREATE FUNCTION ended_ms_for_view(wanted bigint) RETURNS bigint
LANGUAGE plpgsql STABLE SECURITY DEFINER AS $$
BEGIN
    RETURN (SELECT coalesce((SELECT body FROM leaves WHERE id = end_leaf),
                            (SELECT body FROM positions JOIN archived_leaves(index / 256) AS copy
                                              USING (index)
                             WHERE leaf = end_leaf))::jsonb ->> 'at_ms'
            FROM (SELECT end_leaf FROM seasons UNION ALL SELECT end_leaf FROM tournaments) AS ended
            WHERE end_leaf = wanted);
END $$;

GRANT EXECUTE ON FUNCTION note_for_view, records_for_view, ended_ms_for_view TO PUBLIC;

-- Or a caller's temporary table could stand in for one of ours.
DO $$
DECLARE name text;
BEGIN
    FOREACH name IN ARRAY ARRAY['note_for_view', 'records_for_view', 'ended_ms_for_view'] LOOP
        EXECUTE format('ALTER FUNCTION %I SET search_path = %I, pg_temp', name, current_schema());
    END LOOP;
END $$;

-- The only view that reads `records`. OFFSET 0 keeps the planner from merging a subquery with the
-- rest. So the records of other matches are never fetched, and no filter, error or row count of
-- EXPLAIN can tell of them; and each body is parsed only once.
CREATE VIEW settled_records AS
SELECT receipts.match_id, record.seq, parsed.body
FROM receipts,
     LATERAL (SELECT seq, body FROM records
              WHERE match_id = receipts.match_id AND receipts.note IS NOT NULL
              UNION ALL
              SELECT seq, body FROM records_for_view(
                  receipts.match_id, (SELECT chain_key FROM matches WHERE id = receipts.match_id))
              WHERE receipts.note IS NULL
              OFFSET 0) AS record,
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
CROSS JOIN LATERAL (SELECT game, rules_version, card_set, origin, kinds, opened_ms, chain_key
                    FROM matches WHERE id = receipts.match_id OFFSET 0) AS header
CROSS JOIN LATERAL (SELECT split_part(coalesce(note, note_for_view(match_id, chain_key)),
                                      E'\n', 2)::jsonb AS receipt OFFSET 0) AS parsed
WHERE receipts.status = 'settled' AND require_analyst('matches');

-- Void matches are left out, because their records may be damaged beyond parsing.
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
-- so a match in play may share it. A season's two leaves are ordered against every rated receipt,
-- so a match's `season_id` never changes.
CREATE VIEW analytics_matches WITH (security_barrier) AS
SELECT match_id, game, date, position, rules_version, card_set, origin, opponent,
       receipt -> 'options' ->> 'stakes' AS stakes,
       (receipt -> 'options') - 'seed' AS options,
       jsonb_array_length(receipt -> 'kinds') AS seats,
       receipt -> 'result' ->> 'reason' AS reason,
       jsonb_array_length(receipt -> 'result' -> 'transfers') AS cards_moved,
       opened_ms,
       (receipt ->> 'settled_ms')::bigint AS settled_ms,
       (SELECT tournament_id FROM challenges
        WHERE match_id = it.match_id AND tournament_id IS NOT NULL) AS tournament_id,
       (SELECT seasons.id FROM seasons, receipts, matches
        WHERE (receipts.match_id, matches.id, seasons.game) = (it.match_id, it.match_id, it.game)
          AND matches.rating = 'rated'
          AND int8range(starts_ms, ends_ms) @> (receipt ->> 'settled_ms')::bigint
          AND int8range(seasons.leaf, end_leaf) @> receipts.leaf) AS season_id
FROM settled_matches AS it;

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

-- Only those that have ended, since an exported row must never change.
CREATE VIEW analytics_competitions WITH (security_barrier) AS
SELECT ended.id AS competition_id, game,
       DATE '1970-01-01' + (ended_ms / 86400000)::integer AS date,
       positions.index AS position,
       kind, name, status, starts_ms, ended_ms, prizes
FROM (SELECT id, game, 'season' AS kind, name, status, starts_ms, prizes, end_leaf FROM seasons
      UNION ALL
      SELECT id, game, format, name, status, starts_ms, prizes, end_leaf FROM tournaments) AS ended
LEFT JOIN positions ON leaf = end_leaf
CROSS JOIN LATERAL (SELECT ended_ms_for_view(end_leaf) AS ended_ms OFFSET 0) AS leaf
WHERE end_leaf IS NOT NULL AND require_analyst('seasons');

CREATE VIEW analytics_standings WITH (security_barrier) AS
SELECT competition_id, game, date, position, kind, standing.*,
       prize.cards AS prize_cards,
       prize.money ->> 'currency' AS prize_currency,
       (prize.money ->> 'amount')::bigint AS prize_amount
FROM analytics_competitions AS it
CROSS JOIN LATERAL (
    SELECT player_id, (rank() OVER (ORDER BY -rating))::integer AS place, rating,
           NULL::integer AS points, NULL::boolean AS withdrawn
    FROM season_scores
    WHERE season_id = competition_id AND wins + losses + draws > 0 AND NOT barred
    UNION ALL
    SELECT player_id, place, NULL, points, withdrawn FROM entrants
    WHERE tournament_id = competition_id) AS standing
LEFT JOIN LATERAL (SELECT cards, money FROM prizes
                   WHERE (competition_id, player_id) = (it.competition_id, standing.player_id)
) AS prize ON true
WHERE status = 'finished';

GRANT EXECUTE ON FUNCTION require_analyst TO PUBLIC;
GRANT SELECT ON analytics_matches, analytics_seats, analytics_events, analytics_ledger,
    analytics_competitions, analytics_standings TO PUBLIC;
