// A challenge's link. Its maker waits here, and whoever is sent the link accepts here.

import { loadGame } from "../shell/games.js";
import { useAction, useLoad, useTimer, useTitle } from "../shell/hooks.js";
import { agreed, sit, useJoin } from "../shell/joining.js";
import { KeptSeats } from "../shell/kept-seats.js";
import { Terms, Unrated } from "../shell/options.js";
import { Button, Confirm, Empty, Loaded, Loading, Name } from "../shell/parts.js";
import { Problem, ShareLink } from "../shell/parts.js";
import { postponed } from "../shell/postponed.js";
import { go, path } from "../shell/router.js";
import { BlockOrReport } from "../shell/safety.js";
import { Invitees, Seating } from "../shell/seating.js";
import { BRIEFLY, Unavailable, client, player } from "../shell/session.js";
import { SignUp } from "../shell/sign-up.js";
import { html, useLayoutEffect, useState } from "../shell/view.js";
import { changeWait, stopWaiting } from "../shell/waits.js";
import { CLOSED, keepsSeats, wishOf } from "../shell/words.js";
import { GiveUp, HandOverCost, decidesPairing } from "../tournaments/at-table.js";
import { BringsTo } from "../tournaments/entering.js";

const LONG_POLL_S = 20;
const ACCEPT_AGAIN_MS = 2000;
const INSTEAD = { replace: true };

export default function Challenge({ challengeId }) {
  useTitle("Invitation");
  useLayoutEffect(() => {
    if (postponed.get()?.id === challengeId) postponed.set(null);
    return () => agreed.set(null);
  }, []);
  const found = useLoad(async (call, show) => {
    let challenge = await client.findChallenge(challengeId, call);
    const game = await loadGame(challenge.game);
    const { resume } = client.token ? await game.api.standing(call) : {};
    while (challenge.status === "open") {
      show({ game, challenge, resume });
      const params = { challenge_id: challengeId, wait_s: LONG_POLL_S, version: challenge.version };
      challenge = await client.call("GET /v1/challenges/{challenge_id}", { ...call, params });
    }
    const table = challenge.match_id && (await client.table(challenge.match_id, call));
    if (table && table.match.seat !== null) return sit(table.id, INSTEAD);
    // A tournament's page says what became of its pairing.
    const { tournament_id: tournamentId } = challenge;
    return tournamentId ? go(path`/tournaments/${tournamentId}`, INSTEAD) : { game, challenge };
  }, []);
  const me = player.use();
  function draw({ game, challenge, resume }) {
    if (challenge.status !== "open") return html`<${Closed} ...${{ game, challenge }} />`;
    const Side = challenge.seated.some(({ player_id }) => player_id === me?.id) ? Seated : Invited;
    return html`<section class="panel stack narrow centred invitation">
      ${keepsSeats(challenge) && html`<${KeptSeats} ...${{ game, challenge, me }} />`}
      <${Side} ...${{ game, challenge, resume, me }} reload=${found.reload} />
    </section>`;
  }
  return html`<${Loaded} from=${found}>${draw}<//>`;
}

const Closed = ({ game, challenge: { status, match_id } }) =>
  html`<${Empty} icon="link" title=${CLOSED[status] ?? "This one is over"}>
    <div class="row">
      <${Button} kind="primary" href=${path`/play/${game.id}`}>Play ${game.title}<//>
      ${match_id && html`<${Button} icon="eye" href=${path`/match/${match_id}`}>Watch them<//>`}
    </div>
  <//>`;

/**
 * `accept(seat)` sits down, or moves. With no seat it takes the first free one. While a rival's
 * absence holds up the deal, `isHeld` is true, and it is tried again under the same consent.
 */
