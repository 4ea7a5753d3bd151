// Preact, with htm's tagged templates in place of JSX so that nothing needs building.

import htm from "../vendor/htm.js";
import { h } from "../vendor/preact.js";

export {  render } from "../vendor/preact.js";
export * from "../vendor/hooks.js";

export const html = htm.bind(h);

/** Class names: `classes("card", isPicked && "picked")`. */
export const classes = (...names) => names.filter(Boolean).join(" ");

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** Await this at the top of a module, so that it never draws unstyled. */
export function stylesheet(href) {
  return new Promise((onload, fail) => {
    const onerror = () => fail(new TypeError(`cannot load ${href}`));
    const link = document.createElement("link");
    document.head.append(Object.assign(link, { rel: "stylesheet", href, onload, onerror }));
  });
}
