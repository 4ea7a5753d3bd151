// One player: how they stand, what staff can do about them, and their records.

import { Name } from "../shell/parts.js";
import { useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { when } from "../shell/words.js";
import { acts } from "./actions.js";
import { CardHistory, Collection, Payments } from "./holdings.js";
import { Matches } from "./matches.js";
import { moderationOf } from "./moderation.js";
import { Records, Views, chip, quoted, useRecords } from "./records.js";
import { ReportsAbout } from "./reports.js";
import { asStaff, hasRole } from "./staff.js";
import { TrailAbout } from "./trail.js";

const VIEWS = {
  collection: ["Collection", Collection],
  cards: ["Card history", CardHistory],
  payments: ["Payments", Payments],
  matches: ["Matches", Matches],
  reports: ["Reports", ReportsAbout],
  trail: ["Trail", TrailAbout],
};

export function standingOf({ erased, suspended }) {
  if (erased) return chip("Erased");
  return suspended ? chip("Suspended", "bad") : chip("Active", "good");
}

export function Player({ id }) {
  const load = (call) =>
    asStaff("GET /v1/operator/players/{player_id}", { ...call, params: { player_id: id } });
  const [found, { show }] = [useRecords(load, [id]), useQuery()];
  const names = Object.keys(VIEWS).filter((name) => name !== "reports" || hasRole("support"));
  const current = names.includes(show) ? show : names[0];
  const [, View] = VIEWS[current];
  const views = Object.fromEntries(names.map((name) => [name, VIEWS[name][0]]));
  const draw = (player) => html`
    <${Summary} player=${player} />
    <${Views} label="This player" views=${views} current=${current} />
    <${View} player=${player} />
  `;
  return html`<${Records} from=${found}>${draw}<//>`;
}

function Summary({ player }) {
  const { id, name, tag, created_ms, erased, suspension, way_back_until_ms } = player;
  const waysIn = [
    player.linked && "Has a login",
    player.has_recovery_code && "Has a recovery code",
    way_back_until_ms && `Has a way back in until ${when(way_back_until_ms)}`,
  ].filter(Boolean);
  return html`<section class="panel stack ops-player" aria-label="The player">
    <div>
      <h2><${Name} tag=${tag}>${name}<//></h2>
      <small>Joined ${when(created_ms)} · <code>${id}</code></small>
    </div>
    <div class="chips">
      ${standingOf(player)}
      ${waysIn.map((it) => chip(it))}
      ${!erased && waysIn.length === 0 && chip("No login or recovery code")}
    </div>
    ${suspension &&
    html`<p class="note bad">
      <span>
        Suspended until ${suspension.until_ms ? when(suspension.until_ms) : "they are reinstated"}.
        ${suspension.reason && [" They are told: ", quoted(suspension.reason)]}
      </span>
    </p>`}
    ${!erased && acts(...moderationOf(player))}
  </section>`;
}
