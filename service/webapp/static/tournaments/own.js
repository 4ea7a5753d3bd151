// After the start: where the viewer stands in a tournament, and what they should do next.

import { Goods } from "../records/prizes.js";
import { Icon } from "../shell/icons.js";
import { Button, Confirm, Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { BRIEFLY, client } from "../shell/session.js";
import { html, useState } from "../shell/view.js";
import { listed, ordinal } from "../shell/words.js";
import { liveMatchOf } from "./pairing.js";
import { WIN, pairingsOf, remarkOn } from "./words.js";

// In a Swiss, a player who has forfeited this often is paired no more.
const MOST_FORFEITS = 2;
const STAY = "The next round starts when every match is over. Keep this app open.";

/** `{title, says}`, with a `label` and an `href` if there is somewhere to go, and `isOut`. */
function situationOf(tournament, { player_id: id, withdrawn }) {
  const [pairings, isSwiss] = [pairingsOf(tournament, id), tournament.format === "swiss"];
  const latest = pairings.at(-1);
  const why = latest && remarkOn(latest, tournament.format);
  const live = latest && !latest.points && liveMatchOf(latest);
  if (live) {
    const says = "Its result shows here when it is over and has been checked.";
    const href = path`/match/${live}`;
    return { title: "Your match has started", says, label: "Go to the match", href };
  }
  if (withdrawn) {
    return { title: "You have left", says: "You can still watch the others.", isOut: true };
  }
  if (!latest) return { title: "It is starting", says: "Your first match is on its way." };
  if (!latest.points) {
    const href = path`/challenge/${latest.challenge_id}`;
    return { title: "Your table is ready", says: why, label: "Go to my table", href };
  }
  const points = latest.points[latest.players.indexOf(id)];
  const forfeits = pairings.filter(({ forfeited }) => forfeited.includes(id)).length;
  const hasNext = tournament.round < tournament.round_count;
  if (isSwiss ? forfeits >= MOST_FORFEITS : points < WIN) {
    const reason = isSwiss ? "You have missed two matches, so you get no more." : why;
    const says = [reason, " You can still watch the others. Places are given at the end."];
    return { title: "You are out", says, isOut: true };
  }
  const outcome = ["You lost this round", "You drew this round", "You won this round!"][points];
  const title = latest.players.length === 1 ? "You have no rival this round" : outcome;
  const next = hasNext ? STAY : "Places are given when every match is over.";
  return { title, says: [why, " ", next], isOut: !hasNext };
}

export function Playing({ tournament, own, reload }) {
  const [isAsking, setAsking] = useState(false);
  if (!own) {
    return html`<h2>It has started</h2><p>It is too late to enter, but you can watch any match.</p>`;
  }
  const { title, says, label, href, isOut } = situationOf(tournament, own);
  const withdraw = () => client.tournaments.withdraw(tournament.id, BRIEFLY).finally(reload);
  return html`
    <div class="stack" role="status"><h2>${title}</h2>${says && html`<p>${says}</p>`}</div>
    ${href && html`<${Button} kind="primary big" icon="play" href=${href}>${label}<//>`}
    ${!isOut &&
    !own.withdrawn &&
    html`<${Button} kind="quiet" onClick=${() => setAsking(true)}>Leave the tournament<//>`}
    ${isAsking &&
    html`<${Confirm}
      title="Leave the tournament?"
      yes="Yes, leave"
      onYes=${withdraw}
      onClose=${() => setAsking(false)}
    >
      <p>You get no more matches, and you cannot come back in.</p>
      <p>If your table is waiting, you lose that match. One that has started still counts.</p>
    <//>`}
  `;
}

export function Finished({ tournament, own }) {
  const { game, prizes, standings, format } = tournament;
  const winners = standings.filter(({ place }) => place === 1);
  const names = listed(winners.map(({ name }) => html`<${Name}>${name}<//>`));
  let [title, says] = ["It is over", winners.length > 0 && html`${names} came first.`];
  if (own?.place === 1) [title, says] = ["You won the tournament!", winners.length > 1 && says];
  else if (own) title = `You came ${ordinal(own.place)}`;
  const latest = own && pairingsOf(tournament, own.player_id).at(-1);
  const prize = own && prizes.find((it) => it.from_place <= own.place && own.place <= it.to_place);
  return html`
    <span class="medal"><${Icon} name="trophy" /></span>
    <h2>${title}</h2>
    ${latest?.forfeited.length > 0 && html`<p>${remarkOn(latest, format)}</p>`}
    ${says && html`<p>${says}</p>`}
    ${prize &&
    (own.won_prize
      ? html`<div class="note good">Your prize: <b><${Goods} gameId=${game} ...${prize} /></b></div>`
      : html`<p class="muted">Prizes are only for those who came and played.</p>`)}
  `;
}

export const Cancelled = ({ tournament: { round, players, starts_ms } }) => html`
  <span class="medal"><${Icon} name="alert" /></span>
  <h2>This tournament was called off</h2>
  <p>
    ${round === 0 && players < 2 && starts_ms <= client.nowMs() && "It needed two players. "}
    Nobody wins a prize.${round > 0 && " A match that has started can still be finished."}
  </p>
`;
