// Whether the player has anything to lose, and whether their recovery code is safe.

import { shared } from "../shell/hooks.js";
import { ClientError, client, player } from "../shell/session.js";
import { storage } from "../shell/storage.js";

const SAVED = "flipledger saved code";

/** True once the player has finished a match, got a card or saved an entry. */
export const hasProgress = shared(false);

/** The public key of the code that the service holds, once this browser is known to have it. */
const heldKey = shared(null);
const savedKey = shared(storage.getItem(SAVED));

/** The code as the service has it now, made if there is none. Null if it is not on this device. */
export async function loadCode(call) {
  try {
    return await noteHeld(await client.recoveryCode(call));
  } catch (error) {
    // Only a plain ClientError with no cause means that the code is elsewhere. A subclass is a
    // failed request, and a cause is a failure of the storage.
    if (error.constructor !== ClientError || error.cause) throw error;
    heldKey.set(null);
    return null;
  }
}

export async function noteHeld(code) {
  heldKey.set(await code.publicKey());
  return code;
}

export async function markSaved(code) {
  const key = await code.publicKey();
  savedKey.set(key);
  storage.setItem(SAVED, key);
}

/** `saved`, `unsaved`, or null if this browser has no code of the player's. */
export function useCodeStatus() {
  const [held, saved] = [heldKey.use(), savedKey.use()];
  return held && (held === saved ? "saved" : "unsaved");
}

/** A first match that is still being played counts only if `countsOpen`. */
export async function hasAnythingToLose(call, { countsOpen = false } = {}) {
  if (hasProgress.get() || player.get().hasPlayed) return true;
  const { matches, ledger, saved_entries } = await client.export(call);
  return (
    matches.matches.some(({ status }) => countsOpen || status !== "playing") ||
    ledger.some(({ cause }) => cause !== "welcome") ||
    Object.values(saved_entries).some(Boolean)
  );
}

/** Gives a guest their code, and finds out what they had before this visit. */
export async function loadProgress(me, call) {
  if (me.linked) return;
  const code = await loadCode(call);
  const isUnsaved = code && heldKey.get() !== savedKey.get();
  if (isUnsaved && (await hasAnythingToLose(call))) hasProgress.set(true);
}

export function forgetProgress() {
  hasProgress.set(false);
  heldKey.set(null);
  savedKey.set(storage.getItem(SAVED));
}

addEventListener("storage", ({ key, newValue }) => key === SAVED && savedKey.set(newValue));
