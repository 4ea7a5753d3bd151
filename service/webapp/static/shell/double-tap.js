// A guard against double taps, for the whole page. A tap soon after another, and near it, is
// ignored unless its control was already there, unchanged, at the first tap. Otherwise a double
// tap could press whatever the first tap revealed. If the first tap sent a request, "soon" is
// counted from its answer, and again from whenever a new control appears at that place.

const SOON_MS = 550;
const NEAR_PX = 40;
const PRESSABLE = "a[href], button, summary, [role=button]";
const CONTROLS = `${PRESSABLE}, label, input, select, textarea`;

/** The tap under way or just ended, and the one of which it may be the second. */
let [tap, first] = [null, null];

/**
 * Says that the latest tap asked the service for something. A second tap does not ask again, unless
 * the control has `data-repeats`.
 */
export function noteRequest() {
  if (tap) tap.hasAsked = true;
}

/** An ignored tap does not count, so that repeated tapping cannot prolong the guard. */
const lastTap = () => (tap?.isIgnored ? first : tap);

/** Says that a request has ended. However slow it was, the player has not yet seen what it did. */
export function noteAnswer() {
  const last = lastTap();
  // A new event's timeStamp reads the same clock that stamps the taps.
  if (last?.sinceMs !== undefined) last.sinceMs = new PointerEvent("").timeStamp;
}

const controlOf = (element) => element.closest("label") ?? element.closest(CONTROLS) ?? element;

const faceOf = (it) => [it.textContent, it.ariaLabel, it.ariaPressed, it.href].join();

const isNear = (one, other) => Math.hypot(one.x - other.x, one.y - other.y) <= NEAR_PX;

const isWithin = ({ left, right, top, bottom }, { x, y }, margin = 0) =>
  left - margin <= x && x <= right + margin && top - margin <= y && y <= bottom + margin;

/** The controls that could be pressed near a tap, each with its place and its face. */
function survey(pressed, point) {
  const seen = new Map();
  for (const control of [pressed, ...document.querySelectorAll(CONTROLS)]) {
    const box = control.getBoundingClientRect();
    if (control !== pressed && !isWithin(box, point, NEAR_PX)) continue;
    const onTop = document.elementFromPoint(box.x + box.width / 2, box.y + box.height / 2);
    const isUncovered = control === pressed || control.contains(onTop);
    if (isUncovered) seen.set(control, { box, face: faceOf(control) });
  }
  return seen;
}

function isMeant(control) {
  const was = first.seen.get(control);
  if (!was) return false;
  const isUnchanged = was.face === faceOf(control);
  if (control === first.control) {
    return isUnchanged && (!first.hasAsked || control.hasAttribute("data-repeats"));
  }
  const hasAimed = isWithin(was.box, tap) && !isWithin(first.seen.get(first.control).box, tap);
  // Picking one card often relabels its neighbours, and a pick can be undone.
  return hasAimed && (isUnchanged || control.hasAttribute("aria-pressed"));
}

function begin({ target, timeStamp, x, y }) {
  const last = lastTap();
  const isSecond = last && timeStamp - last.sinceMs <= SOON_MS && isNear(last, { x, y });
  const control = controlOf(target);
  first = isSecond ? last : null;
  tap = { x, y, control, seen: survey(control, { x, y }) };
}

function ignore(event) {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function guard(event) {
  // A click made by a key or a screen reader has a `detail` of 0.
  if (event.button || (event.type === "click" && !event.detail)) return;
  if (event.type === "pointerdown") begin(event);
  if (event.type === "pointerup" && tap && isNear(tap, event)) tap.sinceMs = event.timeStamp;
  if (!first) return;
  // The page can change while the finger is down, so the click is judged afresh.
  const isJudged = !tap.isIgnored && ["pointerdown", "click"].includes(event.type);
  if (isJudged && !isMeant(controlOf(event.target))) {
    tap.isIgnored = true;
    // A blink shows that the tap was noticed.
    event.target.closest(CONTROLS)?.animate({ opacity: [0.35, 1] }, 300);
  }
  if (tap.isIgnored) ignore(event);
  else if (event.type === "click") first = null;
}

for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) {
  addEventListener(type, guard, { capture: true });
}

// A request's effect can be drawn after its answer, as when it arrives over the socket.
new MutationObserver(() => {
  const last = lastTap();
  const control = last?.hasAsked && document.elementFromPoint(last.x, last.y)?.closest(CONTROLS);
  if (!control || faceOf(control) === last.faceBelow) return;
  last.faceBelow = faceOf(control);
  noteAnswer();
}).observe(document.body, { subtree: true, childList: true, characterData: true });

// After a scroll, a tap at the same point is a new tap on something else.
addEventListener("wheel", () => ([tap, first] = [null, null]), { passive: true });

// A key that is held down must not go on to press whatever takes the focus next.
addEventListener(
  "keydown",
  (event) => {
    const isHeld = event.repeat && ["Enter", " "].includes(event.key);
    if (isHeld && event.target.closest(PRESSABLE)) ignore(event);
  },
  { capture: true },
);
