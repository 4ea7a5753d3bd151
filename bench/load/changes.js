// Keeps a match document up to date from a socket's `change` messages.

const unescaped = (token) => token.replaceAll("~1", "/").replaceAll("~0", "~");

/** `set` maps JSON Pointers (RFC 6901) to new values. The document is changed in place. */
export function changed(document, set) {
  const root = { "": document };
  for (const pointer in set) {
    const tokens = pointer.split("/");
    const path = pointer.includes("~") ? tokens.map(unescaped) : tokens;
    const last = path.pop();
    path.reduce((parent, token) => parent[token], root)[last] = set[pointer];
  }
  return root[""];
}
