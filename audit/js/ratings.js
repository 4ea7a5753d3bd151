// What a result does to each seat's rating: docs/auditors/formats.md, "Ratings".

import { anyObject, integer, list } from "./shapes.js";

// The limits that leave a match unrated, and the first formula that had each.
const LIMITS = new Map([
  ["daily_limit", 1],
  ["options", 2],
  ["gain_limit", 2],
]);

export const formulaOf = (ratings) => LIMITS.get(ratings[0].why_not) ?? 1;

/** One match cannot show earlier ratings or which limit applied, so those are taken as claimed. */
export function ratingsDue(claimed, { seats, options }, { result, autoPlayed }) {
  list(anyObject, seats.length, seats.length)(claimed, "receipt, ratings");
  const isHouse = seats.map(({ kind }) => kind !== "human");
  const befores = claimed.map(({ before }, seat) => {
    if (isHouse[seat]) return null;
    integer(before, `receipt, ratings[${seat}].before`);
    return before;
  });
  const { places, winners, sides = [...seats.keys()] } = result;
  const rivals = sides.map((own) => [...sides.keys()].filter((other) => sides[other] !== own));
  const mostRivals = Math.max(...rivals.map(({ length }) => length));

  function whyNot(seat) {
    if (isHouse[seat]) return "house_seat";
    if (isHouse.includes(true)) return "against_house";
    if (options.rated !== true || mostRivals === 0) return "unrated";
    if (LIMITS.has(claimed[0].why_not)) return claimed[0].why_not;
    return autoPlayed[seat] && winners.includes(seat) ? "auto_played" : null;
  }

  function change(seat) {
    // The sum of (score − ½ − lead / 800), in whole eight-hundredths.
    let sum = 0;
    for (const rival of rivals[seat]) {
      const lead = Math.max(-360, Math.min(360, befores[seat] - befores[rival]));
      sum += 400 * Math.sign(places[rival] - places[seat]) - lead;
    }
    // Math.round takes a half upwards, which for a size is away from zero.
    return Math.sign(sum) * Math.round((32 * Math.abs(sum)) / (800 * mostRivals));
  }

  return befores.map((before, seat) => {
    const why_not = whyNot(seat);
    if (why_not) return { seat, rated: false, why_not, before, after: before };
    const after = before + Math.min(change(seat), autoPlayed[seat] ? 0 : Infinity);
    return { seat, rated: true, why_not, before, after };
  });
}
