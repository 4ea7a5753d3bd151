// One flip: two cards turn over, you call it, and then the arithmetic is shown.

import { useFocus } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { Pinned } from "../../shell/in-view.js";
import { Button, Name } from "../../shell/parts.js";
import { Who, seatOrder } from "../../shell/seats.js";
import { classes, html } from "../../shell/view.js";
import { Back, Card, Stat } from "./card.js";
import { Badge } from "./elements.js";
import { LINE_SIZE } from "./line-up.js";

const CALLS = [
  { mine: "stands", theirs: "falls", label: "Their card falls" },
  { mine: "falls", theirs: "stands", label: "Your card falls" },
  { mine: "stands", theirs: "stands", label: "Both stand" },
  { mine: "falls", theirs: "falls", label: "Both fall" },
];

const labelOf = (call) =>
  CALLS.find(({ mine, theirs }) => mine === call.mine && theirs === call.theirs).label;

function stampOf(match, flip, seat) {
  if (flip.conceded && match.seats[seat].kind === "human") return "Given up";
  if (flip.captured_by === 1 - seat) return "Captured";
  return flip.falls?.[seat] ? "Falls" : "Stands";
}

/** The two cards of `view.flips[at]`, the viewer's first. Its children go beside or below them. */
export function Duel({ match, view, cards, at, children }) {
  const flip = view.flips[at];
  const cardOf = (seat) => cards.byId.get(flip.cards[seat]);
  const side = (seat, place) => {
    const fate = flip.falls && (flip.falls[seat] ? "falls" : "stands");
    const stamp = stampOf(match, flip, seat);
    return html`<div class=${classes("fighter", place ? "far" : "near", fate)}>
      <span class="owner"><${Who} match=${match} seat=${seat} /></span>
      <div class="blow">
        <div class="turning">
          <${Card} card=${cardOf(seat)} rival=${fate && cardOf(1 - seat)} />
          <span class="behind" aria-hidden="true"><${Back} /></span>
        </div>
      </div>
      ${fate && html`<b class="stamp">${stamp}</b>`}
    </div>`;
  };
  return html`<div class="duel" key=${at}>
    <div class="fighters">
      ${seatOrder(match).map(side)}
      <b class="versus" aria-hidden="true">vs</b>
    </div>
    <div class="verdict">
      <p class="round">${at < LINE_SIZE ? `Flip ${at + 1} of ${LINE_SIZE}` : "Sudden death"}</p>
      ${children}
    </div>
  </div>`;
}

export function Calling({ match, view, act, busy }) {
  const heading = useFocus([]);
  const rival = match.seats[seatOrder(match)[1]];
  const button = ({ mine, theirs, label }) =>
    html`<${Button} busy=${busy} onClick=${() => act({ type: "call", mine, theirs })}>
      <span class="tokens" aria-hidden="true">
        <i class=${`near ${mine}`}></i><i class=${`far ${theirs}`}></i>
      </span>
      ${label}
    <//>`;
  return html`
    <h2 ref=${heading} tabindex="-1">What happens?</h2>
    ${view.rival_call &&
    html`<p class="bubble">
      <${Name}>${rival.name}<//> says <b>${labelOf(view.rival_call)}</b>. It can be wrong!
    </p>`}
    <${Pinned} edge="bottom" class="calls">${CALLS.map(button)}<//>
    <p class="muted hint">
      A card falls if the other's attack reaches its health. Add the bonus if a badge matches.
    </p>
  `;
}

export function Waiting({ match, view }) {
  const slow = match.prompts.map(({ seat }) => match.seats[seat].name).join(" and ");
  return html`<div class="stack" role="status">
    <h2>Waiting for <${Name}>${slow}<//>…</h2>
    ${view.call && html`<p>You called <b>${labelOf(view.call)}</b>.</p>`}
  </div>`;
}

/** Who captured what, in a sentence. */
export function Capture({ match, cards, flip }) {
  const seat = flip.captured_by;
  if (flip.conceded) return "No capture, but a card was given up.";
  if (seat === null) return flip.falls[0] ? "Both fall. No capture." : "Both stand. No capture.";
  const verb = seat === match.seat ? "capture" : "captures";
  const { name } = cards.byId.get(flip.cards[1 - seat]);
  return html`<${Who} match=${match} seat=${seat} /> ${verb} ${name}!`;
}

export function Arithmetic({ match, cards, flip }) {
  const sum = (seat, place) => {
    const [card, target] = [seat, 1 - seat].map((it) => cards.byId.get(flip.cards[it]));
    const fells = flip.falls[1 - seat];
    const element = target.badges.find((it) => card.against.includes(it));
    return html`<li class=${place ? "far" : "near"}>
      <span>${card.name} hits. ${target.name} <b>${fells ? "falls" : "stands"}</b>.</span>
      <span class="sum">
        <${Stat} kind="attack">${card.atk}<//>
        ${flip.bonus[seat] > 0 &&
        html`
          <b>+ ${flip.bonus[seat]}</b><${Badge} element=${element} />
          <b>= ${flip.attack[seat]}</b>
        `}
        <small>${fells ? "reaches" : "is less than"}</small>
        <${Stat} kind="health">${target.hp}<//>
      </span>
    </li>`;
  };
  const call = (seat) => {
    const right = flip.right[seat];
    const says = right === null ? "made no call" : `called it ${right ? "right" : "wrong"}`;
    return html`<span class=${classes("chip", right && "good", right === false && "bad")}>
      ${right !== null && html`<${Icon} name=${right ? "check" : "cross"} />`}
      <span><${Who} match=${match} seat=${seat} /> ${says}</span>
    </span>`;
  };
  const conceder = match.seats.findIndex(({ kind }) => kind === "human");
  return html`
    <ul class="sums">${seatOrder(match).map(sum)}</ul>
    <p class="chips">${seatOrder(match).map(call)}</p>
    ${flip.conceded &&
    html`<p class="note bad">
      <span>
        <${Who} match=${match} seat=${conceder} /> agreed with a wrong call and gave up the card.
        ${match.options.stakes === "keeps" ? " It goes to the house." : " In Keeps, it is lost."}
      </span>
    </p>`}
  `;
}
