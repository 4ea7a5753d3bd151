// The one dialog through which staff do anything. An action is an object:
//
//   label, icon   of its button; with `isGrave` the button is red
//   role          who may do it, beside an operator
//   title, about  the dialog's question, and what will happen
//   fields        the props of each `Field`, or a function that gives them when the dialog opens;
//                 one with a `Control` is drawn by that instead
//   reasonHint    who will read the reason, if not only staff
//   route, params, body(values)   the request, to which the reason is added
//   onDone(answer)   may return something to show once, such as a secret

import { shared, useAction, useTimer } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Dialog, Problem } from "../shell/parts.js";
import { Unavailable } from "../shell/session.js";
import { classes, html, useLayoutEffect, useState } from "../shell/view.js";
import { Field, LINE } from "./field.js";
import { refresh, verbatim } from "./records.js";
import { SignIn, asStaff, hasRole, staff } from "./staff.js";

const DONE_SHOWN_MS = 4000;
const NO_ANSWER = "No answer came, so this may or may not have been done. Check, or try again.";

// The open action is kept outside its button, so that a refresh loses no half-typed reason.
const asked = shared(null);

export async function ask({ fields = [], ...action }) {
  asked.set({ ...action, fields: Array.isArray(fields) ? fields : await fields() });
}

/** The action's button, for those who may press it. */
export function Act({ action, kind = "small" }) {
  const { run, busy, error } = useAction();
  if (!hasRole(action.role)) return null;
  const look = { kind: classes(kind, action.isGrave && "danger"), icon: action.icon, busy };
  return html`
    <${Button} ...${look} onClick=${() => run(() => ask(action))}>${action.label}<//>
    <${Problem} error=${error} />
  `;
}

/** A row of buttons. Falsy actions are left out. */
export const acts = (...actions) =>
  html`<div class="row ops-acts">
    ${actions.map((action) => action && html`<${Act} action=${action} />`)}
  </div>`;

/** The open action's dialog, and word that the last one was done. */
export function ActionDialog() {
  const [action, member, [done, setDone]] = [asked.use(), staff.use(), useState(null)];
  const close = () => asked.set(null);
  useLayoutEffect(() => close, []);
  useLayoutEffect(() => void (member || close()), [member]);
  useTimer(() => setDone(null), done && DONE_SHOWN_MS, [done]);
  const finish = () => (setDone(action), close());
  return html`
    <div class="ops-done" role="status">
      ${done && html`<p class="note good"><${Icon} name="check" />Done</p>`}
    </div>
    ${action &&
    (hasRole(action.role)
      ? html`<${Form} action=${action} onFinish=${finish} onClose=${close} />`
      : html`<${Dialog} title="This needs the role ${action.role}" onClose=${close}>
          ${member && html`<p class="note" role="alert">Your key has the role ${member.role}.</p>`}
          <${SignIn} /><${Button} onClick=${close}>Go back<//>
        <//>`)}
  `;
}

function Form({ action, onFinish, onClose }) {
  const { label, title, about, fields, route, params, body, onDone, isGrave, reasonHint } = action;
  const { run, busy, error } = useAction();
  const [shown, setShown] = useState(null);
  async function send(form) {
    const valueOf = ({ name, type }) =>
      type === "checkbox" ? form.getAll(name) : form.get(name).trim();
    const values = Object.fromEntries(fields.map((field) => [field.name, valueOf(field)]));
    const sent = { reason: form.get("reason").trim(), ...(await body?.(values)) };
    const answer = await asStaff(route, { params, body: sent }).finally(refresh);
    const toShow = onDone?.(answer);
    if (toShow) setShown(toShow);
    else onFinish();
  }
  function submit(event) {
    event.preventDefault();
    const form = new FormData(event.target);
    run(() => send(form));
  }
  if (shown) {
    return html`<${Dialog} key="shown" title="Copy this now" onClose=${onFinish}>
      ${shown}
      <p class="muted">It is not shown again.</p>
      <${Button} kind="primary" onClick=${onFinish}>I have copied it<//>
    <//>`;
  }
  // The answer may hold a secret, which would be lost with the dialog.
  const leave = () => busy || onClose();
  return html`<${Dialog} title=${title} onClose=${leave}>
    <p>${about}</p>
    <form class="stack" onSubmit=${submit}>
      ${fields.map(({ Control = Field, ...field }) => html`<${Control} ...${field} />`)}
      <${Field}
        name="reason"
        label="Reason"
        hint=${reasonHint ?? "For the trail, which only staff can read."}
        ...${LINE}
      />
      <${Problem} error=${error instanceof Unavailable ? new Error(NO_ANSWER) : verbatim(error)} />
      <div class="row">
        <${Button} busy=${busy} onClick=${onClose}>No, go back<//>
        <${Button} type="submit" kind=${isGrave ? "danger" : "primary"} busy=${busy}>
          Yes, ${label[0].toLowerCase() + label.slice(1)}
        <//>
      </div>
    </form>
  <//>`;
}

/** A page on plain http has no clipboard, so a click also selects the whole text. */
export function Secret({ label, children }) {
  const [isCopied, setCopied] = useState(false);
  const copy = () => navigator.clipboard.writeText(children).then(() => setCopied(true));
  return html`<div class="field" role="group" aria-label=${label}>
    <b>${label} <span class="good" role="status">${isCopied && "Copied!"}</span></b>
    <div class="joined">
      <code class="note ops-secret">${children}</code>
      ${navigator.clipboard && html`<${Button} onClick=${copy}>Copy<//>`}
    </div>
  </div>`;
}
