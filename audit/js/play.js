// Who made the decisions in each seat of a match whose bundle has passed its checks.

/** The `play` of a report, which docs/auditors/javascript-verifier.md describes. */
export function playOf({ records, leaves = [] }) {
  const { options, seats } = records[0].input;
  const describe = ({ player = null, signed }, seat) => {
    const moves = records
      .map(({ input }) => input)
      .filter((it) => it.seat === seat && ["act", "hand_over"].includes(it.type));
    const keys = leaves
      .filter(({ leaf }) => leaf.type === "player_key" && leaf.player === player)
      .map(({ leaf: { key, at_ms } }) => ({
        key,
        addedMs: at_ms,
        joined: signed.key === key,
        moves: moves.filter((it) => it.signed?.key === key).length,
      }));
    const erased = leaves.some(({ leaf }) => leaf.type === "erasure" && leaf.player === player);
    return { player, keys, erased, absences: absencesOf(seat, records) };
  };
  return { options, seats: seats.map(describe) };
}

/** Each timeout and hand-over of a seat, with the events that the Keeper then made in it. */
function absencesOf(seat, records) {
  const absences = [];
  for (const { seq, at_ms, events } of records) {
    for (const { type, by } of events.filter((it) => it.seat === seat)) {
      if (type === "timed_out" || type === "handed_over") {
        absences.push({ type, record: seq, atMs: at_ms, keeper: [] });
      } else if (by === "keeper") {
        // Before any absence, this is what the Keeper's move in another seat did to this one.
        absences.at(-1)?.keeper.push(String(type));
      }
    }
  }
  return absences;
}
