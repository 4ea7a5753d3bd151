// The table: both sides' supplies, the cards, the player's orders and the latest moves.

import { usePromptState } from "../../shell/hooks.js";
import { Who, seatOrder } from "../../shell/seats.js";
import { html } from "../../shell/view.js";
import { count } from "../../shell/words.js";
import { Field, Tile } from "./field.js";
import { Orders } from "./orders.js";
import { tell } from "./words.js";

const LAST_ROUND = 100;
const MOVES_TOLD = 6;

export function Board({ match, view, events, turn, act, busy, over, step }) {
  const [{ picked = [], hint }, choose] = usePromptState(turn);
  const moves = movesOf(turn?.kind === "turn" && view.legal, picked);

  function tap(place) {
    if (turn?.kind !== "turn" || busy) return;
    const [kind, others] = [moves.get(place), picked.filter((it) => it !== place)];
    if (picked.includes(place)) choose({ picked: others });
    else if (kind === "flip") act({ type: "flip", place });
    else if (kind === "attack") choose({ picked: [place] });
    else if (kind === "sell") choose({ picked: [...others.filter(isOwn), place] });
    else if (picked.length > 0) choose({});
    else choose({ hint: whyNot(view, place) });
  }
  const isOwn = (place) => view.owners[place] === match.seat;
  const key = (seat, at) =>
    html`<span class="chip">
      <${Tile} side=${at === 0 ? "near" : "far"} /><${Who} match=${match} seat=${seat} />
    </span>`;
  const orders = { match, view, turn, picked, hint, act, busy, unpick: () => choose({}) };
  return html`<section class="felt conquer" aria-label="The table">
    <div class="conquer-supplies">
      ${seatOrder(match).map((seat, at) => html`<${Supplies} ...${{ match, view, seat, at }} />`)}
    </div>
    <${Field} ...${{ match, view, moves, picked }} onTap=${tap} />
    ${!step && !over && html`<${Orders} ...${orders} />`}
    <div class="conquer-log">
      <p class="chips">
        <span class="chip">Round ${Math.max(1, view.round)} of ${LAST_ROUND}</span>
        <span class="chip">${view.deck_left} in the ammunition deck</span>
        ${seatOrder(match).map(key)}
      </p>
      <${Log} match=${match} events=${events} isLive=${!step} />
    </div>
  </section>`;
}

/** While cards are picked nothing flips, so that a stray tap cannot end the turn. */
function movesOf(legal, picked) {
  if (!legal) return new Map();
  return new Map([
    ...(picked.length > 0 ? [] : legal.flips).map((place) => [place, "flip"]),
    ...legal.attacks.map(({ place }) => [place, "attack"]),
    ...legal.sales.map((place) => [place, "sell"]),
  ]);
}

function whyNot({ owners, values }, place) {
  if (owners[place] === null) return "Not that one yet. Flip the glowing cards nearest you first.";
  if (values[place] === 10) return "To attack a 10 you need four 10s.";
  return `To attack a ${values[place]} you need three of a kind, higher than ${values[place]}.`;
}

function Supplies({ match, view, seat, at }) {
  const held = view.ammunition[seat];
  const pile = (value) =>
    html`<span class="conquer-pile" role="img" aria-label=${`${amount(value)} of ${value}`}>
      <${Tile} side="shot" value=${value} />×${amount(value)}
    </span>`;
  const amount = (value) => held.filter((it) => it === value).length;
  return html`<div class=${at === 0 ? "near" : "far"}>
    <span class="unseen"><${Who} match=${match} seat=${seat} />:</span>
    <b><i class="conquer-token"></i>${count(view.tokens[seat], "token")}</b>
    <div>
      ${held.length > 0 ? [...new Set(held)].map(pile) : html`<small>No ammunition</small>`}
    </div>
  </div>`;
}

function Log({ match, events, isLive }) {
  const lines = events
    .slice(-MOVES_TOLD * 4)
    .map((event) => ({ key: `${event.seq} ${event.index}`, says: tell(event, match) }))
    .filter(({ says }) => says)
    .slice(-MOVES_TOLD);
  return html`<ol aria-label="The latest moves" aria-live=${isLive ? "polite" : "off"}>
    ${lines.map(({ key, says }) => html`<li key=${key}>${says}</li>`)}
  </ol>`;
}
