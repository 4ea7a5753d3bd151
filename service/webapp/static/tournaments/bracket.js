// A knockout's rounds side by side. On a narrow screen they scroll, and open at the current one.

import { html, useLayoutEffect, useRef } from "../shell/view.js";
import { Pairing, Side } from "./pairing.js";
import { WIN, roundName } from "./words.js";

// An edge of the round before stays in view, to show that there is one.
const PEEK_PX = 56;

/** It has the rounds from number `first` on, all of whose boards must have been read. */
export function Bracket({ tournament, first }) {
  const { round, round_count, rounds, status } = tournament;
  const scroller = useRef(null);
  useLayoutEffect(() => {
    const { current: it } = scroller;
    const column = it.children[Math.max(0, round - first)];
    it.scrollLeft = column.offsetLeft - PEEK_PX;
  }, [round]);
  const pairingAt = (number, board) =>
    rounds.find((it) => it.number === number)?.pairings.find((it) => it.board === board);
  /** The winner of a board, drawn in their slot of the next round. */
  function winnerOf(number, board) {
    const pairing = pairingAt(number, board);
    const at = pairing?.points?.indexOf(WIN) ?? -1;
    if (at >= 0) {
      const who = { id: pairing.players[at], name: pairing.names[at] };
      return html`<${Side} gameId=${tournament.game} ...${who} />`;
    }
    const isEmpty = number <= round && (!pairing || pairing.points);
    return html`<p class="cup-side muted">${isEmpty ? "Nobody" : "Not known yet"}</p>`;
  }
  function slot(number, board) {
    const pairing = pairingAt(number, board);
    if (pairing) return html`<${Pairing} tournament=${tournament} pairing=${pairing} />`;
    return html`<div class="cup-pairing unmet">
      ${number <= round || status !== "playing"
        ? html`<p class="cup-side muted">Not played</p>`
        : [winnerOf(number - 1, 2 * board - 1), winnerOf(number - 1, 2 * board)]}
    </div>`;
  }
  function column(_, at) {
    const number = first + at;
    const boards = { length: 2 ** (round_count - number) };
    return html`<div>
      <h3>${roundName(tournament, number)}</h3>
      <ol>${Array.from(boards, (_, board) => html`<li>${slot(number, board + 1)}</li>`)}</ol>
    </div>`;
  }
  return html`<section class="panel stack">
    <h2>Bracket</h2>
    <div class="cup-bracket" ref=${scroller} role="group" aria-label="Bracket" tabindex="0">
      ${Array.from({ length: round_count - first + 1 }, column)}
    </div>
  </section>`;
}
