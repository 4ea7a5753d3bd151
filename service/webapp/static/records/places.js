// Players in order of place: a row of any board, and the rows of a rating board around one player.

import { useLoad } from "../shell/hooks.js";
import { Name, Problem, Tag } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { player, take } from "../shell/session.js";
import { classes, html } from "../shell/view.js";
import { figure, ordinal } from "../shell/words.js";
import { Table } from "./table.js";

const MEDALS = { 1: "gold", 2: "silver", 3: "bronze" };
const ROWS_AROUND = 5;

export const Rosette = ({ place }) =>
  html`<span class=${classes("rosette", MEDALS[place])}>${figure(place)}</span>`;

/** A row's heading: the place if there is one, the player, and a `remark` under them. */
export function Placed({ gameId, entry: { place, player_id, name, tag }, remark }) {
  return html`<span class="ranked">
    ${place && html`<${Rosette} place=${place} />`}
    <span>
      <a href=${path`/players/${player_id}/${gameId}`}><${Name}>${name}<//></a>
      <${Tag} tag=${tag} />
      ${player_id === player.use()?.id && html` <span class="chip you">You</span>`}
      ${remark && html`<br /><small>${remark}</small>`}
    </span>
  </span>`;
}

export function Ratings({ gameId, label, entries }) {
  const row = (entry) => [
    html`<${Placed}
      ...${{ gameId, entry }}
      remark=${entry.auto_played > 0 && `Keeper played ${entry.auto_played}`}
    />`,
    [entry.wins, entry.draws, entry.losses].join("\u2011"),
    html`<b>${entry.rating}</b>`,
  ];
  const columns = ["Player", "Record", "Rating"];
  return html`<${Table} label=${label} columns=${columns} rows=${entries.map(row)} />`;
}

/** A player's place for all time or in a `season`, if they have one. `isBrief` omits the rows. */
export function Place({ game, playerId, season, isBrief }) {
  const { value: entries, error } = useLoad((call) => {
    const asked = { season: season?.id, around: playerId, limit: ROWS_AROUND };
    return take(game.api.board({ ...call, ...asked }));
  }, []);
  const isMe = player.use()?.id === playerId;
  const own = entries?.find((it) => it.player_id === playerId);
  if (!own) return html`<${Problem} error=${error} />`;
  const lead = isMe && (season?.status === "finished" ? "You came " : "You are ");
  const board = season ? html`in <${Name}>${season.name}<//>` : "of all time";
  const label = `Nearby players ${season ? "in the season" : "of all time"}`;
  return html`<section class="panel stack">
    <h2>${lead}${ordinal(own.place)} ${board}</h2>
    ${!isBrief && html`<${Ratings} gameId=${game.id} label=${label} entries=${entries} />`}
  </section>`;
}
