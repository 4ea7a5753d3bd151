// What the player is about to do. Every choice comes from `view.legal`, so no rule is here.

import { useState } from "../../shell/view.js";
import { readCard, withId } from "./catalogue.js";
import { moved } from "./hand.js";

const NOTHING = { picked: [], element: null, skill: null, target: null };

/** `turn` is null unless the player may act now. `hand` is a `useHand`. */
export function useIntent({ view: { legal, choice }, cards, turn, hand, act, busy }) {
  const isAnswer = turn?.kind === "answer";
  // A card picked while waiting is still picked on the player's turn, but is not their answer.
  const occasion = isAnswer ? turn.prompt.id : "turn";
  const [kept, keep] = useState(NOTHING);
  const state = kept.occasion === occasion ? kept : NOTHING;
  const change = (next) => keep({ ...state, occasion, using: null, lack: null, chosen: null, ...next });

  const offers = !turn ? [] : isAnswer ? legal.answers : legal.casts;
  const offerOf = (item) => offers.find(({ card }) => card === item?.card);
  const leads = (item, rest) => rest.every(({ card }) => offerOf(item)?.joins?.includes(card));
  const picked = state.picked.filter((it) => hand.held.includes(it));
  const offer = leads(picked[0], picked.slice(1)) ? offerOf(picked[0]) : undefined;
  const using = turn?.kind === "turn" && state.using;
  // The card to give, trade or take. It is read first, and sent as a cast is.
  const chosen = turn && legal.picks.includes(state.chosen) ? state.chosen : undefined;

  const [elements, skills] = [offer?.elements ?? [], offer?.skills ?? []];
  const targets = (using || offer)?.targets ?? [];
  const among = (choices, wanted, usual) => (choices.includes(wanted) ? wanted : usual);
  const element = among(elements, state.element, mostHeld(elements, hand.held, cards));
  const skill = among(skills, state.skill, skills[0]);
  const target = among(targets, state.target, targets.length === 1 ? targets[0] : undefined);

  /** With no `spent` cards, whatever is picked stays picked. */
  function send(action, spent) {
    if (busy) return;
    hand.spend(spent ?? []);
    change(spent && NOTHING);
    act(action);
  }
  function pick(item) {
    if (turn?.kind === "pick" && choice.to !== "take") return change({ chosen: item.card });
    if (picked.includes(item)) return change({ picked: picked.filter((it) => it !== item) });
    if (picked.length > 0 && leads(picked[0], [item])) return change({ picked: [...picked, item] });
    const canLead = picked.length > 0 && leads(item, picked);
    return change({ picked: canLead ? [item, ...picked] : [item], element: null, target: null });
  }
  function cast() {
    if (turn?.kind === "pick") {
      return chosen ? send({ type: "pick", card: chosen }) : change({ lack: "card" });
    }
    if (!offer) return turn && change({ lack: picked.length > 0 ? "fit" : "card" });
    if (targets.length > 0 && target === undefined) return change({ lack: "target" });
    const list = picked.map(({ card }) => card);
    if (isAnswer) return send({ type: "answer", card: list[0], target }, picked);
    return send({ type: "cast", cards: list, element, target, skill }, picked);
  }
  /** A power or a consumable goes off at once, unless there is a target to choose. */
  function use(usables, id, action, name) {
    const usable = turn && withId(usables, id);
    if (!usable) return;
    if (usable.targets.length > 1) change({ using: { ...usable, action, name }, target: null });
    else send({ ...action, target: usable.targets[0] });
  }
  const pass = isAnswer ? "accept" : "end_turn";
  const when = (isOpen, run) => (turn && isOpen ? run : null);
  return {
    ...{ picked, offer, offerOf, elements, element, skills, skill, targets, target, using, chosen },
    lack: state.lack,
    joins: (item) => picked.length > 0 && leads(picked[0], [item]),
    pick,
    cast,
    choose: change,
    clear: () => keep(NOTHING),
    reorder: (from, to) => change({ picked: moved(picked, from, to) }),
    aim: (seat) => (using ? send({ ...using.action, target: seat }) : change({ target: seat })),
    invoke: (power, name) => use(legal.powers, power, { type: "invoke", power }, name),
    consume: (id, name) => use(legal.consumables, id, { type: "consume", consumable: id }, name),
    // These are null while they are not open.
    draw: when(legal.draw, () => send({ type: "draw" })),
    counter: when(legal.free_counter, () => send({ type: "answer" })),
    pass: when(isAnswer || legal.end_turn, () => send({ type: pass }, [])),
  };
}

/** Of a card's elements, the one that the hand has most of. */
function mostHeld(elements, held, cards) {
  const all = held.flatMap(({ card }) => readCard(cards, card).elements);
  const times = (element) => all.filter((it) => it === element).length;
  return elements.toSorted((a, b) => times(b) - times(a))[0];
}
