// The player of every system: legal moves at random, with no time to think.

const SLOTS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const below = (count) => Math.floor(Math.random() * count);
const fate = () => (below(2) ? "stands" : "falls");

function shuffled(items) {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = below(last + 1);
    [order[last], order[other]] = [order[other], order[last]];
  }
  return order;
}

export function choose(kind, view) {
  if (kind === "switch") {
    const shown = shuffled(SLOTS.slice(0, 7)), hidden = shuffled(SLOTS.slice(7));
    return { type: kind, swaps: hidden.slice(0, below(4)).map((slot, at) => [shown[at], slot]) };
  }
  if (kind === "arrange") {
    const moved = view.swaps.flat();
    const plays = (slot) => slot < 7 !== moved.includes(slot);
    const line = shuffled(SLOTS.filter(plays));
    return { type: kind, line, bench: shuffled(SLOTS.filter((slot) => !plays(slot))) };
  }
  return { type: kind, mine: fate(), theirs: fate() };
}
