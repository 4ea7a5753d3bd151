// A second verifier of bundles. It replays battler, and of any other match or draw it checks all
// that needs no rules. It is written from the docs and must never borrow from the Python engine:
// a mistake that both shared would pass both.

import { canonical, fromHex, hmacUnder, toHex, utf8 } from "./bytes.js";
import { readCards } from "./cards.js";
import { seatKeys } from "./chance.js";
import { DRAW, checkDraw } from "./draw.js";
import { Fault, Unusable, need, same, show } from "./faults.js";
import { isDraw, readBundle } from "./file.js";
import { checkPath, openCheckpoint } from "./inclusion.js";
import { Match } from "./match.js";
import { parseKey, signatureOf } from "./notes.js";
import { playOf } from "./play.js";
import { asClaimed, checkReceipt, openReceipt } from "./receipt.js";
import { readRecords } from "./records.js";
import { checkCardSet, checkSeats, checkSeed, signedSeats } from "./seats.js";
import * as is from "./shapes.js";
import { checkSignedPlay } from "./signed.js";
import { DEFAULT_OPTIONS, checkStart } from "./start.js";

const PATH = { index: is.between(0), proof: is.list(is.hex32) };
const INCLUSION = is.fields({ ...PATH, checkpoint: is.text });
const DRAW_BUNDLE = is.fields({
  format: is.oneOf("flipledger-draw/1"),
  card_set: is.anyObject,
  receipt: is.text,
  key: is.text,
  inclusion: INCLUSION,
});
const [UNSIGNED_FORMAT, SIGNED_FORMAT] = ["flipledger-bundle/1", "flipledger-bundle/2"];
const MATCH_FIELDS = {
  format: is.oneOf(UNSIGNED_FORMAT, SIGNED_FORMAT),
  match: is.text,
  card_set: is.anyObject,
  records: is.list(
    is.fields({
      seq: is.integer,
      at_ms: is.integer,
      input: is.anyObject,
      events: is.list(is.anyObject),
      hash: is.hex32,
    }),
    1,
  ),
  secrets: is.fields({ chain_key: is.hex32, seeds: is.list(is.nullable(is.hex32)) }),
  receipt: is.nullable(is.text),
  key: is.nullable(is.text),
  inclusion: is.nullable(INCLUSION),
};
const LEAVES = is.list(is.fields({ leaf: is.anyObject, ...PATH }));

const NO_KEY =
  "no key is given, so anybody could have signed it. Give the service's key, " +
  "or ask for any signer (--any-signer, or anySigner: true) to check all but who signed";

// Each check returns what it proved, and leaves in `work` what later ones need.
const SIGNED = {
  format: [format, "The file is not laid out as a bundle should be."],
  signature: [signature, "The receipt's signature cannot be trusted."],
  inclusion: [inclusion, "The receipt is not shown to be in the public log."],
};
const CHAINED = { ...SIGNED, chain: [chain, "The record of the match has been changed."] };
const REPLAYED = {
  ...CHAINED,
  deal: [deal, "The deal is not the one that was promised."],
  flips: [flips, "The play does not follow the rules."],
  outcome: [outcome, "The result does not follow from the flips."],
  transfers: [transfers, "The wrong cards changed hands."],
  receipt: [receipt, "The receipt does not say what happened."],
};
// These have names of their own, so that no caller takes one for a step of the replay.
const UNREPLAYED = {
  ...CHAINED,
  seeds: [seeds, "The deal did not start from what was promised."],
  consistency: [consistency, "The receipt and the records do not agree."],
};
// This check is added to either plan if any seat was signed.
const PLAYERS = { players: [players, "A player's name is on something that they did not sign."] };
const DRAWN = {
  ...SIGNED,
  seeds: [drawSeed, "The draw did not start from what was promised."],
  consistency: [drawConsistency, "The receipt does not fit its cards or its ticket."],
};

/**
 * Verifies a bundle's file, as a Uint8Array or an ArrayBuffer. `keys` are the verifier keys that
 * the caller trusts. With none, a sound bundle is unusable unless `anySigner` is true.
 *
 * `status` is "pass", "fail" or "unusable". Only a replay passes: a bundle that holds as far as it
 * can be checked without one is unusable, and `partial`. `checks` lists those that ran, in order,
 * ending with the first that failed. `where` and `problem` are null on a pass, and can quote the
 * file. `id` is the match or the draw that the signed receipt names. `play` says who decided
 * what in a match that passes or is partial.
 */
