// The service's games, each with its module, or with the defaults if it has none.

import { MODULES } from "../games/index.js";
import { useLoad } from "./hooks.js";
import { Loaded, Tabs } from "./parts.js";
import { Refused, client } from "./session.js";
import { html } from "./view.js";
import { plain } from "./words.js";

const DEFAULTS = { options: [], pages: {}, reasons: {}, keeps: null, paced: false };

let listed;
const cardSets = new Map();

/** Those with a module come first. */
export async function gameIds(call) {
  listed ??= (await client.games(call)).map(({ id }) => id);
  return [...new Set([...MODULES.filter((id) => listed.includes(id)), ...listed])];
}

/** A game's module, with its `id`, its `title`, and the client's Game as `api`. */
export async function loadGame(id, call) {
  const ids = await gameIds(call);
  id ??= ids[0];
  if (!ids.includes(id)) {
    throw new Refused({ status: 404, code: "unknown_game", detail: "there is no such game here" });
  }
  const module = MODULES.includes(id) ? (await import(`../games/${id}/index.js`)).default : {};
  return { ...DEFAULTS, ...module, id, title: plain(id), api: client.game(id) };
}

/** A card set with `byId`, a Map of its cards. With no `set`, the current one. */
export async function loadCards(gameId, set, call) {
  const known = cardSets.get(`${gameId} ${set}`);
  if (known) return known;
  const found = await client.game(gameId).cards({ ...call, set });
  found.byId = new Map((found.cards ?? []).map((card) => [card.id, card]));
  cardSets.set(`${gameId} ${found.set}`, found);
  return found;
}

/** The game's current card set, as `useLoad` gives it. */
export const useCards = (game) => useLoad((call) => loadCards(game.id, undefined, call), [game.id]);

/** Draws what its child function makes of a game; with no `gameId`, of the first. */
export function WithGame({ gameId, children }) {
  const game = useLoad((call) => loadGame(gameId, call), [gameId]);
  return html`<${Loaded} from=${game}>${children}<//>`;
}

/** A tab for each game, leading to `href(id)`. Use it once a game has loaded. */
export function GameTabs({ current, href }) {
  const { value: ids = [] } = useLoad(gameIds, []);
  const tabs = ids.map((id) => ({ label: plain(id), href: href(id), current: id === current }));
  return html`<${Tabs} label="Games" tabs=${tabs} />`;
}
