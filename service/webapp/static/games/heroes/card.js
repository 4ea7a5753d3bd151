// A card at any size. The wider it is drawn, the more of itself it shows.

import { classes, html } from "../../shell/view.js";
import { count, plain } from "../../shell/words.js";
import { Portrait } from "./portrait.js";
import { Glyph } from "./symbols.js";

const facts = ({ type, points, element, suit }) =>
  `${plain(type)}, ${count(points, `${element} point`)}, ${suit}`;

export const describe = (card) => `${card.name}. ${facts(card)}. ${card.text}`;

/** A picture only: whatever holds it gives it a name. With no `card`, its back. */
export function Card({ card, isDown, number }) {
  if (!card) {
    return html`<span class="heroes-card back" aria-hidden="true">
      <span><${Glyph} of="sun" /><${Glyph} of="moon" /><${Glyph} of="star" /><b>${number}</b></span>
    </span>`;
  }
  const look = classes("heroes-card", `heroes-${card.element}`, isDown && "down");
  return html`<span class=${look} aria-hidden="true">
    <span>
      <span class="heroes-art"><${Portrait} card=${card} /></span>
      <b class="heroes-points">${card.points}<${Glyph} of=${card.element} /></b>
      <span class="heroes-suit"><${Glyph} of=${card.suit} /></span>
      <b class="heroes-hero">${card.hero}</b>
      <b class="heroes-name">${card.name}</b>
      <span class="heroes-type">${plain(card.type)}</span>
      <span class="heroes-text">${card.text}</span>
    </span>
  </span>`;
}

/** A small card with its words beside it, at a size for reading. */
export const Reading = ({ card }) =>
  html`<div class="heroes-reading">
    <${Card} card=${card} />
    <p><b>${card.name}</b> <small>${facts(card)}</small> <span>${card.text}</span></p>
  </div>`;
