// The shapes of the map. A region is a hexagon with a ragged coast, shared among its convergences.

const RADIUS = 100;
const STEPS = [[1, 0], [0, 1], [-1, 1], [-1, 0], [0, -1], [1, -1]];
const BENDS_A_SIDE = 4;
const RAGGEDNESS = 11;

export const centreOf = ({ q, r }) => [RADIUS * Math.sqrt(3) * (q + r / 2), RADIUS * 1.5 * r];

const between = ([x, y], [toX, toY], share) => [
  x + (toX - x) * share,
  y + (toY - y) * share,
];

export const outline = (points) => `M${points.map((it) => it.map(Math.round)).join("L")}z`;

/** A point moved by an amount that depends only on where it is, so that neighbours' coasts meet. */
function nudged([x, y], most) {
  const noise = (salt) => Math.sin(Math.round(x + 0.1) * 12.9898 + Math.round(y + 0.1) * salt);
  return [x + ((noise(78.233) * 4375.85) % 1) * most, y + ((noise(39.425) * 2463.47) % 1) * most];
}

export function coastOf(cell) {
  const [x, y] = centreOf(cell);
  const corner = (at) => {
    const angle = (Math.PI / 3) * at;
    return [x + RADIUS * Math.sin(angle), y + RADIUS * Math.cos(angle)];
  };
  return Array.from({ length: 6 * BENDS_A_SIDE }, (_, at) => {
    const side = Math.floor(at / BENDS_A_SIDE);
    return nudged(between(corner(side), corner(side + 1), at / BENDS_A_SIDE - side), RAGGEDNESS);
  });
}

/** The empty cells that touch a region. */
export function mistAround(regions) {
  const cells = new Map();
  for (const { q, r } of regions) {
    for (const [across, down] of STEPS) {
      cells.set(`${q + across} ${r + down}`, { q: q + across, r: r + down });
    }
  }
  for (const { q, r } of regions) cells.delete(`${q} ${r}`);
  return [...cells.values()];
}

/** A view box that holds every region. */
export function frameOf(regions) {
  const margin = RADIUS * 1.25;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const all = regions.map((it) => centreOf(it)[axis]);
    return [Math.min(...all) - margin, Math.max(...all) - Math.min(...all) + 2 * margin];
  });
  return [left, top, width, height].map(Math.round).join(" ");
}

/** By place, how far along its ladder a table is, from 0 to 1, and its lane: -1, 0 or 1. */
export function ladderOf({ convergences }) {
  const tables = convergences.filter(({ rung }) => rung !== null);
  return new Map(
    tables.map((table) => {
      const abreast = tables.filter(({ rung }) => rung === table.rung);
      const lane = abreast.length > 1 ? 2 * abreast.indexOf(table) - 1 : 0;
      return [table.place, { along: table.rung / tables.at(-1).rung, lane }];
    }),
  );
}

/** By place, where each of a region's convergences lies on the map. */
export function spotsIn(region) {
  const [[x, y], ladder] = [centreOf(region), ladderOf(region)];
  const spotOf = ({ place, kind }) => {
    if (!ladder.has(place)) return [x + (kind === "single" ? -26 : 26), y + 62];
    const { along, lane } = ladder.get(place);
    return [x + 128 * along - 66, y + 24 * lane + 8 - 16 * along];
  };
  return new Map(region.convergences.map((it) => [it.place, nudged(spotOf(it), 4)]));
}

/** The part of a polygon that is nearer to `spot` than to any other of `spots`. */
export function patchOf(polygon, spot, spots) {
  return spots.reduce((left, other) => {
    if (other === spot) return left;
    const lead = (point) => squared(point, other) - squared(point, spot);
    return left.flatMap((point, at) => {
      const next = left[(at + 1) % left.length];
      const [here, there] = [lead(point), lead(next)];
      const crossing = here * there < 0 ? [between(point, next, here / (here - there))] : [];
      return here >= 0 ? [point, ...crossing] : crossing;
    });
  }, polygon);
}

/** Scattered points within a region that keep clear of `spots`, each with the nearest of them. */
export function sceneryIn(region, spots) {
  const [centre, found] = [centreOf(region), []];
  for (let row = -3; row <= 3; row++) {
    for (let column = -3; column <= 3; column++) {
      const point = nudged([centre[0] + 26 * (column + (row % 2) / 2), centre[1] + 24 * row], 5);
      const gaps = spots.map((spot) => squared(point, spot));
      const least = Math.min(...gaps);
      if (squared(point, centre) < 78 ** 2 && least > 17 ** 2) {
        found.push({ point, nearest: gaps.indexOf(least) });
      }
    }
  }
  return found;
}

const squared = ([x, y], [otherX, otherY]) => (x - otherX) ** 2 + (y - otherY) ** 2;
