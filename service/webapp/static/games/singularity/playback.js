// The computer wizards all move in the instant after a person does. This shows them one at a time.

import { useTimer } from "../../shell/hooks.js";
import { prefersStillness, useRef, useState } from "../../shell/view.js";
import { scenesOf } from "./moves.js";

// A player who is knocked out should not have to watch all the rest of the match.
const MOST_SCENES = 30;
// The most time that playback may take from a running clock.
const ON_THE_CLOCK_MS = 1500;
const OWN_MOVE_MS = 600;

/**
 * `view` and `turn` are the ones to draw, and `shown` counts the events that led to them. Until
 * `isCurrent` the table has moved on, and `skip` catches up.
 */
export function usePlayback({ match, view, events, seq, cards, turn }) {
  const reached = useRef(null);
  const queue = useRef([]);
  const [, redraw] = useState();
  // The answer to a command can come before its events do.
  const isInStep = seq >= match.seq || !view.round;
  // When a long match is opened, its past events arrive in several parts, and are not played back.
  const last = reached.current?.isInStep && reached.current;
  if (last && isInStep && events.length > last.shown && view.round && !prefersStillness()) {
    const scenes = scenesOf(last.view, events.slice(last.shown), view, { match, cards });
    const timed = scenes.slice(0, -1).map((scene) => ({
      ...scene,
      shown: events.lastIndexOf(scene.events.at(-1)) + 1,
      ms: scene.seat === match.seat && !scene.finish ? OWN_MOVE_MS : scene.ms,
    }));
    queue.current = hurried([...queue.current, ...timed].slice(0, MOST_SCENES), match);
  }
  if (isInStep || !last) reached.current = { view, turn, shown: events.length, isInStep };
  const [scene] = queue.current;
  const drop = (count) => {
    queue.current = queue.current.slice(count);
    redraw({});
  };
  useTimer(() => drop(1), scene?.ms ?? null, [scene?.key]);
  const drawn = scene ? { ...scene, turn: null } : reached.current;
  return { ...drawn, scene, isCurrent: isInStep && !scene, skip: () => drop(Infinity) };
}

function hurried(scenes, { prompts }) {
  if (!prompts.some(({ deadline_ms }) => deadline_ms)) return scenes;
  return scenes.map((it) => ({ ...it, ms: Math.min(it.ms, ON_THE_CLOCK_MS / scenes.length) }));
}
