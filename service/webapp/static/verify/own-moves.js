// What a verified match proves about the moves in this player's own seat.

import { Icon } from "../shell/icons.js";
import { client } from "../shell/session.js";
import { classes, html } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";

const TELL = "save the bundle and show it to the people who run this game. A grown-up can help.";

/**
 * `play` is the verifier's. Returns null if this player had no seat. `isForged` if this device
 * signed the join, and the match has no signed seat of this player's.
 */
export async function ownSeatIn(matchId, { options, seats }, playerId) {
  const own = await client.ownKeys();
  const isOwn = ({ key }) => own.includes(key);
  // A dishonest service could lie about the player's id, so this device's keys are tried first.
  const signedHere = seats.filter(({ keys }) => keys.some(isOwn));
  const isNamed = ({ player }) => player !== null && player === playerId;
  const found = signedHere.find(isNamed) ?? signedHere[0] ?? seats.find(isNamed);
  if (client.signedJoinOf(matchId) && !found?.keys.length) return { isForged: true };
  if (!found) return null;
  const isSerious = options.stakes === "keeps" || options.rated === true;
  return { ...found, isSerious, unknownKeys: found.keys.filter((it) => !isOwn(it)) };
}

export function OwnMoves({ seat, isReplayed }) {
  const [tone, icon, title, ...lines] = findingOf(seat, isReplayed);
  const isProven = seat.keys?.length > 0 && seat.unknownKeys.length === 0 && !seat.erased;
  return html`<section class=${classes("note own-moves", tone)}>
    <h3><${Icon} name=${icon} />${title}</h3>
    ${lines.map((line) => html`<p>${line}</p>`)}
    ${seat.absences?.length > 0 &&
    html`<h4>When you were not playing</h4>
      <ul>
        ${seat.absences.map((it) => html`<${Absence} ...${it} isProven=${isProven} />`)}
      </ul>`}
  </section>`;
}

function findingOf({ isForged, isSerious, keys, unknownKeys, erased, absences }, isReplayed) {
  if (isForged) {
    const why = "You signed this match on this device, but your signature is not in the record.";
    return ["bad", "cross", "Your signature is missing", why, `Please ${TELL}`];
  }
  if (keys.length === 0) {
    const why = isSerious
      ? "Matches for Keeps or for rating points are signed once you have a secret key. " +
        `If your earlier ones were signed, ${TELL}`
      : "That is normal. Only matches for Keeps or for rating points are signed.";
    const title = "Your moves were not signed";
    const unproven = "This page cannot prove who made them.";
    return [isSerious && "partly", isSerious ? "alert" : "minus", title, unproven, why];
  }
  const doubts = unknownKeys.map(signedBy);
  if (doubts.length > 0) {
    doubts.push(
      "Did you make a new secret code then, or log in on another device? " +
        `If so, check this match on the device that you played on. If not, ${TELL}`,
    );
  }
  if (erased) {
    doubts.push(
      "The service gave your seat to the Keeper. It says that you asked to be erased. " +
        `If you did not, ${TELL}`,
    );
  }
  if (doubts.length > 0) return ["partly", "alert", "Was this you?", ...doubts];
  const moves = keys.reduce((sum, it) => sum + it.moves, 0);
  const signed = `Your own secret key signed ${partsSigned(true, moves)}.`;
  if (!isReplayed) {
    const rest = "This page cannot tell if the game did what you chose. The command below can.";
    return ["", "key", "Your signatures are real", signed, rest];
  }
  const title = absences.some(({ keeper }) => keeper.length > 0)
    ? "Every move was your own, except the Keeper's"
    : "Every move of yours was your own";
  return ["good", "key", title, `${signed} Nobody can fake that without your key.`];
}

const signedBy = ({ addedMs, joined, moves }) =>
  `A key that this device does not know signed ${partsSigned(joined, moves)}. ` +
  `The public log says that it became yours on ${when(addedMs)}.`;

const partsSigned = (joined, moves) =>
  [joined && "your place in this match", moves > 0 && count(moves, "move")]
    .filter(Boolean)
    .join(" and ");

function Absence({ type, atMs, keeper, isProven }) {
  const handedOver = isProven ? "You gave the Keeper your seat." : "The Keeper got your seat.";
  const times = (name) => keeper.filter((it) => it === name).length;
  const deeds = [...new Set(keeper)].map(
    (name) => plain(name).toLowerCase() + (times(name) > 1 ? ` (${times(name)} times)` : ""),
  );
  return html`<li>
    <${Icon} name=${type === "timed_out" ? "clock" : "robot"} />
    <p>
      <b>${type === "timed_out" ? "Your time ran out." : handedOver}</b>
      ${deeds.length > 0 && `The Keeper played for you: ${deeds.join(", ")}.`}
      <small class="muted">${when(atMs)}</small>
    </p>
  </li>`;
}
