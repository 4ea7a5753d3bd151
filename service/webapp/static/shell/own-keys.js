// What this device knows of the player's signing, which no bundle can tell the Verify page.

import { client } from "./session.js";

/** The public keys, in hex, that this device holds or has held for the player. */
export const ownKeys = () => client.ownKeys();

/** Whether this device signed its join of a match, or undefined if it does not know. */
export const signedJoinOf = (matchId) => client.signedJoinOf(matchId);
