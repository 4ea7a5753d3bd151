// What the records of any game must hold, and how they say that the match ended:
// docs/auditors/formats.md, "Records". Nothing here knows whether a move was legal.

import { need, same } from "./faults.js";
import * as is from "./shapes.js";

const SIGNED = is.fields({ key: is.hex32, seq: is.between(1), signature: is.hex64 });

/** The shape of any input but the start, at a table with these seats. */
export function inputOf(seats) {
  const [seat, signed] = [is.between(0, seats.length - 1), is.optional(SIGNED)];
  const shape = is.tagged({
    act: { seat, prompt: is.integer, action: is.anyObject, signed },
    attend: { seat },
    timeout: { prompt: is.integer },
    hand_over: { seat, signed },
    extend: { by_ms: is.between(1) },
    void: { reason: is.text },
  });
  return (input, where) => {
    shape(input, where);
    need(!input.signed || seats[input.seat].signed, `${where}.signed`, "the seat is not signed");
  };
}

/**
 * Returns `voided`, the `ending` (winners, places, reason and transfers) if play reached one, and
 * by seat whether it was ever `leftToKeeper`.
 */
export function readRecords(records) {
  const start = records[0].input;
  const shape = inputOf(start.seats);
  const found = { voided: false, ending: null, leftToKeeper: start.seats.map(() => false) };
  for (const [at, { seq, at_ms, input, events }] of records.entries()) {
    if (at > 0) {
      const where = `record ${seq}, input`;
      shape(input, where);
      need(at_ms >= records[at - 1].at_ms, `record ${seq}, at_ms`, "time runs backwards");
      need(!found.voided, where, "nothing may follow a void");
      found.voided = input.type === "void";
      need(found.voided || !found.ending, where, "the match is over");
      const isPlayers = !("seat" in input) || start.seats[input.seat].kind === "human";
      need(isPlayers, `${where}.seat`, "the house sends no inputs");
    }
    if (found.voided) {
      same([{ type: "voided", seat: null, by: "operator" }], events, `record ${seq}, events`);
      continue;
    }
    for (const [index, event] of events.entries()) {
      const where = `record ${seq}, events[${index}]`;
      need(!found.ending, where, "the match is over");
      if (event.type === "ended") found.ending = readEnding(event, start, where);
      if (event.type === "timed_out" || event.type === "handed_over") {
        is.between(0, start.seats.length - 1)(event.seat, `${where}.seat`);
        found.leftToKeeper[event.seat] = true;
      }
    }
  }
  need(found.voided || found.ending, `record ${records.length}`, "the match has not ended");
  return found;
}

function readEnding({ winners, places, reason, transfers }, start, where) {
  const count = start.seats.length;
  is.list(is.between(1), count, count)(places, `${where}.places`);
  const first = [...places.keys()].filter((seat) => places[seat] === 1);
  same(first.length === count ? [] : first, winners, `${where}.winners`);
  is.text(reason, `${where}.reason`);
  checkTransfers(transfers, start, `${where}.transfers`);
  return { winners, places, reason, transfers };
}

/** Only the rules know which cards should move, but each that does must have been at stake. */
function checkTransfers(transfers, { match, options, seats }, where) {
  const seat = is.between(0, seats.length - 1);
  const shape = is.fields({ copy: is.text, card: is.text, from: seat, to: seat, flip: is.integer });
  is.list(shape)(transfers, where);
  const unmoved = seats.map(({ kind, staked = [] }) => kind === "human" && [...staked]);
  for (const [index, { copy, card, from, to }] of transfers.entries()) {
    const [place, copies] = [`${where}[${index}]`, unmoved[from]];
    need(options.stakes === "keeps", place, "a card moves in a match that is not for Keeps");
    need(from !== to, place, "a card moves to the seat that had it");
    let due = `${match}.${index}`;
    if (copies) {
      const at = copies.findIndex((it) => it.card === card);
      need(at >= 0, `${place}.card`, `seat ${from} has no such card at stake`);
      due = copies.splice(at, 1)[0].id;
    }
    same(due, copy, `${place}.copy`);
  }
}
