// Prizes: those that a season or a tournament offers, and those that a player has won.

import { loadCards } from "../shell/games.js";
import { useLoad } from "../shell/hooks.js";
import { Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { client } from "../shell/session.js";
import { html } from "../shell/view.js";
import { amountOf, isTournamentId, listed, ordinal, plain } from "../shell/words.js";
import { Paged } from "./paging.js";
import { Rosette } from "./places.js";

/** "2 × Ember Fox and 100 shards". A card goes by its id until its name is known. */
export function Goods({ gameId, cards, money }) {
  const wanted = cards.length > 0;
  const { value: set } = useLoad((call) => wanted && loadCards(gameId, undefined, call), [gameId]);
  const named = ([id, { length }]) =>
    `${length > 1 ? `${length} × ` : ""}${set?.byId?.get(id)?.name ?? id}`;
  const parts = [...Map.groupBy(cards, String)].map(named);
  return listed(money ? [...parts, amountOf(money)] : parts);
}

const placesOf = ({ from_place, to_place }) =>
  from_place === to_place ? ordinal(from_place) : `${ordinal(from_place)} to ${ordinal(to_place)}`;

/** What a season or a tournament offers. */
export function Prizes({ of: { game, prizes } }) {
  if (prizes.length === 0) return null;
  const draw = (prize) =>
    html`<div><dt>${placesOf(prize)}</dt><dd><${Goods} gameId=${game} ...${prize} /></dd></div>`;
  return html`<dl class="prizes">
    ${prizes.toSorted((one, other) => one.from_place - other.from_place).map(draw)}
  </dl>`;
}

/** The address of a tournament, or of a season's board. */
export const competitionPage = (gameId, id) =>
  isTournamentId(id) ? path`/tournaments/${id}` : path`/boards/${gameId}?season=${id}`;

/** In every game, newest first. */
export function PrizesWon({ playerId }) {
  const ask = (page, call) =>
    client.call("GET /v1/players/{player_id}/prizes", {
      ...call,
      params: { ...page, player_id: playerId },
    });
  function award({ competition_id: id, name, game, place, cards, money }) {
    const href = competitionPage(game, id);
    return html`<li class="panel entry">
      <${Rosette} place=${place} />
      <div>
        <p><b>${ordinal(place)}</b> in <a href=${href}><${Name}>${name}<//></a></p>
        <small>${plain(game)} · <${Goods} gameId=${game} cards=${cards} money=${money} /></small>
      </div>
    </li>`;
  }
  const draw = (won) =>
    won.length > 0 &&
    html`<h2>Prizes won</h2><ul class="entries" aria-label="Prizes won">${won.map(award)}</ul>`;
  return html`<${Paged} ask=${ask} list="prizes">${draw}<//>`;
}
