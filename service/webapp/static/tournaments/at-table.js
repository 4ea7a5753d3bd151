// What a tournament adds to the pages of its challenges, matches and replays.

import { useLoad } from "../shell/hooks.js";
import { Button, Confirm, Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { BRIEFLY, client, player, take } from "../shell/session.js";
import { html, useState } from "../shell/view.js";
import { isTournamentId } from "../shell/words.js";
import { pairingsOf, remarkOn, roundName } from "./words.js";

/** A tournament with only the player's own standing and pairings. */
const loadOwn = (id, call) => client.tournaments.find(id, { ...call, top: 0 });

/** The tournament of a match that the player sits in, or null. */
export async function tournamentOf({ id, reference }, call) {
  if (!isTournamentId(reference)) return null;
  // A backend may give its own matches any reference, so check that a pairing names this match.
  const found = await loadOwn(reference, call).catch((error) => {
    if (error.status !== 404) throw error;
  });
  const isIts = ({ match_id, match_ids }) => [match_id, ...match_ids].includes(id);
  return found && pairingsOf(found, player.get()?.id).some(isIts) ? found : null;
}

/** Whether a match in play decides a pairing. Reading the match itself would start its clock. */
export async function decidesPairing(game, matchId, call) {
  const asked = { ...call, status: "playing", playerId: player.get().id };
  const entered = await take(game.api.tournaments.listed(asked));
  const entries = await Promise.all(entered.map(({ id }) => client.tournaments.entry(id, call)));
  return entries.some((it) => it?.match_id === matchId);
}

export const HandOverCost = () =>
  html`<p class="note bad">
    This is a tournament match. If you hand it over, you lose this round, even if the Keeper wins.
  </p>`;

export const BackToTournament = ({ id }) =>
  html`<${Button} kind="primary big" icon="next" href=${path`/tournaments/${id}`}>
    Back to the tournament
  <//>`;

/** Which round a challenge is for, and why it is another match if it is. */
export function PairingHead({ challenge: { id, tournament_id }, me }) {
  const { value: it } = useLoad((call) => loadOwn(tournament_id, call), []);
  const pairing = it && pairingsOf(it, me?.id).find(({ challenge_id }) => challenge_id === id);
  const again = pairing && remarkOn(pairing, it.format);
  return html`
    <p class="muted">
      <a href=${path`/tournaments/${tournament_id}`}><${Name}>${it?.name ?? "Tournament"}<//></a>
      ${it && ` · ${roundName(it, it.round)}`}
    </p>
    ${again && html`<div class="note">${again}</div>`}
  `;
}

/** Declining a pairing forfeits it, so it is asked about first. */
export function GiveUp({ challenge, onDone }) {
  const [isAsking, setAsking] = useState(false);
  return html`
    <${Button} kind="quiet" onClick=${() => setAsking(true)}>Give up this match<//>
    ${isAsking &&
    html`<${Confirm}
      title="Give up this match?"
      yes="Yes, give up"
      onYes=${() => client.decline(challenge.id, BRIEFLY).then(onDone)}
      onClose=${() => setAsking(false)}
    >
      <p>You lose this round without playing. In a knockout, that puts you out.</p>
    <//>`}
  `;
}
