// Blocking and reporting. A report is a choice of reasons, as a child may write or read it.

import { useAction, useLoad } from "./hooks.js";
import { Button, Dialog, Loaded, Name, Problem } from "./parts.js";
import { BRIEFLY, client, player } from "./session.js";
import { html, useId, useState } from "./view.js";

const REASONS = {
  name: "Their name is not nice",
  cheating: "I think they cheat",
  stalling: "They waste time on purpose",
  pestering: "They keep bothering me",
};

/** `people` are `{id, name, tag}`. `matchId` is the match that you played with them, if any. */
export function BlockOrReport({ people, matchId }) {
  const [me, [isOpen, setOpen]] = [player.use(), useState(false)];
  const others = people.filter(({ id }) => id !== me?.id);
  if (!me || others.length === 0) return null;
  return html`
    <${Button} kind="quiet small" icon="flag" onClick=${() => setOpen(true)}>Block or report<//>
    ${isOpen &&
    html`<${BlockOrReportDialog} ...${{ others, matchId }} onClose=${() => setOpen(false)} />`}
  `;
}

function BlockOrReportDialog({ others, matchId, onClose }) {
  const [person, setPerson] = useState(others.length === 1 ? others[0] : null);
  const named = ({ name, tag }) => html`<span><${Name} tag=${tag}>${name}<//></span>`;
  const choice = (one) => html`<${Button} onClick=${() => setPerson(one)}>${named(one)}<//>`;
  return html`<${Dialog} title=${person ? named(person) : "Who is it about?"} onClose=${onClose}>
    ${person
      ? html`<${Block} person=${person} /><${Report} person=${person} matchId=${matchId} />`
      : others.map(choice)}
    <${Button} kind="primary" onClick=${onClose}>Close<//>
  <//>`;
}

function Block({ person: { id } }) {
  const blocks = useLoad((call) => client.blocks(call), []);
  const { run, busy, error } = useAction();
  const isBlocked = blocks.value?.some((it) => it.id === id);
  const toggle = () =>
    run(() => client[isBlocked ? "unblock" : "block"](id, BRIEFLY).then(blocks.reload));
  return html`
    <p role="status">
      ${isBlocked
        ? "Blocked. They cannot invite you or be matched with you."
        : "If you block them, they cannot invite you or be matched with you. They are not told."}
    </p>
    <${Button} kind=${!isBlocked && "danger"} busy=${busy} onClick=${toggle}>
      ${isBlocked ? "Unblock" : "Block"}
    <//>
    <${Problem} error=${error ?? blocks.error} />
  `;
}

function Report({ person, matchId }) {
  const [[isSent, setSent], name] = [useState(false), useId()];
  const { run, busy, error } = useAction();
  function submit(event) {
    event.preventDefault();
    const reason = new FormData(event.target).get(name);
    run(() => client.report(person.id, reason, { ...BRIEFLY, matchId }).then(() => setSent(true)));
  }
  const radio = ([value, label]) =>
    html`<label><input type="radio" name=${name} value=${value} required />${label}</label>`;
  if (isSent) {
    return html`<p class="note good" role="status">
      Thank you. The people who run the game will see it. The player is not told who sent it.
    </p>`;
  }
  return html`<form class="stack" onSubmit=${submit}>
    <fieldset class="roll reasons">
      <legend>Tell the people who run the game</legend>
      ${Object.entries(REASONS).map(radio)}
    </fieldset>
    <${Problem} error=${error} />
    <${Button} type="submit" icon="flag" busy=${busy}>Send report<//>
  </form>`;
}

export function BlockedPlayers({ onClose }) {
  const blocks = useLoad((call) => client.blocks(call), []);
  const { run, error } = useAction();
  const unblock = (id) => run(() => client.unblock(id, BRIEFLY).then(blocks.reload));
  const row = ({ id, name, tag }) =>
    html`<li key=${id}>
      <span class="who"><${Name} tag=${tag}>${name}<//></span>
      <${Button} kind="small" onClick=${() => unblock(id)}>Unblock<//>
    </li>`;
  const list = (all) =>
    all.length ? html`<ul class="roll">${all.map(row)}</ul>` : html`<p>Nobody is blocked.</p>`;
  return html`<${Dialog} title="Blocked players" onClose=${onClose}>
    <${Loaded} from=${blocks}>${list}<//>
    <${Problem} error=${error} />
    <${Button} kind="primary" onClick=${onClose}>Close<//>
  <//>`;
}
