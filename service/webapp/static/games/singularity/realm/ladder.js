// One region close up: its ladder with the forks, and its two lone convergences.

import { Icon } from "../../../shell/icons.js";
import { classes, html } from "../../../shell/view.js";
import { ladderOf } from "./geometry.js";
import { elementOf, holding, seatOf } from "./lookup.js";
import { MARKERS, tenureOf } from "./map.js";

const ORIGINS = {
  home: "Where you set out",
  border: "Next to your lands",
  edge: "A new crossing at the edge",
};

function originOf(region, lookup) {
  if (seatOf(region).holder.yours) return "Its seat is yours";
  return region.lord ? `The domain of ${lookup.wizard(region.lord).name}` : ORIGINS[region.origin];
}

export function Ladder({ region, chosen, lookup, onPick }) {
  const ladder = ladderOf(region);
  const at = (place) => {
    const { along, lane } = ladder.get(place);
    return [7 + 85 * along, 50 + 27 * lane];
  };
  const isPlayed = (place) => region.convergences.find((it) => it.place === place).played;
  const stop = (convergence, style) =>
    html`<${Stop} ...${{ convergence, chosen, lookup, onPick, style }} />`;
  const tables = region.convergences.filter(({ place }) => ladder.has(place));
  return html`<div class=${`realm-ladder sg-is-${elementOf(region)}`}>
    <div class="realm-lone">
      <div>
        <h3>${region.name}</h3>
        <small>${originOf(region, lookup)}</small>
      </div>
      ${region.convergences.filter(({ place }) => !ladder.has(place)).map((it) => stop(it))}
    </div>
    <div class="realm-rungs" role="group" aria-label="The ladder">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        ${tables.flatMap(({ place, after }) =>
          after.map((from) => {
            const [[x, y], [toX, toY]] = [at(from), at(place)];
            const bend = (x + toX) / 2;
            const curve = `M${x} ${y}C${bend} ${y} ${bend} ${toY} ${toX} ${toY}`;
            return html`<path class=${isPlayed(from) ? "is-trodden" : ""} d=${curve} />`;
          }),
        )}
      </svg>
      ${tables.map((it) => stop(it, { left: `${at(it.place)[0]}%`, top: `${at(it.place)[1]}%` }))}
    </div>
  </div>`;
}

function Stop({ convergence, chosen, lookup, onPick, style }) {
  const { place, name, kind, state, holder, played } = convergence;
  const number = kind === "ladder" && place.split("/")[1];
  let face = html`<svg viewBox="-13 -13 26 26"><path d=${`M0 0${MARKERS[kind]}`} /></svg>`;
  if (number) face = played ? html`<${Icon} name=${holder.yours ? "check" : "cross"} />` : number;
  const label = `${number ? `${number}. ` : ""}${name}: ${holding(convergence, lookup)}`;
  const colour = holder && `sg-is-${holder.element}`;
  return html`<button
    type="button"
    class=${classes("realm-stop", `is-${kind}`, `is-${state}`, tenureOf(holder), colour)}
    style=${style}
    title=${label}
    aria-label=${label}
    aria-pressed=${convergence === chosen}
    onClick=${() => onPick(convergence)}
  >
    <span aria-hidden="true">${face}</span>
  </button>`;
}
