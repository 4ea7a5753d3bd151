// The elements and the suits. Each has a shape of its own, so that no colour has to be told apart.

import { html } from "../../shell/view.js";

export const ELEMENTS = ["sun", "moon", "star"];

export const SHAPES = {
  sun: `M12 6.5a5.5 5.5 0 1 0 0 11 5.5 5.5 0 0 0 0-11zM12 0l2 5h-4zm0 24-2-5h4z
    M0 12l5-2v4zm24 0-5 2v-4zM3.5 3.5l5 2.1-2.9 2.9zm17 17-5-2.1 2.9-2.9z
    M20.5 3.5l-2.1 5-2.9-2.9zm-17 17 2.1-5 2.9 2.9z`,
  moon: "M13 2a10 10 0 1 0 9 13A8.5 8.5 0 0 1 13 2z",
  star: "m12 1 3.3 7.4 8 .8-6 5.4 1.7 7.9-7-4.1-7 4.1 1.7-7.9-6-5.4 8-.8z",
  clubs: "M12 2a5 5 0 0 0-4 8 5 5 0 1 0 3 7l-2 5h6l-2-5a5 5 0 1 0 3-7 5 5 0 0 0-4-8z",
  diamonds: "m12 1 9 11-9 11-9-11z",
  hearts: "M12 22C-6 10 4-3 12 6c8-9 18 4 0 16z",
  spades: "M12 1C-4 13 4 22 11 17l-2 6h6l-2-6c7 5 15-4-1-16z",
};

/** An element or a suit. */
export const Glyph = ({ of }) =>
  html`<svg class="heroes-glyph heroes-${of}" viewBox="0 0 24 24" aria-hidden="true">
    <path d=${SHAPES[of]} />
  </svg>`;
