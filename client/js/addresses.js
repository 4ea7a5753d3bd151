// The service's address, and the path of a request.

import { show } from "./values.js";

/** @import { Json } from "./types.js" */

/** One spelling of a service's address. @param {string | URL} given */
export function serviceUrl(given) {
  try {
    const { origin, pathname, href } = new URL(given);
    if (/^https?:/.test(origin) && href === origin + pathname) return href.replace(/\/+$/, "");
  } catch {
    // It gets the same advice as any other bad address.
  }
  throw new TypeError(`a service's address is like http://127.0.0.1:8080, not ${show(given)}`);
}

/**
 * An id stays one part of the path whatever it holds.
 * @param {string} template @param {Json} params
 */
export function pathOf(template, params) {
  const rest = new Map(Object.entries(params).filter(([, it]) => it !== undefined && it !== null));
  const path = template.replace(/\{(\w+)\}/g, (_, name) => {
    const value = String(rest.get(name) ?? "");
    const parts = name === "tile" ? value.split("/") : [value];
    if (parts.some((it) => /^\.{0,2}$/.test(it)))
      throw new TypeError(`${show(value)} is no ${name}`);
    rest.delete(name);
    return parts.map(encodeURIComponent).join("/");
  });
  const query = String(new URLSearchParams([...rest].map(([name, it]) => [name, String(it)])));
  return query ? `${path}?${query}` : path;
}
