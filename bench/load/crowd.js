// Seats a crowd in open matches, then lets one real call clock run out in every match.

import { setTimeout as sleep } from "node:timers/promises";
import { deal } from "./flipledger.js";
import { spread, watchdog } from "./measure.js";
import { promptOf, SocketPlayer } from "./players.js";
import { Http } from "./wire.js";

const AT_ONCE = 32;

/** A match in which only the second seat's arrange is missing. */
async function seat(url, http) {
  const connect = () => SocketPlayer.connect(url, { http });
  const players = [await connect(), await connect()];
  await deal(players, false);
  const [first, second] = players;
  for (const player of [first, first, second]) await player.answer(await player.turn());
  return players;
}

/** Starts the first flip. One seat calls, and `onLate` is told when the other's clock fires. */
async function flip([caller, silent], onLate) {
  const { deadline_ms } = promptOf(await silent.answer(await silent.turn()));
  caller.onEvents = (events) => {
    if (events.some(({ type }) => type === "timed_out")) onLate(Date.now() - deadline_ms);
  };
  await caller.answer(await caller.turn());
}

/** The flips start evenly over `seconds` if the node keeps up, and so the deadlines fall. */
export async function crowd(url, { tables, seconds }) {
  const matches = [], late = [], progress = watchdog();
  const https = Array.from({ length: AT_ONCE }, () => new Http(url));

  async function forEachTable(work) {
    let next = 0;
    const usher = async (http) => {
      while (next < tables) await work(next++, http).then(progress);
    };
    await Promise.all(https.map(usher));
  }

  await forEachTable(async (at, http) => (matches[at] = await seat(url, http)));
  const began_ms = performance.now();
  await forEachTable(async (at) => {
    await sleep(Math.max(0, began_ms + (at / tables) * seconds * 1000 - performance.now()));
    let onLate;
    late.push(new Promise((resolve) => (onLate = resolve)).finally(progress));
    await flip(matches[at], onLate);
  });
  const deadlines_per_s = (tables * 1000) / (performance.now() - began_ms);
  const late_ms = spread(await Promise.all(late));
  const { playing } = (await new Http(url).request("GET", "/v1/status")).unsettled;
  return { players: 2 * tables, open_at_the_end: playing.count, deadlines_per_s, late_ms };
}
