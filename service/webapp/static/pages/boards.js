// A game's boards: ratings, for all time or in a season, and call accuracy where anybody has made
// enough calls.

import { Paged } from "../records/paging.js";
import { Place, Placed, Ratings } from "../records/places.js";
import { SeasonChoice, SeasonTerms, loadSeasons } from "../records/seasons.js";
import { Table } from "../records/table.js";
import { share } from "../records/words.js";
import { GameTabs, PlayGame, WithGame } from "../shell/games.js";
import { useLoad } from "../shell/hooks.js";
import { Button, Empty, Heading, Loaded } from "../shell/parts.js";
import { path, useQuery } from "../shell/router.js";
import { client, player } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, figure } from "../shell/words.js";

export default ({ gameId }) =>
  html`<${WithGame} gameId=${gameId}>${(game) => html`<${Boards} game=${game} />`}<//>`;

const asking = (route, params) => (page, call) =>
  client.call(route, { ...call, params: { ...page, ...params } });

function Boards({ game }) {
  const [me, seasonId] = [player.use(), useQuery().season || undefined];
  const found = useLoad((call) => loadSeasons(game, call), []);
  function draw(seasons) {
    const season = seasons.find(({ id }) => id === seasonId);
    return html`
      <${SeasonChoice} game=${game} seasons=${seasons} chosen=${season} />
      ${season && html`<${SeasonTerms} season=${season} />`}
      ${!["scheduled", "cancelled"].includes(season?.status) &&
      html`<${RatingBoard} key=${seasonId} ...${{ game, me, season, seasonId }} />`}
      ${!seasonId && html`<${AccuracyBoard} game=${game} />`}
    `;
  }
  return html`
    <${Heading} title="Boards">
      ${me &&
      html`<${Button} kind="small" icon="chart" href=${path`/players/${me.id}/${game.id}`}>
          Your statistics
        <//>`}
    <//>
    <${GameTabs} current=${game.id} href=${(id) => path`/boards/${id}`} />
    <${Loaded} from=${found}>${draw}<//>
  `;
}

function RatingBoard({ game, me, season, seasonId }) {
  function draw(entries, firstPage) {
    if (entries.length === 0 && season?.status === "finished") {
      return html`<${Empty} icon="trophy" title="Nobody played in this season" />`;
    }
    if (entries.length === 0) {
      return html`<${Empty} icon="trophy" title="Nobody is on this board yet">
        <p>Finish one rated match against another person, and the top spot could be yours.</p>
        <${PlayGame} game=${game} />
      <//>`;
    }
    const isBrief = firstPage.entries.some(({ player_id }) => player_id === me?.id);
    return html`
      ${me && html`<${Place} key=${me.id} playerId=${me.id} ...${{ game, season, isBrief }} />`}
      <section class="panel stack">
        <h2>Top players</h2>
        <p class="muted">From rated matches between people. A record is wins, draws and losses.</p>
        <${Ratings} gameId=${game.id} label="Top players" entries=${entries} />
      </section>
    `;
  }
  const ask = asking("GET /v1/leaderboards/{game}", { game: game.id, season: seasonId });
  return html`<${Paged} ask=${ask} list="entries">${draw}<//>`;
}

function AccuracyBoard({ game }) {
  function draw(entries, { min_calls }) {
    if (entries.length === 0) return null;
    // This board is served with no places. Equal scores share one.
    const scores = entries.map(({ calls }) => calls.accuracy);
    const row = ({ calls, ...who }) => [
      html`<${Placed}
        gameId=${game.id}
        entry=${{ ...who, place: scores.indexOf(calls.accuracy) + 1 }}
        remark=${who.auto_played > 0 && `Keeper played ${who.auto_played}`}
      />`,
      figure(calls.made),
      html`<b>${share(calls.accuracy)}</b>`,
    ];
    return html`<section class="panel stack">
      <h2>Sharpest callers</h2>
      <p class="muted">Among those who have made at least ${count(min_calls, "call")}.</p>
      <${Table}
        label="Sharpest callers"
        columns=${["Player", "Calls", "Right"]}
        rows=${entries.map(row)}
      />
    </section>`;
  }
  const ask = asking("GET /v1/leaderboards/{game}/accuracy", { game: game.id });
  return html`<${Paged} ask=${ask} list="entries">${draw}<//>`;
}
