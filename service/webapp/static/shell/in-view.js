// What must stay on a small screen wherever the page is scrolled.

import { classes, html, useLayoutEffect, useRef, useState } from "./view.js";

// With fewer lines than this on the screen, as with large text, a bar would crowd out the board.
const LEAST_HEIGHT_REM = { top: 20, bottom: 26 };

/** On a short screen a bar shrinks enlarged text by up to 28%, but never below the usual size. */
function barText(root) {
  const remPx = parseFloat(getComputedStyle(root).fontSize);
  const px = Math.min(remPx, Math.max(16, 0.72 * remPx, root.clientHeight / 32));
  return { zoom: px / remPx, lines: root.clientHeight / px };
}

/**
 * A bar pinned to the "top" or the "bottom" `edge` of the screen, unless `isLoose`. The page learns
 * its height as `--pinned-top` or `--pinned-bottom`, and where the top one ends just now as
 * `--below-bar`. A page has at most one for each edge.
 */
export function Pinned({ edge, isLoose, class: kind, children }) {
  const ref = useRef(null);
  const root = document.documentElement;
  const hasRoom = () => barText(root).lines >= LEAST_HEIGHT_REM[edge];
  function measure() {
    const bar = ref.current;
    bar.toggleAttribute("data-pinned", hasRoom());
    bar.style.setProperty("--zoom", barText(root).zoom);
    const isRiding = ["fixed", "sticky"].includes(getComputedStyle(bar).position);
    root.style.setProperty(`--pinned-${edge}`, `${isRiding ? bar.offsetHeight : 0}px`);
    const endPx = isRiding ? Math.max(0, bar.getBoundingClientRect().bottom) : 0;
    if (edge === "top") root.style.setProperty("--below-bar", `${endPx}px`);
  }
  // It is measured at once, so that its parent can scroll something clear of it.
  useLayoutEffect(() => void (isLoose || measure()));
  useLayoutEffect(() => {
    if (isLoose) return undefined;
    const bar = ref.current;
    // Changing a size inside the observer's own callback is reported as an error.
    let frame;
    const observer = new ResizeObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    for (const it of [bar, document.body]) observer.observe(it);
    for (const type of ["resize", "scroll"]) addEventListener(type, measure);
    return () => {
      observer.disconnect();
      cancelAnimationFrame(frame);
      for (const type of ["resize", "scroll"]) removeEventListener(type, measure);
      bar.removeAttribute("data-pinned");
      root.style.removeProperty(`--pinned-${edge}`);
      if (edge === "top") root.style.removeProperty("--below-bar");
    };
  }, [isLoose]);
  // It is pinned from the start, or a child that takes the focus would scroll the page.
  const isPinned = !isLoose && hasRoom();
  const look = { class: classes(`bar-${edge}`, kind), "data-pinned": isPinned ? "" : null };
  return html`<div ref=${ref} ...${look}>${children}</div>`;
}

function isOnShow(element) {
  const { x, width, top, bottom } = element.getBoundingClientRect();
  const isHit = (y) => element.contains(document.elementFromPoint(x + width / 2, y));
  return isHit(top + 2) && isHit(bottom - 2);
}

/**
 * A message. While its own place is off the screen or covered, it floats at the top instead, until
 * the next click or key. It floats again when any of `news` changes.
 */
export function Urgent({ news, children }) {
  const place = useRef(null);
  const [floatingPx, setFloatingPx] = useState(null);
  useLayoutEffect(() => {
    const stop = new AbortController();
    const listening = { capture: true, signal: stop.signal };
    const look = () => setFloatingPx(isOnShow(place.current) ? null : place.current.offsetHeight);
    const settle = () => (stop.abort(), setFloatingPx(null));
    look();
    for (const type of ["scroll", "resize"]) addEventListener(type, look, listening);
    for (const type of ["click", "keydown"]) addEventListener(type, settle, listening);
    return () => stop.abort();
  }, news);
  // The place keeps its height, so that the page does not jump.
  return html`<div ref=${place} class="urgent" style=${{ height: floatingPx && `${floatingPx}px` }}>
    <div class=${classes(floatingPx !== null && "floating")}>${children}</div>
  </div>`;
}
