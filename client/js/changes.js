// Making whole updates of a match from the changes that the service sends.

/**
 * The match after a `change`. It shares nothing with `match` that the change has touched.
 * @param {any} match @param {Record<string, unknown>} set
 */
export function changed(match, set) {
  for (const [pointer, value] of Object.entries(set)) {
    const steps = pointer.split("/").map((step) => step.replaceAll("~1", "/").replaceAll("~0", "~"));
    match = withValue(match, steps.slice(1), value);
  }
  return match;
}

/** @param {any} parent @param {string[]} steps @param {unknown} value @returns {any} */
function withValue(parent, [step, ...rest], value) {
  if (step === undefined) return value;
  if (!Array.isArray(parent)) return { ...parent, [step]: withValue(parent?.[step], rest, value) };
  const items = [...parent];
  items.splice(Number(step), 1, withValue(parent[Number(step)], rest, value));
  return items;
}
