// A wizard at the table: face, life, hand, meter, and whatever is upon them.

import { Pinned } from "../../shell/in-view.js";
import { Name } from "../../shell/parts.js";
import { Clock, labelsOf, seatOrder } from "../../shell/seats.js";
import { classes, html } from "../../shell/view.js";
import { count, plain } from "../../shell/words.js";
import { Cards } from "./card.js";
import { TEAMS, nameOf, teamOf, withId } from "./catalogue.js";
import { Portrait } from "./portrait.js";

const KNOWN_SHOWN = 6;

/** While `aim` is "open" or "taken", a press makes this wizard the target. */
export function Wizard({ game, match, view, cards, seat, spot, aim, onPress }) {
  const sitter = view.seats[seat];
  const [wizard, name] = [withId(cards.wizards, sitter.wizard), nameOf(match, seat, cards)];
  const deadlineMs = match.prompts.find((it) => it.seat === seat)?.deadline_ms;
  const states = {
    "sg-to-move": view.to_move === seat,
    "sg-attacked": view.attack?.target === seat,
    "sg-out": sitter.out,
    [`sg-aim-${aim}`]: aim,
  };
  const team = teamOf(match.options, seat);
  const unshown = sitter.known.length > KNOWN_SHOWN && `${sitter.known.length} seen`;
  return html`<li
    class=${classes("sg-wizard", ...Object.keys(states).filter((it) => states[it]))}
    data-spot=${spot}
    data-side=${team && sitter.side}
  >
    <button
      type="button"
      class="sg-press"
      aria-label=${aim ? `Aim at ${name}` : `About ${name}, who looks ${plain(sitter.mood)}`}
      aria-pressed=${aim ? aim === "taken" : null}
      onClick=${onPress}
    ></button>
    ${sitter.warning && html`<b class="sg-warning">One card!</b>`}
    <div class="sg-bust">
      <${Portrait} key=${sitter.mood} wizard=${wizard} mood=${sitter.mood} />
      ${!sitter.out &&
      html`<b class="sg-held" role="img" aria-label=${count(sitter.cards, "card")}>
        ${sitter.cards}
      </b>`}
    </div>
    <div class="sg-vitals">
      <strong><${Name}>${name}<//></strong>
      <${Life} sitter=${sitter} />
      <${Meter} wizard=${wizard} meter=${sitter.meter} />
    </div>
    <div class="chips">
      ${team && html`<span class="chip sg-team" title=${team}>${TEAMS[sitter.side]}</span>`}
      ${deadlineMs && html`<${Clock} deadlineMs=${deadlineMs} />`}
      ${[...labelsOf(game, match, seat), ...statesOf(view, seat), unshown]
        .filter((it) => it && !["Computer", "You"].includes(it))
        .map((label) => html`<span class="chip">${label}</span>`)}
    </div>
    ${sitter.known.length > 0 &&
    html`<${Cards}
      cards=${cards}
      list=${sitter.known.slice(0, KNOWN_SHOWN)}
      showing=${view.showing}
      label="Seen in this hand"
    />`}
  </li>`;
}

/** On a phone the wizards scroll out of sight, so this repeats each one's life and the clock. */
export function Standings({ match, view, cards }) {
  const deadlineMs = match.prompts[0]?.deadline_ms;
  function draw(seat) {
    const sitter = view.seats[seat];
    return html`<span class=${classes(view.to_move === seat && "sg-to-move", sitter.out && "sg-out")}>
      <${Portrait} wizard=${withId(cards.wizards, sitter.wizard)} mood=${sitter.mood} />
      <${Life} sitter=${sitter} />
    </span>`;
  }
  return html`<${Pinned} edge="top" class="sg-standings">
    <div aria-hidden="true">
      ${seatOrder(match).map(draw)}${deadlineMs && html`<${Clock} deadlineMs=${deadlineMs} />`}
    </div>
  <//>`;
}

export function statesOf({ seats, lure }, seat) {
  const { out, archmage, shields, skips, hidden, cards, hand_limit } = seats[seat];
  if (out) return ["Out"];
  return [
    archmage && "Archmage",
    shields > 0 && count(shields, "shield"),
    skips > 0 && `Bound ${skips}`,
    hidden && "Hidden",
    lure === seat && "Lure",
    cards >= hand_limit - 5 && `Crushed at ${hand_limit}`,
  ].filter(Boolean);
}

export const Life = ({ sitter: { life, full_life } }) =>
  html`<span class="sg-life" role="img" aria-label=${`${life} of ${full_life} life`}>
    <i style=${{ width: `${(100 * life) / full_life}%` }}></i><b>${life}</b>
  </span>`;

/** A cell for each charge. The Power's are the narrow ones, as far as it costs. */
function Meter({ wizard: { power, super_power }, meter }) {
  const cell = (_, at) =>
    html`<i class=${classes(at < meter && "sg-full", at >= power.cost && "sg-super")}></i>`;
  return html`<span class="sg-meter" role="img" aria-label="Meter ${meter} of ${super_power.cost}">
    ${Array.from({ length: super_power.cost }, cell)}
  </span>`;
}
