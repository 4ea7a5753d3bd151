// Numbers, times and failures as a player would say them.

import { ANY_REFUSAL, REFUSALS } from "./refusals.js";
import { CheckFailed, Refused, Unavailable } from "./session.js";

export const figure = (number) => number.toLocaleString("en");

export const count = (number, one, many = `${one}s`) =>
  `${figure(number)} ${number === 1 ? one : many}`;

const SUFFIXES = { one: "st", two: "nd", few: "rd", other: "th" };
const ORDINALS = new Intl.PluralRules("en", { type: "ordinal" });

export const ordinal = (number) => figure(number) + SUFFIXES[ORDINALS.select(number)];

/** "100 shards", or "1 shard". */
export const amountOf = ({ amount, currency }) =>
  count(amount, currency.replace(/s$/, ""), currency);

/** "a, b and c", of strings or of markup. */
export const listed = (parts) =>
  parts.map((part, at) => [at > 0 && (at === parts.length - 1 ? " and " : ", "), part]);

/** "four_captures" as "Four captures". */
export const plain = (text) => text.replaceAll("_", " ").replace(/^./, (it) => it.toUpperCase());

export const sentence = (text) => `${text.replace(/^./, (it) => it.toUpperCase())}.`;

export const percent = (share) => `${Math.round(100 * share)}%`;

export const when = (ms) =>
  new Date(ms).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });

export function minutes(ms) {
  const seconds = Math.max(0, Math.ceil(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

export function explain(error) {
  if (error instanceof Refused) return REFUSALS[error.code] ?? ANY_REFUSAL;
  if (error instanceof Unavailable) {
    if (!error.retryAfterMs) return "The service is not answering. Try again in a moment.";
    return `The service is busy. Try again in ${minutes(error.retryAfterMs)}.`;
  }
  if (error instanceof CheckFailed) {
    const hint = error.check === "key" ? " If its key has changed, see the Verify page." : "";
    return `The service's proof does not hold: ${error.message}.${hint}`;
  }
  if (error.cause?.name === "QuotaExceededError") {
    return "This browser has no room left to remember you. Free some space, and try again.";
  }
  return error.message;
}

/** What to tell somebody who got no seat at a closed challenge, by its `status`. */
export const CLOSED = {
  accepted: "Somebody else took this invitation",
  declined: "The answer was no",
  cancelled: "This invitation was taken back",
  expired: "This invitation ran out of time",
};

/** Whether staff made a challenge, and kept a seat at it for each of those invited. */
export const keepsSeats = (challenge) => challenge.from === "organiser";

export const isTournamentId = (id) => /^t_[0-9a-v]{24}$/.test(id);

/** What the maker of a rematch wants. Null for any other challenge. */
export function wishOf({ rematch_of, options }) {
  if (!rematch_of) return null;
  return options.stakes === "keeps" ? "wants to play for Keeps" : "wants a rematch";
}

/** Why a match changes no rating, by its `unrated` or its rating's `why_not`. */
const UNRATED = {
  against_house: "Not rated against the house.",
  unrated: "This match is not rated.",
  rematch: "A rematch is never rated.",
  options: "Matches with these rules are not rated.",
  daily_limit: "Not rated: you have played your rated matches together for today.",
  gain_limit: "Not rated: one of you has won all of today's rating points from invitations.",
  auto_played: "No rating points: the Keeper played for you.",
};

export const whyUnrated = (why) => UNRATED[why] ?? "Not rated.";
