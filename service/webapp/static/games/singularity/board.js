// The table, from the viewer's place in the circle.

import { Empty } from "../../shell/parts.js";
import { seatOrder } from "../../shell/seats.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../../shell/view.js";
import { plain } from "../../shell/words.js";
import { Reading } from "./card.js";
import { withId } from "./catalogue.js";
import { Centre, Finish } from "./centre.js";
import { Row, useHand } from "./hand.js";
import { useIntent } from "./intent.js";
import { useKeys } from "./keys.js";
import { Log } from "./log.js";
import { movesOf, showingAtFinish, showingBefore } from "./moves.js";
import { Ask, Choices, Order, Orders } from "./orders.js";
import { Overview } from "./overview.js";
import { usePlayback } from "./playback.js";
import { Powers, UseDialog } from "./powers.js";
import { Standings, Wizard } from "./wizards.js";

// Clockwise from the viewer, by the number of seats.
const SPOTS = {
  2: ["near", "top"],
  3: ["near", "top-left", "top-right"],
  4: ["near", "left", "top", "right"],
  5: ["near", "left", "top-left", "top-right", "right"],
  6: ["near", "left", "top-left", "top", "top-right", "right"],
};
const EVENTS_TOLD = 160;

export function Board(props) {
  if (!props.step) return html`<${Live} ...${props} />`;
  const { moves, finish, finishShowing } = props.step;
  return html`<${Table} ...${props} ...${{ moves, finish, finishShowing }} />`;
}

function Live(props) {
  const { match, events, cards, busy, onShown } = props;
  const { view, turn, shown, scene, isCurrent, skip } = usePlayback(props);
  const isEnded = isCurrent && match.status !== "playing";
  useEffect(() => void (isEnded && onShown()), [isEnded]);
  const moves = useMemo(() => {
    const latest = events.slice(Math.max(0, shown - EVENTS_TOLD), shown);
    const all = movesOf(latest, { match, cards, showing: showingBefore(latest, view.showing) });
    // The slice may have cut the first move in two.
    return all.slice(shown > EVENTS_TOLD ? 1 : 0);
  }, [shown]);
  const finishShowing = useMemo(
    () => showingAtFinish(events.slice(0, shown), view.showing),
    [shown, view.showing],
  );
  if (!view.round) return html`<${Empty} icon="clock" title="The wizards are taking their seats" />`;
  const now = { view, moves, scene, skip, finish: scene?.finish, turn, busy: busy || !isCurrent };
  return html`<${Table} ...${props} ...${now} finishShowing=${finishShowing} />`;
}

function Table(props) {
  const { game, match, view, cards, turn, act, busy, over } = props;
  const { step, moves, scene, skip, finish, finishShowing } = props;
  const { showing } = view;
  const [open, setOpen] = useState(null);
  const hand = useHand(view.hand ?? [], { match, cards, showing });
  const intent = useIntent({ view, cards, turn, hand, act, busy });
  const isPlaying = !step && !over;
  const hasSeat = view.hand !== null;
  const wizard = hasSeat && withId(cards.wizards, view.seats[match.seat].wizard);
  const showOverview = (about) => setOpen({ about });
  const onRead = (card) => setOpen({ card });
  const onUsable = (usable) => setOpen({ usable });
  const keys = useKeys(isPlaying && hasSeat, {
    o: () => showOverview(),
    ...(scene && { c: skip }),
    ...(hasSeat &&
      isPlaying && {
        c: scene ? skip : intent.cast,
        d: intent.draw,
        e: intent.pass,
        f: intent.counter,
        q: () => intent.invoke("power", wizard.power.name),
        w: () => intent.invoke("super_power", wizard.super_power.name),
        hand: () => keys.ref.current.querySelector(".sg-hand button")?.focus(),
        escape: intent.clear,
      }),
  });
  // On a phone the hand is below the fold, and an attack leaves only seconds to find it.
  useLayoutEffect(() => {
    if (turn) keys.ref.current.querySelector(".sg-hand")?.scrollIntoView({ block: "nearest" });
  }, [turn?.prompt.id]);

  function seated(seat, at) {
    const aim = intent.targets.includes(seat) && (intent.target === seat ? "taken" : "open");
    const onPress = () => (aim ? intent.aim(seat) : showOverview(seat));
    const spot = SPOTS[view.seats.length][at];
    return html`<${Wizard} key=${seat} ...${{ game, match, view, cards, seat, spot, aim, onPress }} />`;
  }
  function stateOf(item) {
    const [offer, isPicked] = [intent.offerOf(item), intent.picked.includes(item)];
    const isLit = Boolean(offer) || intent.joins(item);
    return { isPicked, isLit, isDim: turn && !isLit, note: offer && noteOf(offer, view, cards) };
  }
  const [near, ...others] = seatOrder(match).map(seated);
  const table = { match, view, cards, turn, intent, scene, skip, onRead, onUsable };
  function dialog({ card, usable, about }) {
    const onClose = () => setOpen(null);
    if (card) return html`<${Reading} ...${{ cards, card, showing, onClose }} />`;
    if (usable) return html`<${UseDialog} ...${table} ...${{ usable, onClose }} />`;
    return html`<${Overview} ...${{ match, view, cards, about, finishShowing, onClose }} />`;
  }
  const felt = html`<section
    class="felt sg-table sg-${showing}-side"
    aria-label="The table"
    data-prompt=${busy ? null : turn?.prompt.id}
    ...${keys}
  >
    <div class="sg-circle" data-seats=${view.seats.length}>
      <ul aria-label="The other wizards">${others}</ul>
      <${Centre} ...${table} />
      ${finish && html`<${Finish} ...${{ match, cards, finish, showing }} />`}
    </div>
    <${Log} cards=${cards} moves=${moves} viewer=${match.seat} isLive=${!step} />
    <div class="sg-place">
      <ul aria-label=${hasSeat ? "Your wizard" : "The nearest wizard"}>${near}</ul>
      ${isPlaying && html`<${Ask} ...${table} />`}
      ${hand.held.length > 0 &&
      html`<div class="sg-hand">
        <${Row}
          label="Your hand"
          ...${{ cards, showing, stateOf, onRead }}
          items=${hand.held}
          onPick=${isPlaying ? intent.pick : ({ card }) => onRead(card)}
          onMove=${hand.move}
        />
      </div>`}
      ${isPlaying &&
      hasSeat &&
      html`<${Choices} ...${table} /><${Orders} ...${table} /><${Powers} ...${table} />`}
      <div class="sg-tools">
        ${isPlaying && hasSeat && html`<${Order} kind="quiet" run=${hand.sort}>Sort<//>`}
        <${Order} kind="quiet" shortcut=${isPlaying && hasSeat ? "Tab" : "O"} run=${() => showOverview()}>Overview<//>
      </div>
    </div>
    ${open && dialog(open)}
  </section>`;
  return html`${isPlaying && html`<${Standings} ...${{ match, view, cards }} />`}${felt}`;
}

/** A word over a lit card: how it answers, what it would set off, or that its power is awake. */
function noteOf({ how, elements, awake }, { legal }, cards) {
  if (how) return plain(how);
  const blast = elements.map((it) => legal.detonations[it]).find(Boolean);
  if (blast) return withId(cards.detonations, blast).name;
  return awake ? "Awake" : undefined;
}
