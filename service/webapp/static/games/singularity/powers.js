// A wizard's powers and consumables. A tap opens one to be read, and only its dialog uses it.

import { Button, Dialog } from "../../shell/parts.js";
import { classes, html, useLayoutEffect } from "../../shell/view.js";
import { plain } from "../../shell/words.js";
import { withId } from "./catalogue.js";
import { Order } from "./orders.js";

const POWER_KEYS = { power: "Q", super_power: "W" };

/** The viewer's own. Only a power has a `cost`, and `use` is null while one cannot be used. */
function usablesOf({ match, view: { seats, legal }, cards, turn, intent }) {
  const sitter = seats[match.seat];
  const usable = (about, listed, use) => ({
    ...about,
    use: turn && withId(listed, about.id) ? () => use(about.id, about.name) : null,
  });
  const wizard = withId(cards.wizards, sitter.wizard);
  const power = ([id, shortcut]) =>
    usable({ ...wizard[id], id, shortcut }, legal.powers, intent.invoke);
  const consumable = ([id, { length: held }]) =>
    usable({ ...withId(cards.consumables, id), held }, legal.consumables, intent.consume);
  return [
    ...Object.entries(POWER_KEYS).map(power),
    ...[...Map.groupBy(sitter.consumables, (id) => id)].map(consumable),
  ];
}

export function Powers(table) {
  const button = ({ id, name, text, cost, held, shortcut, use }) =>
    html`<${Order}
      key=${id}
      kind=${classes(cost && "sg-power", !use && "sg-unready")}
      shortcut=${shortcut}
      title=${text}
      aria-haspopup="dialog"
      run=${() => table.onUsable(id)}
    >
      ${name}${held > 1 && ` ×${held}`}${!use && html`<span class="unseen"> (not ready)</span>`}
    <//>`;
  return html`<div class="sg-powers" role="group" aria-label="Powers and consumables">
    ${usablesOf(table).map(button)}
  </div>`;
}

/** `usable` is an id. The table plays on meanwhile, so the Keeper may spend what is being read. */
export function UseDialog({ usable, onClose, ...table }) {
  const found = withId(usablesOf(table), usable);
  useLayoutEffect(() => void (found || onClose()), [found]);
  if (!found) return null;
  const { id, name, text, cost, use } = found;
  const { meter } = table.view.seats[table.match.seat];
  const price = cost
    ? `This ${plain(id).toLowerCase()} costs ${cost}, and your meter has ${meter}.`
    : "Once you use it, it is gone.";
  return html`<${Dialog} title=${name} onClose=${onClose}>
    <p>${text}</p>
    <p class="muted">${price} ${!use && whyNot(table, cost > meter)}</p>
    <div class="row fill">
      <${Button} onClick=${onClose}>${use ? "Not now" : "Close"}<//>
      ${use && html`<${Button} kind="primary" onClick=${() => (onClose(), use())}>Use it<//>`}
    </div>
  <//>`;
}

function whyNot({ turn }, isTooDear) {
  if (isTooDear) return "The meter fills when you are made to draw.";
  return turn?.kind === "turn" ? "You have used a power this turn." : "Wait until you can cast.";
}
