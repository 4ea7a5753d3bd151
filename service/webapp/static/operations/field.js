// One labelled control of a form, which holds its own value.

import { html, useId } from "../shell/view.js";

/** For a line of text that the service keeps: a reason, a key's name or a reference. */
export const LINE = { maxlength: 200, pattern: ".*\\S.*" };

export const COUNT = { type: "number", min: 1 };

/**
 * `choices` are `[value, label]` pairs, of which a `type` of "checkbox" takes any number. The rest
 * are the control's attributes.
 */
export function Field({ label, hint, choices, defaultValue, ...rest }) {
  const id = useId();
  if (rest.type === "checkbox") {
    const box = ([value, text]) => html`<label><input ...${rest} value=${value} />${text}</label>`;
    return html`<fieldset class="ops-boxes">
      <legend>${label}</legend>${choices.map(box)}
    </fieldset>`;
  }
  const described = hint && { "aria-describedby": `${id}-hint` };
  const control = { id, required: !choices, autocomplete: "off", ...described, ...rest };
  const option = ([value, text]) =>
    html`<option value=${value} defaultSelected=${value === defaultValue}>${text}</option>`;
  return html`<div class="field">
    <label for=${id}>${label}</label>
    ${choices
      ? html`<select ...${control}>${choices.map(option)}</select>`
      : html`<input ...${control} defaultValue=${defaultValue} />`}
    ${hint && html`<small id="${id}-hint">${hint}</small>`}
  </div>`;
}
