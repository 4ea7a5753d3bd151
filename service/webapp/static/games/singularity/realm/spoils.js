// What a table of the realm won or lost for its player.

import { html } from "../../../shell/view.js";
import { nameOf, withId } from "../catalogue.js";
import { CoreLine } from "./cores.js";

export function Spoils({ match, cards }) {
  const { options, seat, result, status } = match;
  if (!options.place || seat === null || !["auditing", "settled"].includes(status)) return null;
  if (!result.winners.includes(seat)) {
    const holder = nameOf(match, result.winners[0], cards);
    return html`<p>${holder} holds the convergence. Play another table, and then come back for it.</p>`;
  }
  const core = options.archmage !== null && withId(cards.cores, options.influence);
  return html`
    <p><b>The convergence is yours.</b></p>
    ${core && html`<p class="note realm-prize"><${CoreLine} core=${core} /></p>`}
  `;
}
