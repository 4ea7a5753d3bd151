// A card as it is drawn, and the dialog that reads out both of its faces.

import { Button, Dialog } from "../../shell/parts.js";
import { classes, html } from "../../shell/view.js";
import { plain } from "../../shell/words.js";
import { OTHER_FACE, cardName, readCard } from "./catalogue.js";
import { Element, Glyph } from "./elements.js";

const SIGNS = {
  hex: "M12 2 18 21 2.5 9h19L6 21z",
  bind: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM6 18 18 6",
  turn: "M4 8h15m-4-4 4 4-4 4M20 16H5m4-4-4 4 4 4",
  prism: "M12 3 3 20h18zm0 0v11m-9 6 9-6 9 6",
  cataclysm: "m12 2 2 6 6-4-3 6 5 3-6 2 2 6-6-4-5 5v-7l-5-2 6-3-3-6 5 3z",
  ward: "M12 3 4 6c0 8 2 12 8 15 6-3 8-7 8-15z",
  mirror: "M12 2c-8 0-8 15 0 15s8-15 0-15zm0 15v5m-4 0h8M10 9l3-3m-2 7 3-3",
  bend: "M5 21v-8a6 6 0 0 1 6-6h9m-4-4 4 4-4 4",
  riposte: "M3 3l15 15M21 3 6 18m8 2 6-6M4 14l6 6m8-2 3 3M6 18l-3 3",
  blink: "M3 12h3m3 0h2m3-7 7 7-7 7M5 6h4M5 18h4",
  scry: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0zM12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4z",
  exchange: "M3 3h8v11H3zm10 7h8v11h-8zM15 4h3v3M9 20H6v-3",
  flip: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zv18m3-17v16m3-14v12",
  ability: "M4 20 14 10m3-8v3m5 2h-3m-8-3 2 2m7 7-2-2m3-8-2 2",
  atom: "M4 4C0 8 16 24 20 20S8 0 4 4zm16 0C16 0 0 16 4 20S24 8 20 4zm-8 8v.1",
  curse: "M8 21v-4C1 14 4 3 12 3s11 11 4 14v4zm1-10v1m6-1v1m-3 6v3",
};

const Sign = ({ kind }) =>
  html`<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d=${SIGNS[kind]} /></svg>`;

const markOf = (face) => face.number ?? html`<${Sign} kind=${face.kind} />`;

/** Bands of the card's elements. A spell in a spellbook has none yet, and a wild never has. */
function paint(elements) {
  const share = 100 / elements.length;
  const bands = elements.map((it, at) => `var(--sg-${it}) ${at * share}% ${(at + 1) * share}%`);
  return bands.length > 0 ? { "--paint": `linear-gradient(125deg, ${bands})` } : null;
}

/** As wide as its parent. The other face is printed small in the corner. */
export function Card({ cards, card, showing }) {
  const { spell, elements } = readCard(cards, card);
  const face = spell[showing];
  return html`<span
    class=${classes("sg-card", `sg-${showing}`, spell.elements === 0 && "sg-wild")}
    style=${paint(elements)}
    role="img"
    aria-label=${cardName(cards, card, showing)}
  >
    <span class="sg-face">
      <span class="sg-pips">${elements.map((it) => html`<${Glyph} element=${it} />`)}</span>
      <b>${markOf(face)}</b>
      ${face.kind !== "number" && html`<span class="sg-title">${face.name}</span>`}
      ${face.hidden && html`<span class="sg-secret"><${Glyph} element="aether" /></span>`}
      <span class="sg-reverse">${markOf(spell[OTHER_FACE[showing]])}</span>
    </span>
  </span>`;
}

export const Cards = ({ cards, list, showing, label }) =>
  html`<ul class="sg-cards" aria-label=${label}>
    ${list.map((card) => html`<li><${Card} ...${{ cards, card, showing }} /></li>`)}
  </ul>`;

/** `showing` is the face in play, if there is a table. */
export function Reading({ cards, card, showing, onClose }) {
  const { spell, elements } = readCard(cards, card);
  const side = (name) =>
    html`<div class="sg-side">
      <${Card} cards=${cards} card=${card} showing=${name} />
      <div>
        <h3>${plain(name)}: ${spell[name].name}</h3>
        ${name === showing && html`<span class="chip good">In play</span>`}
        <p>${spell[name].text}</p>
        <small>${spell[name].points} damage if you are caught holding it.</small>
      </div>
    </div>`;
  const about = ({ id, text }) => html`<p><${Element} element=${id} /> <small>${text}</small></p>`;
  return html`<${Dialog} title=${`${spell.name} (${spell.rarity})`} onClose=${onClose}>
    ${side("light")}${side("dark")} ${cards.elements.filter(({ id }) => elements.includes(id)).map(about)}
    <${Button} kind="primary" onClick=${onClose}>Close<//>
  <//>`;
}
