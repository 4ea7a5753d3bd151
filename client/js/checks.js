// An audit shows that a bundle is a fair match. Only the player can tell that it is the match they
// played, dealt from a seed that was fixed before the service had their entropy. These checks know
// no game's rules, so `replay` is always left to an audit.

import { concat, fromHex, sha256, toHex, utf8 } from "./bytes.js";
import { CheckFailed } from "./errors.js";
import { difference, ensure, ensureSame } from "./assertions.js";
import { checkInclusion } from "./merkle.js";
import { statementIn } from "./notes.js";
import { ensureSigned } from "./signed-seat.js";
import { needsSignature } from "./signing.js";
import { canonical, show } from "./values.js";

/** @import { TicketUse } from "./joining.js" */
/** @import { Order } from "./shop.js" */
/** @import { Evidence } from "./table.js" */
/** @import { Json, Receipt, Schemas, Verdict } from "./types.js" */

export const DEFAULT_TERMS = { stakes: "friendly", rated: false };

/** @param {string | null} why @returns {Verdict} */
export function notChecked(why) {
  const summary = `Not checked: ${why}.`;
  return { checked: false, unchecked: ["key", "bundle", "join", "replay"], summary };
}

/** Differences that another device, or a campaign, may have caused. */
const DOUBTS = {
  stakes: "this device queued for Friendly, and the Keeper played for Keeps",
  entry: "you were dealt a deck or team that this device did not see saved",
  options: "an option that you sent was replaced, as a campaign may do",
  signer: "a key that this device has never held signed in your seat",
};

/** @param {(keyof typeof DOUBTS)[]} doubts @returns {Verdict} */
function checkedExcept(doubts) {
  const summary =
    `Partly checked: ${doubts.map((it) => DOUBTS[it]).join("; ")}. ` +
    (doubts.includes("options")
      ? "Only the game's rules can tell whether that was right."
      : "Unless you chose that elsewhere, the service is at fault.");
  return { checked: false, unchecked: [...doubts, "replay"], summary };
}

/** @param {"player" | "buyer" | "withoutJoin" | "spectator"} whom @returns {Verdict} */
export function checkedFor(whom) {
  if (whom === "spectator") {
    const summary = "Partly checked: the service signed this result. Only players get the records.";
    return { checked: false, unchecked: ["bundle", "join", "replay"], summary };
  }
  if (whom === "withoutJoin") {
    const summary = "Partly checked: the records are signed, but this device did not see the join.";
    return { checked: false, unchecked: ["join", "replay"], summary };
  }
  const what = whom === "buyer" ? "draw" : "match";
  const summary = `Checked: the service signed this ${what} as you saw it, on the promised seed.`;
  return { checked: true, unchecked: ["replay"], summary };
}

/** @param {Schemas["Bundle"]} bundle @returns {any} */
const startOf = (bundle) => bundle.records[0]?.input;

/**
 * The ticket use that a match came of. One whose answer never came is known by its entropy.
 * @param {Schemas["Bundle"]} bundle @param {Evidence} evidence @param {TicketUse[]} ticketUses
 */
export function useIn(bundle, { entropy, seat }, ticketUses) {
  const { seats, options } = startOf(bundle);
  const { entropy: dealt, ticket, signed } = seats[Number(seat)];
  // Another device of a player who has a key would have signed too, so this can only be ours.
  const isStripped = (/** @type {TicketUse} */ use) =>
    !signed &&
    needsSignature(options) &&
    use.ticket.commitment === ticket?.commitment &&
    use.joins.some((join) => join.signed);
  return ticketUses.find((it) => it.entropy === (entropy ?? dealt)) ?? ticketUses.find(isStripped);
}

/**
 * Whether this device signed the join that a match came of. Undefined if it may have come of either
 * a signed join or an unsigned one.
 * @param {TicketUse | undefined} use
 * @param {{ seats: { kind?: unknown }[], options: Json }} match
 */
export function hasSignedJoin(use, { seats, options }) {
  if (!use?.joins.length) return undefined;
  const isAtStake = needsSignature(options);
  // Any of the player's devices can take the Keeper's offer, and for Friendly none signs it.
  const isKeepers = seats.some(({ kind }) => kind === "keeper");
  if (isKeepers && !isAtStake && use.joins.some((join) => join.queued)) return false;
  const alike = use.joins.filter((join) => needsSignature(join.options) === isAtStake);
  const found = new Set((alike.length ? alike : use.joins).map((join) => Boolean(join.signed)));
  return found.size === 1 ? found.has(true) : undefined;
}

