// Choosing a board's season, and what a season's terms are.

import { Name, Tabs } from "../shell/parts.js";
import { go, path } from "../shell/router.js";
import { take } from "../shell/session.js";
import { html, useId } from "../shell/view.js";
import { when } from "../shell/words.js";
import { Prizes } from "./prizes.js";

/** A game's seasons, the latest first. */
export async function loadSeasons(game, call) {
  return (await take(game.api.seasons(call))).sort((one, other) => other.starts_ms - one.starts_ms);
}

/** All time and the running season are tabs, and the others are a list. */
export function SeasonChoice({ game, seasons, chosen }) {
  const id = useId();
  const hrefOf = (season) => path`/boards/${game.id}` + (season ? path`?season=${season}` : "");
  const running = seasons.find(({ status }) => status === "running");
  const others = seasons.filter(({ status }) => ["finished", "scheduled"].includes(status));
  if (!running && !chosen && others.length === 0) return null;
  const tabs = [
    { label: "All time", href: hrefOf(), current: !chosen },
    running && { label: "This season", href: hrefOf(running.id), current: chosen === running },
  ];
  const option = ({ id, name, status }) =>
    html`<option value=${id}>${name}${status === "scheduled" ? " (not started)" : ""}</option>`;
  return html`<div class="row seasons">
    <${Tabs} label="Seasons" tabs=${tabs.filter(Boolean)} />
    ${others.length > 0 &&
    html`<div class="field">
      <label class="unseen" for=${id}>Other seasons</label>
      <select
        id=${id}
        value=${others.includes(chosen) ? chosen.id : ""}
        onChange=${({ target }) => go(hrefOf(target.value))}
      >
        <option value="" disabled>Other seasons</option>
        ${others.map(option)}
      </select>
    </div>`}
  </div>`;
}

const TIMES = {
  scheduled: ({ starts_ms, ends_ms }) =>
    `It starts on ${when(starts_ms)}, and ends on ${when(ends_ms)}.`,
  running: ({ ends_ms }) => `It ends on ${when(ends_ms)}. Everybody started it on the same rating.`,
  finished: ({ ends_ms }) => `It ended on ${when(ends_ms)}. This is the final board.`,
  cancelled: () => "It was called off, so it has no board and no prizes.",
};

export const SeasonTerms = ({ season }) =>
  html`<section class="panel stack">
    <h2><${Name}>${season.name}<//></h2>
    <p>${TIMES[season.status]?.(season)}</p>
    ${season.status !== "cancelled" &&
    season.prizes.length > 0 &&
    html`<h3>Prizes</h3><${Prizes} of=${season} />`}
  </section>`;