export async function verify(bytes, { keys = [], anySigner = false } = {}) {
  const work = { bytes, keys, signerChecked: false, id: null, plan: SIGNED };
  const checks = [];
  const report = (status, where = null, problem = null) => {
    const { signerChecked, id } = work;
    return { status, partial: false, signerChecked, id, checks, where, problem, play: null };
  };
  if (!globalThis.crypto?.subtle) {
    return report("unusable", null, "WebCrypto is missing: use Node 20, HTTPS or localhost");
  }
  // The first check chooses the plan, so it is read afresh at each step.
  for (let step; (step = Object.entries(work.plan)[checks.length]); ) {
    const [name, [check, failure]] = step;
    try {
      checks.push({ name, ok: true, says: await check(work) });
    } catch (error) {
      if (error instanceof Unusable) return report("unusable", null, error.message);
      if (!(error instanceof Fault)) throw error;
      checks.push({ name, ok: false, says: failure });
      return report("fail", error.where, error.message);
    }
  }
  if (!work.signerChecked && !anySigner) return report("unusable", null, NO_KEY);
  const play = work.plan === DRAWN ? null : playOf(work.bundle);
  if (work.isReplayed) return { ...report("pass"), play };
  return { ...report("unusable", null, notReplayed(work)), partial: true, play };
}

function notReplayed({ plan, bundle, receipt }) {
  const [{ game, rules_version }, unchecked] =
    plan === DRAWN
      ? [receipt.said, "the seed gives these cards at this price"]
      : [bundle.records[0].input, "the deal, the moves, the result and any rewards follow them"];
  const rules = `the rules of ${show(game)}, version ${rules_version}`;
  return `only a replay by ${rules}, can show that ${unchecked}. They are not known here`;
}

async function format(work) {
  work.trusted = [];
  for (const key of work.keys) {
    // A mistyped key is the caller's mistake, and says nothing about the bundle.
    const parsed = await parseKey(key, "key").catch((error) => {
      throw error instanceof Fault ? new Unusable(`${show(key)}: ${error.message}`) : error;
    });
    work.trusted.push(parsed);
  }
  const bundle = (work.bundle = readBundle(work.bytes));
  if (isDraw(bundle)) {
    DRAW_BUNDLE(bundle, "");
    work.plan = DRAWN;
    return "The file is the bundle of a pack or a drop.";
  }
  const isSigned = bundle.format === SIGNED_FORMAT;
  is.fields({ ...MATCH_FIELDS, ...(isSigned && { leaves: LEAVES }) })(bundle, "");
  const { game, rules_version } = bundle.records[0].input;
  is.text(game, "record 1, input.game");
  is.integer(rules_version, "record 1, input.rules_version");
  work.isReplayed = game === "battler" && rules_version === 1;
  work.plan = { ...(work.isReplayed ? REPLAYED : UNREPLAYED), ...(isSigned && PLAYERS) };
  return `The file is the bundle of a ${work.isReplayed ? "battler match" : "match"}.`;
}

async function signature(work) {
  const { bundle, keys } = work;
  for (const field of ["receipt", "key", "inclusion"]) {
    need(bundle[field] !== null, field, "missing: the match has not been settled");
  }
  work.key = await parseKey(bundle.key, "key");
  need(keys.length === 0 || keys.includes(bundle.key), "key", "this is not a key that you trust");
  work.receipt = await openReceipt(bundle.receipt, work.key, isDraw(bundle) ? "draw" : "match");
  const field = isDraw(bundle) ? "id" : "match";
  is.text(work.receipt.said[field], `receipt, ${field}`);
  work.id = work.receipt.said[field];
  work.signerChecked = keys.length > 0;
  return work.signerChecked
    ? "The receipt is signed by a key that you trust."
    : "The receipt is signed by the key in the file. Whose key that is was NOT checked.";
}

async function inclusion(work) {
  const { bundle, receipt, key, trusted } = work;
  // A key that was lost before it covered its last receipts leaves that to its successor.
  const { checkpoint } = bundle.inclusion;
  const signer = [key, ...trusted].find((it) => signatureOf(checkpoint, it)) ?? key;
  work.log = await openCheckpoint(checkpoint, signer);
  await checkPath(receipt.leaf, bundle.inclusion, work.log, "inclusion");
  const whose = signer === key ? "this key" : "another key that you trust";
  return `The receipt is entry ${bundle.inclusion.index} of the log that ${whose} signed.`;
}

