// One player's half of the table: their scores, their counts, and their up and down zones.

import { Who, seatOrder } from "../../shell/seats.js";
import { classes, html } from "../../shell/view.js";
import { Card, describe } from "./card.js";
import { ELEMENTS, Glyph } from "./symbols.js";

/** A card that can be tapped. `card` is missing if the viewer may not know it. */
export function Spot({ subject, card, isDown, picking }) {
  const [isLit, isPicked] = [picking.lit.has(subject), picking.picked.includes(subject)];
  const label = card
    ? `${isDown ? "Face down: " : ""}${describe(card)}`
    : `Face-down card ${subject}`;
  return html`<li>
    <button
      type="button"
      class=${classes("heroes-spot", isLit && !isPicked && "lit")}
      data-subject=${subject}
      aria-pressed=${isLit ? isPicked : null}
      title=${card?.text}
      onClick=${() => picking.tap(subject, card)}
    >
      <span class="unseen">${isLit && "Pick "}${label}</span>
      <${Card} card=${card} isDown=${isDown} number=${subject} />
    </button>
  </li>`;
}

export function Side({ match, view, cards, seat, picking }) {
  const placed = view.field[seat].map((it) => ({ ...it, card: cards.byId.get(it.card) }));
  const rank = ({ card }) => ELEMENTS.indexOf(card.element);
  const up = placed.filter(({ face }) => face === "up").sort((a, b) => rank(a) - rank(b));
  const down = placed.filter(({ face }) => face === "down");
  const spot = ({ place, face, card }) =>
    html`<${Spot}
      key=${place}
      subject=${place}
      isDown=${face === "down"}
      ...${{ card, picking }}
    />`;
  const isNear = seat === seatOrder(match)[0];
  const whose = seat === match.seat ? "Your" : `${match.seats[seat].name}'s`;
  const look = classes("heroes-side", isNear ? "near" : "far", view.to_move === seat && "active");
  return html`<section class=${look} aria-label=${`${whose} side`}>
    <header>
      <${Scores} scores=${view.scores[seat]} outlook=${view.outlook?.[seat]} />
      <p>
        <b><${Who} match=${match} seat=${seat} /></b>
        <small>Hand ${view.hand_sizes[seat]} · Deck ${view.decks_left[seat]}</small>
      </p>
    </header>
    <div class="heroes-zones">
      ${up.length > 0 &&
      html`<ul aria-label="Face up">
        ${up.map(spot)}
      </ul>`}
      ${down.length > 0 &&
      html`<ul aria-label="Face down">
        ${down.map(spot)}
      </ul>`}
      ${placed.length === 0 && html`<small>No heroes yet</small>`}
    </div>
  </section>`;
}

/** `outlook` has the viewer's Hidden cards too, which nobody else can count yet. */
function Scores({ scores, outlook = scores }) {
  const best = Math.max(...Object.values(scores));
  function pill(element) {
    const [score, hidden] = [scores[element], outlook[element] - scores[element]];
    const change = hidden > 0 ? `+${hidden}` : hidden;
    return html`<li class=${classes(`heroes-${element}`, score === best && best > 0 && "best")}>
      <${Glyph} of=${element} /><span class="unseen">${element} </span>
      <b key=${score}>${score}</b>
      ${hidden !== 0 &&
      html`<small title="From your Hidden cards">
        ${change}<span class="unseen"> from your Hidden cards</span>
      </small>`}
    </li>`;
  }
  return html`<ul class="heroes-scores" aria-label="Scores">
    ${ELEMENTS.map(pill)}
  </ul>`;
}

export const Summary = ({ match }) =>
  html`<div class="heroes-summary">
    ${seatOrder(match).map(
      (seat) => html`
        <b><${Who} match=${match} seat=${seat} /></b>
        <${Scores} scores=${match.view.scores[seat]} />
      `,
    )}
  </div>`;
