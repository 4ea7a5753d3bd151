// A player's statistics and places in one game, their prizes, and their matches if the player is you.

import { MyMatches } from "../records/matches.js";
import { Place } from "../records/places.js";
import { PrizesWon } from "../records/prizes.js";
import { loadSeasons } from "../records/seasons.js";
import { Facts, Table } from "../records/table.js";
import { share, sum } from "../records/words.js";
import { GameTabs, PlayGame, loadGame } from "../shell/games.js";
import { useLoad, useTitle } from "../shell/hooks.js";
import { Button, Empty, Loaded, Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { BlockOrReport } from "../shell/safety.js";
import { player } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, figure, plain } from "../shell/words.js";

const LABELS = { auto_played: "Keeper played" };

export default function Player({ playerId, gameId }) {
  const found = useLoad(async (call) => {
    const game = await loadGame(gameId);
    const [stats, seasons] = await Promise.all([
      game.api.stats({ ...call, playerId }),
      loadSeasons(game, call),
    ]);
    return { game, stats, season: seasons.find(({ status }) => status === "running") };
  }, []);
  return html`<${Loaded} from=${found}>${(it) => html`<${Statistics} ...${it} />`}<//>`;
}

function Statistics({ game, stats, season }) {
  const isMe = player.use()?.id === stats.player_id;
  const hasPlayed = Object.values(stats.opponents).some(({ matches }) => matches > 0);
  useTitle(stats.name);
  const none = html`<${Empty} icon="chart" title="No finished matches of ${game.title} yet">
    <${PlayGame} game=${game} />
  <//>`;
  return html`
    <header class="heading">
      <div>
        <h1><${Name}>${stats.name}<//></h1>
        <p class="muted">#${stats.tag}</p>
      </div>
      ${game.isOffered &&
      html`<${Button} kind="small" icon="podium" href=${path`/boards/${game.id}`}>Boards<//>`}
    </header>
    <${GameTabs} current=${game.id} href=${(id) => path`/players/${stats.player_id}/${id}`} />
    ${hasPlayed ? html`<${Tallies} ...${stats} />` : none}
    ${season && html`<${Place} game=${game} playerId=${stats.player_id} season=${season} />`}
    <${Place} game=${game} playerId=${stats.player_id} />
    <${PrizesWon} playerId=${stats.player_id} />
    ${isMe && hasPlayed && html`<h2>Your matches</h2><${MyMatches} gameId=${game.id} />`}
    <${BlockOrReport} people=${[{ id: stats.player_id, name: stats.name, tag: stats.tag }]} />
  `;
}

function Tallies({ rating, opponents, labels, calls }) {
  const kinds = Object.keys(opponents);
  const across = (name) => kinds.map((kind) => opponents[kind][name] ?? 0);
  const names = new Set([
    ...["matches", "wins", "draws", "losses"],
    ...Object.values(opponents).flatMap(Object.keys),
  ]);
  const facts = [
    ["Rating", rating],
    ["Matches", figure(sum(across("matches")))],
    ["Wins", figure(sum(across("wins")))],
    calls.made > 0 && [`Right, of ${count(calls.made, "call")}`, share(calls.accuracy)],
  ];
  return html`
    <${Facts} facts=${facts.filter(Boolean)} />
    <section class="panel">
      <${Table}
        label="By opponent"
        columns=${["Against", ...kinds.map((kind) => labels[kind] ?? "People")]}
        rows=${[...names].map((name) => [LABELS[name] ?? plain(name), ...across(name).map(figure)])}
      />
    </section>
  `;
}
