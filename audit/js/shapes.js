// A shape is a function of a value and its place, which throws a Fault unless the value fits.

import { Fault, isObject, own, show, within } from "./faults.js";

const shape = (wanted, fits) => (value, where) => {
  if (!fits(value)) throw new Fault(where, `expected ${wanted}, found ${show(value)}`);
};

const isText = (it) => typeof it === "string";
const anyList = shape("a list", Array.isArray);

export const anyObject = shape("an object", isObject);
export const text = shape("text", isText);
export const flag = shape("true or false", (it) => typeof it === "boolean");
export const integer = shape("a whole number", Number.isSafeInteger);
export const matching = (pattern, wanted) => shape(wanted, (it) => isText(it) && pattern.test(it));
export const hex32 = matching(/^[0-9a-f]{64}$/, "32 bytes in lower-case hex");
export const hex64 = matching(/^[0-9a-f]{128}$/, "64 bytes in lower-case hex");
export const oneOf = (...all) => shape(all.map(show).join(" or "), (it) => all.includes(it));
export const optional = (inner) => (it, where) => it === undefined || inner(it, where);
export const nullable = (inner) => (it, where) => it === null || inner(it, where);

export function between(least, most = Infinity) {
  const range = most === Infinity ? `of ${least} or more` : `from ${least} to ${most}`;
  const fits = (it) => Number.isSafeInteger(it) && it >= least && it <= most;
  return shape(`a whole number ${range}`, fits);
}

export const list =
  (item, least = 0, most = Infinity) =>
  (value, where) => {
    anyList(value, where);
    const count = value.length;
    if (count < least) throw new Fault(where, `expected at least ${least}, found ${count}`);
    if (count > most) throw new Fault(where, `expected at most ${most}, found ${count}`);
    value.forEach((it, at) => item(it, within(where, at)));
  };

/** An object with these fields and no others. */
export const fields = (shapes) => (value, where) => {
  anyObject(value, where);
  for (const [key, inner] of Object.entries(shapes)) inner(own(value, key), within(where, key));
  const extra = Object.keys(value).find((key) => !Object.hasOwn(shapes, key));
  if (extra !== undefined) throw new Fault(within(where, extra), "this field does not belong");
};

/** An object whose `type` says which other fields it has. */
export const tagged = (byType) => (value, where) => {
  anyObject(value, where);
  oneOf(...Object.keys(byType))(value.type, within(where, "type"));
  fields({ type: text, ...byType[value.type] })(value, where);
};
