// The operator's token. It lasts as long as the tab, and never goes where a player's is kept.

import { shared, useAction } from "../shell/hooks.js";
import { Button, Problem } from "../shell/parts.js";
import { BRIEFLY, Client } from "../shell/session.js";
import { html, useId } from "../shell/view.js";

const KEY = "flipledger operator token";
// The client takes no other token.
const SENDABLE = /^[!-~]+$/;

function tabStorage() {
  try {
    return sessionStorage;
  } catch {
    // The browser forbids it, so the token lasts until the next load.
    return undefined;
  }
}

const bearing = (token) => new Client(location.origin, { token, patienceMs: Infinity });
const kept = tabStorage()?.getItem(KEY);

/** A client with the token, or null. */
export const staff = shared(kept ? bearing(kept) : null);

export const isNotStaff = (error) => [401, 403].includes(error.status);

async function signIn(token) {
  const wrong = new Error("That is not the operator's token.");
  if (!SENDABLE.test(token)) throw wrong;
  const operator = bearing(token);
  try {
    await operator.call("GET /v1/audit/matches", { ...BRIEFLY, params: { limit: 1 } });
  } catch (error) {
    throw isNotStaff(error) ? wrong : error;
  }
  tabStorage()?.setItem(KEY, token);
  staff.set(operator);
}

export function signOut() {
  tabStorage()?.removeItem(KEY);
  staff.set(null);
}

export function SignIn() {
  const { run, busy, error } = useAction();
  const id = useId();
  function submit(event) {
    event.preventDefault();
    const token = event.target.elements.token.value.trim();
    run(() => signIn(token));
  }
  return html`<form class="stack" onSubmit=${submit}>
    <div class="field">
      <label for=${id}>Operator's token</label>
      <input id=${id} name="token" type="password" required autocomplete="off" />
      <small>
        The service's setting <code>operator_token</code>. It is kept only for this tab.
      </small>
    </div>
    <${Problem} error=${error} />
    <${Button} type="submit" kind="primary" icon="key" busy=${busy}>Unlock<//>
  </form>`;
}

export const SignOut = () =>
  staff.use() && html`<${Button} kind="small" icon="key" onClick=${signOut}>Forget the token<//>`;