async function chain({ bundle: { match, records, secrets }, receipt }) {
  const hmac = await hmacUnder(fromHex(secrets.chain_key));
  let head = new Uint8Array(32);
  for (const [at, { hash, ...record }] of records.entries()) {
    const where = `record ${at + 1}`;
    same(at + 1, record.seq, `${where}, seq`);
    head = await hmac([head, utf8(canonical(record, `${where},`))]);
    need(toHex(head) === hash, where, "the record, its hash and the chain key do not fit");
  }
  same(records.at(-1).hash, receipt.said.head, "receipt, head");
  same(records[0].input.match, match, "match");
  return `Every record (${records.length} in all) is as it was when the receipt was signed.`;
}

async function seeds({ bundle: { format, card_set, records, secrets } }) {
  await checkSeats(records[0].input, secrets.seeds);
  same(signedSeats(records[0].input) ? SIGNED_FORMAT : UNSIGNED_FORMAT, format, "format");
  await checkCardSet(card_set, records[0].input);
  return "The seeds are those that the tickets promised, and the cards are the match's own set.";
}

function consistency({ bundle: { records }, receipt }) {
  const match = asClaimed(receipt, records[0].input.seats, readRecords(records));
  checkReceipt(receipt, records, match);
  return match.voided
    ? "The receipt and the records both say that the match is void, and why."
    : "The receipt has the same players and ending as the records, and its ratings add up.";
}

async function drawSeed({ receipt: { said } }) {
  DRAW(said, "receipt,");
  await checkSeed(said.seed, said.ticket, "receipt, seed");
  return "The seed is the one that the ticket promised.";
}

async function drawConsistency({ bundle, receipt }) {
  await checkDraw(receipt.said, bundle.card_set);
  return "The cards are from the set that the receipt names, and the next ticket is promised.";
}

async function deal(work) {
  const { card_set, records, secrets } = work.bundle;
  const { input: start, at_ms, events } = records[0];
  await seeds(work);
  const cards = readCards(card_set);
  checkStart(start, cards);
  work.match = new Match(start, await seatKeys(start.seats, secrets.seeds));
  same(await work.match.deal(cards, at_ms), events, "record 1, events");
  return "The decks were legal, and were shuffled by the seeds that the tickets promised.";
}

async function flips(work) {
  let judged = 0;
  for (const record of work.bundle.records.slice(1)) {
    const where = `record ${record.seq}, events`;
    const [expected, found] = [await work.match.step(record), [...record.events]];
    if (expected.at(-1)?.type === "ended" && found.length === expected.length) {
      // Left to the next two checks, so that a wrong result is reported as one.
      const place = `${where}[${found.length - 1}]`;
      work.ending = { where: place, expected: expected.pop(), found: found.pop() };
    }
    same(expected, found, where);
    judged += expected.filter(({ type }) => type === "judged").length;
  }
  return `Every move was legal and in time, and every flip (${judged} in all) follows the rules.`;
}

function outcome({ bundle, match, ending }) {
  if (ending) {
    const { expected, found, where } = ending;
    same({ ...expected, transfers: null }, { ...found, transfers: null }, where);
  }
  if (match.voided) return "The operator voided the match, so it has no result.";
  need(ending, `record ${bundle.records.length}`, "the match has not ended");
  const [winner] = match.result.winners;
  if (winner === undefined) return "The match was a draw, as recorded.";
  return `The ${["first", "second"][winner]} seat won, as recorded.`;
}

function transfers({ match, ending }) {
  if (ending) same(ending.expected.transfers, ending.found.transfers, `${ending.where}.transfers`);
  const moved = match.voided ? 0 : match.result.transfers.length;
  if (moved === 0) return "No card changed hands, and none should have.";
  return `${moved} ${moved === 1 ? "card" : "cards"} changed hands, exactly as the rules say.`;
}

function receipt({ receipt, bundle, match }) {
  checkReceipt(receipt, bundle.records, match);
  return match.voided
    ? "The receipt says that the match is void, and why."
    : "The receipt states this result, and the ratings that follow from it.";
}

async function players({ bundle, log, match, isReplayed }) {
  const rules = isReplayed
    ? {
        openedIn: match.openedIn,
        defaultOptions: DEFAULT_OPTIONS,
        defaultEntry: { deck: bundle.card_set.starter_deck },
      }
    : null;
  await checkSignedPlay(bundle, log, rules);
  const people = bundle.records[0].input.seats.filter(({ player }) => player);
  const signers = people.filter(({ signed }) => signed).length;
  const share = `${signers} of ${people.length}`;
  return `Each player who signed (${share}) did so with a key that the log gives them.`;
}