/**
 * Check that the records, seeds and cards are the receipt's, and that the receipt is in the log.
 * @param {Schemas["Bundle"]} bundle @param {"receipt" | "void"} title @param {string} key
 */
export async function checkBundle(bundle, title, key) {
  const [note, start] = [String(bundle.receipt), startOf(bundle)];
  const receipt = statementIn(note, title);
  const hmac = { name: "HMAC", hash: "SHA-256" };
  const secret = fromHex(bundle.secrets.chain_key);
  ensure(secret.length === 32, "the chain's key is not 32 bytes");
  const chainKey = await crypto.subtle.importKey("raw", secret, hmac, false, ["sign"]);
  let head = new Uint8Array(32);
  for (const [at, { hash, ...record }] of bundle.records.entries()) {
    const linked = concat(head, utf8(canonical(record)));
    head = new Uint8Array(await crypto.subtle.sign("HMAC", chainKey, linked));
    ensure(record.seq === at + 1 && hash === toHex(head), `record ${at + 1} breaks the chain`);
  }
  ensure(receipt.head === toHex(head), "the records do not hash to the receipt's head");
  const cardSet = toHex(await sha256(utf8(canonical(bundle.card_set))));
  ensure(cardSet === start.card_set, "the cards are not the set that the match names");
  for (const [seat, { ticket }] of start.seats.entries()) {
    if (ticket) await checkSeed(bundle.secrets.seeds[seat], ticket);
  }
  const leaf = { type: title, at_ms: receipt.settled_ms ?? receipt.at_ms, note };
  await checkInclusion(leaf, bundle.inclusion, key);
}

/**
 * Check that the records hold what this player saw and sent. Returns the verdict.
 * @param {Schemas["Bundle"]} bundle @param {Schemas["Match"]} match
 * @param {Evidence} evidence @param {TicketUse | undefined} use
 * @param {string[]} unknownKeys Those that signed in the seat, and that this device never held.
 * @returns {Verdict}
 */
export function checkPlay(bundle, match, evidence, use, unknownKeys) {
  const start = startOf(bundle);
  const { id, game, rules_version, card_set } = match;
  ensureSame("match", "the match shown", { match: id, game, rules_version, card_set }, start);
  const doubts = use ? checkJoin(use, start, match) : [];
  checkSignedJoin(use, start, start.seats[Number(match.seat)], unknownKeys);
  ensureSame("options", "the options shown", start.options, match.options);
  const acts = bundle.records.map(({ input }) => input).filter(({ type }) => type === "act");
  for (const [prompt, action] of Object.entries(evidence.actions)) {
    const logged = acts.find((act) => act.seat === match.seat && act.prompt === Number(prompt));
    ensureSame("action", `your answer to prompt ${prompt}`, action, logged?.action);
    ensureSame("action", `your answer to prompt ${prompt}`, logged?.action, action);
  }
  for (const [seq, head] of Object.entries(evidence.heads)) {
    const logged = bundle.records[Number(seq) - 1]?.hash;
    ensureSame("head", `the head shown at record ${seq}`, head, logged);
  }
  if (unknownKeys.length) doubts.push("signer");
  if (!doubts.length) return checkedFor(use ? "player" : "withoutJoin");
  const verdict = checkedExcept(doubts);
  return use ? verdict : { ...verdict, unchecked: ["join", ...verdict.unchecked] };
}

/**
 * Check that a join which we signed has our signature, and was dealt as it was signed.
 * @param {TicketUse | undefined} use @param {{ seats: Json[], options: Json }} start
 * @param {any} seat @param {string[]} unknownKeys
 */
function checkSignedJoin(use, start, { signed, entry }, unknownKeys) {
  if (use && hasSignedJoin(use, start)) {
    ensureSigned(signed, "you signed your join, and the seat is unsigned");
    ensureSigned(!unknownKeys.includes(signed.key), "your join bears a key that is not yours");
    const isOurs = use.joins.some((it) => !difference(it.signed?.against, signed.against));
    ensureSigned(isOurs, "it was dealt from a signed join that you had replaced");
  }
  if (!signed) return;
  const dealt = { options: start.options, entry };
  ensureSame("signature", "the terms that you signed", termsOf(signed), dealt);
}

