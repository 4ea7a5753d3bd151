// The service's games, each with its module, or with the defaults if it has none.

// The node writes this module, in service/webapp/site.py.
import site from "/app/site.js";
import { withTable } from "../table/index.js";
import { shared, useLoad } from "./hooks.js";
import { Button, Loaded, Tabs } from "./parts.js";
import { path } from "./router.js";
import { Refused, client } from "./session.js";
import { html } from "./view.js";
import { plain } from "./words.js";

const DEFAULTS = { options: [], pages: {}, reasons: {}, keeps: null, paced: false };

const cardSets = new Map();

/** The title of the last game whose module did not load, until the player dismisses the news. */
export const unloaded = shared(null);

/** The games on offer, beginning with the site's first game. */
export const gameIds = () => site.offered;

const noSuchGame = () =>
  new Refused({ status: 404, code: "unknown_game", detail: "there is no such game here" });

/** A game whose module is broken, or does not arrive, is still shown as a game with none. */
async function moduleOf(id) {
  if (!site.withModule.includes(id)) return {};
  try {
    const { default: fields } = await import(`../games/${id}/index.js`);
    if (fields?.constructor !== Object) throw new TypeError("its default export is not an object");
    return fields;
  } catch (error) {
    console.error(`The web/index.js of ${id} did not load:`, error);
    unloaded.set(plain(id));
    return {};
  }
}

/**
 * An installed game's module, with its `id`, its `title`, whether it `isOffered`, and the client's
 * Game as `api`. With no `id`, the first game's.
 */
export async function loadGame(id = site.offered[0]) {
  if (!site.installed.includes(id)) throw noSuchGame();
  const facts = { id, title: plain(id), isOffered: site.offered.includes(id) };
  return { ...DEFAULTS, ...(await withTable(id, await moduleOf(id))), ...facts, api: client.game(id) };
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

/** Draws what its child function makes of a game on offer; with no `gameId`, of the first. */
export function WithGame({ gameId, children }) {
  const game = useLoad(async () => {
    const found = await loadGame(gameId);
    if (!found.isOffered) throw noSuchGame();
    return found;
  }, [gameId]);
  return html`<${Loaded} from=${game}>${children}<//>`;
}

/** The way to a game's lobby, unless it is no longer on offer. */
export const PlayGame = ({ game }) =>
  game.isOffered &&
  html`<${Button} kind="primary" icon="play" href=${path`/play/${game.id}`}>
    Play ${game.title}
  <//>`;

/** A tab for each game on offer, leading to `href(id)`, unless there is nowhere else to go. */
export function GameTabs({ current, href }) {
  const tab = (id) => ({ label: plain(id), href: href(id), current: id === current });
  const tabs = site.offered.map(tab);
  return tabs.some((it) => !it.current) && html`<${Tabs} label="Games" tabs=${tabs} />`;
}
