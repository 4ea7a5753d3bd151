-- The leaves that scheduled a season, and that ended a season or a tournament.
ALTER TABLE seasons ADD leaf bigint, ADD end_leaf bigint UNIQUE;
ALTER TABLE tournaments ADD end_leaf bigint UNIQUE;
CREATE INDEX challenges_tournament_match ON challenges (match_id)
    WHERE tournament_id IS NOT NULL AND match_id IS NOT NULL;

-- A season's two leaves are ordered against every rated receipt, so a match's season never changes.
CREATE OR REPLACE VIEW analytics_matches WITH (security_barrier) AS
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
CROSS JOIN LATERAL (SELECT (body::jsonb ->> 'at_ms')::bigint AS ended_ms
                    FROM leaves WHERE id = end_leaf OFFSET 0) AS leaf
WHERE require_analyst('seasons');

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

GRANT SELECT ON analytics_competitions, analytics_standings TO PUBLIC;
