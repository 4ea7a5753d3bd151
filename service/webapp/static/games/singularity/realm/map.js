// The map of the realm. The land around each convergence has the element of whoever holds it.

import { classes, html, useMemo } from "../../../shell/view.js";
import * as shapes from "./geometry.js";
import { elementOf } from "./lookup.js";

// Waves, volcanoes, firs and so on, each drawn from the middle of where it stands.
const SCENERY = {
  water: "m-8-2q2-3 4 0t4 0 4 0 4 0m-13 5q2-3 4 0t4 0 3 0",
  fire: "m-8 6 5-9h6l5 9zm8-12v-3m-3 3-2-2m8 2 2-2",
  plant: "m0-8 4 6h-2l4 6h-12l4-6h-2zm0 12v4",
  electric: "m2-8-7 9h5l-2 7 7-9h-5z",
  ground: "m-9 5 6-10 4 6 3-4 5 8z",
  psychic: "m-8 0q8-9 16 0-8 9-16 0zm8-1v2",
  metal: "m-6 6v-8l3-3v11l2-11 2-3 2 3v11l3-7v7z",
  aether: "m0-8q1 7 8 8-7 1-8 8-1-7-8-8 7-1 8-8z",
  null: "m-7 3h6m3 0h5m-11-5h8",
};

/** `chosen` is the convergence on show, and `onPick` is given a region. */
export function RealmMap({ regions, chosen, onPick }) {
  const coasts = (cells) => cells.map((it) => shapes.outline(shapes.coastOf(it))).join("");
  const around = regions.find((it) => it.convergences.includes(chosen));
  const [x, y] = shapes.spotsIn(around).get(chosen.place);
  const size = regions.length > 16 ? "is-vast" : regions.length > 5 && "is-wide";
  return html`<svg
    class=${classes("realm-map", size)}
    viewBox=${shapes.frameOf(regions)}
    role="group"
    aria-label="Map of the realm"
  >
    <pattern id="realm-hatch" width="8" height="8" patternUnits="userSpaceOnUse">
      <path d="M-2 2l4-4M0 8l8-8M6 10l4-4" />
    </pattern>
    <path class="realm-mist" d=${coasts(shapes.mistAround(regions))} />
    <path class="realm-shore" d=${coasts(regions)} />
    ${regions.map((region) => {
      const isChosen = region === around;
      return html`<${Region} key=${region.number} ...${{ region, isChosen, onPick }} />`;
    })}
    <path class="realm-chosen" d=${coasts([around])} />
    <circle class="realm-chosen" cx=${x} cy=${y} r="14" />
  </svg>`;
}

function Region({ region, isChosen, onPick }) {
  const drawn = useMemo(() => landOf(region), [region]);
  const claimed = region.convergences.filter(({ holder }) => holder?.yours).length;
  function onKeyDown(event) {
    if (event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    onPick(region);
  }
  return html`<g
    class="realm-region"
    role="button"
    tabindex="0"
    aria-pressed=${isChosen}
    aria-label=${`${region.name}: ${claimed} of ${region.convergences.length} yours`}
    onClick=${() => onPick(region)}
    onKeyDown=${onKeyDown}
  >
    ${drawn}
  </g>`;
}

function landOf(region) {
  const [coast, spotOf] = [shapes.coastOf(region), shapes.spotsIn(region)];
  const [spots, [x, y]] = [[...spotOf.values()], shapes.centreOf(region)];
  const scenery = shapes.sceneryIn(region, spots);
  const patches = region.convergences.map(({ holder, place }, at) => {
    const element = holder?.element ?? elementOf(region);
    const patch = shapes.outline(shapes.patchOf(coast, spots[at], spots));
    const features = scenery.filter(({ nearest }) => nearest === at);
    return html`<g class=${classes(`sg-is-${element}`, tenureOf(holder))} data-place=${place}>
      <path class="realm-patch" d=${patch} />
      ${holder && !holder.yours && html`<path fill="url(#realm-hatch)" d=${patch} />`}
      <path
        class="realm-scenery"
        d=${features.map(({ point }) => `M${point}${SCENERY[element]}`).join("")}
      />
    </g>`;
  });
  const paths = region.convergences.flatMap(({ place, after }) =>
    after.map((from) => `M${spotOf.get(from)}L${spotOf.get(place)}`),
  );
  return html`
    <title>${region.name}</title>
    ${patches}
    <path class="realm-coast" d=${shapes.outline(coast)} />
    <path class="realm-ley" d=${paths.join("")} />
    ${region.convergences.map((it, at) => marker(it, spots[at]))}
    <text x=${x} y=${y - 48}>${region.name}</text>
  `;
}

export const tenureOf = (holder) => `is-${holder?.yours ? "yours" : holder ? "rivals" : "wild"}`;

const RING = "m-6 0a6 6 0 1 0 12 0 6 6 0 1 0-12 0z";
export const MARKERS = {
  ladder: RING,
  archmage: "m-8 10 2-12-3-2v-7h4v3h3v-3h4v3h3v-3h4v7l-3 2 2 12z",
  single: "m0-8 8 8-8 8-8-8z",
  chaos: "m0-10 2 6 6-3-3 6 5 3-6 1 1 7-5-5-5 5 1-7-6-1 5-3-3-6 6 3z",
};

function marker({ kind, state, holder }, spot) {
  const colour = holder && `sg-is-${holder.element}`;
  const style = classes("realm-marker", `is-${state}`, tenureOf(holder), colour);
  return html`<path class=${style} d=${`M${spot}${MARKERS[kind]}`} />`;
}
