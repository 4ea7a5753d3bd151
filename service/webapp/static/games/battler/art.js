// A card's picture, made from its id and its elements, so that any set has art without an artist.

import { INK, seededRandom } from "../../shell/art.js";
import { html, useMemo } from "../../shell/view.js";
import { BELLY, BODIES, CHEEKS, EYES, FACES, KINDS, MARKS, SIDES, TOPS } from "./anatomy.js";
import { elementOf } from "./elements.js";

const UNLINED = ["blush", "glint", "mark", "patch"];
const HILLS = ["M-50 62q25-16 50-4t50-6", "M-50 66l18-18 20 14 30-16 32 18", "M-50 54q50 22 100 0"];
const SKY_SPOTS = [
  [-45, 28],
  [-22, 4],
  [14, 2],
  [35, 10],
  [38, 34],
];

/** The first element colours the creature, and the second its trim and its sky. */
export const Creature = ({ id, elements, fierce = false }) =>
  useMemo(() => draw(id, elements, fierce), [id, ...elements, fierce]);

function draw(id, elements, fierce) {
  const { roll, pick } = seededRandom(id);
  const [first, second] = [elementOf(elements[0]), elementOf(elements.at(-1))];
  const turn = Math.round(20 * roll() - 10);
  const paints = {
    coat: first.tone(58 + Math.round(10 * roll()), turn),
    belly: first.tone(90, turn),
    patch: first.tone(86, turn),
    mark: first.tone(38, turn),
    trim: second.tone(56),
    bone: "#fffaf0",
    glint: "#fff",
    ice: "#e3f6ff",
    gold: "#ffb02e",
    blush: "#ff7d96",
    ink: INK,
    line: "none",
  };
  const [top, sides, face] = kindOf(id) ?? [TOPS, SIDES, FACES].map((it) => pick(Object.keys(it)));
  const parts = [
    ...SIDES[sides],
    ...TOPS[top],
    ["coat", pick(BODIES)],
    ...BELLY,
    ...pick(MARKS),
    ...CHEEKS,
    ...(fierce ? EYES.fierce : pick([EYES.calm, EYES.wide])),
    ...FACES[face],
  ];
  const part = ([paint, d]) => {
    const [fill, stroke] = [paints[paint], UNLINED.includes(paint) ? "none" : INK];
    // The halves overlap a little, or a hairline would show between them.
    return ["translate(-.2)", "translate(.2) scale(-1 1)"].map(
      (transform) => html`<path ...${{ d, fill, stroke, transform }} />`,
    );
  };
  const star = ([x, y]) => {
    const transform = `translate(${x} ${y}) rotate(${50 * roll() - 25}) scale(${0.3 + roll() / 5})`;
    return html`<path d=${second.shape} fill=${second.tone(72)} transform=${transform} />`;
  };
  return html`<svg class="art" viewBox="-50 0 100 78" preserveAspectRatio="xMidYMid slice">
    <rect x="-50" width="100" height="78" fill=${second.tone(85)} />
    <circle cy="44" r="36" fill=${second.tone(92)} />
    ${SKY_SPOTS.map(star)}
    <path d=${`${pick(HILLS)}V78H-50z`} fill=${second.tone(70)} />
    <g
      transform=${`rotate(${12 * roll() - 6} 0 60) translate(0 1)`}
      stroke-width="1.8"
      stroke-linecap="round"
      stroke-linejoin="round"
    >
      ${parts.map(part)}
    </g>
  </svg>`;
}

function kindOf(id) {
  const words = id.toLowerCase().split(/[^a-z]+/);
  return KINDS.find(([names]) => names.split(" ").some((name) => words.includes(name)))?.slice(1);
}
