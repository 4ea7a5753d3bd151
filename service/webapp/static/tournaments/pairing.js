// One pairing as a card: its players, who won and why, and the way to each of its matches.

import { Icon } from "../shell/icons.js";
import { Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { player } from "../shell/session.js";
import { classes, html } from "../shell/view.js";
import { WIN, remarkOn } from "./words.js";

/** The id of the pairing's match that has no result yet, if there is one. */
export const liveMatchOf = ({ match_id, match_ids }) =>
  match_ids.includes(match_id) ? null : match_id;

export function Side({ gameId, id, name, points }) {
  const isMe = id === player.use()?.id;
  return html`<p class=${classes("cup-side", points === WIN && "won", points === 0 && "lost")}>
    <a href=${path`/players/${id}/${gameId}`}><${Name}>${name}<//></a>
    ${isMe && html`<span class="chip you">You</span>`}
    ${points === WIN && html`<${Icon} name="check" /><span class="unseen">won</span>`}
  </p>`;
}

export function Pairing({ tournament: { game, format, status }, pairing }) {
  const { players, names, points, results, match_ids } = pairing;
  const [live, isCancelled] = [liveMatchOf(pairing), status === "cancelled"];
  const side = (id, at) =>
    html`<${Side} gameId=${game} id=${id} name=${names[at]} points=${points?.[at]} />`;
  function replay(id, at) {
    const label = match_ids.length > 1 || live ? `Match ${at + 1}` : "Replay";
    const section = results[at] === "void" ? "match" : "replay";
    return html`<a href=${path`/${section}/${id}`}>${label}</a>`;
  }
  let remark = remarkOn(pairing, format);
  if (!points && isCancelled) remark = "Called off.";
  else if (!points && !live) remark ??= "Waiting for the players.";
  return html`<div class="cup-pairing">
    ${players.map(side)}
    <p class="cup-outcome">
      ${remark && html`<span>${remark}</span>`} ${match_ids.map(replay)}
      ${live && html`<a href=${path`/match/${live}`}><${Icon} name="eye" />Watch</a>`}
    </p>
  </div>`;
}
