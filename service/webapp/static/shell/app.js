// What surrounds every page: the menu, the player, the connection and news from rivals.

import site from "/app/site.js";
import "../account/arrival.js";
import { Account } from "../account/menu.js";
import { SaveReminder } from "../account/saving.js";
import { Suspended } from "../account/suspended.js";
import { MENU } from "../routes.js";
import "./double-tap.js";
import { useLoad } from "./hooks.js";
import { Icon } from "./icons.js";
import { forgetEnded } from "./kept.js";
import { Notices, Reminders, Unloaded, Withdrawal } from "./notices.js";
import { Failure, Loaded } from "./parts.js";
import { address, resolve } from "./router.js";
import { client, connection, notFound, player, recognise, tokensLost, waysIn } from "./session.js";
import { html, useErrorBoundary, useLayoutEffect, useRef } from "./view.js";

const OPEN_TO_THE_SUSPENDED = ["rules", "sign-in"];

async function start(call) {
  const [ways] = await Promise.all([client.call("GET /v1/login", call), recognise(call)]);
  waysIn.set(ways);
  return true;
}

export function App() {
  const [pathname, me, main] = [address.use(), player.use(), useRef(null)];
  const session = useLoad(start, []);
  useLoad((call) => session.value && forgetEnded(me, call), [session.value, me?.id, pathname]);
  const lost = tokensLost.use();
  const section = pathname.split("/")[1];
  const first = useRef(pathname);
  useLayoutEffect(() => {
    if (first.current === pathname) return;
    first.current = null;
    scrollTo(0, 0);
    main.current.focus({ preventScroll: true });
  }, [pathname]);
  const entry = ({ label, icon, href, owns }) =>
    html`<a href=${href} aria-current=${owns.includes(section) && "page"}>
      <${Icon} name=${icon} />${label}
    </a>`;
  // A new token restarts the page, except the sign-in page, which makes that change itself.
  const pageKey = section === "sign-in" ? pathname : `${pathname} ${lost}`;
  const page = () =>
    me?.suspension && !OPEN_TO_THE_SUSPENDED.includes(section)
      ? html`<${Suspended} me=${me} />`
      : html`<${Page} key=${pageKey} pathname=${pathname} />`;
  return html`
    <header class="top" data-section=${section}>
      <a class="skip button" href="#main">Skip the menu</a>
      <a class="brand" href="/"><img src="/app/icon.svg" alt="" /><bdi>${site.name}</bdi></a>
      <nav class="menu" aria-label="Main">${MENU.map(entry)}</nav>
      ${me && html`<${Account} key=${me.id} me=${me} />`}
    </header>
    <aside class="toasts" aria-label="News" aria-live="polite">
      ${connection.use() === "offline" &&
      html`<p class="toast offline"><${Icon} name="alert" />Offline. Trying again…</p>`}
      ${me &&
      !me.suspension &&
      html`<${Notices} key="${me.id} ${lost}" me=${me} pathname=${pathname} />`}
      <${Withdrawal} />
      <${Unloaded} />
    </aside>
    <aside class="reminders" aria-label="Reminders" aria-live="polite">
      ${me && !me.suspension && html`<${Reminders} pathname=${pathname} section=${section} />`}
      ${me && html`<${SaveReminder} key=${me.id} section=${section} />`}
    </aside>
    <main id="main" ref=${main} tabindex="-1">
      <${Loaded} from=${session}>${page}<//>
    </main>
    <footer class="foot">
      <a href="/operations">Operations</a>
      <a href="/docs">API</a>
    </footer>
  `;
}

function Page({ pathname }) {
  const [crash] = useErrorBoundary((error) => console.error(error));
  const { value, error } = useLoad(async () => {
    const route = resolve(pathname);
    if (!route) throw notFound(pathname);
    const { default: Drawn } = await import(`../pages/${route.page}.js`);
    return html`<${Drawn} ...${route.props} />`;
  }, []);
  // A browser does not retry a module that failed to load, so the whole page must reload.
  const reload = () => location.reload();
  if (crash) return html`<${Failure} error=${crash} retry=${reload} />`;
  return html`<${Loaded} from=${{ value, error, reload }}>${(page) => page}<//>`;
}
