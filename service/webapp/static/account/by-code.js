// Signing in with a recovery code, typed or from a link.

import { useAction, useLoad } from "../shell/hooks.js";
import { Button, Loading, Name, Problem } from "../shell/parts.js";
import { BRIEFLY, RecoveryCode, client, player, recognise } from "../shell/session.js";
import { html, useId, useState } from "../shell/view.js";
import { sentence } from "../shell/words.js";
import { goBack } from "./arrival.js";
import { hasAnythingToLose, hasProgress, loadCode, markSaved } from "./progress.js";
import { LeavingWarning, keepStorage } from "./saving.js";

function read(text) {
  try {
    return new RecoveryCode(text);
  } catch (error) {
    throw new Error(sentence(error.message));
  }
}

async function enter(code, owner) {
  await client.signIn(code, { ...BRIEFLY, switchPlayer: true });
  if (!owner.is_way_back) await markSaved(code);
  await recognise(BRIEFLY);
  await loadCode(BRIEFLY);
  // Their old code has ended, so they are asked to save the new one.
  if (owner.is_way_back) hasProgress.set(true);
  keepStorage();
  goBack();
}

/** Signs in, or returns a question to ask first. A link always asks, since anybody can send one. */
async function begin(text, isLink) {
  const [code, me] = [read(text), player.get()];
  const isAtStake = me && (await hasAnythingToLose(BRIEFLY, { countsOpen: true }));
  const owner = await client.holderOf(code, BRIEFLY);
  if (isLink || isAtStake) {
    if (owner.id !== me?.id) return { code, owner, leaver: me };
  }
  await enter(code, owner);
  return null;
}

/** `linked` is the code in the link that led here, if one did. Its children are other ways in. */
export function ByCode({ linked, children }) {
  const [[asked, setAsked], [isShown, setShown], id] = [useState(), useState(false), useId()];
  const link = useLoad(() => (linked === undefined ? null : begin(linked, true)), []);
  const { run, busy, error } = useAction();
  function submit(event) {
    event.preventDefault();
    const text = event.target.elements.password.value;
    run(async () => setAsked(await begin(text, false)));
  }
  const question = asked ?? link.value;
  if (question) return html`<${Question} ...${question} />`;
  if (linked !== undefined && !link.error) return html`<${Loading}>Checking your code…<//>`;
  return html`
    <h1>Welcome back!</h1>
    <form class="stack" method="post" onSubmit=${submit}>
      <input name="username" autocomplete="username" hidden />
      <div class="field">
        <label for=${id}>Your secret code</label>
        <div class="joined">
          <input
            id=${id}
            name="password"
            type=${isShown ? "text" : "password"}
            required
            autocomplete="current-password"
            autocapitalize="characters"
            spellcheck=${false}
          />
          <${Button} kind="small" icon="eye" onClick=${() => setShown(!isShown)}>
            ${isShown ? "Hide" : "Show"}
          <//>
        </div>
        <small>Type it from your card, or scan the card with this device's camera.</small>
      </div>
      <${Problem} error=${error ?? (!busy && link.error)} />
      <${Button} type="submit" kind="primary big" icon="key" busy=${busy}>Sign in<//>
    </form>
    ${children}
    <p class="muted">
      No code? On the device where you played before, press your name and then “My secret code”.
    </p>
    <${Button} kind="quiet" onClick=${goBack}>Back<//>
  `;
}

function Question({ code, owner, leaver }) {
  const { run, busy, error } = useAction();
  const agree = () => run(() => enter(code, owner));
  return html`
    <h1>Play as <${Name} tag=${owner.tag}>${owner.name}<//>?</h1>
    ${leaver
      ? html`
          <p>This signs <b><${Name} tag=${leaver.tag}>${leaver.name}<//></b> out of this device.</p>
          <${LeavingWarning} me=${leaver} />
        `
      : html`<p>Say yes only if that is you.</p>`}
    ${owner.is_way_back &&
    html`<p class="note">This code works only once. Then you get a new secret code to save.</p>`}
    <${Problem} error=${error} />
    <div class="row fill">
      <${Button} onClick=${goBack}>No, go back<//>
      <${Button} kind=${leaver ? "danger" : "primary"} busy=${busy} onClick=${agree}>
        Yes, that is me
      <//>
    </div>
  `;
}
