// The singularity: its top card, its element and buildup, and the way that play goes round.

import { classes, html } from "../../shell/view.js";
import { Card, Cards } from "./card.js";
import { STRENGTHS } from "./catalogue.js";
import { Element } from "./elements.js";
import { flourishOf, harmOf, named } from "./words.js";

const NUKE = 5;
const ARROW = "M12 22A47 47 0 0 1 36 5m-5-3 5 3-3 5";
const ARM = "M50 22C76 16 96 36 98 62 90 36 72 22 50 22z";

export const Swirl = () =>
  html`<svg class="sg-swirl" viewBox="0 0 100 100" aria-hidden="true">
    ${Array.from({ length: 12 }, (_, at) => {
      return html`<path d=${ARM} transform="rotate(${30 * at} 50 50)" />`;
    })}
  </svg>`;

export function Centre({ match, view, cards, turn, onRead }) {
  const { singularity, showing, direction, attack, round } = view;
  const { top, element, buildup, count: held } = singularity;
  const way = direction > 0 ? "clockwise" : "anticlockwise";
  const read = (event) => (event.preventDefault(), onRead(top));
  const pip = (_, at) => html`<i class=${classes(at < buildup && "sg-full")}></i>`;
  return html`<div class="sg-centre sg-is-${element}" style=${{ "--buildup": buildup }}>
    <div class="sg-orb">
      <${Swirl} />
      <svg class="sg-way sg-${way}" viewBox="0 0 100 100" role="img" aria-label="Play goes ${way}">
        ${[0, 90, 180, 270].map((it) => html`<path d=${ARROW} transform="rotate(${it} 50 50)" />`)}
      </svg>
      <button
        type="button"
        key=${top}
        class="sg-top"
        onClick=${read}
        onContextMenu=${read}
      >
        <span class="unseen">Read the top card:</span>
        <${Card} cards=${cards} card=${top} showing=${showing} />
      </button>
    </div>
    <div class="sg-gauge">
      <${Element} element=${element} />
      <span class="sg-buildup" role="img" aria-label="Buildup ${buildup}">
        ${Array.from({ length: NUKE }, pip)}
      </span>
      <b>${chargeOf(singularity)}</b>
      <small>Round ${round} · ${showing} side · holds ${held}</small>
    </div>
    ${attack &&
    !turn &&
    html`<p class="sg-attack">
      <b>${named({ match, cards }, attack.source, "You")} → ${named({ match, cards }, attack.target)}</b>
      ${": "}${harmOf(attack)}
    </p>`}
  </div>`;
}

export function chargeOf({ strength, wall, distorting }) {
  const kind = wall ? " wall" : strength > 0 && strength < STRENGTHS.length - 1 ? " charge" : "";
  return `${STRENGTHS[strength]}${kind}${distorting ? ", distorting" : ""}`;
}

/** How a round ended: who went out, and what each hand cost its wizard. */
export function Finish({ match, cards, finish, showing }) {
  const who = (seat) => named({ match, cards }, seat, "You");
  const caught = (list, seat) =>
    finish.damage[seat] > 0 &&
    html`<li>
      <span>${who(seat)}</span>
      <${Cards} cards=${cards} list=${list} showing=${showing} label="Caught holding" />
      <b>−${finish.damage[seat]}</b>
    </li>`;
  return html`<div class="sg-finish">
    <h3>${who(finish.seat)} went out${flourishOf(finish)}</h3>
    <ul>${finish.hands.map(caught)}</ul>
  </div>`;
}