function useAccept({ game, challenge, reload }) {
  const { join, busy, outcome } = useJoin(game);
  const [held, again] = [agreed.use(), useAction()];
  const isHeld = held?.challenge.id === challenge.id;
  async function takeSeat({ challenge: shown, seat }) {
    try {
      const taken = await game.api.accept(shown, { ...BRIEFLY, options: shown.options, seat });
      agreed.set(null);
      if (taken.challenge.match_id) sit(taken.challenge.match_id, INSTEAD);
      else reload();
    } catch (error) {
      if (!["match_open", "replay_pending"].includes(error.code)) throw error;
      agreed.set(null);
      reload();
    }
  }
  const accept = (seat) =>
    join(challenge.options, () =>
      takeSeat({ challenge, seat }).catch((error) => {
        if (error.code !== "rival_absent") throw error;
        agreed.set({ challenge, seat });
      }),
    );
  async function retry() {
    // A hidden tab does not retry, or the match could start while its player is away.
    if (document.hidden) return;
    await changeWait(game.id, () => takeSeat(held)).catch((error) => {
      if (error.code === "rival_absent" || error instanceof Unavailable) return;
      agreed.set(null);
      throw error;
    });
  }
  const [tries, setTries] = useState(0);
  const tick = () => again.run(retry).then(() => setTries(tries + 1));
  useTimer(tick, isHeld ? ACCEPT_AGAIN_MS : null, [tries]);
  return { accept, busy, isHeld, outcome: html`${outcome}<${Problem} error=${again.error} />` };
}

const Rules = ({ game, challenge: { options, unrated, rematch_of } }) => html`
  <${Terms} game=${game} options=${options} unrated=${unrated} />
  <${Unrated} why=${unrated ?? (rematch_of && !options.rated && "rematch")} />
`;

const Brings = ({ game, challenge: { tournament_id } }) =>
  tournament_id
    ? html`<${BringsTo} game=${game} tournamentId=${tournament_id} />`
    : game.Brings && html`<${game.Brings} game=${game} />`;

function Seated({ game, challenge, me, reload }) {
  const { run, busy, error } = useAction();
  const { accept, outcome } = useAccept({ game, challenge, reload });
  const isMaker = challenge.from === me.id;
  async function leave() {
    if (await stopWaiting(game.id, INSTEAD)) go(path`/play/${game.id}`, INSTEAD);
  }
  async function start() {
    const table = await (await game.api.waiting(BRIEFLY))?.start(BRIEFLY);
    if (table) sit(table.id, INSTEAD);
  }
  const isKept = keepsSeats(challenge);
  const isTable = challenge.seats > 2 && !isKept;
  const canStart = isMaker && isTable && challenge.options.stakes !== "keeps";
  let title = challenge.rematch_of ? "Rematch offered" : "Invite a friend";
  if (isTable) title = isMaker ? "Your table" : html`<${Name}>${challenge.from_name}<//>'s table`;
  return html`
    ${!isKept && html`<h1>${title}</h1>`}
    <${Rules} ...${{ game, challenge }} />
    ${challenge.invited.length === 0
      ? html`<${ShareLink} label="Send them this link" path=${path`/challenge/${challenge.id}`} />`
      : !challenge.rematch_of &&
        !isKept &&
        html`<${Invitees} game=${game} challenge=${challenge} />`}
    ${isTable && html`<${Seating} ...${{ game, challenge }} onSit=${accept} />`}
    <${Loading}>
      ${isTable
        ? `The match starts when every seat is taken. ${challenge.seated.length} of ${challenge.seats} are.`
        : "The match starts when they say yes."}
    <//>
    ${canStart &&
    html`<${Button} kind="primary docked" icon="robot" busy=${busy} onClick=${() => run(start)}>
      Start now, with the computer in the empty seats
    <//>`}
    ${outcome}
    <${Problem} error=${error} />
    ${!challenge.tournament_id &&
    html`<${Button} kind="quiet" onClick=${() => run(leave)}>
      ${isMaker ? "Never mind" : "Leave the table"}
    <//>`}
    <${Brings} ...${{ game, challenge }} />
  `;
}

function Invited({ game, challenge, resume, me, reload }) {
  const { accept, busy, isHeld, outcome } = useAccept({ game, challenge, reload });
  const { run, error } = useAction();
  const decline = () => run(async () => (await client.decline(challenge.id, BRIEFLY), reload()));
  const maker = { id: challenge.from, name: challenge.from_name, tag: challenge.from_tag };
  const isKept = keepsSeats(challenge);
  const hasDeclined = challenge.declined.includes(me?.id);
  const isAsked = challenge.invited.includes(me?.id) && !hasDeclined;
  const canSit = !game.lacks && (isAsked || challenge.invited.length === 0);
  const isFree = me && canSit && !resume && !isHeld;
  let answer = html`<${SignUp} label="Play" then=${accept} />`;
  if (game.lacks) answer = html`<p>${game.lacks}</p>`;
  else if (hasDeclined) answer = html`<p>You said no to this one.</p>`;
  else if (!canSit) answer = html`<p>This invitation is only for the players whom it names.</p>`;
  else if (resume) answer = html`<${FinishFirst} ...${{ game, challenge, resume, reload }} />`;
  else if (isHeld) answer = html`<${Held} challenge=${challenge} />`;
  else if (me) answer = null;
  let refusal = html`<${Button} kind="quiet" onClick=${decline}>No thanks<//>`;
  if (!isAsked) refusal = html`<${Button} kind="quiet" href=${path`/play/${game.id}`}>Not now<//>`;
  else if (challenge.tournament_id) {
    refusal = html`<${GiveUp} challenge=${challenge} onDone=${reload} />`;
  }
  return html`
    ${!isKept &&
    html`
      <h1><${Name}>${maker.name}<//> ${wishOf(challenge) ?? `invites you to ${game.title}`}</h1>
      <p class="muted">Their tag is #${maker.tag}.</p>
    `}
    <${Rules} ...${{ game, challenge }} />
    ${answer}
    ${challenge.seats > 2 &&
    !isKept &&
    html`<${Seating} ...${{ game, challenge }} onSit=${isFree && accept} />`}
    ${isFree &&
    html`
      <${Brings} ...${{ game, challenge }} />
      <${Button} kind="primary big docked" icon="play" busy=${busy} onClick=${() => accept()}>
        Play
      <//>
    `}
    ${outcome}
    <${Problem} error=${error} />
    ${refusal}
    <${BlockOrReport} people=${isKept ? [] : [maker]} />
  `;
}

