// The chronicle: every table that a player has claimed, as the bards tell it.

import { Paged } from "../../../records/paging.js";
import { useLoad } from "../../../shell/hooks.js";
import { sit, useJoin } from "../../../shell/joining.js";
import { Button, Empty, Loaded } from "../../../shell/parts.js";
import { path } from "../../../shell/router.js";
import { BRIEFLY, client } from "../../../shell/session.js";
import { html } from "../../../shell/view.js";
import { count, listed, plain, when } from "../../../shell/words.js";
import { Portrait } from "../portrait.js";
import { CoreLine } from "./cores.js";
import { loadLookup, openTableOf } from "./lookup.js";

const LAST_MOMENTS = 6;

export function ChroniclePage({ game }) {
  const ask = (page, call) =>
    client.call("GET /v1/me/chronicle/{game}", { ...call, params: { ...page, game: game.id } });
  const draw = (lookup, waiting) => (chapters, first) =>
    chapters.length === 0 && !first.next_cursor
      ? html`<${Empty} icon="book" title="Nothing is written yet">
          <p>Claim a table in your realm, and the bards will make the most of it.</p>
          <${Button} kind="primary" href=${path`/play/${game.id}`}>To the realm<//>
        <//>`
      : chapters.map((chapter) => html`<${Chapter} ...${{ game, chapter, lookup, waiting }} />`);
  const load = (call) => Promise.all([loadLookup(game, call), game.api.standing(call)]);
  return html`<${Loaded} from=${useLoad(load, [])}>
    ${([lookup, standing]) => {
      const waiting = openTableOf(standing);
      return html`
        ${waiting &&
        html`<p class="note row">
          Finish your open table before you deal one again.
          <${Button} kind="primary small" href=${waiting}>Back to your table<//>
        </p>`}
        <${Paged} ask=${ask} list="chapters">${draw(lookup, waiting)}<//>
      `;
    }}
  <//>`;
}

function Chapter({ game, chapter, lookup, waiting }) {
  const { join, busy, outcome } = useJoin(game);
  const { practice, allies, rivals } = chapter;
  const name = (wizard) => `${wizard === chapter.wizard ? "the other " : ""}${plain(wizard)}`;
  const [winners, losers] = [["You", ...allies.map(name)], rivals.map(name)];
  const deal = async () => sit((await game.api.playAi({ ...BRIEFLY, ...practice })).id);
  const again = () => join(practice.options, deal);
  const replay = path`/replay/${chapter.match_id}`;
  const ending = `${replay}?step=-${LAST_MOMENTS}`;
  return html`<article class=${`panel realm-chapter sg-is-${chapter.element}`}>
    <header>
      <${Portrait} wizard=${lookup.wizard(chapter.wizard)} mood="delighted" />
      <div>
        <h2>${chapter.name}</h2>
        <small>${chapter.region} · ${when(chapter.settled_ms)}</small>
      </div>
    </header>
    <blockquote>${chapter.telling.map((line) => html`<p>${line}</p>`)}</blockquote>
    <div class="stack">
      ${chapter.core &&
      html`<p class="note realm-prize"><${CoreLine} core=${lookup.core(chapter.core)} /></p>`}
      <p class="muted">
        <b>In truth:</b> ${listed(winners)} beat ${listed(losers)} in
        ${" "}${count(chapter.rounds, "round")}, and the singularity took ${chapter.cards} cards.
      </p>
      <small>Seed <code>${chapter.seed}</code></small>
      <div class="row fill">
        <${Button} kind="small" icon="eye" href=${ending}>Last moments<//>
        <${Button} kind="small" icon="play" href=${replay}>Replay<//>
        ${!waiting &&
        html`<${Button} kind="small" icon="cards" busy=${busy} onClick=${again}>Deal it again<//>`}
      </div>
      <small>Dealt again, it is practice, and your realm does not change.</small>
      ${outcome}
    </div>
  </article>`;
}
