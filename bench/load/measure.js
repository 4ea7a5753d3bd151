// Keeps tables playing, and measures the middle of the run. A table is a function that plays one
// whole match, and passes the promise of each command's answer through the function it is given.

import { setTimeout as sleep } from "node:timers/promises";

const STALL_S = 60;
const DRAIN_S = 2;

export const say = (fields) => console.log(JSON.stringify(fields));

/** What the drivers count as they go. */
export const tally = { socket_bytes: 0, rated: 0, refusals_ms: [] };

export function spread(samples_ms) {
  const sorted = Float64Array.from(samples_ms).sort();
  const at = (share) => sorted[Math.ceil(share * sorted.length) - 1] ?? null;
  return { p50: at(0.5), p99: at(0.99), max: at(1) };
}

/** Ends the process with an error unless the function that it returns keeps being called. */
export function watchdog() {
  const timer = setTimeout(() => {
    throw new Error(`no progress for ${STALL_S} s`);
  }, STALL_S * 1000);
  return () => timer.refresh();
}

/** The measured part of a run. The harness reads the servers' CPU time as it opens and closes. */
class Window {
  isOpen = false;
  commands_ms = [];
  endings_ms = [];
  #progress = watchdog();
  #cpu;
  #opened_ms;
  #closed;

  open() {
    [this.isOpen, this.#cpu, this.#opened_ms] = [true, process.cpuUsage(), performance.now()];
    tally.refusals_ms = [];
    say({ phase: "measuring" });
  }

  close() {
    const { user, system } = process.cpuUsage(this.#cpu);
    this.isOpen = false;
    this.#closed = {
      window_s: (performance.now() - this.#opened_ms) / 1000,
      generator_cpu_s: (user + system) / 1e6,
      refusals: tally.refusals_ms.length,
      refusal_ms: spread(tally.refusals_ms),
    };
    say({ phase: "draining" });
    return this.#closed.window_s;
  }

  /** Plays a match, and resolves to its number of commands. Times are kept while `counts()`. */
  async play(table, counts) {
    let commands = 0, last_ms;
    await table(async (answer) => {
      const sent_ms = (last_ms = performance.now());
      const answered = await answer;
      if (counts()) this.commands_ms.push(performance.now() - sent_ms);
      commands++;
      return answered;
    });
    if (counts()) this.endings_ms.push(performance.now() - last_ms);
    this.#progress();
    return commands;
  }

  figures(matches, matches_per_s, commands_per_s) {
    const { window_s, generator_cpu_s } = this.#closed;
    return {
      matches,
      matches_per_s,
      commands_per_s,
      command_ms: spread(this.commands_ms),
      last_command_to_end_ms: spread(this.endings_ms),
      ...this.#closed,
      generator_cpu_ms_per_match: (generator_cpu_s * 1000) / (matches_per_s * window_s),
    };
  }
}

/**
 * As many matches as the tables can play, each of which counts for `share` of one. A table is timed
 * from the start of one match to the end of another, while all the others still play, so a slow
 * system loses no part of a match at the edges of the window.
 */
export async function closedLoop(tables, { warmup, seconds, each, share }) {
  const window = new Window(), bytes_before = tally.socket_bytes;
  const from_ms = performance.now() + warmup * 1000, until_ms = from_ms + seconds * 1000;
  let matches_per_s = 0, commands_per_s = 0, played = 0, unfinished = tables.length, onClose;
  const closed = new Promise((resolve) => (onClose = resolve));

  async function play(table, counted) {
    const commands = await window.play(table, () => counted);
    played += share;
    return commands;
  }

  async function keepPlaying(table) {
    while (performance.now() < from_ms) await play(table, false);
    const began_ms = performance.now();
    let matches = 0, commands = 0;
    do {
      commands += await play(table, true);
      matches++;
    } while (each ? matches < each : performance.now() < until_ms);
    const took_s = (performance.now() - began_ms) / 1000;
    matches_per_s += (share * matches) / took_s;
    commands_per_s += commands / took_s;
    if (--unfinished === 0) onClose(window.close());
    while (unfinished && !each) await play(table, false);
  }

  const playing = Promise.all(tables.map(keepPlaying));
  await sleep(from_ms - performance.now());
  window.open();
  // The last player in a queue would wait for ever.
  await Promise.race([playing, closed.then(() => sleep(DRAIN_S * 1000))]);
  return {
    ...window.figures(share * window.endings_ms.length, matches_per_s, commands_per_s),
    share_rated: tally.rated / played,
    socket_bytes_per_match: (tally.socket_bytes - bytes_before) / played,
  };
}

/**
 * Matches arrive at random, `rate` a second, however the server is doing. Each takes a free table,
 * or else is counted as `turned_away`. A match counts if it ends in the window.
 */
export async function openLoop(tables, { warmup, seconds, rate }) {
  const window = new Window(), free = [...tables];
  let turned_away = 0;

  async function play(table) {
    await window.play(table, () => window.isOpen);
    free.push(table);
  }

  let next_ms = performance.now();
  (function arrive() {
    for (; next_ms <= performance.now(); next_ms -= (Math.log(1 - Math.random()) * 1000) / rate) {
      if (free.length) play(free.pop());
      else turned_away++;
    }
    setTimeout(arrive, next_ms - performance.now());
  })();
  await sleep(warmup * 1000);
  window.open();
  await sleep(seconds * 1000);
  const window_s = window.close(), matches = window.endings_ms.length;
  return {
    ...window.figures(matches, matches / window_s, window.commands_ms.length / window_s),
    offered_per_s: rate,
    turned_away,
  };
}