function Held({ challenge: { seats, from_name, options } }) {
  const who = seats > 2 ? "Somebody at this table" : html`<${Name}>${from_name}<//>`;
  const kind = options.stakes === "keeps" ? "A match for Keeps" : "A rated match";
  return html`
    <${Loading}>
      <b>${who} is away just now.</b> ${kind} needs everybody here. Stay on this page, and it starts
      when they are back.
    <//>
    <${Button} kind="docked" onClick=${() => agreed.set(null)}>Stop waiting<//>
  `;
}

/** A player has one match of a game at a time, and sees how it ended before the next. */
function FinishFirst({ game, challenge, resume: { reason, match_id }, reload }) {
  const [isAsking, setAsking] = useState(false);
  const isOpen = reason === "continue";
  const isPairing = useLoad((call) => isOpen && decidesPairing(game, match_id, call), [match_id]);
  function leave() {
    // A tournament's table is announced on every page until the player sits at it.
    if (!challenge.tournament_id) postponed.set({ id: challenge.id, name: challenge.from_name });
    go(isOpen ? path`/match/${match_id}` : path`/replay/${match_id}`);
  }
  async function handOver() {
    await (await client.table(match_id, BRIEFLY)).handOver(BRIEFLY);
    reload();
  }
  return html`
    <p class="note" role="status">
      ${isOpen
        ? `You are in the middle of another ${game.title} match. Finish it, then come back.`
        : "First see how your last match ended. Then come back here."}
    </p>
    <${Button} kind="primary docked" icon="play" onClick=${leave}>
      ${isOpen ? "Finish my match" : "Watch the replay"}
    <//>
    ${isOpen &&
    isPairing.value !== undefined &&
    html`<${Button} icon="key" onClick=${() => setAsking(true)}>Let the Keeper finish it<//>`}
    ${isAsking &&
    html`<${Confirm}
      title="Let the Keeper finish?"
      yes="Yes, hand over"
      onYes=${handOver}
      onClose=${() => setAsking(false)}
    >
      <p>The Keeper plays the rest of your match. The result counts, even for Keeps.</p>
      ${isPairing.value && html`<${HandOverCost} />`}
    <//>`}
  `;
}
