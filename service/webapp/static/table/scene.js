// The parts of a scene, which is a match as the service puts it into words.

import { Button, Dialog, Name } from "../shell/parts.js";
import { classes, html, stylesheet, useLayoutEffect, useRef, useState } from "../shell/view.js";

await stylesheet(import.meta.resolve("./table.css"));

const SHORT_NAME = 3;
/** What the service puts between the parts of a phrase. */
export const DOT = " · ";

const SeatName = ({ seat, text }) =>
  html`<b class="any-name" data-seat=${seat % 6}><${Name}>${text}<//></b>`;

/** Spans in a line of text, where a card is a small tile. */
export const Words = ({ words, canRead }) =>
  words.map((span) => {
    const { text, seat, card } = span;
    // A line never starts with the dot.
    if (text === DOT && !card) return "\u00a0· ";
    if (!card) return seat === undefined ? text : html`<${SeatName} seat=${seat} text=${text} />`;
    const tile = html`<span class="any-tile">${text || "?"}</span>`;
    return canRead ? html`<${Readable} span=${span}>${tile}<//>` : tile;
  });

export function Card({ span: { text, note } }) {
  if (!text) return html`<span class="any-card down" role="img" aria-label="A hidden card"></span>`;
  const isShort = text.length <= SHORT_NAME && !note;
  return html`<span class=${classes("any-card", isShort && "short", note && "noted")}>
    <b>${text}</b>${note && html`<small>${note}</small>`}
  </span>`;
}

/** A card has room for only the start of its note, so pressing it shows the whole. */
function Readable({ span: { text, note }, children }) {
  const [isOpen, setOpen] = useState(false);
  if (!note) return children;
  return html`
    <button type="button" class="any-read" aria-haspopup="dialog" onClick=${() => setOpen(true)}>
      ${children}
    </button>
    ${isOpen &&
    html`<${Dialog} title=${text} onClose=${() => setOpen(false)}>
      <div>${note.split(DOT).map((fact) => html`<p>${fact}</p>`)}</div>
      <${Button} onClick=${() => setOpen(false)}>Close<//>
    <//>`}
  `;
}

function Row({ label, items }) {
  const draw = (words) =>
    words.length === 1 && words[0].card
      ? html`<li><${Readable} span=${words[0]}><${Card} span=${words[0]} /><//></li>`
      : html`<li class="any-value"><${Words} words=${words} canRead /></li>`;
  const isWide = items.length > 1 || items.some((words) => words.length > 1);
  return html`<div class=${classes("any-row", isWide && "wide")}>
    ${label && html`<span class="any-label">${label}</span>`}
    <ul>
      ${items.map(draw)}
    </ul>
  </div>`;
}

/** Draw these on felt. `chipsOf(seat)` adds to a seat's heading, and `waitedFor` lights seats. */
export function Panels({ panels, chipsOf, waitedFor = [] }) {
  function draw({ kind, title, rows, seat }) {
    const look = classes("any-panel", `any-${kind}`, waitedFor.includes(seat) && "to-move");
    const name = kind === "seat" ? html`<${SeatName} seat=${seat} text=${title} />` : title;
    return html`<section class=${look} data-seat=${seat === null ? null : seat % 6}>
      ${title &&
      html`<header>
        <h2>${name}</h2>
        ${kind === "seat" && html`<span class="chips">${chipsOf?.(seat)}</span>`}
      </header>`}
      ${rows.map((row) => html`<${Row} ...${row} />`)}
    </section>`;
  }
  const isSeat = ({ kind }) => kind === "seat";
  return html`<div class="any-panels">
    <div class="any-seats">${panels.filter(isSeat).map(draw)}</div>
    ${panels.filter((panel) => !isSeat(panel)).map(draw)}
  </div>`;
}

/** The events so far, kept scrolled to the last. Those of the latest record stand out. */
export function Log({ lines }) {
  const box = useRef(null);
  const latest = lines.at(-1)?.seq;
  useLayoutEffect(() => box.current.scrollTo(0, box.current.scrollHeight), [lines.length, latest]);
  const draw = ({ seq, words }) =>
    html`<p class=${classes(seq === latest && "latest")}><${Words} words=${words} /></p>`;
  return html`<div ref=${box} class="any-log" role="log" aria-label="What happened" tabindex="0">
    ${lines.length > 0 ? lines.map(draw) : html`<p>Nothing has happened yet.</p>`}
  </div>`;
}
