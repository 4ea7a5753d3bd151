// Picking a name, or having one made up.

import { useAction } from "../shell/hooks.js";
import { Button, Problem } from "../shell/parts.js";
import { BRIEFLY, RecoveryCode, client, recognise } from "../shell/session.js";
import { html, useId, useRef } from "../shell/view.js";

const LONGEST = 40;

/** Why a name must not be sent, or "". */
function faultIn(name) {
  // A returning player may paste their code into the first field that they see.
  if (RecoveryCode.resembles(name)) {
    return "That looks like your secret code. Use it under “I have played before”.";
  }
  // The service counts code points. `maxlength` would count most emoji twice.
  const isLong = [...name.trim().normalize("NFC")].length > LONGEST;
  return isLong ? `That is too long. A name has ${LONGEST} letters at most.` : "";
}

const check = (input) => input.setCustomValidity(faultIn(input.value));

/** A form's field called `player`. */
export function NameField({ label, name }) {
  const [id, input, { run, error }] = [useId(), useRef(null), useAction()];
  async function makeUp() {
    const field = input.current;
    field.value = await client.madeUpName(BRIEFLY);
    check(field);
  }
  return html`<div class="field">
    <label for=${id}>${label}</label>
    <div class="joined">
      <input
        id=${id}
        ref=${input}
        name="player"
        required
        autocomplete="off"
        defaultValue=${name}
        onInput=${({ target }) => check(target)}
      />
      <${Button} kind="small" icon="dice" onClick=${() => run(makeUp)}>Surprise me<//>
    </div>
    <small>Other players see it, so make one up.</small>
    <${Problem} error=${error} />
  </div>`;
}

/** Its children sit beside its button. */
export function RenameForm({ me, label, onDone, children }) {
  const { run, busy, error } = useAction();
  function submit(event) {
    event.preventDefault();
    const name = event.target.elements.player.value;
    run(async () => (await client.rename(name, BRIEFLY), await recognise(BRIEFLY), onDone()));
  }
  return html`<form class="stack" onSubmit=${submit}>
    <${NameField} label=${label} name=${me.name} />
    <${Problem} error=${error} />
    <div class="row fill">
      ${children}
      <${Button} type="submit" kind="primary" busy=${busy}>Use this name<//>
    </div>
  </form>`;
}
