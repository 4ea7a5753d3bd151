// How everybody is doing: the standings, and the rounds as a bracket or one at a time.

import { Placed } from "../records/places.js";
import { Table } from "../records/table.js";
import { Button } from "../shell/parts.js";
import { player } from "../shell/session.js";
import { html, useId, useState } from "../shell/view.js";
import { count } from "../shell/words.js";
import { Bracket } from "./bracket.js";
import { Pairing } from "./pairing.js";
import { roundName } from "./words.js";

/** How many standings, and boards of each round, are read at first. The viewer's own come too. */
export const FIRST_TOP = 16;

// A bracket any taller could not be read, so the rounds before these are lists.
const BRACKET_ROUNDS = Math.log2(FIRST_TOP) + 1;

/** `tournament` was read with `top`, and `onMore` asks for more of it. */
export function Field({ tournament, top, onMore }) {
  const { format, status, round, round_count, players } = tournament;
  const isSwiss = format === "swiss";
  const bracketFrom = isSwiss ? Infinity : Math.max(1, round_count - BRACKET_ROUNDS + 1);
  const listed = round > 0 ? Math.min(round, bracketFrom - 1) : 0;
  const more = (all, label) =>
    all > top && html`<${Button} kind="more small" onClick=${onMore}>${label}<//>`;
  const boardsIn = (number) => (isSwiss ? Math.ceil(players / 2) : 2 ** (round_count - number));
  const moreBoards = (number) => more(boardsIn(number), "Show more matches");
  return html`
    ${round >= bracketFrom && html`<${Bracket} tournament=${tournament} first=${bracketFrom} />`}
    ${players > 0 &&
    (isSwiss || round === 0 || status === "finished") &&
    html`<${Standings} tournament=${tournament}>${more(players, "Show more players")}<//>`}
    ${listed > 0 && html`<${Rounds} tournament=${tournament} last=${listed} more=${moreBoards} />`}
  `;
}

function Standings({ tournament: { game, format, status, standings, players }, children }) {
  const isPlaced = standings.some(({ place }) => place);
  const hasPoints = isPlaced && format === "swiss";
  let title = count(players, "player");
  if (isPlaced) title = status === "finished" ? "Final places" : "Standings";
  const remarkOf = ({ withdrawn, won_prize }) =>
    [withdrawn && "Left early", won_prize && "Won a prize"].filter(Boolean).join(" · ");
  const row = (entry) => [
    html`<${Placed} gameId=${game} entry=${entry} remark=${remarkOf(entry)} />`,
    ...(hasPoints ? [html`<b>${entry.points}</b>`, entry.tiebreaks.join("\u00a0·\u00a0")] : []),
  ];
  const columns = ["Player", ...(hasPoints ? ["Points", "Ties"] : [])];
  return html`<section class="panel stack">
    <h2>${title}</h2>
    ${hasPoints &&
    html`<p class="muted">
      Points are added when a round ends. If two players are level, the one whose rivals did better
      goes first. That is the number under Ties.
    </p>`}
    <${Table} label=${title} columns=${columns} rows=${standings.map(row)} />
    ${children}
  </section>`;
}

/** It keeps up with the latest round, up to number `last`, until the viewer picks another. */
function Rounds({ tournament, last, more }) {
  const [[picked, setPicked], id] = [useState(null), useId()];
  const number = picked ?? last;
  const pick = ({ target }) => setPicked(Number(target.value) === last ? null : Number(target.value));
  const option = (_, at) => html`<option value=${at + 1}>${roundName(tournament, at + 1)}</option>`;
  const me = player.use();
  const isOwn = ({ players }) => players.includes(me?.id);
  const boards = tournament.rounds.find((it) => it.number === number)?.pairings ?? [];
  const pairings = boards.toSorted((one, other) => isOwn(other) - isOwn(one));
  return html`<section class="panel stack">
    <div class="row spread">
      <h2>Matches</h2>
      <div class="field">
        <label class="unseen" for=${id}>Round</label>
        <select id=${id} value=${number} onChange=${pick}>
          ${Array.from({ length: last }, option)}
        </select>
      </div>
    </div>
    <ol class="cup-boards" aria-label="Matches">
      ${pairings.map((it) => html`<li><${Pairing} tournament=${tournament} pairing=${it} /></li>`)}
    </ol>
    ${more(number)}
  </section>`;
}
