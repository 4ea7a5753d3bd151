// The cores that a player holds, and the choice that a sixth brings.

import { html } from "../../../shell/view.js";

const SLOTS = 5;

const Gem = ({ element }) =>
  html`<svg class=${`realm-gem sg-is-${element}`} viewBox="0 0 24 24" aria-hidden="true">
    <path d="M12 1l8 7v8l-8 7-8-7V8z" />
    <path d="M12 1 8.5 9.5v5L12 23l3.5-8.5v-5zM4 8l4.5 1.5h7L20 8M4 16l4.5-1.5h7L20 16" />
  </svg>`;

export const CoreLine = ({ core }) => html`
  <${Gem} element=${core.element} />
  <span><b>${core.name}</b> <small>${core.text}</small></span>
`;

export function Cores({ cores, lookup }) {
  return html`<section class="realm-cores" aria-label="Your cores">
    <h3>Cores <small>${cores.length} of ${SLOTS}</small></h3>
    ${cores.length === 0
      ? html`<p class="muted">Each archmage whom you unseat leaves you a core.</p>`
      : html`<ul>${cores.map((id) => html`<li><${CoreLine} core=${lookup.core(id)} /></li>`)}</ul>`}
  </section>`;
}

export function LetGo({ cores, lookup, value, onChange }) {
  const choice = (id) =>
    html`<label>
      <input type="radio" name="let-go" checked=${id === value} onChange=${() => onChange(id)} />
      <${CoreLine} core=${lookup.core(id)} />
    </label>`;
  return html`<fieldset class="realm-cores realm-let-go">
    <legend>Six cores are one too many. Which will you let go?</legend>
    <div>${cores.map(choice)}</div>
    <small>You leave it behind when you take your next seat.</small>
  </fieldset>`;
}
