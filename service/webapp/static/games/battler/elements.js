// Each element has a shape of its own as well as a colour. A set names its own elements, so one
// that is not known here gets a colour and an outline from its name, and wears its first letters.

import { seededRandom } from "../../shell/art.js";
import { html } from "../../shell/view.js";

// Hue, saturation, and a path on a grid of 24.
const KNOWN = new Map([
  [
    "fire",
    [12, 92, "M10-1c6 3 8 8 6 13 3-1 4-4 4-7 6 10 2 19-8 19S-1 14 4 6q0 4 3 6c3-4 4-8 3-13z"],
  ],
  ["water", [212, 88, "M12 1c3 5 8 9 8 14a8 8 0 0 1-16 0c0-5 5-9 8-14z"]],
  ["leaf", [112, 55, "M22 2c1 13-5 20-15 17l-3 4-2-2L15 8 5 15C2 6 11 2 22 2z"]],
  ["stone", [30, 32, "M1 20 5 8l7-5 8 4 3 13z"]],
  ["wind", [165, 58, "M6 3h16l-3 4.5H3zm-2 6.7h17l-3 4.6H1zm5 6.8h14L20 21H6z"]],
  ["spark", [46, 98, "M15 0 3 14h7l-2 10L21 9h-8z"]],
  [
    "frost",
    [190, 80, "m12 0 2 8.5L22.5 6 16 12l6.5 6-8.5-2.5-2 8.5-2-8.5L1.5 18 8 12 1.5 6 10 8.5z"],
  ],
  ["shade", [272, 62, "M12 1a11 11 0 1 0 11 13A8.5 8.5 0 0 1 12 1z"]],
]);
const OUTLINES = [
  "M2 2h20v20H2z",
  "M12 0l12 9-4 14H4L0 9z",
  "M6 1h12l6 11-6 11H6L0 12z",
  "M1 1h22v14l-11 9-11-9z",
  "M1 23V11a11 11 0 0 1 22 0v12z",
  "M5 2h14l5 20H0z",
];

export function elementOf(name) {
  const known = KNOWN.get(name.toLowerCase());
  const { roll, pick } = seededRandom(name);
  const [hue, saturation, shape] = known ?? [Math.floor(360 * roll()), 65, pick(OUTLINES)];
  const letters = known ? null : [...name].slice(0, 2).join("");
  const tone = (lightness, turn = 0) => `hsl(${hue + turn} ${saturation}% ${lightness}%)`;
  return { shape, letters, tone };
}

/** `lit` when it is the badge that a bonus works against. */
export function Badge({ element, lit }) {
  const { shape, letters, tone } = elementOf(element);
  const kind = lit ? "badge lit" : "badge";
  return html`<svg class=${kind} viewBox="-5 -5 34 34" role="img" aria-label=${element}>
    <title>${element}</title>
    <circle cx="12" cy="12" r="16" fill=${tone(letters ? 55 : 68)} />
    ${letters
      ? html`<path class="plate" d=${shape} /><text x="12" y="18">${letters}</text>`
      : html`<path d=${shape} transform="translate(1.5 1.5) scale(.875)" />`}
  </svg>`;
}
