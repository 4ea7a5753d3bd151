// The account menu: the player's name, their code, their data, and signing out.

import site from "/app/site.js";
import { downloadJson } from "../shell/download.js";
import { useAction } from "../shell/hooks.js";
import { Button, Confirm, Dialog, Name, Problem } from "../shell/parts.js";
import { go, path } from "../shell/router.js";
import { BlockedPlayers } from "../shell/safety.js";
import { BRIEFLY, client, erase, signOut, waysIn } from "../shell/session.js";
import { LogInButton } from "../shell/sign-up.js";
import { html, useState } from "../shell/view.js";
import { CodeDialog } from "./code-dialog.js";
import { RenameForm } from "./naming.js";
import { LeavingWarning, useNeedsSaving } from "./saving.js";

const Rename = ({ me, onClose }) =>
  html`<${Dialog} title="Change my name" onClose=${onClose}>
    <${RenameForm} me=${me} label="New name" onDone=${onClose}>
      <${Button} onClick=${onClose}>Cancel<//>
    <//>
  <//>`;

function SignOut({ me, onClose }) {
  const leave = () => (go("/"), signOut());
  return html`<${Dialog} title="Sign out?" onClose=${onClose}>
    <${LeavingWarning} me=${me} />
    <div class="row">
      <${Button} onClick=${onClose} autofocus>No, go back<//>
      <${Button} kind="danger" onClick=${leave}>Yes, sign out<//>
    </div>
  <//>`;
}

function Erase({ onClose }) {
  const leave = async () => (await erase(), go("/"));
  return html`<${Confirm} title="Erase you?" yes="Yes, erase me" onYes=${leave} onClose=${onClose}>
    <p>Your name and your cards will be gone for good. Your code will not bring them back.</p>
  <//>`;
}

/** `open(Drawn)` opens one of the account's dialogs, which `dialog` draws. */
export function useDialog(me) {
  const [{ Drawn }, setOpen] = useState({});
  const open = (next) => setOpen({ Drawn: next });
  const dialog = Drawn && html`<${Drawn} me=${me} open=${open} onClose=${() => open(null)} />`;
  return { open, dialog };
}

/** Signing out, exporting and erasing, which a suspended player may also do. */
export function LeavingButtons({ open }) {
  const { run, error } = useAction();
  const download = () =>
    run(async () => downloadJson(`${site.name}.json`, await client.export(BRIEFLY)));
  return html`
    <${Button} icon="door" onClick=${() => open(SignOut)}>Sign out<//>
    <div class="row fill">
      <${Button} kind="small" icon="download" onClick=${download}>Save my data<//>
      <${Button} kind="small danger" icon="cross" onClick=${() => open(Erase)}>Erase me<//>
    </div>
    <${Problem} error=${error} />
  `;
}

function Menu({ me, open, onClose }) {
  const [needsSaving, ways] = [useNeedsSaving(), waysIn.use()];
  const showStatistics = () => (onClose(), go(path`/players/${me.id}`));
  return html`<${Dialog} title=${html`<${Name}>${me.name}<//>`} onClose=${onClose}>
    <p>Your tag is <b>#${me.tag}</b>. Friends can invite you with it.</p>
    ${!me.linked &&
    html`<${Button} kind=${needsSaving && "primary"} icon="key" onClick=${() => open(CodeDialog)}>
      ${needsSaving ? "Save my code" : "My secret code"}
    <//>`}
    ${!me.suspension &&
    html`
      ${!me.linked && ways?.login_url && html`<${LogInButton} />`}
      <${Button} icon="pencil" onClick=${() => open(Rename)}>Change my name<//>
      <${Button} icon="chart" onClick=${showStatistics}>My statistics<//>
      <${Button} icon="flag" onClick=${() => open(BlockedPlayers)}>Blocked players<//>
    `}
    <${LeavingButtons} open=${open} />
    <${Button} kind=${!needsSaving && "primary"} onClick=${onClose}>Close<//>
  <//>`;
}

export function Account({ me }) {
  const [{ open, dialog }, needsSaving] = [useDialog(me), useNeedsSaving()];
  return html`
    <${Button} kind="small account" icon="person" onClick=${() => open(Menu)}>
      <${Name}>${me.name}<//>
      ${needsSaving && html`<span class="dot"><span class="unseen">, code not saved</span></span>`}
    <//>
    ${dialog}
  `;
}
