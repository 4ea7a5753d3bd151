// A card's picture: a little spirit, dressed for its kind. Its id picks its colours, face and
// scenery, so any card set has art, and the rarer it is the grander it looks.

import { CLOTHS, GOLD, INK, STEEL, WHITE, circle, seededRandom, shape } from "../../shell/art.js";
import { html } from "../../shell/view.js";
import { RARITIES } from "./spirits.js";

const WOOD = "#b5763f";
const SKINS = [WHITE, "#ffe1c4", "#d9f5e6", "#e6dcff", "#ffdbe6", "#d6efff", "#fff1ad"];
const FURS = ["#f3b268", "#d9a982", "#dcdfea", "#ffc4c4", "#f5dc9a"];

const BODY = "M36 56a24 24 0 0 1 48 0v29q-6 9-12 0-6 9-12 0-6 9-12 0-6 9-12 0z";
const CAPE = "M38 64Q26 80 20 94q40 8 80 0-6-14-18-30z";
const RAYS = `M60 60 48-20h24zM60 60l52-80 24 18zM60 60l80-38v26zM60 60 8-20-16-2z
  M60 60-20 22v26zM60 60l80 10v24zM60 60-20 70v24z`;
const SCENES = [
  "M0 78q30-18 60 0t60-6v40H0z",
  "M0 80l18-26 20 24 36-8 24-24 22 30v36H0z",
  "M0 62h7v6h7v-6h7v20h78V56h7v6h7v-6h7v56H0z",
  "M0 84q10-9 20 0t20 0 20 0 20 0 20 0 20 0v28H0z",
  "M0 86l10-34 10 26 8-14 8 22h52l8-20 6 10 9-28 9 38v26H0z",
];
const MOUTHS = ["M55 70q5 5 10 0", "M54 69h12q-1 7-6 7t-6-7z", "M55 72q6 2 11-3", "M56 72h8"];
const EARS = [
  "M38 48 35 20l21 14zM82 48l3-28-21 14z",
  "M42 46a10 10 0 1 1 10-12zM78 46a10 10 0 1 0-10-12z",
  "M44 42C32 8 52 4 56 36zM76 42C88 8 68 4 64 36z",
  "M42 46Q20 40 26 18q6 16 24 18zM78 46q22-6 16-28-6 16-24 18z",
];

const twinkle = (x, y) =>
  html`<path d="M${x} ${y - 6}q0 6 6 6-6 0-6 6 0-6-6-6 6 0 6-6z" fill=${WHITE} stroke="none" />`;

/** What each spirit wears: `behind` its body, and in `front`. */
const COSTUMES = {
  swordsman: ({ skin, cloth, trim }) => ({
    behind: shape("M58 32C56 12 40 10 32 22q12-2 16 14z", cloth),
    front: [
      shape("M35 51a25 23 0 0 1 50 0z", STEEL),
      shape("M33 47h54v6H33zM57 27h6v20h-6z", trim),
      shape("M92 66V28l5-10 5 10v38z", STEEL),
      shape("M87 64h20v5H87zM95 69h4v14h-4z", trim),
      circle(95, 76, 5, skin),
    ],
  }),
  trickster: ({ skin, cloth, trim }) => ({
    front: [
      shape("M50 46q-2-22 10-30 12 8 10 30z", trim),
      shape("M36 50q0-14-14-10 14-24 38 4 24-28 38-4-14-4-14 10-24-8-48 0z", cloth),
      [circle(21, 43, 4, GOLD), circle(99, 43, 4, GOLD), circle(60, 15, 4, GOLD)],
      shape("M38 55q22-3 44 0c0 14-16 14-22 8-6 6-22 6-22-8z", cloth),
      shape("M91 62l14 3-4 19-14-3z", WHITE),
      circle(89, 79, 5, skin),
    ],
  }),
  mage: ({ skin, cloth, trim }) => ({
    front: [
      shape("M42 44Q52 8 80 10q-10 10-2 34z", cloth),
      shape("M44 37h32l2 8H42z", trim),
      shape("M26 49q34-15 68 0-34 8-68 0z", cloth),
      shape("M98 44h4v48h-4z", WOOD),
      [circle(100, 38, 8, "#9ff3ff"), circle(97, 74, 5, skin)],
    ],
  }),
  guardian: ({ cloth, trim }) => ({
    front: [
      shape("M35 52V24h10v7h10v-7h10v7h10v-7h10v28z", STEEL),
      shape("M33 46h54v7H33z", trim),
      shape("M90 58l18 6c0 18-6 26-18 32-12-6-18-14-18-32z", cloth),
      shape("M90 67l7 9-7 10-7-10z", trim),
    ],
  }),
  beast: ({ skin, cloth, pick }) => ({
    behind: [shape("M82 84c26 4 30-22 16-34 0 14-6 20-16 20z", skin), shape(pick(EARS), skin)],
    front: [
      shape("M53 38v7m7-9v11m7-9v7M29 64l12 3m-12 6 12-2m50-7-12 3m12 6-12-2"),
      shape("M57 64h6l-3 3z", INK),
      shape("M36 77q24 7 48 0v5L60 92 36 82z", cloth),
    ],
  }),
  archer: ({ skin, cloth, trim }) => ({
    behind: shape("M48 40Q28 32 28 12q20 6 24 26z", trim),
    front: [
      shape("M32 52Q44 24 58 22q12 14 34 28-30-4-60 2z", cloth),
      shape("M94 42q30 26 0 52 18-26 0-52v52", WOOD),
      shape("M84 68h26m-1-4 7 4-7 4z", STEEL),
      circle(90, 70, 5, skin),
    ],
  }),
};

export function Portrait({ card }) {
  const [{ pick }, rank] = [seededRandom(card.id), RARITIES.indexOf(card.rarity)];
  const [skin, cloth] = [pick(card.spirit === "beast" ? FURS : SKINS), pick(CLOTHS)];
  const trim = rank > 0 ? GOLD : WHITE;
  const { behind, front } = COSTUMES[card.spirit]({ skin, cloth, trim, pick });
  const glance = pick([-1, 0, 1]);
  const eye = (x) => [circle(x, 60, 4.5, WHITE), circle(x + glance, 60, 2.75, INK)];
  return html`<svg class="trio-portrait" viewBox="0 2 120 98" aria-hidden="true">
    ${rank > 1 && html`<path d=${RAYS} fill=${WHITE} opacity=".5" />`}
    <circle cx="60" cy="54" r="40" fill=${rank > 2 ? GOLD : WHITE} opacity=".45" />
    <path d=${pick(SCENES)} fill=${INK} opacity=".22" />
    <g stroke=${INK} stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
      ${rank > 2 && [twinkle(14, 52), twinkle(104, 24), twinkle(12, 80)]}
      ${rank > 0 && shape(CAPE, cloth)} ${behind} ${shape(BODY, skin)}
      ${shape(pick(MOUTHS), "#e8505b")} ${front}
      <g stroke="none">${eye(50)}${eye(70)}</g>
    </g>
  </svg>`;
}
