// JSON values: copied, shown in a message, and written canonically.

/** @import { Json } from "./types.js" */

/** @param {unknown} value @returns {boolean} */
export const isObject = (value) => typeof value === "object" && value !== null;

/**
 * An object as it is sent, which no later change to the original can touch.
 * @param {unknown} value @returns {Json}
 */
export const toJson = (value) => JSON.parse(JSON.stringify(value ?? {}));

/** @param {unknown} value */
export const show = (value) =>
  (JSON.stringify(value) ?? "nothing").replace(/^(.{200}).+/s, "$1…");

/**
 * RFC 8785, for the strings, booleans and integers that records hold.
 * @param {any} value @returns {string}
 */
export function canonical(value) {
  if (Array.isArray(value)) return `[${value.map(canonical).join(",")}]`;
  if (!isObject(value)) return JSON.stringify(value);
  const member = (/** @type {string} */ key) => `${JSON.stringify(key)}:${canonical(value[key])}`;
  return `{${Object.keys(value).sort().map(member).join(",")}}`;
}
