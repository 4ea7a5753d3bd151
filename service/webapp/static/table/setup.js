// A form for the options that the service lists for a game.

import { Setting } from "../shell/options.js";
import { html, useId } from "../shell/view.js";

/** The `Setup`, `usualOptions`, `terms` and `faultIn` of a game's module. */
export function setupOf(fields) {
  const draw = (props) => (field) =>
    field.choices.length > 0
      ? html`<${Setting} setting=${settingOf(field)} ...${props} />`
      : html`<${NumberField} field=${field} ...${props} />`;
  return {
    Setup: ({ options, onChange }) => fields.map(draw({ options, onChange })),
    usualOptions: Object.fromEntries(fields.map((field) => [field.name, field.default])),
    // A match under older rules may lack an option.
    terms: (options) =>
      fields.filter(({ name }) => name in options).map((it) => termOf(it, options[it.name])),
    faultIn: (options) => fields.map((it) => faultIn(it, options[it.name])).find(Boolean),
  };
}

const settingOf = ({ name, label, choices }) => ({
  name,
  label,
  choices: { ...choices.map((choice) => choice.label) },
  values: choices.map((choice) => choice.value),
});

function termOf({ name, label, choices }, value) {
  const chosen = choices.find((choice) => choice.value === value)?.label ?? value;
  return name === "seats" ? `${chosen} players` : `${label}: ${chosen}`;
}

const rangeOf = ({ least, most }) =>
  [least !== null && ` from ${least}`, most !== null && ` up to ${most}`].filter(Boolean).join("");

function faultIn(field, value) {
  if (field.choices.length > 0 || value === undefined) return null;
  const isInRange = value >= (field.least ?? value) && value <= (field.most ?? value);
  if (Number.isSafeInteger(value) && isInRange) return null;
  return `${field.label} must be a whole number${rangeOf(field)}.`;
}

function NumberField({ field, options, onChange }) {
  const id = useId();
  return html`<div class="field">
    <label for=${id}>${field.label}<small>${rangeOf(field)}</small></label>
    <input
      id=${id}
      type="number"
      min=${field.least}
      max=${field.most}
      defaultValue=${field.default}
      onInput=${({ target }) => onChange({ ...options, [field.name]: target.valueAsNumber })}
    />
  </div>`;
}
