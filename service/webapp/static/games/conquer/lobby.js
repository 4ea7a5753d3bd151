// conquer's part of the lobby: some art, and the game in three lines.

import { html } from "../../shell/view.js";
import { Tile } from "./field.js";

// A match half played: ours are above 0, the rival's below, and 0 is face down.
const PICTURE = [7, 3, 0, -5, -1, 10, 0, 0, 0, -7, 1, 5, 0, -10, -3];
const LESSONS = [
  [null, 0, "Flip", "one card a turn, column by column. Flip one in the far column and you win."],
  ["shot", 7, "Attack", "with ammunition, which you buy with the tokens that your cards earn."],
  [null, 5, "Sell", "your cards for tokens. Each leaves a hole, which has to be flipped again."],
];

export const Hero = () =>
  html`<div class="conquer-picture">
    ${PICTURE.map((it) => {
      const side = it === 0 ? null : it > 0 ? "near" : "far";
      return html`<${Tile} side=${side} value=${Math.abs(it)} />`;
    })}
  </div>`;

export function Lobby() {
  const lesson = ([side, value, verb, rest]) =>
    html`<li><${Tile} side=${side} value=${value} /><p><b>${verb}</b> ${rest}</p></li>`;
  return html`<ul class="felt conquer-lessons" aria-label="How to play">
    ${LESSONS.map(lesson)}
  </ul>`;
}
