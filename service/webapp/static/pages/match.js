// The frame around any game's board: seats and clocks, handing over, and the result. Without a
// seat, the same page is a spectator's.

import { loadCards, loadGame } from "../shell/games.js";
import { useAction, useLoad, useTitle } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Urgent } from "../shell/in-view.js";
import { playAi, rematch, useJoin } from "../shell/joining.js";
import { forgetKept } from "../shell/kept.js";
import { Terms, Unrated } from "../shell/options.js";
import { Button, Confirm, Empty, Loaded, ProblemNote } from "../shell/parts.js";
import { Proof } from "../shell/proof.js";
import { Result } from "../shell/result.js";
import { path } from "../shell/router.js";
import { Seats } from "../shell/seats.js";
import { BRIEFLY, CheckFailed, client } from "../shell/session.js";
import { classes, html, useEffect, useState } from "../shell/view.js";
import { BackToTournament, HandOverCost, tournamentOf } from "../tournaments/at-table.js";

const ON_HOLD_POLL_MS = 5000;

export default function Match({ matchId }) {
  const live = useLoad(async (call, show) => {
    const table = await client.table(matchId, call);
    const { game: gameId, card_set } = table.match;
    const [game, cards, tournament] = await Promise.all([
      loadGame(gameId),
      loadCards(gameId, card_set, call),
      tournamentOf(table.match, call),
    ]);
    const state = { table, game, cards, tournament, events: [], seq: 0 };
    try {
      for await (const { events, seq } of table.updates(call)) {
        Object.assign(state, { events: [...state.events, ...events], seq });
        show({ ...state });
      }
    } catch (error) {
      // The result stays on show, under the warning.
      if (!(error instanceof CheckFailed) || table.match.status === "playing") throw error;
      return { ...state, doubt: error };
    }
    return state;
  }, []);
  // Updates stop when a match is quarantined, so poll until an operator has dealt with it.
  const isOnHold = live.value?.table.match.status === "quarantined";
  useEffect(() => {
    const timer = isOnHold ? setInterval(live.reload, ON_HOLD_POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [isOnHold]);
  return html`<${Loaded} from=${live}>${(state) => html`<${Frame} ...${state} />`}<//>`;
}

function Frame({ table, game, cards, tournament, events, seq, doubt }) {
  const { match, turn } = table;
  const { run, busy, error } = useAction();
  const [isShown, setShown] = useState(!game.paced);
  const [isAsking, setAsking] = useState(false);
  const seat = match.seats[match.seat];
  const isPlaying = match.status === "playing";
  const canPlay = isPlaying && seat && !seat.handed_over;
  const isOver = !isPlaying && (isShown || !match.result);
  const decidesRound = tournament?.status === "playing";
  let back = game.isOffered ? path`/play/${game.id}` : "/";
  if (tournament) back = path`/tournaments/${tournament.id}`;
  useTitle(turn ? `Your move · ${game.title}` : game.title);
  useEffect(() => void (isPlaying || forgetKept(match.id)), [isPlaying]);
  const act = (action) => run(() => turn.act(action));
  const onShown = () => setShown(true);
  const board = { game, match, view: match.view, events, seq, cards, turn, act, busy, onShown };
  return html`<div class=${classes("table", busy && "sending")}>
    <h1 class="unseen">${game.title} match</h1>
    ${!game.drawsSeats && html`<${Seats} game=${game} match=${match} view=${match.view} />`}
    <${Warnings} ...${{ table, canPlay, decidesRound }} error=${doubt ?? error} />
    ${seat && !isOver && html`<${Unrated} why=${match.unrated} />`}
    ${isOver &&
    html`<${Result} ...${{ game, match, cards }} isPairing=${Boolean(tournament)} takesFocus>
      ${match.status === "void" && html`<${WhyVoid} matchId=${match.id} />`}
      <${Next} ...${{ game, table, tournament, events }} />
    <//>`}
    ${match.view !== null && match.status !== "quarantined"
      ? html`<${game.Board} ...${board} over=${isOver} />`
      : isPlaying &&
        html`<${Empty} icon="clock" title="The match is about to start">
          <p>You will see the table when all the players are here.</p>
        <//>`}
    <div class="row under">
      <${Terms} game=${game} options=${match.options} unrated=${match.unrated} />
      ${!isOver && html`<${Button} kind="quiet small" icon="back" href=${back}>Back<//>`}
      ${!seat && html`<span class="chip"><${Icon} name="eye" />You are watching</span>`}
      ${canPlay &&
      html`<${Button} kind="quiet small" icon="key" onClick=${() => setAsking(true)}>
        Let the Keeper finish
      <//>`}
    </div>
    ${isAsking &&
    canPlay &&
    html`<${Confirm}
      title="Let the Keeper finish?"
      yes="Yes, hand over"
      onYes=${() => table.handOver(BRIEFLY)}
      onClose=${() => setAsking(false)}
    >
      <p>The Keeper plays the rest of this match for you, and the result counts.</p>
      ${decidesRound && html`<${HandOverCost} />`}
      ${isRated(match) && html`<p>You can lose rating points, but you cannot win any.</p>`}
    <//>`}
  </div>`;
}

const isRated = ({ options, unrated, seats }) =>
  options.rated && !unrated && seats.every(({ kind }) => kind === "human");

/** What has gone wrong: a refusal, being away, or the loss of a chance at rating points. */
function Warnings({ table, canPlay, decidesRound, error: refusal }) {
  const { match } = table;
  const { away, auto_played } = canPlay ? match.seats[match.seat] : {};
  const returning = useAction();
  const comeBack = () => returning.run(() => table.refresh());
  useEffect(() => {
    if (!away) return undefined;
    const stop = new AbortController();
    const listening = { capture: true, signal: stop.signal };
    for (const type of ["pointerup", "keydown"]) addEventListener(type, comeBack, listening);
    return () => stop.abort();
  }, [away]);
  const error = away ? returning.error : refusal;
  const hasForfeited = Boolean(auto_played && isRated(match));
  if (!away && !hasForfeited && !error) return null;
  return html`<${Urgent} news=${[away, hasForfeited, error]}>
    ${away &&
    html`<div class="note away" role="alert">
      <p>
        Your time ran out, so the match is not waiting for you.
        ${decidesRound && " If you are still away at its end, you lose this round."}
      </p>
      <${Button} kind="primary small" onClick=${comeBack}>I'm back<//>
    </div>`}
    ${hasForfeited &&
    html`<p class="note" role="status">
      The Keeper moved for you, so you cannot win rating points in this match.
    </p>`}
    <${ProblemNote} error=${error} />
  <//>`;
}

function WhyVoid({ matchId }) {
  const { value: reason, error } = useLoad(async (call) => {
    const asking = { ...call, params: { match_id: matchId } };
    const note = await client.call("GET /v1/matches/{match_id}/receipt", asking);
    // A receipt is a title, a line of JSON, and then its signature.
    return JSON.parse(note.split("\n")[1]).reason;
  }, []);
  if (!reason) return html`<${ProblemNote} error=${error} />`;
  return html`<p class="note why-void">The people who run the game said: <bdi>${reason}</bdi></p>`;
}

/** Whether the viewer's own move ended the match. */
function madeLastMove({ seat }, events) {
  const end = events.findLast(({ type }) => type === "ended");
  const move = events.find(({ seq }) => seq === end?.seq);
  return end?.by === "player" && move.seat === seat;
}

function Next({ game, table, tournament, events }) {
  const { id, seat, seats, status, options, result } = table.match;
  const { join, busy, outcome } = useJoin(game);
  const sawTheEnd = madeLastMove(table.match, events);
  // These calls take no abort signal, or leaving at once would leave the replay owed.
  const { value: isOwed } = useLoad(async () => {
    if (seat === null) return false;
    if (sawTheEnd && seats[seat].auto_played) await table.watched();
    const { resume } = await game.api.standing();
    return resume?.reason === "replay" && resume.match_id === id;
  }, [status, sawTheEnd]);
  const people = seats.filter(({ kind }) => kind === "human").length;
  const isBetweenPeople = people > 1;
  const canGoOn = seat !== null && !isOwed && !tournament && game.isOffered;
  const onward = canGoOn && game.onward?.(table.match);
  const again = (stakes) => () =>
    join({ ...options, ...(game.keeps && { stakes }), rated: false }, async (terms) => {
      if (isBetweenPeople) await rematch(game, table, terms);
      else await playAi(game, terms);
    });
  const replay = path`/replay/${id}`;
  // A rematch is for two people.
  const canGather = !isBetweenPeople || seats.length === 2;
  const canRepeat = canGoOn && !game.lacks && !onward && canGather;
  return html`
    ${isOwed &&
    html`<p>You missed some of this match. Watch it, and you can play again.</p>
      <${Button} kind="primary big" icon="play" href=${replay}>Watch the replay<//>`}
    ${tournament && !isOwed && html`<${BackToTournament} id=${tournament.id} />`}
    ${onward &&
    html`<${Button} kind="primary big" icon="next" href=${onward.href}>${onward.label}<//>`}
    ${canRepeat &&
    html`<${Button} kind="primary big" icon="play" busy=${busy} onClick=${again("friendly")}>
      ${isBetweenPeople ? "Rematch" : "Play again"}
    <//>`}
    ${canRepeat &&
    options.stakes === "keeps" &&
    status !== "quarantined" &&
    html`<${Button} busy=${busy} onClick=${again("keeps")}>Again for Keeps<//>`}
    ${outcome}
    <div class="row">
      ${result && !isOwed && html`<${Button} kind="small" icon="eye" href=${replay}>Replay<//>`}
      ${seat !== null && ["settled", "void"].includes(status) && html`<${Proof} id=${id} />`}
      ${game.isOffered &&
      html`<${Button} kind="small" icon="back" href=${path`/play/${game.id}`}>Lobby<//>`}
    </div>
  `;
}
