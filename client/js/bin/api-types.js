// Turns an OpenAPI document into TypeScript, for this package's types and a studio's alike.

import { execSync } from "node:child_process";

// The generator needs a TypeScript of its own choosing, so as a dependency it would clash with a
// project's. npx takes the project's copy if there is one, and otherwise keeps it in npm's cache.
// A field with a default may be left out of a request; answers have schemas of their own.
const GENERATE = "npx --yes openapi-typescript@7.13.0 --default-non-nullable=false";

/** Declares `paths` and `components`, in which the schema `GameParts` has each game by its id. */
export function apiTypes(document) {
  const GameParts = objectOf(mapValues(document["x-games"], objectOf));
  // As comments, the examples would be a third of the text.
  const schemas = mapValues(document.components.schemas, ({ examples, ...schema }) => schema);
  const components = { ...document.components, schemas: { ...schemas, GameParts } };
  const input = JSON.stringify({ ...document, components });
  return execSync(GENERATE, { input, encoding: "utf8", maxBuffer: Infinity, stdio: "pipe" });
}

function objectOf(properties) {
  return { type: "object", properties, required: Object.keys(properties) };
}

function mapValues(object, change) {
  return Object.fromEntries(Object.entries(object).map(([key, value]) => [key, change(value)]));
}
