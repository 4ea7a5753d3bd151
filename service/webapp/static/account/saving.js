// Asking a guest to save their recovery code, from when they have something to lose until they do.

import { useLoad } from "../shell/hooks.js";
import { Button } from "../shell/parts.js";
import { player, tokensLost } from "../shell/session.js";
import { html, useEffect, useLayoutEffect, useState } from "../shell/view.js";
import { CodeDialog } from "./code-dialog.js";
import { forgetProgress, hasProgress, loadCode, loadProgress, useCodeStatus } from "./progress.js";

// The reminder would get in the way of these pages. A match's result makes the offer instead.
const PAGES_WITHOUT_REMINDER = ["match", "replay", "queue", "challenge", "sign-in"];

let hasAskedToPersist = false;

/** Asks for persistent storage. Some browsers prompt for it, so wait until there is progress. */
export function keepStorage() {
  if (!hasAskedToPersist) navigator.storage?.persist?.();
  hasAskedToPersist = true;
}

export function useNeedsSaving() {
  const [status, isAtStake] = [useCodeStatus(), hasProgress.use()];
  return isAtStake && status === "unsaved";
}

function SaveButton() {
  const [me, [isOpen, setOpen]] = [player.use(), useState(false)];
  const isSaved = useCodeStatus() === "saved";
  return html`
    ${!isSaved &&
    html`<${Button} kind="primary" icon="key" onClick=${() => setOpen(true)}>Save my code<//>`}
    ${isOpen && me && html`<${CodeDialog} me=${me} onClose=${() => setOpen(false)} />`}
  `;
}

/** Its children are further buttons. */
export function SaveOffer({ kind = "note", children }) {
  const [me, isNeeded, [isOpen, setOpen]] = [player.use(), useNeedsSaving(), useState(false)];
  useEffect(() => void (isNeeded && keepStorage()), [isNeeded]);
  return html`
    ${isNeeded &&
    html`<div class="save-offer ${kind}">
      <p>
        <b>Keep your cards safe!</b> <span>Your secret code gets them back on any device.</span>
      </p>
      <${Button} kind="small" icon="key" onClick=${() => setOpen(true)}>Save my code<//>
      ${children}
    </div>`}
    ${isOpen && me && html`<${CodeDialog} me=${me} onClose=${() => setOpen(false)} />`}
  `;
}

/** The reminder at the top of the page. If it is dismissed, it comes back at the next visit. */
export function SaveReminder({ section }) {
  const [me, [isDismissed, setDismissed]] = [player.use(), useState(false)];
  useLayoutEffect(() => forgetProgress, [me?.linked]);
  useLoad((call) => me && loadProgress(me, call), [me?.linked, tokensLost.use()]);
  if (isDismissed || PAGES_WITHOUT_REMINDER.includes(section)) return null;
  return html`<${SaveOffer} kind="toast lasting">
    <${Button} kind="quiet small" onClick=${() => setDismissed(true)}>Later<//>
  <//>`;
}

/** Says what becomes of a guest's cards when they leave this browser, and offers to save them. */
export function LeavingWarning({ me }) {
  const status = useCodeStatus();
  // The code may have been replaced since this page last asked.
  useLoad((call) => !me.linked && loadCode(call), []);
  if (me.linked) return html`<p>Log in again to get back to your cards.</p>`;
  return html`
    ${status === "saved"
      ? html`<p>Your cards are safe. Your secret code gets them back.</p>`
      : html`<p class="note bad">
          ${status
            ? "You have not saved your secret code. Without it, your cards are gone for good!"
            : "You need your secret code to get back in. Without it, your cards are gone for good!"}
        </p>`}
    <${SaveButton} />
  `;
}
