// The head of a challenge that staff made: who plays, who has come, and the time left to come.

import { PairingHead } from "../tournaments/at-table.js";
import { useTick } from "./hooks.js";
import { Icon } from "./icons.js";
import { Invitees } from "./seating.js";
import { client } from "./session.js";
import { html, useRef } from "./view.js";
import { minutes, when } from "./words.js";

const HOUR_MS = 3_600_000;

export function KeptSeats({ game, challenge, me }) {
  useTick(1000);
  const isSeated = challenge.seated.some(({ player_id }) => player_id === me?.id);
  const wasSeated = useRef(false);
  wasSeated.current ||= isSeated;
  const leftMs = challenge.expires_ms - client.nowMs();
  let title = `Seats are kept in ${game.title}`;
  if (challenge.invited.includes(me?.id)) title = `A seat is kept for you in ${game.title}`;
  const isPaired = challenge.tournament_id && challenge.invited.includes(me?.id);
  if (isPaired) title = "Your table is ready";
  return html`
    <h1>${isSeated ? "You have your seat" : title}</h1>
    ${challenge.tournament_id && html`<${PairingHead} challenge=${challenge} me=${me} />`}
    <${Invitees} game=${game} challenge=${challenge} />
    <p role="timer">
      ${leftMs < HOUR_MS
        ? html`Everybody has <b>${minutes(leftMs)}</b> left to sit down.`
        : html`Everybody must sit down by <b>${when(challenge.expires_ms)}</b>.`}
      ${isPaired &&
      (isSeated ? " If your rival does not come, you win." : " If you do not, you lose this round.")}
    </p>
    ${wasSeated.current &&
    !isSeated &&
    html`<p class="note bad" role="alert">
      <${Icon} name="alert" />You are not in your seat any more. That happens if you are away or not
      ready when the others come. Press Play to sit down again.
    </p>`}
  `;
}
