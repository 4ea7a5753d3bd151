// A row of cards to pick, read and reorder: the hand, or the set about to be cast.

import { useDrag } from "../../shell/drag.js";
import { useKept } from "../../shell/kept.js";
import { classes, html, useLayoutEffect, useRef } from "../../shell/view.js";
import { Card } from "./card.js";
import { readCard } from "./catalogue.js";
import { ELEMENTS } from "./elements.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

export const moved = (list, from, to) => list.toSpliced(from, 1).toSpliced(to, 0, list[from]);

/**
 * The hand in the player's own order, as `{key, card}`, since it may hold a card twice. Of two
 * alike, the one that leaves is the one that was `spent`.
 */
export function useHand(hand, { match, cards, showing }) {
  const [order, keepOrder] = useKept(match, "hand", []);
  const restored = order.map((card, key) => ({ key, card }));
  const kept = useRef({ held: restored, spent: [], keys: restored.length }).current;
  const fresh = [...hand];
  const isSpent = (it) => kept.spent.includes(it);
  const staying = kept.held
    .toSorted((a, b) => isSpent(a) - isSpent(b))
    .filter(({ card }) => fresh.includes(card) && fresh.splice(fresh.indexOf(card), 1));
  kept.held = [
    ...kept.held.filter((it) => staying.includes(it)),
    ...fresh.map((card) => ({ key: kept.keys++, card })),
  ];
  function arrange(held) {
    kept.held = held;
    keepOrder(held.map(({ card }) => card));
  }
  function rank({ card }) {
    const { spell, elements } = readCard(cards, card);
    return 100 * ELEMENTS.indexOf(elements[0]) + spell[showing].points;
  }
  return {
    held: kept.held,
    move: (from, to) => arrange(moved(kept.held, from, to)),
    sort: () => arrange(kept.held.toSorted((a, b) => rank(a) - rank(b))),
    spend: (spent) => (kept.spent = spent),
  };
}

/** `stateOf(item)` is `{isPicked, isLit, isDim, note}`. */
export function Row({ label, cards, showing, items, stateOf, onPick, onMove, onRead }) {
  const [list, followed, draggable] = [useRef(null), useRef(null), useDrag()];
  const buttons = () => [...list.current.querySelectorAll("button")];
  // A button loses the focus when it is moved, or when its card is played.
  useLayoutEffect(() => {
    if (followed.current === null || document.activeElement !== document.body) return;
    (buttons()[followed.current] ?? buttons().at(-1))?.focus();
  });
  useLayoutEffect(() => {
    const note = ({ target }) => {
      const at = buttons().indexOf(target);
      followed.current = at >= 0 && target.matches(":focus-visible") ? at : null;
    };
    addEventListener("focusin", note);
    return () => removeEventListener("focusin", note);
  }, []);

  function drop(at, under) {
    const to = buttons().findIndex((it) => under.includes(it));
    if (to >= 0) onMove(at, to);
  }
  function press(at, event) {
    const to = at + ARROWS[event.key];
    if (event.key.toLowerCase() === "r" && !event.ctrlKey && !event.metaKey) onRead(items[at].card);
    if (!items[to] || event.altKey) return;
    event.preventDefault();
    if (!event.shiftKey) return buttons()[to].focus();
    followed.current = to;
    onMove(at, to);
  }
  function draw(item, at) {
    const { isPicked, isLit, isDim, note } = stateOf(item);
    const handlers = {
      ...draggable({
        onTap: () => onPick(item),
        onDrag: (button) => Object.assign(button.style, { zIndex: 2, transition: "none" }),
        onDrop: (under) => drop(at, under),
      }),
      onContextMenu: (event) => (event.preventDefault(), onRead(item.card)),
      onKeyDown: (event) => press(at, event),
    };
    return html`<li key=${item.key}>
      <button
        type="button"
        class=${classes("sg-pick", isLit && "sg-lit", isDim && "sg-dim")}
        data-card=${item.card}
        aria-pressed=${isPicked}
        ...${handlers}
      >
        <${Card} cards=${cards} card=${item.card} showing=${showing} />
        ${isLit && html`<span class=${note ? "sg-note" : "unseen"}>${note ?? "Can be played"}</span>`}
      </button>
    </li>`;
  }
  return html`<ul ref=${list} class="sg-row" aria-label=${label} style=${{ "--held": items.length }}>
    ${items.map(draw)}
  </ul>`;
}
