import { Who, html } from "flipledger/shell";
import { Card, CardButton } from "./card.js";

export function Board({ match, view, cards, turn, act }) {
  const { wind, hand, launched, races } = view;
  const pick = (boat) => {
    const [card, onClick] = [cards.byId.get(boat), () => act({ type: "launch", boat })];
    return html`<${CardButton} key=${boat} ...${{ card, wind, onClick }} disabled=${!turn} />`;
  };
  let hint = turn ? "Pick a boat to race." : "The boats are getting ready.";
  if (launched) hint = `Your ${cards.byId.get(launched).name} is waiting for its rival.`;
  return html`<section class="felt stack centred">
    <div role="status">${races.length > 0 && html`<${Race} ...${{ match, cards, races }} />`}</div>
    ${wind &&
    html`<h2>Race ${races.length + 1} is in a ${wind}</h2>
      <p>${hint}</p>
      <div class="regatta-cards">${hand.map(pick)}</div>`}
  </section>`;
}

/** The last race, with the viewer's boat on the left, as their seat is. */
function Race({ match, cards, races }) {
  const { wind, boats, winner } = races.at(-1);
  const near = match.seat ?? 0;
  const draw = (seat) => html`<${Card} card=${cards.byId.get(boats[seat])} wind=${wind} />`;
  const who = winner === null ? "Nobody" : html`<${Who} match=${match} seat=${winner} />`;
  return html`<div class="stack">
    <div class="regatta-cards">${[near, 1 - near].map(draw)}</div>
    <p>${who} won race ${races.length}.</p>
  </div>`;
}
