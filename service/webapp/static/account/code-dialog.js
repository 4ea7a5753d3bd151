// The player's recovery code: saving it, seeing it, and replacing one that leaked.

import site from "/app/site.js";
import { downloadText } from "../shell/download.js";
import { useAction, useLoad } from "../shell/hooks.js";
import { Button, Dialog, Loaded, Problem } from "../shell/parts.js";
import { BRIEFLY, client } from "../shell/session.js";
import { html, useEffect, useRef, useState } from "../shell/view.js";
import { goToSignIn } from "./arrival.js";
import { hasProgress, loadCode, markSaved, noteHeld, useCodeStatus } from "./progress.js";

export function CodeDialog({ me, onClose }) {
  const found = useLoad(async (call) => {
    const asking = { ...call, ...BRIEFLY };
    const [code, card] = await Promise.all([loadCode(asking), import("./code-card.js")]);
    return { code, card };
  }, []);
  const draw = ({ code, card }) =>
    code
      ? html`<${Code} me=${me} first=${code} card=${card} />`
      : html`
          <p>Your code is not on this device. Find it on the one where you began, or type it in.</p>
          <${Button} icon="key" onClick=${() => (onClose(), goToSignIn())}>Type my code<//>
        `;
  return html`<${Dialog} title="Your secret code" onClose=${onClose}>
    <${Loaded} from=${found}>${draw}<//>
    <${Button} onClick=${onClose}>Close<//>
  <//>`;
}

function Code({ me, first, card }) {
  const [[code, setCode], [isReplacing, setReplacing]] = [useState(first), useState(false)];
  const { run, busy, error } = useAction();
  async function replace() {
    // If the answer is lost the old code may be dead, so it is not shown again unchecked.
    setCode(null);
    setCode(await noteHeld(await client.replaceRecoveryCode(BRIEFLY)));
    hasProgress.set(true);
    setReplacing(false);
  }
  if (isReplacing) {
    return html`
      <h3>Make a new code?</h3>
      <p>
        Do this if somebody else has seen yours. The old code stops working, and your other devices
        are signed out. You keep all your cards.
      </p>
      <${Problem} error=${error} />
      <div class="row">
        ${code && html`<${Button} onClick=${() => setReplacing(false)}>No, go back<//>`}
        <${Button} kind="primary" busy=${busy} onClick=${() => run(replace)}>Yes, make one<//>
      </div>
    `;
  }
  return html`
    ${code !== first && html`<p class="note" role="status">You have a new code. Save this one!</p>`}
    <${Saving} key=${String(code)} ...${{ me, code, card }} />
    ${!me.suspension &&
    html`<${Button} kind="quiet small" onClick=${() => setReplacing(true)}>Make a new code<//>`}
  `;
}

function Saving({ me, code, card: { CodeCard, printCard } }) {
  const [[isShown, setShown], [question, setQuestion]] = [useState(false), useState(null)];
  const [isSaved, sheet, { run, error }] = [useCodeStatus() === "saved", useRef(null), useAction()];
  useEffect(() => () => sheet.current?.remove(), []);
  const done = () => run(async () => (await markSaved(code), setQuestion(null), setShown(false)));
  function print() {
    sheet.current?.remove();
    sheet.current = printCard(me, code);
    setQuestion("Did your card print?");
  }
  function download() {
    const lines = [
      `The secret code of ${me.name} #${me.tag}`,
      code,
      "Open this link to get your cards back. Do not show it to anybody.",
      code.link(client.url),
    ];
    downloadText(`${site.name}-code-${me.tag}.txt`, `${lines.join("\n\n")}\n`);
    done();
  }
  // A page is not told whether the browser's own dialog was accepted.
  if (question) {
    return html`
      <p role="status">${question}</p>
      <div class="row">
        <${Button} onClick=${() => setQuestion(null)}>No, try another way<//>
        <${Button} kind="primary" icon="check" onClick=${done}>Yes<//>
      </div>
    `;
  }
  if (isShown) {
    return html`
      <${CodeCard} me=${me} code=${code} />
      <div class="row">
        <${Button} icon="eye" onClick=${() => setShown(false)}>Hide it<//>
        ${!isSaved && html`<${Button} icon="pencil" onClick=${done}>I wrote it down<//>`}
      </div>
    `;
  }
  const askIfKept = () => setQuestion("Did your password manager save it?");
  return html`
    ${isSaved
      ? html`<p class="note good" role="status">Saved! Your code gets your cards back anywhere.</p>`
      : html`<p>It gets your cards back on any device. Save it, and never give it to anybody.</p>`}
    <${PasswordForm} me=${me} code=${code} kind=${!isSaved && "primary"} onSent=${askIfKept} />
    <div class="row">
      <${Button} icon="printer" onClick=${print}>Print<//>
      <${Button} icon="download" onClick=${download}>Download<//>
    </div>
    <${Button} icon="eye" onClick=${() => setShown(true)}>Show my code<//>
    <${Problem} error=${error} />
  `;
}

/** Password managers watch for a form with these two fields that is submitted and then goes. */
function PasswordForm({ me, code, kind, onSent }) {
  const [id, password] = [`${me.name} #${me.tag}`, String(code)];
  function submit(event) {
    event.preventDefault();
    if (globalThis.PasswordCredential) {
      // If the browser refuses, the player says so to the question that follows.
      navigator.credentials.store(new PasswordCredential({ id, password })).catch(() => {});
    }
    onSent();
  }
  // Some managers skip a read-only field, and some offer a password of their own.
  const fixed = (value) => ({ value, onInput: ({ target }) => (target.value = value) });
  return html`<form class="stack" method="post" onSubmit=${submit}>
    <div class="field joined">
      <input name="username" autocomplete="username" aria-label="Player" ...${fixed(id)} />
      <input
        name="password"
        type="password"
        autocomplete="new-password"
        aria-label="Secret code"
        ...${fixed(password)}
      />
    </div>
    <${Button} type="submit" kind=${kind} icon="key">Save with my passwords<//>
  </form>`;
}
