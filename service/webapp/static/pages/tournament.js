// One tournament, kept live: the viewer's part in it, its terms and prizes, and its results.

import { Prizes } from "../records/prizes.js";
import { loadGame } from "../shell/games.js";
import { useLoad, useTitle } from "../shell/hooks.js";
import { Terms } from "../shell/options.js";
import { Button, Loaded, Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { client, player } from "../shell/session.js";
import { html, stylesheet, useEffect, useRef, useState } from "../shell/view.js";
import { hints } from "../shell/waits.js";
import { count } from "../shell/words.js";
import { Entering } from "../tournaments/entering.js";
import { FIRST_TOP, Field } from "../tournaments/field.js";
import { Cancelled, Finished, Playing } from "../tournaments/own.js";
import { FORMATS, HOW_IT_WORKS, progressOf } from "../tournaments/words.js";

await stylesheet(import.meta.resolve("../tournaments/tournaments.css"));

const PARTS = { open: Entering, playing: Playing, finished: Finished, cancelled: Cancelled };

export default function Tournament({ tournamentId }) {
  const [me, wanted] = [player.use(), useRef(FIRST_TOP)];
  const live = useLoad(async (call, show) => {
    const top = wanted.current;
    let state;
    for await (const tournament of client.tournaments.follow(tournamentId, { ...call, top })) {
      show((state = { tournament, top, game: state?.game ?? (await loadGame(tournament.game)) }));
    }
    return state;
  }, []);
  // A large tournament is refreshed slowly, so reload at once on news of the player's own match.
  const news = `${me?.id} ${hints.use()}`;
  const [newsAtFirst] = useState(news);
  useEffect(() => void (news !== newsAtFirst && live.reload()), [news]);
  useTitle(live.value?.tournament.name ?? "Tournament");
  function onMore() {
    wanted.current = Math.min(4 * live.value.top, live.value.tournament.max_players);
    live.reload();
  }
  function draw({ tournament, game, top }) {
    const own = tournament.standings.find(({ player_id }) => player_id === me?.id);
    return html`
      <header class="heading">
        <div class="cup-title">
          <h1><${Name}>${tournament.name}<//></h1>
          <p class="muted">${game.title} · ${progressOf(tournament)}</p>
        </div>
        <${Button} kind="small" icon="back" href="/tournaments">All cups<//>
      </header>
      <div class="cup ${tournament.status}">
        <section class="panel stack centred cup-own" aria-label="Your part">
          <${PARTS[tournament.status]} ...${{ game, tournament, me, own }} reload=${live.reload} />
        </section>
        <div class="stack cup-field"><${Field} ...${{ tournament, top, onMore }} /></div>
        <${About} game=${game} tournament=${tournament} />
      </div>
    `;
  }
  return html`<${Loaded} from=${live}>${draw}<//>`;
}

function About({ game, tournament }) {
  const { format, options, round_count, prizes, status } = tournament;
  return html`<section class="panel stack cup-about">
    ${prizes.length > 0 &&
    status !== "cancelled" &&
    html`<h2>Prizes</h2><${Prizes} of=${tournament} />`}
    <h2>How it works</h2>
    <p>${HOW_IT_WORKS[format]}</p>
    <div class="chips">
      <span class="chip">${FORMATS[format]}</span>
      ${round_count && html`<span class="chip">${count(round_count, "round")}</span>`}
      <${Terms} game=${game} options=${options} />
    </div>
    <a href=${path`/rules/${game.id}`}>The rules of ${game.title}</a>
  </section>`;
}
