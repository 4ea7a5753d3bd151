// The comparisons from which the checks are made. Each throws CheckFailed.

import { CheckFailed } from "./errors.js";
import { isObject, show } from "./values.js";

/** @param {unknown} condition @param {string} problem @returns {asserts condition} */
export function ensure(condition, problem) {
  if (!condition) throw new CheckFailed("audit", problem);
}

/** @param {string} check @param {string} what @param {unknown} expected @param {unknown} found */
export function ensureSame(check, what, expected, found) {
  const problem = difference(expected, found);
  if (problem) throw new CheckFailed(check, `the service departs from ${what}${problem}`);
}

/**
 * Where two values first differ. A null is as good as no field, and `found` may have more fields.
 * @param {any} expected @param {any} found @returns {string | undefined}
 */
export function difference(expected, found, where = "") {
  const isList = Array.isArray(expected);
  const areAlike = isObject(expected) && isObject(found) && isList === Array.isArray(found);
  if (areAlike && (!isList || expected.length === found.length)) {
    const below = Object.keys(expected).map((it) =>
      difference(expected[it], found[it], `${where}.${it}`),
    );
    return below.find(Boolean);
  }
  if ((expected ?? null) === (found ?? null)) return undefined;
  return `${where && ` at ${where.slice(1)}`}: ${show(expected)} against ${show(found)}`;
}

/**
 * Run a check. An error that a malformed proof causes is reported as a failed check.
 * @template T @param {() => Promise<T>} check @param {string} [name]
 */
export async function checkingProof(check, name = "audit") {
  try {
    return await check();
  } catch (error) {
    const isShape = [TypeError, SyntaxError, RangeError].some((kind) => error instanceof kind);
    throw isShape ? new CheckFailed(name, `the proof is malformed (${error})`) : error;
  }
}
