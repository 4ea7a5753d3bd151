// How the service is doing, which is public, and the work of its staff, each by their role.

import { Accuracy } from "../operations/accuracy.js";
import { ActionDialog } from "../operations/actions.js";
import { Competitions } from "../operations/competitions.js";
import { Fairness } from "../operations/fairness.js";
import { Feeding } from "../operations/feeding.js";
import { Health } from "../operations/health.js";
import { Keys } from "../operations/keys.js";
import { Players } from "../operations/players.js";
import { Quarantine } from "../operations/quarantine.js";
import { refresh } from "../operations/records.js";
import { Reports } from "../operations/reports.js";
import { SignIn, asStaff, hasRole, signOut, staff } from "../operations/staff.js";
import { Trail } from "../operations/trail.js";
import { Webhooks } from "../operations/webhooks.js";
import { useLoad } from "../shell/hooks.js";
import { Button, Dialog, Empty, Failure, Heading, Name, Tabs } from "../shell/parts.js";
import { notFound } from "../shell/session.js";
import { html, stylesheet, useLayoutEffect, useState } from "../shell/view.js";
import { plain } from "../shell/words.js";

await stylesheet(import.meta.resolve("../operations/operations.css"));

/** Each section, and the roles that may see it beside an operator. With no list it is public. */
const SECTIONS = {
  health: [Health],
  accuracy: [Accuracy],
  fairness: [Fairness],
  quarantine: [Quarantine, ["auditor"]],
  players: [Players, ["support", "backend"]],
  reports: [Reports, ["support"]],
  feeding: [Feeding, ["support"]],
  trail: [Trail, ["auditor", "support", "backend"]],
  competitions: [Competitions, []],
  keys: [Keys, []],
  webhooks: [Webhooks, []],
};

function maySee(section) {
  const [, roles] = SECTIONS[section];
  return !roles || hasRole(...roles);
}

export default function Operations({ section = "health", playerId }) {
  const member = staff.use();
  // This call signs a revoked key out, even in a section that needs no key.
  useLoad((call) => member && asStaff("GET /v1/operator/me", call), []);
  // Cached names are dropped on leaving the page, and when another member of staff signs in.
  useLayoutEffect(() => refresh, [member]);
  if (!Object.hasOwn(SECTIONS, section) || (playerId && section !== "players")) {
    return html`<${Failure} error=${notFound(section)} />`;
  }
  const names = Object.keys(SECTIONS).filter((name) => name === section || maySee(name));
  const tabs = names.map((name) => {
    return { label: plain(name), href: `/operations/${name}`, current: name === section };
  });
  const [Section] = SECTIONS[section];
  return html`
    <${Heading} title="Operations">
      ${member ? html`<${Badge} ...${member} />` : maySee(section) && html`<${SignInButton} />`}
    <//>
    <div class="ops-tabs"><${Tabs} label="Operations" tabs=${tabs} /></div>
    ${maySee(section)
      ? html`<${Section} playerId=${playerId} />`
      : html`<${Locked} role=${member?.role} />`}
    <${ActionDialog} />
  `;
}

const Badge = ({ name, role }) =>
  html`<div class="row ops-badge">
    <p><${Name}>${name}<//> <span class="chip">${plain(role)}</span></p>
    <${Button} kind="small" icon="key" onClick=${signOut}>Forget the key<//>
  </div>`;

function SignInButton() {
  const [isOpen, setOpen] = useState(false);
  const close = () => setOpen(false);
  return html`
    <${Button} kind="small" icon="key" onClick=${() => setOpen(true)}>Staff sign-in<//>
    ${isOpen &&
    html`<${Dialog} title="For staff" onClose=${close}>
      <${SignIn} /><${Button} onClick=${close}>Go back<//>
    <//>`}
  `;
}

const Locked = ({ role }) =>
  role
    ? html`<${Empty} icon="key" title="Not for your role">
        <p>A key with the role ${role} does not open this section.</p>
      <//>`
    : html`<section class="panel stack narrow"><h2>For staff</h2><${SignIn} /></section>`;
