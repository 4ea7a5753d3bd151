// What staff read: lists of records as tables, read again after each action.

import { Table } from "../records/table.js";
import { loadCards } from "../shell/games.js";
import { shared, useLoad } from "../shell/hooks.js";
import { Button, Empty, Loading, Name, ProblemNote, Tabs, Tag } from "../shell/parts.js";
import { go, path, useQuery } from "../shell/router.js";
import { html, useLayoutEffect, useRef } from "../shell/view.js";
import { sentence, when } from "../shell/words.js";
import { asStaff, hasRole } from "./staff.js";

const PAGE_SIZE = 25;

/** Look-ups that many rows share. It is replaced whenever what was read may be out of date. */
const lookups = shared(new Map());

export const refresh = () => lookups.set(new Map());

/** As `useLoad`, but it loads again after a `refresh`, with the old value on show meanwhile. */
export function useRecords(load, inputs) {
  const [found, current] = [useLoad(load, inputs), lookups.use()];
  const first = useRef(current);
  useLayoutEffect(() => void (current !== first.current && found.reload()), [current]);
  return found;
}

function useLookup(key, load) {
  function shareLoad() {
    if (!lookups.get().has(key)) lookups.get().set(key, load());
    return lookups.get().get(key);
  }
  return useRecords(shareLoad, [key]).value;
}

/** Staff need the service's own words for a refusal, where a player would get gentler ones. */
export const verbatim = (error) => (error?.detail ? new Error(sentence(error.detail)) : error);

/** Draws a `useRecords`: its failure, the wait, or what its child function makes of the value. */
export function Records({ from: { value, error, reload }, children }) {
  if (!error) return value === undefined ? html`<${Loading}>Looking…<//>` : children(value);
  return html`
    <${ProblemNote} error=${verbatim(error)} />
    ${error.status !== 404 && html`<${Button} kind="more" onClick=${reload}>Try again<//>`}
  `;
}

/** A form whose fields become the address's query, so that a reload and Back keep them. */
export function Filters({ submit, children }) {
  const query = useQuery();
  function apply(event) {
    event.preventDefault();
    const given = Object.fromEntries(new FormData(event.target));
    go(`?${new URLSearchParams({ ...query, ...given })}`);
    refresh();
  }
  return html`<form key=${location.search} class="ops-filters" role="search" onSubmit=${apply}>
    ${children}<${Button} type="submit" kind="primary" icon="search">${submit}<//>
  </form>`;
}

/** Tabs for one parameter of the query. `views` maps each of its values to a label. */
export function Views({ label, parameter = "show", views, current }) {
  const query = useQuery();
  const tabs = Object.entries(views).map(([value, text]) => {
    const href = `?${new URLSearchParams({ ...query, [parameter]: value })}`;
    return { label: text, href, current: value === current };
  });
  return html`<${Tabs} label=${label} tabs=${tabs} />`;
}

/**
 * `columns` maps each heading to a function that draws an item's cell. A phone shows no headings,
 * so a cell must make sense without its own. `empty` is the title to show if there are no items.
 */
export function Rows({ label, columns, items, empty }) {
  if (items.length === 0) return html`<${Empty} icon="search" title=${empty} />`;
  const rows = items.map((item) => Object.values(columns).map((draw) => draw(item)));
  return html`<div class="panel ops-rows">
    <${Table} label=${label} columns=${Object.keys(columns)} rows=${rows} />
  </div>`;
}

/** The first `pages` of one of the API's lists, each of which has its items in the field `list`. */
export async function readPages(route, params, list, pages, call) {
  const items = [];
  let cursor;
  for (let page = 0; page < pages && cursor !== null; page++) {
    const asking = { ...call, params: { limit: PAGE_SIZE, ...params, cursor } };
    const answer = await asStaff(route, asking);
    items.push(...answer[list]);
    cursor = answer.next_cursor;
  }
  return { items, hasMore: cursor !== null };
}

/** The `Rows` of one of the API's lists, with a button that reads another page. */
export function Listing({ route, params, list, ...look }) {
  const [subject, wanted] = [JSON.stringify([route, params, list]), useRef({})];
  const read = (call) => readPages(route, params, list, wanted.current[subject] ?? 1, call);
  const found = useRecords(read, [subject]);
  function showMore() {
    wanted.current[subject] = (wanted.current[subject] ?? 1) + 1;
    found.reload();
  }
  const draw = ({ items, hasMore }) => html`
    <${Rows} ...${look} items=${items} />
    ${hasMore && html`<${Button} kind="more" onClick=${showMore}>Show more<//>`}
  `;
  return html`<${Records} from=${found}>${draw}<//>`;
}

export const time = (ms) => html`<span class="muted ops-time">${when(ms)}</span>`;

export const chip = (text, kind = "") => html`<span class="chip ${kind}">${text}</span>`;

export const quoted = (text) => html`<q><bdi>${text}</bdi></q>`;

export const playerLink = ({ id, name, tag }) =>
  html`<a href=${path`/operations/players/${id}`}><${Name}>${name}<//></a><${Tag} tag=${tag} />`;

export const staffLink = ({ id, name }) =>
  html`<a href=${path`/operations/trail?staff=${id}`}><${Name}>${name}<//></a>`;

export const matchLink = (id, text) => html`<a href=${path`/match/${id}`}>${text}</a>`;

/** A player of whom a record has only the id. An auditor cannot look up their name. */
export function Who({ id }) {
  const mayLook = hasRole("support", "backend");
  const look = () => mayLook && asStaff("GET /v1/operator/players", { params: { q: id } });
  const found = useLookup(id, look)?.players?.find((it) => it.id === id);
  return mayLook ? playerLink(found ?? { id, name: "a player" }) : html`<code>${id}</code>`;
}

/** The `[id, name]` of each card of a game's current set, in order of name. */
export async function cardChoices(game) {
  const { byId } = await loadCards(game);
  const choices = [...byId.values()].map(({ id, name }) => [id, name ?? id]);
  return choices.sort((a, b) => a[1].localeCompare(b[1]));
}

/** A card that has left the game's current set goes by its id. */
export function CardName({ game, card }) {
  const cards = useLookup(`cards ${game}`, () => loadCards(game));
  return html`<${Name}>${cards?.byId.get(card)?.name ?? card}<//>`;
}
