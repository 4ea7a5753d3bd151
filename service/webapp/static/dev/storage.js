// `serve --dev` sends the browser here in place of shell/storage.js. Each reload of the game brings
// a new database and signing key, so a stored login or pinned key must not outlast it. What a real
// service stored at the same address is never touched, and each tab is a player of its own.

import { build } from "./build.js";

const NAMESPACE = "flipledger-dev ";

function under(prefix) {
  return {
    keys: () =>
      Object.keys(sessionStorage)
        .filter((key) => key.startsWith(prefix))
        .map((key) => key.slice(prefix.length)),
    getItem: (key) => sessionStorage.getItem(prefix + key),
    setItem(key, text) {
      sessionStorage.setItem(prefix + key, text);
      return true;
    },
    removeItem: (key) => sessionStorage.removeItem(prefix + key),
  };
}

const everyBuild = under(NAMESPACE);
for (const key of everyBuild.keys()) if (!key.startsWith(build.id)) everyBuild.removeItem(key);

/** A tab's frames share its session storage, so each has a part of it under the frame's name. */
export const storageOf = (frame) => under(`${NAMESPACE}${build.id} ${frame} `);

export const storage = storageOf(window.name);
export const tabStorage = storageOf(`${window.name}/tab`);
