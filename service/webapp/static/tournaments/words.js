// A tournament's terms and results, as a player would say them.

import { Name } from "../shell/parts.js";
import { player } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, listed, when } from "../shell/words.js";

export const WIN = 2;

export const FORMATS = { knockout: "Knockout", swiss: "Swiss" };

export const HOW_IT_WORKS = {
  knockout: "Win, and you go on to the next round. Lose, and you are out.",
  swiss:
    "You play in every round, against somebody who is doing about as well as you. " +
    "A win is 2 points, and a draw is 1.",
};

export const pairingsOf = ({ rounds }, playerId) =>
  rounds.flatMap(({ pairings }) => pairings.filter(({ players }) => players.includes(playerId)));

export function roundName({ format, round_count }, number) {
  const last = format === "knockout" ? ["Final", "Semi-finals", "Quarter-finals"] : [];
  return last[round_count - number] ?? `Round ${number}`;
}

export function progressOf({ status, starts_ms, round, round_count }) {
  if (status === "open") return `Starts ${when(starts_ms)}`;
  if (status === "playing") return `Round ${Math.max(1, round)} of ${round_count}`;
  return status === "cancelled" ? "Called off" : "Finished";
}

export function timeToShowUp({ show_up_s: seconds }) {
  const units = { day: 86_400, hour: 3600, minute: 60, second: 1 };
  const [unit, size] = Object.entries(units).find(([, each]) => seconds % each === 0);
  return count(seconds / size, unit);
}

const FORFEITS = {
  no_show: "did not come in time",
  declined: "gave up",
  deserted: "left the match to the Keeper",
};

/** Why a pairing has no ordinary result, or has needed more than one match. Otherwise null. */
export function remarkOn(pairing, format) {
  const { players, names, results, forfeited, why_forfeited, points } = pairing;
  const who = (id) =>
    id === player.get()?.id ? "You" : html`<${Name}>${names[players.indexOf(id)]}<//>`;
  if (players.length === 1) return "A bye: a win with no match.";
  if (forfeited.length > 0) {
    const absent = forfeited[1] === player.get()?.id ? forfeited.toReversed() : forfeited;
    return html`${listed(absent.map(who))} ${FORFEITS[why_forfeited] ?? "did not play"}.`;
  }
  const last = results.at(-1);
  if (last !== "draw" && last !== "void") return null;
  if (!points) {
    const ending = last === "draw" ? "a draw" : "called off";
    return `The last match was ${ending}, so there is another.`;
  }
  if (format === "swiss") return last === "draw" ? "A draw." : "No match counted, so it is a draw.";
  return `Nobody won in ${results.length} matches, so the one who started higher goes on.`;
}
