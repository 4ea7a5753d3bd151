// Before the flips: the deal, the switch, and the order.
//
// An `order` lists a seat's ten slots by place: the line of seven, and then the other three.

import { useFocus } from "../../shell/hooks.js";
import { Pinned } from "../../shell/in-view.js";
import { useKept } from "../../shell/kept.js";
import { Button, Name } from "../../shell/parts.js";
import { seatOrder, useLastMoment } from "../../shell/seats.js";
import { classes, html, useState } from "../../shell/view.js";
import { count } from "../../shell/words.js";
import { Card } from "./card.js";
import { useSwapping } from "./swapping.js";

export const LINE_SIZE = 7;
const AS_DEALT = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];

const isInLine = (place) => place < LINE_SIZE;
const swapped = (order, [one, other]) => order.with(one, order[other]).with(other, order[one]);

export const orderOf = ({ swaps, line, bench }) =>
  line ? [...line, ...bench] : (swaps ?? []).reduce(swapped, AS_DEALT);

function swapsIn(order) {
  const leaving = order.slice(LINE_SIZE).filter(isInLine);
  const joining = order.slice(0, LINE_SIZE).filter((slot) => !isInLine(slot));
  return leaving.map((slot, at) => [slot, joining[at]]);
}

const STAGES = {
  switch: {
    title: "Switch any cards?",
    hints: ["Tap a secret card to bring it in.", "Now tap the card to swap it with."],
    zones: ["Your seven", "Your secret three"],
    canSwap: (one, other) => isInLine(one) !== isInLine(other),
    label(order) {
      const { length } = swapsIn(order);
      return length ? `Switch ${count(length, "card")}` : "Keep these";
    },
    action: (order) => ({ type: "switch", swaps: swapsIn(order) }),
  },
  arrange: {
    title: "Who goes first?",
    hints: ["Tap two cards to swap their places.", "Now tap the card to swap it with."],
    zones: ["Your line", "Your bench, for a tie"],
    isNumbered: true,
    canSwap: (one, other) => isInLine(one) === isInLine(other),
    label: () => "Ready!",
    action: (order) => ({
      type: "arrange",
      line: order.slice(0, LINE_SIZE),
      bench: order.slice(LINE_SIZE),
    }),
  },
};

/** The seven that a seat was dealt in the open. */
export const Shown = ({ match, view, cards, seat, small }) =>
  html`<section class=${classes("zone", small && "small")}>
    <h3><${Name}>${match.seats[seat].name}<//> shows</h3>
    <ul class="cards">
      ${view.shown[seat].map((id) => html`<li><${Card} card=${cards.byId.get(id)} /></li>`)}
    </ul>
  </section>`;

/** Your ten cards in two zones. `wrap(place, face)` can make each a button. */
export function Hand({ view, cards, order = orderOf(view), stage = STAGES.arrange, wrap }) {
  const draw = (place) => {
    const slot = order[place];
    const card = cards.byId.get(view.slots[slot]);
    const face = html`<span class="dealt" key=${slot}><${Card} card=${card} /></span>`;
    return html`<li>
      ${wrap ? wrap(place, face) : face}
      ${stage.isNumbered
        ? html`<span class="tag" aria-hidden="true">${place + 1}</span>`
        : isInLine(slot) !== isInLine(place) &&
          html`<span class="tag">${isInLine(place) ? "In" : "Out"}</span>`}
    </li>`;
  };
  const zone = (title, places, kind) =>
    html`<section class=${classes("zone", kind)}>
      <h3>${title}</h3>
      <ol class="cards">${places.map(draw)}</ol>
    </section>`;
  return html`
    ${zone(stage.zones[0], AS_DEALT.slice(0, LINE_SIZE))}
    ${zone(stage.zones[1], AS_DEALT.slice(LINE_SIZE), "spare")}
  `;
}

/** Answers a `switch` or an `arrange`. */
export function LineUp({ match, view, cards, turn, act, busy }) {
  const stage = STAGES[turn.kind];
  const heading = useFocus([]);
  const given = orderOf(view);
  const [order, setOrder] = useKept(match, turn.kind, given);
  const send = () => act(stage.action(order));
  // An unchanged line is not sent: the rival has seen that order, and the Keeper will shuffle it.
  const isChanged = order.some((slot, place) => slot !== given[place]);
  useLastMoment(turn, isChanged && send, [order]);
  const [said, say] = useState("");
  const nameAt = (place) => cards.byId.get(view.slots[order[place]]).name;
  function onSwap(one, other) {
    setOrder(swapped(order, [one, other]));
    say(`Swapped ${nameAt(one)} and ${nameAt(other)}.`);
  }
  const { held, handlers } = useSwapping({ canSwap: stage.canSwap, onSwap });
  const wrap = (place, face) => {
    const fits = held !== null && held !== place && stage.canSwap(held, place);
    return html`<button class=${classes("pick", fits && "fits")} ...${handlers(place)}>
      <span class="unseen">${place + 1}.</span>${face}
    </button>`;
  };
  return html`<div class="felt line-up">
    <${Shown} ...${{ match, view, cards }} seat=${seatOrder(match)[1]} small />
    <header class="ask">
      <h2 ref=${heading} tabindex="-1">${stage.title}</h2>
      <p role="status">${stage.hints[held === null ? 0 : 1]} <span class="unseen">${said}</span></p>
    </header>
    <${Hand} ...${{ view, cards, order, stage, wrap }} />
    <${Pinned} edge="bottom" class="go">
      <${Button} kind="primary big" busy=${busy} onClick=${send}>${stage.label(order)}<//>
    <//>
  </div>`;
}
