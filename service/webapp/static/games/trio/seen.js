// A battle ends as soon as it is dealt, so only this browser knows whether its player watched it.

import { storage } from "../../shell/storage.js";

const KEY = "flipledger trio seen";
const REMEMBERED = 32;

const seen = () => storage.getItem(KEY)?.split(" ") ?? [];

export const isSeen = (matchId) => seen().includes(matchId);

export function markSeen(matchId) {
  if (!isSeen(matchId)) storage.setItem(KEY, [...seen(), matchId].slice(-REMEMBERED).join(" "));
}
