// The arithmetic of each round, line by line.

import { Table } from "../../records/table.js";
import { html } from "../../shell/view.js";
import { plain } from "../../shell/words.js";

const SCALE = 1500;

const points = (x1500, places = 2) => String(Number((x1500 / SCALE).toFixed(places)));

/** A round's scores by seat, to as many places as it takes to tell them apart. */
export function scoresOf(details) {
  const to = (places) => details.map(({ score_x1500 }) => points(score_x1500, places));
  return [2, 3, 4].map(to).find(([one, other]) => one !== other) ?? to(2);
}

const bonus = (x1500, percent) => `+${points(x1500)} (${percent}%)`;

export function Details({ rounds, seats, cards }) {
  function sums({ stat, details }, at) {
    const sides = seats.map((seat) => details[seat]);
    const lines = {
      Spirit: (it) => plain(it.spirit),
      [plain(stat)]: (it) => it.stat_value,
      "All-round": (it) => points(it.all_round_x1500),
      Strength: (it) => points(it.strength_x1500),
      Edge: (it) => (it.edge_percent ? bonus(it.edge_x1500, it.edge_percent) : "None"),
      Luck: (it) => bonus(it.luck_x1500, it.luck_percent),
      Score: (it) => html`<b>${scoresOf(details)[details.indexOf(it)]}</b>`,
    };
    return html`<${Table}
      label=${`Round ${at + 1}`}
      columns=${[`Round ${at + 1}`, ...sides.map(({ card }) => cards.byId.get(card).name)]}
      rows=${Object.entries(lines).map(([name, read]) => [name, ...sides.map(read)])}
    />`;
  }
  return html`<details class="panel fold">
    <summary>Battle details</summary>
    <p class="muted">
      Strength is 60% of the drawn stat, plus 40% of the all-round average of the three stats. The
      edge and luck are added to it.
    </p>
    <div class="tiles trio-sums">${rounds.map(sums)}</div>
  </details>`;
}
