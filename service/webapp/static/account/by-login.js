// Using the JWT with which the studio's login has sent the player back.

import { useAction } from "../shell/hooks.js";
import { Button, Loading, Name, Problem } from "../shell/parts.js";
import { BRIEFLY, client, player, recognise } from "../shell/session.js";
import { LogInButton } from "../shell/sign-up.js";
import { html, useEffect, useState } from "../shell/view.js";
import { goBack } from "./arrival.js";
import { RenameForm } from "./naming.js";
import { LeavingWarning } from "./saving.js";

export function ByLogin({ jwt }) {
  const [guest] = useState(() => (player.get()?.linked ? null : player.get()));
  const [step, setStep] = useState(guest ? "offer" : "wait");
  const { run, busy, error } = useAction();
  // Only a fresh JWT can give this device a key, with which to sign Keeps and rated play.
  async function arrive() {
    try {
      await client.addKey(jwt, BRIEFLY);
    } catch (error) {
      if (error.code !== "suspended") throw error;
    } finally {
      await recognise(BRIEFLY);
    }
  }
  async function logIn() {
    // The name is used only at a first login. It is made up, in case they leave before picking one.
    const name = await client.madeUpName(BRIEFLY);
    const granted = await client.logIn(jwt, { ...BRIEFLY, name, switchPlayer: true });
    await arrive();
    if (granted.name === name) setStep("name");
    else goBack();
  }
  async function link() {
    await client.link(jwt, BRIEFLY);
    await arrive();
    goBack();
  }
  useEffect(() => void (guest || run(logIn)), []);
  const back = html`<${Button} kind="quiet" onClick=${goBack}>Back<//>`;
  if (step === "name") {
    return html`
      <h1>Welcome!</h1>
      <${RenameForm} me=${player.get()} label="Pick a name" onDone=${goBack} />
    `;
  }
  if (error && (!guest || error.code === "invalid_jwt")) {
    return html`
      <h1>That did not work</h1>
      <${Problem} error=${error} />
      <${LogInButton} kind="primary" />${back}
    `;
  }
  if (!guest) return html`<${Loading}>Logging you in…<//>`;
  const who = html`<b><${Name} tag=${guest.tag}>${guest.name}<//></b>`;
  if (step === "leave") {
    return html`
      <h1>Leave these cards behind?</h1>
      <p>This signs ${who} out of this device.</p>
      <${LeavingWarning} me=${guest} />
      <${Problem} error=${error} />
      <${Button} kind="danger" busy=${busy} onClick=${() => run(logIn)}>Yes, log in<//>
      ${back}
    `;
  }
  return html`
    <h1>Bring your cards?</h1>
    <p>You are playing as ${who}. Your login can keep those cards, so you will not need a code.</p>
    <${Problem} error=${error} />
    ${error?.code !== "login_taken" &&
    html`<${Button} kind="primary" busy=${busy} onClick=${() => run(link)}>Yes, bring them<//>`}
    <${Button} busy=${busy} onClick=${() => run(() => setStep("leave"))}>Log in without them<//>
    ${back}
  `;
}
