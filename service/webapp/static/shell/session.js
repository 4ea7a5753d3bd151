// The one client, which is the app's only way to the API, and who is playing.

import { Client, Refused } from "/client/flipledger.js";
import { shared } from "./hooks.js";
import { storage } from "./storage.js";

export { CheckFailed, Client, NoMatch, Refused, Unavailable } from "/client/flipledger.js";
export { ClientError, RecoveryCode } from "/client/flipledger.js";

/** For a request that a click makes, which should show an error rather than wait for ever. */
export const BRIEFLY = { patienceMs: 10_000 };

export const client = new Client(location.origin, { storage, patienceMs: Infinity });

/** For public reads that must not use the player's token. */
export const anonymous = new Client(location.origin);

export const connection = shared(client.connection);
client.onConnection(connection.set);

/**
 * `{id, name, tag, linked, suspension, hasPlayed}`, or null for a visitor. `hasPlayed` if a match
 * of theirs was seen to be over when they were recognised.
 */
export const player = shared(null);

/** The service's `{guest_signup, login_url}`. */
export const waysIn = shared(null);

/** Counts the tokens that have ended on this page, so that pages can load their data again. */
export const tokensLost = shared(0);

/** The refusal that kept the stored code from signing in, for the welcome to explain. */
export const lockedOut = shared(null);

let knownToken = client.token;
let isLeaving = false;

async function whoAmI(call) {
  try {
    const { id, name, tag, linked, games } = await client.me(call);
    const isOver = ({ last_match_id, resume }) => last_match_id && resume?.reason !== "continue";
    return { id, name, tag, linked, hasPlayed: Object.values(games).some(isOver) };
  } catch (error) {
    if (error.code !== "suspended") throw error;
    const { id, name, tag, linked } = await client.export(call);
    const suspension = { reason: error.reason, untilMs: error.untilMs };
    return { id, name, tag, linked, suspension };
  }
}

async function signInAgain(call) {
  const { token } = client;
  try {
    if (client.hasStoredCode) return await client.signIn(undefined, call);
  } catch (error) {
    // A sign-out in another tab also ends the attempt, and leaves nothing to explain.
    if (error instanceof Refused) lockedOut.set(error);
    else if (client.hasStoredCode) throw error;
  }
  if (token && client.token === token) client.signOut({ keepCode: true });
}

function show(me) {
  if (JSON.stringify(me) !== JSON.stringify(player.get())) player.set(me);
  if (me) lockedOut.set(null);
  if (knownToken && knownToken !== client.token) tokensLost.set(tokensLost.get() + 1);
  knownToken = client.token;
}

/** Learns who is playing in this browser. If their token has ended, their code signs in again. */
export async function recognise(call) {
  if (isLeaving) return;
  const { token } = client;
  let me = null;
  try {
    if (token) me = await whoAmI(call);
  } catch (error) {
    if (error.code !== "invalid_token" && client.token === token) throw error;
  }
  if (!me && client.token === token) await signInAgain(call);
  return client.token && client.token !== token ? recognise(call) : show(client.token && me);
}

export async function signUp(name) {
  // Another tab may have signed up since this one loaded.
  if (!client.token) await client.signUp(name, BRIEFLY);
  await recognise(BRIEFLY);
}

/** Clears all that is stored about the player, for a shared device. The service's key stays. */
function forgetPlayer() {
  const isOurs = (key) => key.startsWith("flipledger ");
  for (const key of storage.keys().filter(isOurs)) {
    if (key !== `flipledger ${client.url} key`) storage.removeItem(key);
  }
  lockedOut.set(null);
  show(null);
}

export async function signOut() {
  // The stored token is removed at once, so this works even if the service is unreachable.
  const ending = client.logOut(BRIEFLY).catch(() => {});
  forgetPlayer();
  await ending;
}

export async function erase() {
  // The token ends before the answer comes, and that must not start a sign-in.
  isLeaving = true;
  await client.erase(BRIEFLY).finally(() => (isLeaving = false));
  forgetPlayer();
}

// All tabs share one player, so follow a sign-in or a sign-out in another tab.
addEventListener("storage", () => {
  if (client.token !== knownToken) recognise().catch(() => location.reload());
});

/** The error for an address that the app has no page for. */
export const notFound = (detail) => new Refused({ status: 404, code: "not_found", detail });

/** The items of one of the client's lists, up to `most`. */
export async function take(items, most = Infinity) {
  const taken = [];
  for await (const item of items) if (taken.push(item) >= most) break;
  return taken;
}
