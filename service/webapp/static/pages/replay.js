// A finished match, step by step, at an address that anybody can open.

import { PlayGame, loadCards, loadGame } from "../shell/games.js";
import { useLoad, useTimer } from "../shell/hooks.js";
import { Luck } from "../shell/luck.js";
import { Terms } from "../shell/options.js";
import { Button, Empty, Heading, Loaded, Problem, ShareLink } from "../shell/parts.js";
import { Proof } from "../shell/proof.js";
import { Result } from "../shell/result.js";
import { path } from "../shell/router.js";
import { Seats } from "../shell/seats.js";
import { client } from "../shell/session.js";
import { html, prefersStillness, useState } from "../shell/view.js";
import { plain } from "../shell/words.js";
import { BackToTournament, tournamentOf } from "../tournaments/at-table.js";

const STEP_MS = 3500;

export default function Replay({ matchId }) {
  const found = useLoad(async (call) => {
    const table = await client.table(matchId, call);
    if (!table.match.result) return { table };
    const { game: gameId, card_set, seat } = table.match;
    const [game, cards, { match, frames, luck }, standing, tournament] = await Promise.all([
      loadGame(gameId),
      loadCards(gameId, card_set, call),
      table.replay(call),
      seat === null ? null : client.game(gameId).standing(call),
      tournamentOf(table.match, call),
    ]);
    const steps = (await game.steps?.(frames, { match, cards, call })) ?? frames.map(plainStep);
    return {
      table,
      game,
      cards,
      match,
      luck,
      steps,
      tournament,
      isOwed: standing?.resume?.match_id === matchId,
    };
  }, []);
  const draw = (replay) =>
    replay.steps
      ? html`<${Playback} ...${replay} />`
      : html`<${Empty} icon="clock" title="No replay">
          <p>Only a match that was played to its end has one.</p>
          <${Button} kind="primary" href=${path`/match/${matchId}`}>Go to the match<//>
        <//>`;
  return html`<${Loaded} from=${found}>${draw}<//>`;
}

function plainStep({ view }, at, frames) {
  const says = [...new Set(frames[at].events.map(({ type }) => plain(type)))].join(" · ");
  return { view, says, events: frames.slice(0, at + 1).flatMap(({ events }) => events) };
}

/** `?step=N` counts from the first step, and `?step=-N` back from the last. */
function firstStep(steps) {
  const asked = Math.trunc(Number(new URLSearchParams(location.search).get("step"))) || 0;
  const last = steps.length - 1;
  return asked < 0 ? Math.max(0, last + asked) : Math.min(last, asked);
}

function Playback({ table, game, cards, match, luck, steps, tournament, isOwed }) {
  const [at, setAt] = useState(() => firstStep(steps));
  const [isRunning, setRunning] = useState(isOwed && !prefersStillness());
  const [step, last] = [steps[at], steps.length - 1];
  const isAtEnd = at === last;
  const isPlaying = isRunning && !isAtEnd;
  useTimer(() => setAt(at + 1), isPlaying ? (step.ms ?? STEP_MS) : null, [at]);
  // This call takes no abort signal, or leaving at once would leave the replay owed.
  const watched = useLoad(() => isOwed && isAtEnd && table.watched(), [isAtEnd]);
  function seek(to) {
    setRunning(false);
    setAt(Math.max(0, Math.min(last, to)));
  }
  function toggle() {
    if (isAtEnd) setAt(0);
    setRunning(!isPlaying);
  }
  const board = { game, match, cards, step, view: step.view, events: step.events ?? [] };
  return html`<div class="table">
    <${Heading} title=${`${game.title} replay`}>
      <${Terms} game=${game} options=${match.options} unrated=${match.unrated} />
    <//>
    ${isOwed && !isAtEnd && html`<p class="note">Watch to the end, and you can play again.</p>`}
    ${!game.drawsSeats && html`<${Seats} game=${game} match=${match} view=${step.view} />`}
    <div class="panel transport">
      <p class="says" role="status">${step.says}</p>
      <${Button} icon="back" aria-label="Step back" busy=${!at} onClick=${() => seek(at - 1)} />
      <${Button}
        kind="primary"
        icon=${isPlaying ? "pause" : "play"}
        aria-label=${isPlaying ? "Pause" : "Play the replay"}
        onClick=${toggle}
      />
      <${Button} icon="next" aria-label="Step on" busy=${isAtEnd} onClick=${() => seek(at + 1)} />
      <input
        type="range"
        aria-label="Step"
        aria-valuetext=${`${at + 1} of ${steps.length}`}
        max=${last}
        value=${at}
        onInput=${(event) => seek(Number(event.target.value))}
      />
    </div>
    <${game.Board} ...${board} turn=${null} onShown=${() => {}} />
    <${Problem} error=${watched.error} />
    ${isAtEnd &&
    html`<${Result} ...${{ game, match, cards }} isPairing=${Boolean(tournament)}>
      ${tournament
        ? html`<${BackToTournament} id=${tournament.id} />`
        : html`<${PlayGame} game=${game} />`}
    <//>`}
    ${luck && html`<${Luck} match=${match} luck=${luck} />`}
    <div class="panel row share">
      <${ShareLink} label="Share this replay" path=${path`/replay/${match.id}`} />
      ${match.seat !== null && match.status === "settled" && html`<${Proof} id=${match.id} />`}
    </div>
  </div>`;
}