/** What a join fixes of its deal. @param {{ options: Json, entry?: Json | null }} join */
const termsOf = ({ options, entry }) => ({
  options: { ...DEFAULT_TERMS, ...options },
  // An empty list leaves the choice to the game.
  entry: Object.fromEntries(Object.entries(entry ?? {}).filter(([, it]) => show(it) !== "[]")),
});

/**
 * Returns what is in doubt.
 * @param {TicketUse} use @param {{ seats: Json[], options: Json }} start
 * @param {Schemas["Match"]} match @returns {(keyof typeof DOUBTS)[]}
 */
function checkJoin({ player, ticket: { counter, commitment }, entropy, joins }, start, match) {
  const { seats, options } = start;
  const seat = seats[Number(match.seat)] ?? {};
  ensureSame("match", "your seat", player, seat.player);
  ensureSame("ticket", "the ticket shown before you joined", { counter, commitment }, seat.ticket);
  ensureSame("entropy", "your entropy", entropy, seat.entropy);
  const asked = joins.map(termsOf);
  const isKeepers = seats.every((other) => other === seat || other.kind === "keeper");
  const isAlone = seats.every((other) => other === seat || !other.player);
  // A match of a campaign has one player, and an epilogue unless it is void.
  const mayBeCampaign = isAlone && (!match.result || Boolean(match.result.epilogue));
  /** @type {{ terms: (typeof asked)[0], doubts: (keyof typeof DOUBTS)[] }[]} */
  const cases = asked.flatMap((terms, index) => {
    /** @type {typeof cases} */
    const own = [{ terms, doubts: [] }];
    if (isKeepers && joins[index]?.queued) {
      // Any of the player's devices can take the Keeper's offer, and name the stakes.
      for (const stakes of ["friendly", "keeps"]) {
        const taken = { ...terms, options: { ...terms.options, stakes, rated: false } };
        const isRaised = stakes === "keeps" && terms.options.stakes !== "keeps";
        own.push({ terms: taken, doubts: isRaised ? ["stakes"] : [] });
      }
    }
    if (mayBeCampaign) {
      const { stakes, rated } = terms.options;
      own.push({ terms: { ...terms, options: { stakes, rated } }, doubts: ["options"] });
    }
    if (!joins[index]?.followsSaved) return own;
    // Any of the player's devices can save another entry while the join waits.
    return own.flatMap((it) => [
      it,
      { terms: { ...it.terms, entry: {} }, doubts: [...it.doubts, "entry"] },
    ]);
  });
  const [best] = cases
    .filter(({ terms }) => !difference(terms, { options, entry: seat.entry }))
    .sort((one, other) => one.doubts.length - other.doubts.length);
  if (best) return best.doubts;
  // None fits, so this says how the last join differs.
  const nearest = asked.at(-1);
  if (!nearest) throw new CheckFailed("match", "it was dealt from a join that was refused");
  ensureSame("options", "your options", nearest.options, options);
  ensureSame("entry", "your entry", nearest.entry, seat.entry);
  return [];
}

/** @param {Receipt} receipt @param {Schemas["Match"]} match */
export function checkEnding(receipt, match) {
  ensureSame("match", "the match shown", match.id, receipt.match);
  ensureSame("head", "the last head shown", match.head, receipt.head);
  if (match.status !== "settled") return;
  const { result, ratings, rewards } = receipt;
  ensureSame("result", "the result shown", { ...result, ratings, rewards }, match.result);
}

/**
 * @param {Schemas["DrawBundle"]} bundle @param {string} key
 * @param {Schemas["Draw"]} shown @param {Order} order
 */
export async function checkDraw({ receipt: note, inclusion }, key, shown, order) {
  const draw = statementIn(note, "draw");
  const { counter, commitment } = order.ticket;
  ensureSame("ticket", "the ticket shown before the draw", { counter, commitment }, draw.ticket);
  ensureSame("entropy", "your entropy", order.entropy, draw.entropy);
  ensureSame("draw", "the price", draw.price, order.price);
  const { id, game, offer, player_id: player } = shown;
  const cards = shown.cards.map(({ card }) => card);
  ensureSame("draw", "the draw shown", { id, game, offer, player, cards }, draw);
  await checkSeed(draw.seed, order.ticket);
  await checkInclusion({ type: "draw", at_ms: draw.at_ms, note }, inclusion, key);
}

/** @param {unknown} seed @param {Schemas["Ticket"]} ticket */
async function checkSeed(seed, { counter, commitment }) {
  const opens = toHex(await sha256(fromHex(String(seed)))) === commitment;
  ensure(opens, `a seed does not open the commitment of ticket ${counter}`);
}
