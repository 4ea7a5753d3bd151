// What the games' generated card art is made with.

import { html } from "./view.js";

export const INK = "#241a45";
export const GOLD = "#ffc53d";
export const STEEL = "#d5deee";
export const WHITE = "#fffaf0";
export const CLOTHS = ["#e8505b", "#3f7de0", "#23a179", "#8e5be0", "#f08a2c", "#d9479b", "#1d9bb5"];

export const shape = (d, fill = "none") => html`<path d=${d} fill=${fill} />`;
export const circle = (cx, cy, r, fill) => html`<circle ...${{ cx, cy, r, fill }} />`;

/** Numbers from 0 up to 1 that depend only on some text, so a card looks the same everywhere. */
export function seededRandom(text) {
  // FNV-1a seeds Mulberry32.
  let state = 0x811c9dc5;
  for (const letter of text) state = Math.imul(state ^ letter.codePointAt(0), 0x01000193);
  const roll = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}
