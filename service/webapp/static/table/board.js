// The board of any game: its scene, live or at a step of a replay, and the menu of moves.

import { useFocus, useLoad, usePromptState } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Pinned } from "../shell/in-view.js";
import { Button, Failure, Loading } from "../shell/parts.js";
import { Clock, labelsOf } from "../shell/seats.js";
import { client } from "../shell/session.js";
import { classes, html, useRef } from "../shell/view.js";
import { listed } from "../shell/words.js";
import { Card, DOT, Log, Panels, Words } from "./scene.js";

const LINES_KEPT = 300;
const STEP_MS = 1500;
const LINE_MS = 600;
const LONGEST_STEP_MS = 6000;

export const Board = (props) =>
  props.step ? html`<${Table} ...${props} scene=${props.step} />` : html`<${Live} ...${props} />`;

/** A replay's steps, each a scene with all the lines up to it. */
export async function steps(_frames, { match, call }) {
  const found = [];
  let cursor;
  do {
    const asking = { ...call, params: { match_id: match.id, cursor, limit: 1000 } };
    const page = await client.call("GET /v1/matches/{match_id}/scenes", asking);
    for (const { panels, lines } of page.scenes) {
      found.push({
        panels,
        lines: [...(found.at(-1)?.lines ?? []), ...lines].slice(-LINES_KEPT),
        says: found.length === 0 ? "The deal" : html`<${Words} words=${lines[0]?.words ?? []} />`,
        ms: Math.min(STEP_MS + LINE_MS * lines.length, LONGEST_STEP_MS),
      });
    }
    cursor = page.next_cursor;
  } while (cursor);
  return found;
}

function Live({ game, match, turn, act, busy }) {
  // The partial actions that led to the menu on show.
  const [{ trail = [] }, setChosen] = usePromptState(turn);
  const setTrail = (next) => setChosen({ trail: next });
  // The last scene stays on show while the next is fetched.
  const last = useRef(null);
  const partial = trail.length > 0 ? JSON.stringify(trail.at(-1)) : undefined;
  const { value, error, reload } = useLoad(
    async (call) => {
      const { seq: after = 0, lines = [] } = last.current ?? {};
      const asking = { ...call, params: { match_id: match.id, after, partial } };
      try {
        const next = await client.call("GET /v1/matches/{match_id}/scene", asking);
        return { ...next, lines: [...lines, ...next.lines].slice(-LINES_KEPT) };
      } catch (refusal) {
        // Somebody else's move has ruled out what was chosen so far.
        if (refusal.code !== "illegal_partial") throw refusal;
        return void setTrail([]);
      }
    },
    [match.seq, match.status, partial],
  );
  const scene = (last.current = value ?? last.current);
  if (error) return html`<${Failure} error=${error} retry=${reload} />`;
  if (!scene) return html`<${Loading} />`;
  const isReady = Boolean(value) && !busy && scene.menu?.prompt === turn?.prompt.id;
  const onPick = (choice) =>
    choice.is_whole ? act(choice.partial) : setTrail([...trail, choice.partial]);
  const onBack = trail.length > 0 ? () => setTrail(trail.slice(0, -1)) : null;
  return html`
    ${match.status === "playing" && html`<${Status} match=${match} scene=${scene} turn=${turn} />`}
    <${Table} game=${game} match=${match} scene=${scene}>
      ${turn && scene.menu && html`<${Menu} menu=${scene.menu} ...${{ isReady, onPick, onBack }} />`}
    <//>
  `;
}

/** Whose move it is. It stays in view with the clock that matters most to the viewer. */
function Status({ match, scene, turn }) {
  const seats = scene.panels.filter(({ seat }) => match.prompts.some((it) => it.seat === seat));
  const names = seats.map(({ seat, title }) => html`<${Words} words=${[{ seat, text: title }]} />`);
  const deadlineMs = (turn?.prompt ?? match.prompts[0])?.deadline_ms;
  return html`<${Pinned} edge="top">
    <div class=${classes("any-status", turn && "mine")}>
      <p role="status">${turn ? "Your move" : html`Waiting for ${listed(names)}`}</p>
      ${deadlineMs && html`<${Clock} deadlineMs=${deadlineMs} />`}
    </div>
  <//>`;
}

// Six seats must fit on a phone, and the commonest label is also the longest.
const chip = (label) =>
  label === "Computer"
    ? html`<span role="img" aria-label=${label}><${Icon} name="robot" /></span>`
    : html`<span class="chip">${label}</span>`;

function Table({ game, match, scene, children }) {
  function chipsOf(seat) {
    const deadlineMs = match.prompts.find((prompt) => prompt.seat === seat)?.deadline_ms;
    // A seat's title has its tag already, where it needs one.
    const labels = labelsOf({ ...game, drawsSeats: false }, match, seat);
    return html`
      ${labels.map(chip)}
      ${deadlineMs && html`<${Clock} deadlineMs=${deadlineMs} />`}
    `;
  }
  const waitedFor = match.prompts.map(({ seat }) => seat);
  return html`<div class="any-board">
    <${Log} lines=${scene.lines} />
    <div class="felt"><${Panels} panels=${scene.panels} ...${{ chipsOf, waitedFor }} /></div>
    ${children}
  </div>`;
}

const startsWithCard = ([first, next]) => first?.card && (!next || next.text === DOT);

function Menu({ menu: { prompt, chosen, question, choices }, isReady, onPick, onBack }) {
  const heading = useFocus([prompt, JSON.stringify(chosen), question]);
  // Where the choice is of a card, what comes with a card is written under it.
  const isOfCards = choices.filter(({ words }) => !startsWithCard(words)).length <= 1;
  const isLastStep = choices.every(({ is_whole }) => is_whole);
  function draw(choice) {
    const { words, is_whole } = choice;
    const isCard = isOfCards && startsWithCard(words);
    const kind = classes(isCard ? "any-pick" : "small", isLastStep && "primary");
    const inside = isCard
      ? html`<${Card} span=${{ text: words[0].text }} />
          ${words.length > 1 && html`<small><${Words} words=${words.slice(2)} /></small>`}`
      : html`<span><${Words} words=${words} /></span>${!is_whole && html`<${Icon} name="next" />`}`;
    return html`<${Button} kind=${kind} busy=${!isReady} onClick=${() => onPick(choice)}>
      ${inside}
    <//>`;
  }
  if (choices.length === 0) {
    return html`<p class="note any-menu">
      These rules do not list their moves, so only a program or the Keeper can play this match.
    </p>`;
  }
  return html`<${Pinned} edge="bottom" class="panel any-menu">
    <header>
      ${onBack &&
      html`<${Button} kind="small" icon="back" aria-label="Go back a step" onClick=${onBack} />`}
      <h2 ref=${heading} tabindex="-1">
        ${chosen.length > 0 && html`<small><${Words} words=${chosen} /></small>`}${question}
      </h2>
    </header>
    <div class="any-choices">${choices.map(draw)}</div>
  <//>`;
}
