// The latest moves. Those since the viewer's own last one stand out.

import { classes, html } from "../../shell/view.js";
import { Card } from "./card.js";

export function Log({ cards, moves, viewer, isLive }) {
  const told = moves.filter(({ says }) => says);
  const own = told.findLastIndex(({ seat }) => seat !== null && seat === viewer);
  const line = ({ key, says, card, showing }, at) =>
    html`<li key=${key} class=${classes(at < own && "sg-old")}>
      <span aria-hidden="true">${card && html`<${Card} ...${{ cards, card, showing }} />`}</span>
      <p>${says}</p>
    </li>`;
  return html`<div class="sg-log" role="group" aria-label="What happened" tabindex="0">
    <ol aria-label="The latest moves" aria-live=${isLive ? "polite" : "off"}>
      ${told.map(line)}
    </ol>
  </div>`;
}
