// What is being asked, the cards that it is about, and a button for each choice.

import { Pinned } from "../../shell/in-view.js";
import { Button } from "../../shell/parts.js";
import { Who } from "../../shell/seats.js";
import { html, useLayoutEffect, useRef } from "../../shell/view.js";
import { Reading } from "./card.js";
import { Glyph } from "./symbols.js";

// By kind of prompt: a title, and what to do.
const ASKS = {
  turn: ["Your turn", "Pick a card to play."],
  discard: ["Your deck is empty", "Pick a card to discard. This round is the last."],
  window: ["Reveal a card?", ""],
  option: ["Take the Option?", ""],
  deploy: ["Deploy", "You may play a down card for free."],
  replace: ["Replace", "Pick a card in your hand to swap for a new one."],
  harvest: ["Harvest", "Take one. Your rival gets the other."],
  name_result: ["Name the result", ""],
  exchange: ["Exchange", "Pick the card of yours to give."],
  destroy: ["Destroy", "Pick a card to destroy."],
  invalidate: ["Invalidate", "Pick a card of yours to give up."],
  force_reveal: ["Force Reveal", "Pick a card to turn face up."],
};
const NEXT = { turn: "Pick what it takes the place of.", exchange: "Pick the card to take." };

export function Orders({ match, view, cards, turn, picking, act, busy, isLive }) {
  const { picked, offered, reading } = picking;
  const status = useRef(null);
  useLayoutEffect(() => {
    // The focus follows the game, unless the player has taken it elsewhere.
    const table = status.current.closest(".heroes");
    const isOurs =
      document.activeElement === document.body || table.contains(document.activeElement);
    if (!turn || !isOurs || document.querySelector("dialog[open]")) return;
    const [lit, button] = [".lit", ".heroes-orders .row .button"].map((it) =>
      table.querySelector(it),
    );
    const isPicking = lit && (picked.length === 0 || !button);
    (button ?? lit)?.focus({ preventScroll: true });
    if (isPicking) lit.closest(".heroes-zones, .heroes-hand").scrollIntoView({ block: "nearest" });
  }, [turn?.prompt.id, picked.join()]);

  const [title, says] = turn ? asking(turn, picking) : waiting(match, view, isLive);
  const read = reading ? [reading] : atIssue(view, turn).map((id) => cards.byId.get(id));
  const textAt = (place) =>
    cards.byId.get(view.field[match.seat].find((it) => it.place === place).card).text;
  const button = ({ action, label }, at) =>
    html`<${Button}
      key=${`${turn.prompt.id} ${label}`}
      kind=${at === 0 && !action.suit ? "small primary" : "small"}
      busy=${busy}
      onClick=${() => act(action)}
    >
      ${action.suit && html`<${Glyph} of=${action.suit} />`}${label}
      ${action.type === "reveal" && html`<small>${textAt(action.place)}</small>`}
    <//>`;
  const isLoose = !reading && !(isLive && match.status === "playing");
  return html`<${Pinned} edge="bottom" class="heroes-orders" isLoose=${isLoose}>
    <div role="status" ref=${status}>
      <h2>${title}</h2>
      <p>${says} <${Judge} view=${view} cards=${cards} /></p>
    </div>
    ${read.map((card) => html`<${Reading} card=${card} />`)}
    ${offered.length > 0 && html`<div class="row fill">${offered.map(button)}</div>`}
    ${(picked.length > 0 || reading) &&
    html`<${Button}
      kind="small quiet"
      icon="cross"
      aria-label="Never mind"
      onClick=${picking.clear}
    />`}
  <//>`;
}

function asking({ kind, view }, { picked, needsMore }) {
  const [title, says] = ASKS[kind];
  if (picked.length > 0) return [title, needsMore ? NEXT[kind] : ""];
  if (kind === "window" && view.choices.length === 1) {
    return ["Nothing to reveal", "Your rival cannot tell that. Pass before the clock runs out."];
  }
  if (kind !== "turn") return [title, says];
  const canPlay = view.choices[0].action.type === "play";
  return [
    `${title}: ${view.cp} CP`,
    canPlay ? says : "You can play nothing. Pick a card to discard.",
  ];
}

function waiting(match, view, isLive) {
  const hint = "Tap any card to read it.";
  if (view.round === 0) return ["Waiting for the players"];
  if (view.to_move === null) return ["The final table", hint];
  const top = view.stack.at(-1);
  const asked = top?.asking ?? top?.seat ?? view.to_move;
  // Waiting in one's own window means that it is passing itself, in whoever's turn.
  const seat = top?.type === "window" && asked === match.seat ? view.to_move : asked;
  if (!isLive) return [`Round ${view.round}`, hint];
  const who = html`<${Who} match=${match} seat=${seat} />`;
  if (top?.type === "window" && asked !== match.seat) return [html`${who} may reveal`, hint];
  return [seat === match.seat ? "Your turn" : html`${who} to play`, hint];
}

/** The cards of a Harvest, or the one whose effects are under way. */
function atIssue({ stack }, turn) {
  if (turn?.kind === "harvest") return stack.at(-1).shown;
  const frame = stack.findLast(({ type }) => type === "effects");
  return frame ? [frame.card] : [];
}

function Judge({ view, cards }) {
  const judging = view.stack.findLast(({ type }) => type === "judging");
  if (!judging) return null;
  const { name, judge_suits } = cards.byId.get(judging.card);
  const needs = `${name}'s Judge needs ${judge_suits.join(" or ")}`;
  return html`${needs}, and stands at <b>${judging.result}</b>.`;
}
