// The member of staff at this tab. Their key lasts as long as the tab, apart from any player's.

import { shared, useAction } from "../shell/hooks.js";
import { Button, Problem } from "../shell/parts.js";
import { BRIEFLY, Client } from "../shell/session.js";
import { tabStorage } from "../shell/storage.js";
import { html } from "../shell/view.js";
import { Field } from "./field.js";

const KEPT_AS = "flipledger staff";
// A token with any other character cannot be sent in a header.
const SENDABLE = /^[!-~]+$/;

const clientWith = (token) => new Client(location.origin, { token });
const withClient = (member) => member && { ...member, client: clientWith(member.token) };

/** `{id, name, role, client}`, or null. */
export const staff = shared(withClient(JSON.parse(tabStorage.getItem(KEPT_AS))));

/** Whether the service has refused the key that this tab was signed in with. */
const wasRevoked = shared(false);

/** An operator has every role. */
export const hasRole = (...roles) => [...roles, "operator"].includes(staff.get()?.role);

/** Calls a route with the tab's key, and signs out if that key no longer works. */
export async function asStaff(route, asking) {
  const member = staff.get();
  try {
    return await member.client.call(route, { ...BRIEFLY, ...asking });
  } catch (error) {
    if (error.status === 401 && staff.get() === member) {
      wasRevoked.set(true);
      signOut();
    }
    throw error;
  }
}

async function signIn(token) {
  const notStaff = new Error("That is not a staff key, or it has been revoked.");
  if (!SENDABLE.test(token)) throw notStaff;
  const member = await clientWith(token)
    .call("GET /v1/operator/me", BRIEFLY)
    .catch((error) => Promise.reject([401, 403].includes(error.status) ? notStaff : error));
  tabStorage.setItem(KEPT_AS, JSON.stringify({ ...member, token }));
  wasRevoked.set(false);
  staff.set(withClient({ ...member, token }));
}

export function signOut() {
  tabStorage.removeItem(KEPT_AS);
  staff.set(null);
}

export function SignIn() {
  const { run, busy, error } = useAction();
  function submit(event) {
    event.preventDefault();
    const token = event.target.elements.token.value.trim();
    run(() => signIn(token));
  }
  return html`<form class="stack" onSubmit=${submit}>
    ${wasRevoked.use() &&
    html`<p class="note" role="status">Your key no longer works, so you were signed out.</p>`}
    <${Field}
      name="token"
      label="Staff key"
      type="password"
      hint="Your own key, or the operator's or auditor's token. It is kept only for this tab."
    />
    <${Problem} error=${error} />
    <${Button} type="submit" kind="primary" icon="key" busy=${busy}>Unlock<//>
  </form>`;
}
