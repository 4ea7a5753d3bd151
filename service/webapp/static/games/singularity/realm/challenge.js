// A convergence: who sits there, under what rules, and the way to take a seat.

import { playAi, useJoin } from "../../../shell/joining.js";
import { Button, Choice } from "../../../shell/parts.js";
import { path } from "../../../shell/router.js";
import { classes, html } from "../../../shell/view.js";
import { count, plain } from "../../../shell/words.js";
import { Glyph } from "../elements.js";
import { Portrait } from "../portrait.js";
import { versus } from "../terms.js";
import { CoreLine } from "./cores.js";
import { holding } from "./lookup.js";

const KINDS = {
  ladder: "Ladder table",
  archmage: "Archmage's table",
  single: "Single table",
  chaos: "Chaos table",
};
const MODES = { rolled: "As rolled", free_for_all: "Free for all", teams: "Teams" };
const CLOSED = {
  claimed: "The land here has taken your element, and the chronicle tells how.",
  resting: "You have just lost here. Play another table, and then come back for it.",
  unreached: "Play a table that leads here first. Win or lose, the ladder carries on.",
};

const modeOf = ({ mode }) => (mode === "rolled" ? null : mode);

/** `asks` is what the player has chosen so far: `mode`, and `letGo` where a core must go. */
export function Challenge({ game, region, convergence, lookup, asks, onMode }) {
  const { name, kind, state, rules } = convergence;
  const mode = modeOf(asks);
  return html`<section class="stack realm-challenge" aria-label="The table" aria-live="polite">
    <div>
      <h3>${name}</h3>
      <small>${KINDS[kind]} · ${holding(convergence, lookup)}</small>
    </div>
    ${kind === "archmage" &&
    state !== "claimed" &&
    html`<p class="note realm-prize"><${CoreLine} core=${lookup.core(region.core)} /></p>`}
    ${rules
      ? html`
          <${Seats} rules=${rules} mode=${mode ?? rules.mode} kind=${kind} lookup=${lookup} />
          <${Rules} rules=${rules} lookup=${lookup} />
          <${Choice} label="Sides" choices=${MODES} value=${asks.mode} onChange=${onMode} />
        `
      : html`<p class="muted">${CLOSED[state]}</p>`}
    ${state === "claimed" &&
    html`<${Button} icon="book" href=${path`/play/${game.id}/chronicle`}>Read the chronicle<//>`}
  </section>`;
}

/** The way to the chosen table, or back to the one that is `waiting`. */
export function Sit({ game, convergence: { place, rules }, asks, waiting }) {
  const { join, busy, outcome } = useJoin(game);
  const kind = "primary big docked";
  if (waiting) {
    return html`<${Button} kind=${kind} icon="play" href=${waiting}>Back to your table<//>`;
  }
  if (!rules) return null;
  if (asks.mustLetGo && !asks.letGo) {
    return html`<p class="note">First choose a core to let go.</p>`;
  }
  const options = { place, mode: modeOf(asks), let_go: asks.letGo };
  const sit = () => join(options, () => playAi(game, options));
  return html`
    <${Button} kind=${kind} icon="play" busy=${busy} onClick=${sit}>Take your seat<//>
    ${outcome}
  `;
}

function Seats({ rules, mode, kind, lookup }) {
  const sides = mode === "teams" ? rules.sides : [...Array(rules.seats).keys()];
  const others = sides.slice(1).map((side, at) => {
    const role = kind === "archmage" && at === 0 ? "Archmage" : side === 0 ? "Ally" : null;
    return { side, role, wizard: lookup.wizard(rules.rivals[at]) };
  });
  let title = sides.length === 2 ? "A duel with" : `Free for all: you and ${others.length} rivals`;
  if (mode === "teams") title = `Teams, ${versus(sides)}`;
  return html`<div>
    <b>${title}</b>
    <ul class="realm-seats">
      ${others
        .toSorted((one, other) => one.side - other.side)
        .map(
          ({ wizard, role, side }) =>
            html`<li class=${classes(side === 0 && "is-ally")} title=${wizard.name}>
              <${Portrait} wizard=${wizard} mood="neutral" />
              ${plain(wizard.id)}<small>${role ?? plain(wizard.temperament)}</small>
            </li>`,
        )}
    </ul>
  </div>`;
}

function Rules({ rules, lookup }) {
  const { elements, life, hand, consumables, extra_cards: cards } = rules;
  return html`<div class="realm-rules">
    <div class="chips">
      <span class="chip realm-elements" role="img" aria-label=${`Elements: ${elements.join(", ")}`}>
        ${elements.map(
          (it) => html`<i class=${`sg-is-${it}`} title=${plain(it)}><${Glyph} element=${it} /></i>`,
        )}
      </span>
      <span class="chip">${life} life</span>
      <span class="chip">${hand} cards</span>
      ${consumables > 0 && html`<span class="chip">${count(consumables, "consumable")}</span>`}
    </div>
    ${rules.extra_rules.map(lookup.rule).map((it) => html`<p><b>${it.name}.</b> ${it.text}</p>`)}
    ${cards.length > 0 &&
    html`<p><b>Extra cards.</b> ${cards.map((id) => lookup.card(id).name).join(", ")}.</p>`}
  </div>`;
}
