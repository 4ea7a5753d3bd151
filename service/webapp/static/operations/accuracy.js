// How well players call, and how often they win.

import { Empty } from "../shell/parts.js";
import { anonymous } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, plain } from "../shell/words.js";
import { Chart, Proportion } from "./charts.js";
import { Readings, useReadings } from "./readings.js";

const OPPONENTS = { human: "people", ai: "the AI", keeper: "the Keeper" };

const against = (opponent) => `Against ${OPPONENTS[opponent] ?? opponent}`;

export function Accuracy() {
  const readings = useReadings((call) => anonymous.call("GET /v1/fairness", call));
  return html`<${Readings} from=${readings}>${(found) => html`<${Report} ...${found} />`}<//>`;
}

function Report({ accuracy, win_rates }) {
  if (win_rates.length === 0) {
    return html`<${Empty} icon="chart" title="No results yet">
      <p>Call accuracy and win rates appear once a match has settled.</p>
    <//>`;
  }
  const games = [...new Set(win_rates.map(({ game }) => game))];
  const of = (rows, game) => rows.filter((row) => row.game === game);
  return html`
    <p class="muted">A whisker spans the 95% interval: the fewer the samples, the wider it is.</p>
    <div class="tiles">
      ${games.map((game) => html`<${Calls} game=${game} rows=${of(accuracy, game)} />`)}
    </div>
    <div class="tiles">
      ${games.map((game) => html`<${Wins} game=${game} rows=${of(win_rates, game)} />`)}
    </div>
  `;
}

function Calls({ game, rows }) {
  const calling = rows.filter(({ tallies }) => tallies.calls_made > 0);
  const offered = rows.find(({ tallies }) => tallies.miscalls_offered > 0)?.tallies;
  const right = ({ opponent, tallies: { calls_right = 0, calls_made } }) =>
    html`<${Proportion}
      label=${against(opponent)}
      hits=${calls_right}
      trials=${calls_made}
      unit=${["call"]}
    />`;
  const answered = (label, hits = 0) =>
    html`<${Proportion}
      ...${{ label, hits }}
      trials=${offered.miscalls_offered}
      unit=${["miscall"]}
    />`;
  return html`
    ${calling.length > 0 &&
    html`<${Chart} title="${plain(game)}: right calls" about="Of the calls that players made.">
        ${calling.map(right)}
      <//>`}
    ${offered &&
    html`<${Chart} title="${plain(game)}: the AI's miscalls" about="What players made of them.">
        ${answered("Caught", offered.miscalls_caught)}
        ${answered("Agreed to", offered.miscalls_agreed)}
      <//>`}
  `;
}

function Wins({ game, rows }) {
  const rate = ({ opponent, seat, wins, losses, draws }) =>
    html`<${Proportion}
      label="${against(opponent)}, in seat ${seat}"
      hits=${wins}
      trials=${wins + losses + draws}
      unit=${["match", "matches"]}
      more=${draws > 0 ? `, with ${count(draws, "draw")}` : ""}
    />`;
  return html`<${Chart} title="${plain(game)}: wins" about="These have no published odds.">
    ${rows.map(rate)}
  <//>`;
}
