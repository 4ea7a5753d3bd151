// The pieces that every page is made of.

import { goToLogin, goToSignIn } from "../account/arrival.js";
import { useAction, useTitle } from "./hooks.js";
import { Icon } from "./icons.js";
import { Urgent } from "./in-view.js";
import { player, waysIn } from "./session.js";
import { classes, html, useId, useLayoutEffect, useRef } from "./view.js";
import { explain } from "./words.js";

/** A page's one heading, which also names the tab. Its children sit beside it. */
export function Heading({ title, children }) {
  useTitle(title);
  return html`<header class="heading"><h1>${title}</h1>${children}</header>`;
}

/**
 * A button, or with `href` a link that looks like one. `kind` is any of primary, quiet, danger, big
 * and small. While `busy` it keeps the focus, which a disabled button would lose.
 */
export function Button({ kind, icon, href, busy, buttonRef, onClick, children, ...rest }) {
  const props = { class: classes("button", kind), ref: buttonRef, ...rest };
  const inside = html`${icon && html`<${Icon} name=${icon} />`}${children}`;
  if (href) return html`<a href=${href} ...${props}>${inside}</a>`;
  const click = busy ? (event) => event.preventDefault() : onClick;
  return html`<button type="button" aria-disabled=${busy} onClick=${click} ...${props}>
    ${inside}
  </button>`;
}

export const Loading = ({ children = "Shuffling…" }) =>
  html`<div class="state loading" role="status">
    <div class="shuffle" aria-hidden="true"><i></i><i></i><i></i></div>
    <p>${children}</p>
  </div>`;

export const Empty = ({ icon = "cards", title, children }) =>
  html`<div class="state">
    <span class="medal"><${Icon} name=${icon} /></span>
    <h2>${title}</h2>
    ${children}
  </div>`;

/** A failure in place of a page. */
export const Failure = ({ error, retry }) =>
  html`<div role="alert">
    <${Empty} icon="alert" title=${error.status === 404 ? "Nothing here" : "That did not work"}>
      <p>${explain(error)}</p>
      <div class="row">
        ${retry && error.status !== 404 && html`<${Button} onClick=${retry}>Try again<//>`}
        <${Button} kind="primary" href="/">Go and play<//>
      </div>
    <//>
  </div>`;

export const ProblemNote = ({ error }) =>
  error?.code === "signature_required"
    ? html`<${KeyNeeded} error=${error} />`
    : error &&
      html`<p class="note bad" role="alert"><${Icon} name="alert" />${explain(error)}</p>`;

/** The player has a key, and this device lacks it. Signing in here brings one, and leads back. */
function KeyNeeded({ error }) {
  const { run, error: failure } = useAction();
  const hasLogin = player.get()?.linked;
  const [label, signIn] = hasLogin ? ["Log in", goToLogin] : ["Type my secret code", goToSignIn];
  return html`<div class="note bad stack" role="alert">
    <p>${explain(failure ?? error)}</p>
    ${(!hasLogin || waysIn.get().login_url) &&
    html`<${Button} kind="primary" icon="key" onClick=${() => run(signIn)}>${label}<//>`}
  </div>`;
}

/** A failure beside the control that caused it, or at the top if that place is out of view. */
export const Problem = ({ error }) =>
  error && html`<${Urgent} news=${[error.message]}><${ProblemNote} error=${error} /><//>`;

/** Draws a `useLoad`: its failure, the wait, or what its child function makes of the value. */
export function Loaded({ from: { value, error, reload }, children }) {
  if (error) return html`<${Failure} error=${error} retry=${reload} />`;
  return value === undefined ? html`<${Loading} />` : children(value);
}

/** Links of which one is current: `[{label, href, current}]`. */
export const Tabs = ({ label, tabs }) =>
  html`<nav class="tabs" aria-label=${label}>
    ${tabs.map(
      (tab) => html`<a href=${tab.href} aria-current=${tab.current && "page"}>${tab.label}</a>`,
    )}
  </nav>`;

/** Radio buttons in a strip. `choices` maps each value to its label. */
export function Choice({ label, choices, value, onChange }) {
  const name = useId();
  const radio = ([each, text]) =>
    html`<label>
      <input type="radio" name=${name} checked=${each === value} onChange=${() => onChange(each)} />
      <span>${text}</span>
    </label>`;
  return html`<fieldset class="choice">
    <legend>${label}</legend>
    <div>${Object.entries(choices).map(radio)}</div>
  </fieldset>`;
}

/** A modal, open for as long as it is drawn. */
export function Dialog({ title, onClose, children }) {
  const [ref, id] = [useRef(null), useId()];
  useLayoutEffect(() => {
    const [dialog, opener] = [ref.current, document.activeElement];
    dialog.showModal();
    return () => {
      dialog.close();
      opener?.focus();
    };
  }, []);
  // Giving a button the focus scrolls to it, past what the player is asked to agree to.
  useLayoutEffect(() => void ref.current.scrollTo(0, 0), [title]);
  const cancel = (event) => (event.preventDefault(), onClose());
  return html`<dialog ref=${ref} class="panel" aria-labelledby=${id} onCancel=${cancel}>
    <div class="stack"><h2 id=${id}>${title}</h2>${children}</div>
  </dialog>`;
}

/** Asks before something that cannot be undone. The safe answer has the focus. */
export function Confirm({ title, yes, no = "No, go back", onYes, onClose, children }) {
  const { run, busy, error } = useAction();
  const agree = () => run(async () => (await onYes(), onClose()));
  return html`<${Dialog} title=${title} onClose=${onClose}>
    ${children}
    <${Problem} error=${error} />
    <div class="row">
      <${Button} onClick=${onClose} autofocus>${no}<//>
      <${Button} kind="primary" busy=${busy} onClick=${agree}>${yes}<//>
    </div>
  <//>`;
}

/** The tag that tells two players of one name apart. CSS draws it, outside the sentence's text. */
export const Tag = ({ tag }) => tag && html`<small class="player-tag" data-tag=${tag}></small>`;

// Short Latin names always fit. In others, one character can fill a line, and emoji may not wrap.
const SURELY_NARROW = /^[\u0020-\u024f]{0,16}$/;

/**
 * A player's name, isolated so that right-to-left text cannot reorder the words around it. A name
 * that may be wide is cut to one line, so that it cannot widen the page or push a control away.
 */
export function Name({ tag, children }) {
  const isBoxed = !SURELY_NARROW.test(children);
  const look = { class: classes("name", isBoxed && "boxed"), title: isBoxed ? children : null };
  return html`<bdi ...${look}><span>${children}</span></bdi><${Tag} tag=${tag} />`;
}

/** An address to pass on. A page on plain http has no clipboard, so the text is selected too. */
export function ShareLink({ label, path }) {
  const [field, url] = [useRef(null), location.origin + path];
  const [said, id] = [useRef(null), useId()];
  async function copy() {
    field.current.select();
    const isCopied = await navigator.clipboard?.writeText(url).then(
      () => true,
      () => false,
    );
    said.current.textContent = isCopied ? "Copied!" : "Selected. Now copy it.";
  }
  return html`<div class="field">
    <label for=${id}>${label} <span ref=${said} class="good" role="status"></span></label>
    <div class="joined">
      <input id=${id} ref=${field} readonly value=${url} />
      <${Button} icon="link" onClick=${copy}>Copy<//>
    </div>
  </div>`;
}
