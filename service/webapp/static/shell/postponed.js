// The invitation that a player left in order to finish a match first, and the way back to it.

import { Button, Name } from "./parts.js";
import { path } from "./router.js";
import { stored } from "./stored.js";
import { html } from "./view.js";

/** `{id, name}`: the challenge, and its maker. */
export const postponed = stored("invitation");

export function BackToInvitation() {
  const { id, name } = postponed.use() ?? {};
  if (!id) return null;
  return html`<div class="note good stack">
    <p><${Name}>${name}<//> invited you to play.</p>
    <${Button} kind="primary" icon="next" href=${path`/challenge/${id}`}>
      Back to the invitation
    <//>
  </div>`;
}
