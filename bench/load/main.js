// The one load generator. It prints lines of JSON, of which the last is the result.

import { readFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { boardgame } from "./boardgame.js";
import { crowd } from "./crowd.js";
import { echo } from "./echo.js";
import { overHttp, overSockets, throughQueue } from "./flipledger.js";
import { closedLoop, openLoop, say } from "./measure.js";

// A driver is given the URLs and the flags, and makes a function that seats one table.
const peer = (seat) => ([url]) => () => seat(url);
const DRIVERS = {
  ws: overSockets,
  http: overHttp,
  queue: throughQueue,
  boardgame: peer(boardgame),
  echo: peer(echo),
  crowd,
};
const NUMBERS = { seconds: 10, warmup: 2, tables: 64, rate: 0, each: 0 };
const SWITCHES = ["rated", "signed", "turns", "retries"];
const SEATED_AT_ONCE = 64;
const USAGE = `usage: node bench/load/main.js ${Object.keys(DRIVERS).join("|")} URL [URL]
  A second URL is another node of the same service, for the other seat of each challenge.
  --seconds 10   how long to measure
  --warmup 2     how long to play before that
  --tables 64    matches in flight
  --rate R       start R matches a second, not as many as possible
  --each N       play N matches at each table, however long that takes
  --rated        ask flipledger for rated matches
  --signed       give its players keys, and sign rated joins and moves
  --turns        let a match have only one command in flight
  --retries      after a 503 on a socket, wait and try again
  --tokens FILE  take the sockets' players, who have not played yet, from this JSON list`;

function readArguments() {
  const options = { tokens: { type: "string" } };
  for (const name of SWITCHES) options[name] = { type: "boolean" };
  for (const name in NUMBERS) options[name] = { type: "string" };
  const { values, positionals: [driver, ...urls] } = parseArgs({ options, allowPositionals: true });
  if (!Object.hasOwn(DRIVERS, driver) || !urls.length) throw new Error("name a driver and a URL");
  const given = { ...values, driver, urls: urls.map((url) => new URL(url)) };
  for (const name in NUMBERS) {
    given[name] = Number(values[name] ?? NUMBERS[name]);
    const least = name === "tables" ? 1 : 0;
    if (!(given[name] >= least)) throw new Error(`--${name} must be a number, ${least} or more`);
  }
  if (driver === "queue" && (given.rate || given.each)) {
    throw new Error("the queue takes neither --rate nor --each");
  }
  given.rated = Boolean(values.rated || values.signed);
  given.tokens &&= JSON.parse(readFileSync(values.tokens));
  return given;
}

async function run({ driver, urls, ...flags }) {
  if (driver === "crowd") return crowd(urls[0], flags);
  const share = driver === "queue" ? 1 / 2 : 1, wanted = flags.tables / share;
  const seat = await DRIVERS[driver](urls, flags), tables = [];
  while (tables.length < wanted) {
    const length = Math.min(SEATED_AT_ONCE, wanted - tables.length);
    tables.push(...(await Promise.all(Array.from({ length }, seat))));
  }
  return flags.rate ? openLoop(tables, flags) : closedLoop(tables, { ...flags, share });
}

let given;
try {
  given = readArguments();
} catch (error) {
  console.error(`${error.message}\n${USAGE}`);
  process.exit(2);
}
const rounded = (_, value) => (typeof value === "number" ? Number(value.toFixed(3)) : value);
say(JSON.parse(JSON.stringify(await run(given), rounded)));
process.exit(0);
