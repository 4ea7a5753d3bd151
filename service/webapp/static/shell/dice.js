/** Numbers from 0 up to 1 that depend only on some text, so a card looks the same everywhere. */
export function diceFor(text) {
  // FNV-1a seeds Mulberry32.
  let state = 0x811c9dc5;
  for (const letter of text) state = Math.imul(state ^ letter.codePointAt(0), 0x01000193);
  const roll = () => {
    state = (state + 0x6d2b79f5) | 0;
    let mixed = Math.imul(state ^ (state >>> 15), state | 1);
    mixed ^= mixed + Math.imul(mixed ^ (mixed >>> 7), mixed | 61);
    return ((mixed ^ (mixed >>> 14)) >>> 0) / 2 ** 32;
  };
  return { roll, pick: (items) => items[Math.floor(roll() * items.length)] };
}
