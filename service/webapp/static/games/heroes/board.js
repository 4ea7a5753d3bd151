// The table: both sides, what has just happened between them, the hand and the orders.

import { Button, Dialog } from "../../shell/parts.js";
import { Seats, seatOrder } from "../../shell/seats.js";
import { classes, html, useEffect, useMemo, useState } from "../../shell/view.js";
import { Card, Reading } from "./card.js";
import { Orders } from "./orders.js";
import { useAutoPass, usePace } from "./pace.js";
import { usePicking } from "./picking.js";
import { Side, Spot } from "./side.js";
import { viewAfter } from "./steps.js";
import { story } from "./words.js";

const MOVES_TOLD = 6;

export function Board(props) {
  const { game, match, view: latest, events, seq, cards, turn: open } = props;
  const { act, busy, step, onShown } = props;
  const isLive = !step;
  const whole = useMemo(() => story(events, match, cards), [events]);
  const told = whole.slice(0, usePace(match, whole.length, isLive));
  // A command's answer can come before its events, which the table then waits for.
  const isBehind = isLive && (told.length < whole.length || seq < match.seq);
  const view = isBehind
    ? viewAfter(events.slice(0, whole[told.length]?.at), match.seat, cards)
    : latest;
  const isAutoPassed = useAutoPass({ match, turn: isBehind ? null : open, act, busy });
  const turn = isBehind || isAutoPassed ? null : open;
  const picking = usePicking(turn);
  useEffect(() => void (match.result && !isBehind && onShown()), [match.result, isBehind]);

  const [near, far] = seatOrder(match);
  const table = { match, view, cards, picking };
  const held = (id) =>
    html`<${Spot} key=${id} subject=${id} card=${cards.byId.get(id)} picking=${picking} />`;
  const felt = html`<section
    class=${classes("felt heroes", (turn || picking.reading) && "asking")}
    aria-label="The table"
    onKeyDown=${({ key }) => key === "Escape" && picking.clear()}
  >
    <div class="heroes-table">
      <${Side} ...${table} seat=${far} />
      <${Middle} view=${view} cards=${cards} latest=${told.at(-1)} />
      <${Side} ...${table} seat=${near} />
      ${view.hand?.length > 0 &&
      html`<ul class="heroes-hand" aria-label="Your hand">
        ${view.hand.map(held)}
      </ul>`}
    </div>
    <${Orders} ...${{ ...table, turn, act, busy, isLive }} />
    <ol class="heroes-log" aria-label="The latest moves" aria-live=${isLive ? "polite" : "off"}>
      ${told.slice(-MOVES_TOLD).map(({ at, says }) => html`<li key=${at}>${says}</li>`)}
    </ol>
  </section>`;
  // The seats are drawn here, so that their scores do not run ahead of the table.
  return html`<${Seats} game=${game} match=${match} view=${view} />${felt}`;
}

function Middle({ view, cards, latest }) {
  const [isOpen, setOpen] = useState(false);
  const buried = view.graveyard.toReversed().map((id) => cards.byId.get(id));
  return html`<div class="heroes-middle">
    <div class="heroes-latest" key=${latest?.at} aria-hidden="true">
      ${latest?.shows.map((card) => html`<${Card} card=${card} />`)}
      <p>${latest?.says ?? "The highest score in any one element wins."}</p>
    </div>
    <div class="heroes-piles">
      ${view.last_round
        ? html`<span class="chip hot">Last round</span>`
        : html`<span>Round ${Math.max(1, view.round)}</span>`}
      <span>Public deck ${view.public_deck_left}</span>
      <${Button} kind="small quiet" onClick=${() => setOpen(true)}>Graveyard ${buried.length}<//>
    </div>
    ${isOpen &&
    html`<${Dialog} title="The graveyard" onClose=${() => setOpen(false)}>
      <${Button} onClick=${() => setOpen(false)}>Close<//>
      ${buried.length === 0 && html`<p>No card has been discarded.</p>`}
      ${buried.map((card) => html`<${Reading} card=${card} />`)}
    <//>`}
  </div>`;
}
