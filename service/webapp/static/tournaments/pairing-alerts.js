// Taking a player to their table when a tournament pairs them, from whatever page they are on.

import { shared } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { announce } from "../shell/news.js";
import { Button } from "../shell/parts.js";
import { go, path } from "../shell/router.js";
import { Clock } from "../shell/seats.js";
import { stored } from "../shell/stored.js";
import { html, useEffect, useLayoutEffect } from "../shell/view.js";
import { waits } from "../shell/waits.js";

// Leaving these pages would cost the player a move, a result, or work that is half done.
const LEFT_ALONE = ["match", "replay", "operations", "sign-in"];
const TABLES_REMEMBERED = 20;

/** The open challenges of the player's pairings. */
const pairings = shared([]);

/** The addresses of the tables that the player has seen. They are taken to each only once. */
const seen = stored("tables");

const tableOf = ({ id }) => path`/challenge/${id}`;

/** Takes the notice that a pairing's challenge has opened or closed. */
export function notePairing(challenge) {
  const others = pairings.get().filter(({ id }) => id !== challenge.id);
  pairings.set(challenge.status === "open" ? [...others, challenge] : others);
  if (challenge.status === "open" || challenge.match_id) return;
  const href = path`/tournaments/${challenge.tournament_id}`;
  if ([href, tableOf(challenge)].includes(location.pathname)) return;
  announce({ href, says: "Your tournament match will not be played.", label: "See why" });
}

export function PairingAlerts({ pathname }) {
  const [open, seats] = [pairings.use(), waits.use()];
  const untaken = open.filter((it) => !seats.some(({ href }) => href === tableOf(it)));
  useLayoutEffect(() => () => pairings.set([]), []);
  useEffect(() => {
    const known = seen.get() ?? [];
    const here = open.map(tableOf).find((href) => href === pathname);
    if (here && !known.includes(here)) seen.set([...known, here].slice(-TABLES_REMEMBERED));
    // A table that has just closed leads to its match, which may be over before it is shown.
    const isAtTable = here || known.includes(pathname);
    if (isAtTable || document.hidden || LEFT_ALONE.includes(pathname.split("/")[1])) return;
    const next = untaken.map(tableOf).find((href) => !known.includes(href));
    if (next) go(next);
  }, [open, pathname]);
  const call = (challenge) =>
    html`<div class="toast lasting ticking" key=${challenge.id}>
      <${Icon} name="trophy" />
      <span>Your tournament match is ready! <${Clock} deadlineMs=${challenge.expires_ms} /></span>
      <${Button} kind="primary small" href=${tableOf(challenge)}>Sit down<//>
    </div>`;
  return untaken.filter((it) => tableOf(it) !== pathname).map(call);
}
