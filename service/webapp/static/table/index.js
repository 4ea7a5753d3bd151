// The table for any game. It stands in for whatever a game's own module lacks.

// Opening the app with `?plain` sets every game's own module aside, until the page is reloaded.
const IS_PLAIN = new URLSearchParams(location.search).has("plain");

/** A game's module as it is if it has a `Board`, and otherwise with this table's fields added. */
export async function withTable(gameId, module) {
  if (module.Board && !IS_PLAIN) return module;
  const { fieldsFor } = await import("./fields.js");
  return fieldsFor(gameId, IS_PLAIN ? {} : module);
}
