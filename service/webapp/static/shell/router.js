// Addresses. A plain <a href> to one of the routes is followed without loading the page again.

import { ROUTES } from "../routes.js";
import { shared } from "./hooks.js";

export const address = shared(location.pathname);

export function go(path, { replace = false } = {}) {
  history[replace ? "replaceState" : "pushState"](null, "", path);
  address.set(location.pathname);
}

/** The address's query, as an object. */
export function useQuery() {
  address.use();
  return Object.fromEntries(new URLSearchParams(location.search));
}

/** A tag that keeps each value one part of the address: path`/match/${id}`. */
export const path = (texts, ...values) => String.raw(texts, ...values.map(encodeURIComponent));

/** The page at an address and its props, or null. */
export function resolve(pathname) {
  const given = pathname.split("/").filter(Boolean);
  for (const [pattern, page] of Object.entries(ROUTES)) {
    const props = fit(pattern.split("/").filter(Boolean), given);
    if (props) return { page, props };
  }
  return null;
}

function fit(wanted, given) {
  if (given.length > wanted.length) return null;
  const props = {};
  for (const [at, part] of wanted.entries()) {
    const [, name, isOptional] = /^:(\w+)(\??)$/.exec(part) ?? [];
    if (name ? !given[at] && !isOptional : part !== given[at]) return null;
    try {
      if (name && given[at]) props[name] = decodeURIComponent(given[at]);
    } catch {
      return null;
    }
  }
  return props;
}

addEventListener("popstate", () => address.set(location.pathname));
addEventListener("click", (event) => {
  const link = event.target.closest?.("a[href]");
  const isPlain = !(event.button || event.metaKey || event.ctrlKey || event.shiftKey);
  if (!link || !isPlain || link.target || link.download || link.hash) return;
  if (link.origin !== location.origin || !resolve(link.pathname)) return;
  event.preventDefault();
  go(link.href);
});
