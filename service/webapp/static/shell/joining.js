// The ways into a match, and the consent that Keeps needs before each.

import { useAction } from "./hooks.js";
import { Confirm, Problem } from "./parts.js";
import { go, path } from "./router.js";
import { BRIEFLY } from "./session.js";
import { html, useState } from "./view.js";

export const sit = (matchId, how) => go(path`/match/${matchId}`, how);

export async function playAi(game, options) {
  sit((await game.api.playAi({ ...BRIEFLY, options })).id);
}

export async function joinQueue(game, options) {
  const { place } = await game.api.queue({ ...BRIEFLY, options });
  if (place.match_id) sit(place.match_id);
  else go(path`/queue/${game.id}`);
}

/** With no `playerIds`, whoever is sent the link may accept. */
export async function invite(game, options, playerIds) {
  follow(await game.api.challenge({ ...BRIEFLY, options, invite: playerIds }));
}

/** Goes where an Invitation leads: to its match, or to wait for one. */
export function follow({ challenge }) {
  if (challenge.match_id) sit(challenge.match_id);
  else go(path`/challenge/${challenge.id}`);
}

/**
 * `join(options, work)` runs `work(options)`, after asking if they name Keeps. Draw `outcome` near
 * the button: it is the question, or what went wrong.
 */
export function useJoin(game) {
  const { run, busy, error } = useAction();
  const [asked, setAsked] = useState(null);
  function join(options, work) {
    const start = () => work(options).catch(detour);
    if (options.stakes === "keeps") setAsked({ start });
    else run(start);
  }
  const outcome = asked
    ? html`<${Confirm}
        title="Play for Keeps?"
        yes="Yes, play for Keeps"
        onYes=${asked.start}
        onClose=${() => setAsked(null)}
      >
        <ul class="points">
          ${game.keeps.map((point) => html`<li>${point}</li>`)}
          <li>Once the cards are dealt, you cannot back out.</li>
        </ul>
      <//>`
    : html`<${Problem} error=${error} />`;
  return { join, busy, outcome };
}

/** Two refusals only mean that something else comes first. */
function detour(error) {
  if (error.code === "match_open") sit(error.matchId);
  else if (error.code === "replay_pending") go(path`/replay/${error.matchId}`);
  else throw error;
}
