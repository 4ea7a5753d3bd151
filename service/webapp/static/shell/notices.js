// The notices shown on every page: an invitation, the player's own wait, and a running clock.
// Their socket also tells the service that the player is present, which keeps a place in the queue.

import { PairingAlerts, notePairing } from "../tournaments/pairing-alerts.js";
import { drafts } from "./drafts.js";
import { isWithdrawn } from "./entry.js";
import { unloaded } from "./games.js";
import { useAction, useLoad } from "./hooks.js";
import { Icon } from "./icons.js";
import { announce, news, retract } from "./news.js";
import { Button, Dialog, Name, Problem } from "./parts.js";
import { postponed } from "./postponed.js";
import { go, path } from "./router.js";
import { client, recognise } from "./session.js";
import { useStandings } from "./standings.js";
import { html, useEffect, useLayoutEffect, useState } from "./view.js";
import { hint, stopWaiting, waits } from "./waits.js";
import { keepsSeats, plain, wishOf } from "./words.js";

const Toast = ({ says, href, onClick, label, onDismiss }) =>
  html`<div class="toast">
    <span>${says}</span>
    ${label && html`<${Button} kind="primary small" ...${{ href, onClick }}>${label}<//>`}
    <${Button} kind="small" icon="cross" aria-label="Dismiss" onClick=${onDismiss} />
  </div>`;

export function Withdrawal() {
  const says = "Saved. The match you were waiting for cannot use it, so you stopped waiting.";
  const dismiss = () => isWithdrawn.set(false);
  return isWithdrawn.use() && html`<${Toast} says=${says} onDismiss=${dismiss} />`;
}

/** A browser does not retry a module that failed to load, so the whole page must reload. */
export function Unloaded() {
  const title = unloaded.use();
  if (!title) return null;
  return html`<${Toast}
    says="Some of ${title} did not load, so it looks plain."
    label="Try again"
    onClick=${() => location.reload()}
    onDismiss=${() => unloaded.set(null)}
  />`;
}

export function Notices({ me, pathname }) {
  const { error } = useLoad(async (call) => {
    for await (const { challenge } of client.notices(call)) {
      hint();
      if (challenge?.tournament_id) notePairing(challenge);
      else if (challenge?.invited.includes(me.id)) announceInvitation(challenge, me);
    }
  }, []);
  // The socket is the first thing to fail when the token ends or the player is suspended.
  useLoad((call) => error && recognise(call), [error]);
  useLayoutEffect(() => () => (news.set([]), waits.set([])), []);
  const [items, timed] = [news.use(), useStandings(pathname)];
  useEffect(() => retract(pathname), [pathname, items.length]);
  const isElsewhere = ({ href }) => href !== pathname;
  const toast = (it) =>
    html`<${Toast} key=${it.href} ...${it} onDismiss=${() => retract(it.href)} />`;
  return html`
    ${timed.map((it) => html`<${Running} key=${it.href} ...${it} />`)}
    <${PairingAlerts} pathname=${pathname} />
    <${PostponedInvitation} section=${pathname.split("/")[1]} />
    ${items.filter(isElsewhere).map(toast)}
  `;
}

/** What stays true from page to page: the player's waits, and their unsaved changes. */
export function Reminders({ pathname, section }) {
  const waiting = waits.use().filter(({ href }) => href !== pathname);
  const unsaved = Object.values(drafts.use() ?? {}).filter((it) => it.pathname !== pathname);
  return html`
    ${waiting.map((it) => html`<${Wait} key=${it.href} ...${it} />`)}
    ${!["match", "replay"].includes(section) && unsaved.map((it) => html`<${Unsaved} ...${it} />`)}
  `;
}

const Unsaved = ({ what, pathname, search }) =>
  html`<div class="toast lasting">
    <span>Your changes to your ${what} are not saved yet.</span>
    <${Button} kind="small" href=${pathname + search}>Go back<//>
  </div>`;

function announceInvitation(challenge, me) {
  const href = path`/challenge/${challenge.id}`;
  const maker = html`<${Name} tag=${challenge.from_tag}>${challenge.from_name}<//>`;
  const isAnswered =
    challenge.declined.includes(me.id) ||
    challenge.seated.some(({ player_id }) => player_id === me.id);
  const says = keepsSeats(challenge)
    ? `A seat is kept for you in ${plain(challenge.game)}!`
    : html`${maker} ${wishOf(challenge) ?? "challenges you"}!`;
  if (challenge.status === "open" && !isAnswered) announce({ href, says, label: "Look" });
  else retract(href);
}

/** It cannot be dismissed. For a match that has just been dealt, it opens as a dialog. */
function Running({ gameId, href, isNew }) {
  const [isAsking, setAsking] = useState(isNew);
  const close = () => setAsking(false);
  if (isAsking) {
    return html`<${Dialog} title="Your match has started!" onClose=${close}>
      <p>Your rival in ${plain(gameId)} is here, and the clock is running.</p>
      <div class="row">
        <${Button} onClick=${close}>In a moment<//>
        <${Button} kind="primary" icon="play" onClick=${() => go(href)} autofocus>
          Go to the match
        <//>
      </div>
    <//>`;
  }
  return html`<div class="toast lasting ticking">
    <${Icon} name="clock" /><span>Your clock is running in ${plain(gameId)}!</span>
    <${Button} kind="primary small" href=${href}>Go to the match<//>
  </div>`;
}

function Wait({ gameId, href, challenge }) {
  const { run, busy, error } = useAction();
  const isChosen = challenge && !keepsSeats(challenge);
  const what = isChosen ? (challenge.rematch_of ? "a rematch" : "a friend") : "a rival";
  const stakes = challenge?.options.stakes === "keeps" ? ", for Keeps" : "";
  return html`<div class="toast lasting">
    <a href=${href}>Waiting for ${what} in ${plain(gameId)}${stakes}</a>
    <${Button} kind="small" busy=${busy} onClick=${() => run(() => stopWaiting(gameId))}>Stop<//>
    <${Problem} error=${error} />
  </div>`;
}

/** It is not shown in a match or a replay, where the result links to the invitation instead. */
function PostponedInvitation({ section }) {
  const { id, name } = postponed.use() ?? {};
  if (!id || ["match", "replay", "challenge"].includes(section)) return null;
  return html`<${Toast}
    says=${html`<${Name}>${name}<//> invited you to play.`}
    href=${path`/challenge/${id}`}
    label="Look"
    onDismiss=${() => postponed.set(null)}
  />`;
}
