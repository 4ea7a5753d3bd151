// Events gathered into moves: what one wizard did, and all that came of it.

import { OTHER_FACE } from "./catalogue.js";
import { beforeTheDeal, follow } from "./follow.js";
import { tell } from "./words.js";

const LEADS = new Set([
  ...["round_began", "cast", "answered", "accepted", "invoked", "consumed", "turn_ended"],
  ...["finished", "timed_out", "handed_over"],
]);
const [MOVE_MS, FINISH_MS] = [1100, 4000];

const isDraw = ({ type, why }) => type === "drew" && why === "turn";

/** A turn's draws belong with the cast or the pass that follows them. */
function gather(events) {
  const groups = [];
  for (const event of events) {
    const last = groups.at(-1);
    const lead = last?.findLast((it) => LEADS.has(it.type) || isDraw(it));
    const carriesOn = lead && isDraw(lead) && lead.seat === event.seat;
    if (!last || ((LEADS.has(event.type) || isDraw(event)) && !carriesOn)) groups.push([event]);
    else last.push(event);
  }
  return groups;
}

/** A turn's draws are told as one. */
function withDrawsJoined(events) {
  const [first, ...rest] = events.filter(isDraw);
  if (rest.length === 0) return events;
  const cards = first.cards && [first, ...rest].flatMap((it) => it.cards ?? []);
  const count = rest.length + 1;
  const joined = { ...first, count, cards: cards?.length === count ? cards : undefined };
  return events.filter((it) => !rest.includes(it)).map((it) => (it === first ? joined : it));
}

/** `showing` is the face in play before the events. A move with nothing to tell has no `says`. */
export function movesOf(events, { match, cards, showing }) {
  return gather(events).map((group) => {
    const [{ seq, index, seat, type }] = group;
    const isDeal = ["opened", "dealt", "round_began"].includes(type);
    const told = isDeal ? group.filter((it) => it.type === "round_began") : group;
    const says = tell(withDrawsJoined(told), { match, cards, showing });
    const played = group.find((it) => it.type === "cast" || it.type === "answered");
    const move = {
      key: `${seq} ${index}`,
      events: group,
      seat: isDeal ? null : seat,
      says: says.length > 0 ? says : null,
      card: played?.card ?? played?.cards?.[0],
      showing,
      finish: group[0].finish,
      ms: type === "finished" ? FINISH_MS : MOVE_MS,
    };
    showing = group.findLast((it) => it.type === "flipped")?.showing ?? showing;
    return move;
  });
}

/** The face that was in play before some events, from the one in play after them. */
export function showingBefore(events, showing) {
  const first = events.find(({ type }) => type === "flipped");
  return first ? OTHER_FACE[first.showing] : showing;
}

/** The face by which the last finish among some events was counted, from the one after them. */
export function showingAtFinish(events, showing) {
  const at = events.findLastIndex(({ type }) => type === "finished");
  return showingBefore(events.slice(at + 1), showing);
}

/** The moves that lead from one view to another, each with the `view` that it left. */
export function scenesOf(before, events, after, { match, cards }) {
  let view = before?.round ? before : beforeTheDeal(after, match.options, cards);
  const scenes = movesOf(events, { match, cards, showing: view.showing }).map((move) => {
    view = follow(view, move.events, { cards, viewer: view.hand && match.seat });
    return { ...move, view };
  });
  const told = scenes.filter(({ says }) => says);
  return told.map((scene) => (scene === told.at(-1) ? { ...scene, view: after } : scene));
}

const MOVES_IN_A_STEP = 12;
// A replay is slower than live play, to leave time for reading.
const REPLAY_PACE = 1.6;

export function steps(frames, table) {
  const scenes = frames.flatMap(({ events, view }, at) =>
    view.round ? scenesOf(frames[at - 1]?.view, events, view, table) : [],
  );
  return scenes.map((scene, at) => ({
    ...scene,
    ms: scene.ms * REPLAY_PACE,
    events: [],
    finishShowing: scenes.findLast(({ finish }, each) => finish && each <= at)?.showing,
    moves: scenes.slice(Math.max(0, at + 1 - MOVES_IN_A_STEP), at + 1),
  }));
}
