// What a receipt must say, given how its match ended: docs/auditors/formats.md, "Receipts".

import { canonical } from "./bytes.js";
import { Fault, Unusable, need, same } from "./faults.js";
import { parseJson } from "./json.js";
import { openNote } from "./notes.js";
import { formulaOf, ratingsDue } from "./ratings.js";
import { signedSeats } from "./seats.js";
import * as is from "./shapes.js";

const KINDS = new Map([
  ["flipledger receipt v1", { of: "match", type: "receipt", time: "settled_ms" }],
  ["flipledger receipt v2", { of: "match", type: "receipt", time: "settled_ms" }],
  ["flipledger void v1", { of: "match", type: "void", time: "at_ms" }],
  ["flipledger draw v1", { of: "draw", type: "draw", time: "at_ms" }],
]);

/** What the signed receipt of a "match" or a "draw" says, and its leaf in the log. */
export async function openReceipt(note, key, of) {
  const lines = await openNote(note, key, "receipt");
  const kind = KINDS.get(lines[0]);
  need(kind?.of === of && lines.length === 2, "receipt", `this is not the receipt of a ${of}`);
  const said = parse(lines[1]);
  is.anyObject(said, "receipt");
  need(lines[1] === canonical(said, "receipt,"), "receipt", "its JSON is not canonical");
  is.integer(said[kind.time], `receipt, ${kind.time}`);
  return { title: lines[0], said, leaf: { type: kind.type, at_ms: said[kind.time], note } };
}

function parse(text) {
  try {
    return parseJson(text).value;
  } catch (error) {
    // The bundle itself was readable, so an unreadable receipt fails it.
    throw error instanceof Unusable ? new Fault("receipt", "its JSON is not canonical") : error;
  }
}

/** `match` has `voided`, and otherwise the `result`, `autoPlayed` and any `rewards`. */
export function checkReceipt({ title, said, leaf }, records, match) {
  const [start, last] = [records[0].input, records.at(-1)];
  same(match.voided ? "void" : "receipt", leaf.type, "receipt");
  if (!match.voided) same(`flipledger receipt v${signedSeats(start) ? 2 : 1}`, title, "receipt");
  const expected = {
    match: start.match,
    game: start.game,
    players: start.seats.map(({ player = null }) => player),
    seq: last.seq,
    head: last.hash,
    ...(match.voided
      ? { reason: last.input.reason, at_ms: last.at_ms }
      : settlement(said, start, last, match)),
  };
  same(expected, said, "receipt,");
}

function settlement(said, start, last, match) {
  need(said.settled_ms >= last.at_ms, "receipt, settled_ms", "it is before the last record");
  const ratings = ratingsDue(said.ratings, start, match);
  return {
    rules_version: start.rules_version,
    options: start.options,
    kinds: start.seats.map(({ kind }) => kind),
    signed: signedSeats(start) ?? undefined,
    auto_played: match.autoPlayed,
    result: match.result,
    settled_ms: said.settled_ms,
    rating_formula: formulaOf(ratings),
    ratings,
    rewards: match.rewards ?? [],
  };
}

/**
 * A `match` for `checkReceipt` from `readRecords`, with no replay. Tallies, sides, the epilogue,
 * rewards and whether the Keeper made a decision follow from the rules, so the receipt's own are
 * taken if they are possible.
 */
export function asClaimed({ said, leaf }, seats, { voided, ending, leftToKeeper }) {
  if (voided || leaf.type === "void") return { voided };
  const bySeat = (shape) => is.list(shape, seats.length, seats.length);
  is.anyObject(said.result, "receipt, result");
  const { tallies, sides, epilogue } = said.result;
  bySeat(is.anyObject)(tallies, "receipt, result.tallies");
  is.optional(bySeat(is.integer))(sides, "receipt, result.sides");
  is.optional(is.anyObject)(epilogue, "receipt, result.epilogue");
  bySeat(is.flag)(said.auto_played, "receipt, auto_played");
  const reward = is.fields({
    seat: is.oneOf(...[...seats.keys()].filter((seat) => seats[seat].kind === "human")),
    currency: is.text,
    amount: is.between(0),
    per_day: is.integer,
    why_not: is.nullable(is.text),
  });
  is.list(reward)(said.rewards, "receipt, rewards");
  for (const [at, { amount, why_not }] of said.rewards.entries()) {
    const fits = (amount === 0) === (why_not !== null);
    need(fits, `receipt, rewards[${at}]`, "a reward is 0 exactly when it says why it was withheld");
  }
  return {
    voided,
    result: { ...ending, tallies, sides, epilogue },
    autoPlayed: said.auto_played.map((claimed, seat) => claimed && leftToKeeper[seat]),
    rewards: said.rewards,
  };
}
