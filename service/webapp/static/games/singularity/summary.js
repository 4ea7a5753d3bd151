// singularity's part of the result: where every wizard came, and what they did.

import { Name } from "../../shell/parts.js";
import { html } from "../../shell/view.js";
import { count } from "../../shell/words.js";
import { nameOf, teamOf, withId } from "./catalogue.js";
import { Portrait } from "./portrait.js";
import { Spoils } from "./realm/index.js";

export function Summary({ match, cards }) {
  const { places, tallies, winners } = match.result;
  function draw(seat) {
    const wizard = withId(cards.wizards, match.view.seats[seat].wizard);
    const { finishes, damage, detonations } = tallies[seat];
    const deeds = [
      teamOf(match.options, seat),
      count(finishes, "finish", "finishes"),
      `${damage} damage`,
      count(detonations, "detonation"),
    ];
    return html`<li>
      <b>${places[seat]}</b>
      <${Portrait} wizard=${wizard} mood=${winners.includes(seat) ? "delighted" : "knocked_out"} />
      <span class="who">
        <strong><${Name}>${nameOf(match, seat, cards)}<//></strong>
        <small>${deeds.filter(Boolean).join(" · ")}</small>
      </span>
    </li>`;
  }
  const seats = [...places.keys()].sort((a, b) => places[a] - places[b]);
  return html`
    <${Spoils} match=${match} cards=${cards} />
    <ol class="roll narrow sg-places" aria-label="Places">${seats.map(draw)}</ol>
  `;
}
