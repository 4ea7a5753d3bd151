// What the tests' snippets share. tests/support/javascript.py is the other end of `tell`.

import assert from "node:assert/strict";
import { once } from "node:events";
import { Client } from "flipledger";
import WebSocket from "ws";

export const given = JSON.parse(process.argv[1]);

export async function tell(...cue) {
  process.stdin.ref();
  console.log(JSON.stringify(cue));
  const [answer] = await once(process.stdin, "data");
  process.stdin.unref();
  return JSON.parse(answer);
}

export function client(settings) {
  const Socket = given.transport === "socket" ? WebSocket : null;
  return new Client(given.url, { WebSocket: Socket, patienceMs: 300_000, ...settings });
}

export async function player(name, settings) {
  const made = client(settings);
  await made.signUp(name);
  return made;
}

/** A guest who has a key, and so signs. */
export async function signer(name, settings) {
  const made = await player(name, { storage: storage(), ...settings });
  await made.recoveryCode();
  return made;
}

export function storage() {
  const items = new Map();
  return {
    items,
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  };
}

export const usual = {
  switch: { type: "switch", swaps: [] },
  arrange: { type: "arrange", line: [0, 1, 2, 3, 4, 5, 6] },
  call: { type: "call", mine: "stands", theirs: "stands" },
};

export async function play(table) {
  for await (const turn of table.turns()) await turn.act(usual[turn.kind]);
  return table.finish();
}

/** Two games' tables, by way of a challenge. */
export async function deal(first, second, terms) {
  const invitation = await first.challenge(terms);
  const accepted = await second.accept(invitation.id, terms);
  return [await invitation.wait(), await accepted.wait()];
}

export async function all(items) {
  const list = [];
  for await (const item of items) list.push(item);
  return list;
}

/** How a call fails, in brief: `Refused match_open`, `CheckFailed head`, `NoMatch`. */
export function failure(promise) {
  return promise.then(
    () => assert.fail("it did not fail"),
    (error) => [error.name, error.check ?? (error.detail && error.code)].join(" ").trim(),
  );
}
