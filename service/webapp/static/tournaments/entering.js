// Before the start: entering, what the player will bring, and withdrawing.

import { hasProgress } from "../account/progress.js";
import { useAction, useLoad, useTick } from "../shell/hooks.js";
import { Button, Problem } from "../shell/parts.js";
import { BRIEFLY, client } from "../shell/session.js";
import { SignUp } from "../shell/sign-up.js";
import { html } from "../shell/view.js";
import { minutes, when } from "../shell/words.js";
import { timeToShowUp } from "./words.js";

const HOUR_MS = 3_600_000;

/** What the player brings: their saved entry, unless another client named one when it entered. */
export function BringsTo({ game, tournamentId }) {
  const { value } = useLoad(async (call) => {
    return { entry: (await client.tournaments.entry(tournamentId, call))?.entry };
  }, []);
  if (value?.entry) return html`<p class="note">You bring the cards that you entered with.</p>`;
  return value && game.Brings && html`<${game.Brings} game=${game} />`;
}

function Start({ tournament: { starts_ms } }) {
  useTick(1000);
  const leftMs = starts_ms - client.nowMs();
  if (leftMs >= HOUR_MS) return html`<p>It starts on <b>${when(starts_ms)}</b>.</p>`;
  return html`<p role="timer">
    ${leftMs > 0 ? html`It starts in <b>${minutes(leftMs)}</b>.` : "It is starting…"}
  </p>`;
}

export function Entering({ game, tournament, me, own, reload }) {
  const { run, busy, error } = useAction();
  const { id, players, max_players } = tournament;
  const change = (work) => () => run(() => work().finally(reload));
  const enter = change(async () => {
    await client.tournaments.enter(id, BRIEFLY);
    hasProgress.set(true);
  });
  const withdraw = change(() => client.tournaments.withdraw(id, BRIEFLY));
  let hindrance = game.lacks;
  if (!game.isOffered) hindrance = `${game.title} is not played here just now.`;
  else if (players >= max_players) hindrance ??= "It is full. If somebody leaves, you can enter.";
  let way = html`<${SignUp} label="Enter" then=${enter} />`;
  if (own) {
    way = html`
      <p>
        Keep this app open then, and we will take you to your table. You have
        ${` ${timeToShowUp(tournament)}`} to sit down for each match.
      </p>
      <${BringsTo} game=${game} tournamentId=${id} />
      <${Button} kind="quiet" busy=${busy} onClick=${withdraw}>Leave the tournament<//>
    `;
  } else if (hindrance) way = html`<p class="note">${hindrance}</p>`;
  else if (me) {
    way = html`
      <${Button} kind="primary big" icon="play" busy=${busy} onClick=${enter}>Enter<//>
      ${game.Brings && html`<${game.Brings} game=${game} />`}
    `;
  }
  return html`
    <h2>${own ? "You are in!" : "Want to play?"}</h2>
    <${Start} tournament=${tournament} />
    ${way}
    <${Problem} error=${error} />
  `;
}
