// From taps to one of the prompt's choices. It knows which cards an action names, and no rule.
//
// A subject is a card's id if it is in a hand or a Harvest, and its place if it is on the field.

import { usePromptState } from "../../shell/hooks.js";

const MOST_BUTTONS = 4;
// Their choices are few and urgent, so they are all buttons from the start.
const AT_A_GLANCE = ["window", "harvest"];

function subjectsOf({ action: { card, place, give, take, substitutes = [] } }) {
  return [card, place, give, take, ...substitutes].filter((it) => it !== undefined);
}

/**
 * `lit` are the subjects that lead on to a choice, and `offered` the choices to show as buttons.
 * `reading` is the card last tapped, whether or not anything can be done with it.
 */
export function usePicking(turn) {
  const [{ picked = [], reading }, set] = usePromptState(turn);

  const choices = turn?.view.choices ?? [];
  const naming = (subjects) =>
    choices.filter((choice) => subjects.every((it) => subjectsOf(choice).includes(it)));
  const open = naming(picked);
  const firsts = choices.map((choice) => subjectsOf(choice)[0]);
  const lit = new Set(picked.length > 0 ? open.flatMap(subjectsOf) : firsts);
  const showsAll =
    picked.length > 0 ? open.length <= MOST_BUTTONS : AT_A_GLANCE.includes(turn?.kind);
  const whole = open.filter((choice) => subjectsOf(choice).length === picked.length);

  function tap(subject, card) {
    if (picked.includes(subject)) set({ picked: picked.slice(0, picked.indexOf(subject)) });
    else if (lit.has(subject)) set({ picked: [...picked, subject], reading: card });
    else if (firsts.includes(subject)) set({ picked: [subject], reading: card });
    else set({ picked, reading: card === reading ? undefined : card });
  }
  const needsMore = open.length > whole.length;
  return {
    picked,
    lit,
    reading,
    needsMore,
    offered: showsAll ? open : whole,
    tap,
    clear: () => set({}),
  };
}
