// A match against the house, which answers at once and has no clock. Its moves are shown one at a
// time, and a window with nothing to reveal is passed unasked. Between people neither is done: the
// first would spend their time, and the speed of the second would tell what is face down.

import { useTimer } from "../../shell/hooks.js";
import { prefersStillness, useEffect, useState } from "../../shell/view.js";

const BEAT_MS = 1100;
// Further behind than this, as after a hand-over, is for the replay to show.
const MOST_BEHIND = 12;

const isAgainstHouse = ({ seats }) => seats.some(({ kind }) => kind !== "human");

/** How many lines of the story to show. */
export function usePace(match, lines, isLive) {
  const [{ shown, isResting }, setState] = useState({ shown: lines, isResting: true });
  const isPaced =
    isLive && isAgainstHouse(match) && !prefersStillness() && lines - shown <= MOST_BEHIND;
  useTimer(() => setState({ shown, isResting: true }), isResting ? null : BEAT_MS, [shown]);
  useEffect(() => {
    if (shown >= lines) return;
    if (!isPaced) setState({ shown: lines, isResting: true });
    else if (isResting) setState({ shown: shown + 1, isResting: false });
  }, [lines, isResting]);
  return isPaced ? Math.min(shown, lines) : lines;
}

/** Whether this turn is being passed for the player. If that fails, they are asked after all. */
export function useAutoPass({ match, turn, act, busy }) {
  const [tried, setTried] = useState(null);
  const isAutoPassed =
    turn?.kind === "window" && turn.view.choices.length === 1 && isAgainstHouse(match);
  const isDue = isAutoPassed && tried !== turn.prompt.id;
  useEffect(() => {
    if (!isDue || busy) return;
    setTried(turn.prompt.id);
    act(turn.view.choices[0].action);
  }, [isDue, busy, turn?.prompt.id]);
  return isDue || (isAutoPassed && busy);
}
