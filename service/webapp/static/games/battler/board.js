// What is on the table: the line-up, the flip to call, or the one just judged.

import { useFocus, useTimer } from "../../shell/hooks.js";
import { Pinned } from "../../shell/in-view.js";
import { Button, Loading } from "../../shell/parts.js";
import { seatOrder } from "../../shell/seats.js";
import { html, stylesheet, useEffect, useState } from "../../shell/view.js";
import { Arithmetic, Calling, Capture, Duel, Waiting } from "./duel.js";
import { Hand, LineUp, Shown } from "./line-up.js";
import { Track } from "./track.js";

await stylesheet(import.meta.resolve("./board.css"));

// Between people the next flip's clock is already running, so the board moves on by itself.
const LINGER_MS = 4500;

export function Board(props) {
  const { match, view, turn, step, over, onShown } = props;
  const judged = view.flips.filter(({ falls }) => falls).length;
  // The service opens the next flip as it judges one, so the board lingers on the judged flip.
  const [seen, setSeen] = useState(judged);
  const isHandedOver = match.seats[match.seat]?.handed_over;
  const lingers = step ? judged > 0 : seen < judged && !isHandedOver && match.status !== "void";
  const isPlaying = match.status === "playing";
  const isHurried = !step && (match.seat === null || Boolean(turn?.prompt.deadline_ms));
  const moveOn = () => setSeen(judged);
  useTimer(moveOn, lingers && isHurried ? LINGER_MS : null, [judged]);
  useEffect(() => {
    if (!isPlaying && !lingers) onShown();
  }, [isPlaying, lingers]);

  if (turn && turn.kind !== "call") return html`<${LineUp} key=${turn.kind} ...${props} />`;
  if (view.flips.length === 0) return html`<${Dealt} ...${props} />`;
  if (!lingers && !isPlaying) {
    return over && html`<div class="felt flips"><${Track} ...${props} at=${Infinity} /></div>`;
  }
  const at = lingers ? judged - 1 : view.flips.length - 1;
  let words = html`<${turn ? Calling : Waiting} ...${props} />`;
  if (lingers) words = html`<${Judged} ...${props} flip=${view.flips[at]} moveOn=${moveOn} />`;
  return html`<div class="felt stack flips">
    <${Duel} key=${at} ...${props} at=${at}>${words}<//>
    <${Track} ...${props} at=${at} />
  </div>`;
}

function Judged({ match, cards, flip, step, moveOn }) {
  const next = useFocus([]);
  return html`
    <div class="judged" id="judged">
      <h2><${Capture} match=${match} cards=${cards} flip=${flip} /></h2>
      <${Arithmetic} match=${match} cards=${cards} flip=${flip} />
    </div>
    ${!step &&
    html`<${Pinned} edge="bottom" class="go">
      <${Button} kind="primary big" buttonRef=${next} aria-describedby="judged" onClick=${moveOn}>
        ${match.status === "playing" ? "Next flip" : "Who won?"}
      <//>
    <//>`}
  `;
}

/** Before the first flip, with nothing to decide. */
function Dealt(props) {
  const { match, view } = props;
  const [near, far] = seatOrder(match);
  const isPlaying = match.status === "playing";
  if (view.shown[near].length === 0) {
    return isPlaying && html`<${Loading}>The deal is secret until both players have looked.<//>`;
  }
  return html`<div class="felt line-up">
    <${Shown} ...${props} seat=${far} small=${Boolean(view.line)} />
    ${isPlaying && html`<header class="ask"><${Waiting} ...${props} /></header>`}
    ${view.line ? html`<${Hand} ...${props} />` : html`<${Shown} ...${props} seat=${near} />`}
  </div>`;
}
