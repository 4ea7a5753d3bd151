// Following where the player stands in every game, whatever page they are on.

import { useLoad, useTimer } from "./hooks.js";
import { announce } from "./news.js";
import { path } from "./router.js";
import { BRIEFLY, anonymous, client, connection, player } from "./session.js";
import { useState } from "./view.js";
import { LAPSED, hints, isChanging, waitOf, waits } from "./waits.js";
import { CLOSED, plain } from "./words.js";

// Polling is needed: no notice says that a match is over, and a dropped socket can lose others.
const LOOK_AGAIN_MS = 10_000;

/** Keeps `waits` up to date, announces how each ended, and returns the timed open matches. */
export function useStandings(pathname) {
  const [timed, setTimed] = useState([]);
  const [hinted, isWatching] = [hints.use(), waits.use().length + timed.length > 0];
  const [looks, setLooks] = useState(0);
  useTimer(() => setLooks(looks + 1), isWatching ? LOOK_AGAIN_MS : null, [looks]);
  useLoad(
    async (call) => {
      const { games } = await client.me(call);
      const found = await Promise.all(Object.entries(games).map((it) => timedMatch(...it, call)));
      if (call.signal.aborted || hints.get() !== hinted || isChanging()) return;
      const now = Object.entries(games).flatMap((it) => waitOf(...it) ?? []);
      const ended = waits.get().filter(({ href }) => !now.some((it) => it.href === href));
      const endedIn = (gameId) => ended.find((it) => it.gameId === gameId);
      // A wait's own page says how it ended, and leads to its match.
      const isOurs = (it) => it && endedIn(it.gameId)?.href !== pathname;
      const running = found.filter(isOurs);
      waits.set(now);
      setTimed(running.map((it) => ({ ...it, pathname, isNew: Boolean(endedIn(it.gameId)) })));
      const isRunning = ({ gameId }) => running.some((it) => it.gameId === gameId);
      const unannounced = ended.filter((it) => isOurs(it) && !isRunning(it));
      await Promise.all(unannounced.map((it) => announceEnd(it, games[it.gameId])));
    },
    [hinted, looks, connection.use(), pathname],
  );
  // The match may have ended on the page before.
  return timed.filter((it) => it.pathname === pathname);
}

/** Only a match between people has a clock. Reading it with the player's token would start it. */
async function timedMatch(gameId, { resume }, call) {
  const href = resume?.reason === "continue" && path`/match/${resume.match_id}`;
  if (!href || href === location.pathname) return null;
  const params = { match_id: resume.match_id };
  const { seats } = await anonymous.call("GET /v1/matches/{match_id}", { ...call, params });
  const people = seats.filter(({ kind }) => kind === "human");
  const isPlaying = people.some((it) => it.player_id === player.get()?.id && !it.handed_over);
  return people.length > 1 && isPlaying ? { gameId, href } : null;
}

async function announceEnd({ gameId, challenge, lastMatchId }, { last_match_id: matchId }) {
  if (matchId !== lastMatchId) {
    return announce({ href: path`/match/${matchId}`, says: "Your match is ready.", label: "Play" });
  }
  // tournaments/pairing-alerts.js announces what becomes of a tournament's pairing.
  if (challenge?.tournament_id) return undefined;
  const status = challenge && (await client.findChallenge(challenge.id, BRIEFLY)).status;
  const says = challenge ? `${CLOSED[status] ?? "You do not have your seat any more"}.` : LAPSED;
  return announce({ href: `#${gameId}`, says: `${plain(gameId)}: ${says}` });
}
