// A form's list of prizes. It puts them, as the API takes them, in a hidden field.

import { Button } from "../shell/parts.js";
import { html, useState } from "../shell/view.js";
import { plain } from "../shell/words.js";
import { COUNT, Field } from "./field.js";

const MOST_PRIZES = 20;
const MOST_CARDS = 20;

function prizeOf({ from, to, cards, currency, amount }) {
  const money = Number(amount) > 0 ? { currency, amount: Number(amount) } : null;
  return { from_place: Number(from), to_place: Number(to), cards, money };
}

/** `cards` are the `[id, name]` of each card that can be won. */
export function PrizeEditor({ name, cards, currencies }) {
  const [rows, setRows] = useState([]);
  function add() {
    const from = Math.max(0, ...rows.map(({ to }) => Number(to))) + 1;
    const key = Math.max(0, ...rows.map((row) => row.key)) + 1;
    setRows([...rows, { key, from, to: from, cards: [], currency: currencies[0], amount: "" }]);
  }
  const draw = (row, at) =>
    html`<${Prize}
      key=${row.key}
      ...${{ row, cards, currencies }}
      number=${at + 1}
      onChange=${(change) => setRows(rows.with(at, { ...row, ...change }))}
      onRemove=${() => setRows(rows.toSpliced(at, 1))}
    />`;
  return html`
    ${rows.map(draw)}
    <input type="hidden" name=${name} value=${JSON.stringify(rows.map(prizeOf))} />
    ${rows.length < MOST_PRIZES &&
    cards.length + currencies.length > 0 &&
    html`<${Button} icon="gift" onClick=${add}>Add a prize<//>`}
  `;
}

function Prize({ row, number, cards, currencies, onChange, onRemove }) {
  const bound = (part) => ({
    value: row[part],
    onInput: ({ target }) => onChange({ [part]: target.value }),
  });
  const names = new Map(cards);
  const card = (id, at) =>
    html`<${Button}
      kind="small"
      icon="cross"
      aria-label="Take out ${names.get(id)}"
      onClick=${() => onChange({ cards: row.cards.toSpliced(at, 1) })}
    >
      ${names.get(id)}
    <//>`;
  return html`<fieldset class="ops-prize">
    <legend>Prize ${number}</legend>
    <${Field} label="From place" ...${COUNT} ...${bound("from")} />
    <${Field} label="To place" ...${COUNT} min=${row.from} ...${bound("to")} />
    ${currencies.length > 0 &&
    html`
      <${Field} label="Amount" ...${COUNT} required=${row.cards.length === 0} ...${bound("amount")} />
      <${Field}
        label="Currency"
        choices=${currencies.map((it) => [it, plain(it)])}
        ...${bound("currency")}
      />
    `}
    ${cards.length > 0 &&
    html`<div class="stack">
      <${Field}
        label="Add a card"
        choices=${[["", "Pick one"], ...cards]}
        value=""
        required=${row.cards.length === 0 && !row.amount}
        disabled=${row.cards.length >= MOST_CARDS}
        onChange=${({ target }) => onChange({ cards: [...row.cards, target.value] })}
      />
      <div class="row ops-acts">${row.cards.map(card)}</div>
    </div>`}
    <${Button} kind="quiet small" onClick=${onRemove}>Remove this prize<//>
  </fieldset>`;
}
