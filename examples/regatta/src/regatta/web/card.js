import { html } from "flipledger/shell";

const WINDS = { calm: "Calm", breeze: "Breeze", gale: "Gale" };

/** `wind` picks out the speed that counts just now. */
export const Card = ({ card, wind }) =>
  html`<span class="regatta-card" data-rarity=${card.rarity}>
    <svg viewBox="0 0 60 40" aria-hidden="true">
      <path class="sail" d="M31 3v23h${card.breeze * 2 + 4}zM29 7v19h-${card.calm * 2 + 2}z" />
      <path d="M${19 - card.gale} 28H${41 + card.gale}l-6 8H${25 - card.gale}z" />
    </svg>
    <b>${card.name}</b>
    ${Object.entries(WINDS).map(([name, label]) => {
      return html`<span data-counts=${name === wind}>${label} <b>${card[name]}</b></span>`;
    })}
  </span>`;

/** A card to press. The other props are the button's. */
export const CardButton = ({ card, wind, ...button }) =>
  html`<button class="regatta-pick" ...${button}><${Card} card=${card} wind=${wind} /></button>`;
