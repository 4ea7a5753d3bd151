// What the player can do now, in a sentence and a button or two.

import { sum } from "../../records/words.js";
import { Pinned } from "../../shell/in-view.js";
import { Button } from "../../shell/parts.js";
import { Who } from "../../shell/seats.js";
import { html, useLayoutEffect, useRef } from "../../shell/view.js";
import { count } from "../../shell/words.js";
import { Tile } from "./field.js";
import { placeName, volley } from "./words.js";

/** `hint` answers a tap on a card with which nothing can be done. */
export function Orders({ hint, ...board }) {
  const { title, says, buttons } = ordersFor(board);
  const heading = useRef(null);
  useLayoutEffect(() => {
    // The button that had the focus may have gone with the last prompt.
    if (document.activeElement === document.body) heading.current.focus({ preventScroll: true });
  }, [board.turn?.prompt.id, board.picked.length]);
  const button = ({ label, kind, onClick }) =>
    html`<${Button} key=${label} ...${{ kind, onClick }} busy=${board.busy}>${label}<//>`;
  return html`<${Pinned} edge="bottom" class="conquer-orders">
    ${board.view.offer && html`<${Tile} side="shot" value=${board.view.offer} />`}
    <div role="status">
      <h2 ref=${heading} tabindex="-1">${title}</h2>
      <p>${hint ?? says}</p>
    </div>
    ${buttons?.length > 0 && html`<div class="row fill">${buttons.map(button)}</div>`}
  <//>`;
}

function ordersFor({ match, view, turn, picked, act, unpick }) {
  const order = (label, action, kind) => ({ label, kind, onClick: () => act(action) });
  const back = { label: "Never mind", onClick: unpick };
  if (!turn) {
    if (view.to_move === null) return { title: "Waiting for the players" };
    const who = html`<${Who} match=${match} seat=${view.to_move} />`;
    return { title: html`${who} to play`, says: view.offer && "Will they buy this card?" };
  }
  if (turn.kind === "offer") {
    return {
      title: `You drew a ${view.offer}`,
      says: `${worthOf(view.offer)} Say no, and you buy no more this turn.`,
      buttons: [
        order(`Buy for ${count(view.offer, "token")}`, { type: "pay" }, "primary"),
        order("No thanks", { type: "decline" }),
      ],
    };
  }
  const attacks = view.legal.attacks.filter(({ place }) => picked.includes(place));
  if (attacks.length > 0) {
    const target = view.values[picked[0]];
    const fire = (attack, at) =>
      order(`Attack with ${volley(target, attack.ammunition)}`, attack, at === 0 && "primary");
    return {
      title: `Attack the ${target} at ${placeName(picked[0], view.size)}?`,
      says: "It turns face down, and your turn ends.",
      buttons: [...attacks.map(fire), back],
    };
  }
  if (picked.length > 0) {
    const worth = count(sum(picked.map((place) => view.values[place])), "token");
    const isAtHome = picked.some((place) => place % view.size === match.seat * (view.size - 1));
    return {
      title: `Sell ${count(picked.length, "card")}?`,
      says: isAtHome
        ? "Take care! If your rival flips a hole in your home, they win."
        : "Each leaves a hole, and your turn ends. Tap more to sell them too.",
      buttons: [order(`Sell for ${worth}`, { type: "sell", places: picked }, "primary"), back],
    };
  }
  const buttons = view.legal.draw ? [order("Draw ammunition", { type: "draw" })] : [];
  return { title: "Your turn", says: advice(view, match.seat), buttons };
}

function worthOf(value) {
  if (value === 1) return "A 1 is too small to attack anything.";
  return `Three of these attack any card below ${value}${value === 10 ? ", and four a 10" : ""}.`;
}

function advice({ size, legal: { flips, attacks, sales } }, seat) {
  const goal = (1 - seat) * (size - 1);
  if (flips.some((place) => place % size === goal)) return "Flip a card in the Goal column to win!";
  const ways = [
    flips.length > 0 && "a glowing card to flip it",
    attacks.length > 0 && "a marked card to attack it",
    sales.length > 0 && "your own cards to sell them",
  ];
  const opening = flips.length > 0 ? "" : "Nothing is left to flip. ";
  return `${opening}Tap ${ways.filter(Boolean).join(", or ")}.`;
}
