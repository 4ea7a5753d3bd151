// What a suspended player sees in place of play: why, until when, and what they can still do.

import { useAction, useTitle } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Problem } from "../shell/parts.js";
import { BRIEFLY, recognise } from "../shell/session.js";
import { html } from "../shell/view.js";
import { when } from "../shell/words.js";
import { LeavingButtons, useDialog } from "./menu.js";

export function Suspended({ me }) {
  const [{ reason, untilMs }, { open, dialog }] = [me.suspension, useDialog(me)];
  const { run, busy, error } = useAction();
  useTitle("Suspended");
  return html`<section class="panel stack narrow centred">
    <span class="medal"><${Icon} name="pause" /></span>
    <h1>You cannot play just now</h1>
    <p>The people who run this game have suspended you.</p>
    ${reason && html`<p class="note"><span><b>Why:</b> <bdi>${reason}</bdi></span></p>`}
    <p>
      ${untilMs
        ? html`You can play again on <b>${when(untilMs)}</b>.`
        : "It lasts until they end it."}
    </p>
    <div class="row fill">
      <${Button} kind="primary" icon="book" href="/rules">Read the rules<//>
      <${Button} busy=${busy} onClick=${() => run(() => recognise(BRIEFLY))}>Check again<//>
    </div>
    <${Problem} error=${error} />
    <${LeavingButtons} open=${open} />
    ${dialog}
  </section>`;
}
