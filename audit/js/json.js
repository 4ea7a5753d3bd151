// Strict JSON: it refuses text that different parsers would read differently.

import { Unusable, show } from "./faults.js";

const MAX_DEPTH = 32;

/**
 * Refuses what JSON.parse lets through: a repeated key, deep nesting and half a surrogate pair.
 * `fraction` is the match of the first number spelled as one, since JSON.parse reads 2.0 as 2.
 */
export function parseJson(text) {
  try {
    return { fraction: scan(text), value: JSON.parse(text) };
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Unusable("the file is not JSON, or was cut short");
  }
}

function scan(text) {
  const token = /["{}[\]:]|\d[.eE][-+\d]*/g;
  const open = [];
  let string, fraction;
  for (let found; (found = token.exec(text)); ) {
    const [mark] = found;
    if (mark === '"') {
      token.lastIndex = endOfString(text, found.index);
      string = JSON.parse(text.slice(found.index, token.lastIndex));
      if (/\p{Surrogate}/u.test(string)) throw new Unusable("a string holds half a character");
    } else if (mark === ":") {
      if (open.length === 0) throw new SyntaxError("a key outside an object");
      const keys = (open[open.length - 1] ??= new Set());
      if (keys.has(string)) throw new Unusable(`the key ${show(string)} appears twice`);
      keys.add(string);
    } else if (mark === "{" || mark === "[") {
      if (open.push(null) > MAX_DEPTH) throw new Unusable(`nested more than ${MAX_DEPTH} deep`);
    } else if (mark === "}" || mark === "]") {
      open.pop();
    } else {
      fraction ??= found;
    }
  }
  return fraction;
}

function endOfString(text, start) {
  let at = start + 1;
  while (at < text.length && text[at] !== '"') at += text[at] === "\\" ? 2 : 1;
  return at + 1;
}
