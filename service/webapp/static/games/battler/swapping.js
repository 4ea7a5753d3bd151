// Swapping two cards: drag one onto the other, or pick one and then the other by tap or by key.

import { useDrag } from "../../shell/drag.js";
import { useState } from "../../shell/view.js";

const ARROWS = { ArrowLeft: -1, ArrowRight: 1 };

/** Spread `handlers(place)` on each place's button. `held` is the place picked or being dragged. */
export function useSwapping({ canSwap, onSwap }) {
  const [held, setHeld] = useState(null);
  const draggable = useDrag();

  function pick(place) {
    const fits = held !== null && held !== place && canSwap(held, place);
    if (fits) onSwap(held, place);
    setHeld(fits || held === place ? null : place);
  }

  function drop(place, under) {
    const target = under.find((it) => it.dataset.place)?.dataset.place;
    if (target && canSwap(place, Number(target))) onSwap(place, Number(target));
    setHeld(null);
  }

  const handlers = (place) => ({
    "data-place": place,
    "aria-pressed": held === place,
    ...draggable({
      onTap: () => pick(place),
      onDrag: () => setHeld(place),
      onDrop: (under) => drop(place, under),
    }),
    onKeyDown({ key }) {
      if (key === "Escape") setHeld(null);
      if (key in ARROWS) document.querySelector(`[data-place="${place + ARROWS[key]}"]`)?.focus();
    },
  });
  return { held, handlers };
}
