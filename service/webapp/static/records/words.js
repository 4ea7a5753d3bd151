// Amounts, for the pages that are mostly figures.

/** To one place, since boards and monitors turn on small differences. */
export const share = (fraction) => `${Number((100 * fraction).toFixed(1))}%`;

export const sum = (numbers) => numbers.reduce((total, each) => total + each, 0);

export function duration(ms) {
  const [seconds, minutes, hours] = [1000, 60_000, 3_600_000].map((it) => Math.floor(ms / it));
  if (hours >= 48) return `${Math.floor(hours / 24)} days`;
  if (hours > 0) return `${hours} h ${minutes % 60} min`;
  return minutes > 0 ? `${minutes} min` : `${seconds} s`;
}
