// A card's picture, so that any set has art. The hero's name picks the face, which namesakes
// therefore share; the element picks the sky, and the type what is worn.

import { CLOTHS, GOLD, INK, STEEL, WHITE, circle, seededRandom, shape } from "../../shell/art.js";
import { html } from "../../shell/view.js";
import { SHAPES } from "./symbols.js";

const SKINS = ["#ffe1c4", "#f3c197", "#d99e6f", "#b5764a", "#96603f"];
const HAIRS = ["#3a2a55", "#7a3f22", "#d9622b", "#f5dc8a", "#eef0fa", "#1d7f8c", "#b8325f"];
// What hangs behind the head, and the fringe.
const STYLES = [
  ["M31 44q-7 30 4 34h30q11-4 4-34z", "M31 46a19 21 0 1 1 38 0q-13-3-19-13-6 10-19 13z"],
  ["", "M31 45l-4-15 7 1 2-11 8 5 7-9 6 9 9-4v10l7 1-4 13-6-9-7 3-6-5-9 5-4-3z"],
  ["M30 35a9 9 0 1 1 9-9zm40 0a9 9 0 1 0-9-9z", "M31 46a19 21 0 1 1 38 0l-4-8H35z"],
  ["M62 28q24 0 18 42-14-8-14-28z", "M31 47a19 22 0 1 1 38-3Q52 42 43 33q-2 10-12 14z"],
  [
    `M33 60a9 9 0 0 1-8-14 10 10 0 0 1 4-17 12 12 0 0 1 21-7
      12 12 0 0 1 21 7 10 10 0 0 1 4 17 9 9 0 0 1-8 14z`,
    "M32 42q2-16 18-16t18 16q-7 1-9-6-9 6-18 0-2 7-9 6z",
  ],
  ["", "M31 45q-4-27 24-25l16-2q1 7-4 11 4 6 2 16l-5-10q-16 5-28 0z"],
];
const MOUTHS = ["M45 57q5 4 10 0", "M45 56h10q-1 5-5 5t-5-5z", "M46 58q5 1 9-2"];
const RAYS = "M50 46 40-9h20zl55-45v26zl55 12v22zL-5 1v26zL-5 58v22z";

/** What each type wears: `behind` the hero, and in `front`. */
const COSTUMES = {
  entry: (cloth) => ({
    front: shape("M37 66q13 8 26 0l2 6q-15 9-30 0zm20 10 8-2 4 14-8 1z", cloth),
  }),
  stay: (cloth) => ({
    behind: [shape("M13 95V24"), shape("M13 26h17l-5 7 5 7H13z", cloth)],
    front: [shape("M58 70h26v10q0 10-13 14-13-4-13-14z", STEEL), shape("M71 70v24")],
  }),
  advance: () => ({
    front: [
      shape("M20 80q2-14 18-11l-2 11zm60 0q-2-14-18-11l2 11zM31 33q19-7 38 0v5q-19-7-38 0z", GOLD),
      circle(50, 31, 4, WHITE),
    ],
  }),
  awaken: () => ({
    behind: html`<path d=${RAYS} fill=${WHITE} opacity="0.55" stroke="none" />`,
    front: shape(
      "M20 80q2-14 18-11l-2 11zm60 0q-2-14-18-11l2 11zM33 31 30 12l11 8 9-13 9 13 11-8-3 19z",
      GOLD,
    ),
  }),
  reveal: (cloth) => ({
    front: [shape("M34 30 54 4q2 14 12 26z", cloth), shape("M21 35q29-15 58 0-29 4-58 0z", cloth)],
  }),
  hidden: () => ({
    front: [
      shape("M30 42q20 3 40 0-1 14-15 11l-5-3-5 3q-14 3-15-11z", INK),
      circle(42, 47.5, 3.4, WHITE),
      circle(58, 47.5, 3.4, WHITE),
    ],
  }),
};

export function Portrait({ card: { id, hero, element, type } }) {
  const { pick } = seededRandom(hero);
  const [skin, hair, [tail, fringe], coat] = [SKINS, HAIRS, STYLES, CLOTHS].map(pick);
  const [cloth, mouth] = [CLOTHS, MOUTHS].map(seededRandom(id).pick);
  const { behind, front } = COSTUMES[type](cloth);
  return html`<svg class="heroes-portrait" viewBox="0 0 100 88" preserveAspectRatio="xMidYMax">
    <path class="heroes-sky" d=${SHAPES[element]} transform="translate(8 2) scale(3.5)" />
    <g stroke=${INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
      ${behind}${tail && shape(tail, hair)}
      ${shape("M18 92q0-24 32-25 32 1 32 25z", coat)}
      ${circle(50, 47, 19, skin)}${shape(fringe, hair)}
      ${circle(42, 48, 1.4, INK)}${circle(58, 48, 1.4, INK)}${shape(mouth)}${front}
    </g>
  </svg>`;
}
