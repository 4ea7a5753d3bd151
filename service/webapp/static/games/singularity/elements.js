// The nine elements. Each has a shape as well as a colour, which the class `sg-is-ID` sets.

import { html, stylesheet } from "../../shell/view.js";
import { plain } from "../../shell/words.js";

await stylesheet(import.meta.resolve("./card.css"));

const SHAPES = {
  water: "M12 2C8 8 5 11 5 15a7 7 0 0 0 14 0c0-4-3-7-7-13z",
  fire: "M13 1c1 6 7 7 7 14a8 8 0 0 1-16 0c0-3 1-5 3-7 0 2 1 3 2 4-1-5 1-8 4-11z",
  plant: "M21 3C9 2 3 8 5 17l-3 4 2 1C8 15 11 12 16 8c-4 4-6 7-8 11 10 2 14-6 13-16z",
  electric: "M15 1 4 14h6L8 23 20 9h-7z",
  ground: "M1 20 9 4l5 9 3-4 6 11z",
  psychic: "M0 12C6 2 18 2 24 12 18 22 6 22 0 12zm12-4a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  metal: "M6.5 2.5h11L23 12l-5.5 9.5h-11L1 12zM12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8z",
  aether: "M12 0c1 8 4 11 12 12-8 1-11 4-12 12-1-8-4-11-12-12 8-1 11-4 12-12z",
  null: "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20zm0 4a6 6 0 1 1 0 12 6 6 0 0 1 0-12z",
};

export const ELEMENTS = Object.keys(SHAPES);

export const Glyph = ({ element }) =>
  html`<svg class="sg-glyph" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHAPES[element]} />
  </svg>`;

/** An element's shape and name on its colour. */
export const Element = ({ element, children }) =>
  html`<span class="sg-element sg-is-${element}">
    <${Glyph} element=${element} />${plain(element)}${children}
  </span>`;
