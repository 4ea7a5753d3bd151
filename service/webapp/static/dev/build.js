// Which build of the game `serve --dev` is serving. Importing this adds the page at /dev to the
// app, and loads the app again whenever another build takes over.

import { MENU, ROUTES } from "../routes.js";

const POLL_MS = 500;
// Other addresses name a match or a player, which the new database does not have.
const LASTING = /^\/(dev|rules|play)?(\/|$)/;

/** `{id, game, seats}`, where `seats` are the numbers of players that can be chosen. */
export const build = await (await fetch("/dev/build")).json();

ROUTES["/dev/:seats?"] = "../dev/page";
MENU.unshift({ label: "All seats", icon: "eye", href: "/dev", owns: ["dev"] });

async function isReplaced() {
  try {
    const answer = await fetch("/dev/build");
    // A game that fails to load answers every address with the error, which is worth showing.
    return !answer.ok || (await answer.json()).id !== build.id;
  } catch {
    // Nothing listens between two builds.
    return false;
  }
}

async function watch() {
  if (!(await isReplaced())) setTimeout(watch, POLL_MS);
  else if (LASTING.test(location.pathname)) location.reload();
  else location.replace(`/play/${build.game}`);
}
if (window === top) setTimeout(watch, POLL_MS);
