// Who is at the table: names, scores, who is really playing each seat, and everybody's clock.

import { useTick, useTimer } from "./hooks.js";
import { Icon } from "./icons.js";
import { Pinned } from "./in-view.js";
import { Name, Tag } from "./parts.js";
import { client } from "./session.js";
import { classes, html } from "./view.js";
import { minutes } from "./words.js";

const ICONS = { human: "person", ai: "robot", keeper: "key" };
const URGENT_MS = 10_000;
// Time for a slow network, and for a hidden tab, whose timers run up to a second late.
const LAST_MOMENT_MS = 3000;

/** Seat numbers with the viewer's first. */
export function seatOrder({ seats, seat }) {
  return seats.map((_, at) => (at + (seat ?? 0)) % seats.length);
}

/** A seat's tag, if another seat has the same name. */
export function tagIfNeeded({ seats }, seat) {
  const { name, tag } = seats[seat];
  return seats.some((other, at) => at !== seat && other.name === name) ? tag : null;
}

/** "You" for the viewer's own seat, and otherwise its name. */
export const Who = ({ match, seat }) =>
  seat === match.seat
    ? "You"
    : html`<${Name} tag=${tagIfNeeded(match, seat)}>${match.seats[seat].name}<//>`;

/** The pinned row of seats. Children are pinned with it, such as trio's health bars. */
export function Seats({ game, match, view, children }) {
  function draw(number) {
    const seat = match.seats[number];
    const deadlineMs = match.prompts.find((prompt) => prompt.seat === number)?.deadline_ms;
    const score = view && game.score?.(view, number);
    return html`<li class=${classes("seat", number === (match.seat ?? 0) && "near")}>
      <span class="avatar"><${Icon} name=${ICONS[seat.kind] ?? "person"} /></span>
      <div class="who">
        <strong><${Name}>${seat.name}<//></strong>
        <span class="chips">
          ${number !== match.seat && html`<${Tag} tag=${seat.tag} />`}
          ${labelsOf(game, match, number).map((label) => html`<span class="chip">${label}</span>`)}
          ${deadlineMs && html`<${Clock} deadlineMs=${deadlineMs} />`}
        </span>
      </div>
      ${Number.isInteger(score) &&
      html`<b class="score" key=${score}><span class="unseen">Score </span>${score}</b>`}
    </li>`;
  }
  return html`<${Pinned} edge="top">
    <ul class="seats" aria-label="Players">${seatOrder(match).map(draw)}</ul>
    ${children}
  <//>`;
}

export function labelsOf(game, match, number) {
  const { kind, auto_played, away, handed_over } = match.seats[number];
  const isLive = match.status === "playing";
  const tag = game.drawsSeats && tagIfNeeded(match, number);
  return [
    number === match.seat ? "You" : tag && `#${tag}`,
    { ai: "Computer", keeper: "Keeper" }[kind],
    isLive && handed_over ? "Keeper playing" : auto_played && (game.autoLabel ?? "Keeper played"),
    isLive && away && !handed_over && "Away",
  ].filter(Boolean);
}

/** Calls `send`, if there is one, just before the turn's clock runs out. `inputs` are what it sends. */
export function useLastMoment({ prompt: { deadline_ms } }, send, inputs) {
  const isTimed = send && deadline_ms;
  useTimer(send, isTimed ? Math.max(0, deadline_ms - LAST_MOMENT_MS - client.nowMs()) : null, inputs);
}

export function Clock({ deadlineMs }) {
  useTick(250);
  const leftMs = deadlineMs - client.nowMs();
  return html`<span class=${classes("chip clock", leftMs < URGENT_MS && "hot")} role="timer">
    <${Icon} name="clock" />${minutes(leftMs)}
  </span>`;
}
