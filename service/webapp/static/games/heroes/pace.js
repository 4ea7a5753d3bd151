// Pacing a match against the house, which answers at once and has no clock. Its moves are shown one
// at a time, and a window with nothing to reveal is passed automatically. Between people, slow
// playback would spend their clock, and an instant pass would give away their face-down cards.

import { useTimer } from "../../shell/hooks.js";
import { prefersStillness, useEffect, useState } from "../../shell/view.js";

const BEAT_MS = 1100;
// If more moves than this are waiting, as after a hand-over, they are skipped.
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
