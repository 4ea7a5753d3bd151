// heroes' part of the lobby: some art, the game in three lines, and the list of its cards.

import { useCards } from "../../shell/games.js";
import { Choice, Loaded } from "../../shell/parts.js";
import { html, useState } from "../../shell/view.js";
import { plain } from "../../shell/words.js";
import { Card, Reading } from "./card.js";
import { ELEMENTS } from "./symbols.js";

const LESSONS = [
  ["entry", "Play", "a hero each turn. Only your best element counts, so build on one."],
  [null, "Hide", "a card face down, to spring on your rival or to count at the very end."],
  ["awaken", "Awaken", "a great hero beside a namesake, or in place of two of its element."],
];

export function Hero({ game }) {
  const cards = useCards(game).value?.cards ?? [];
  const greatest = (element) =>
    cards.filter((it) => it.element === element).sort((a, b) => b.points - a.points)[0];
  return html`<div class="heroes-fan">
    ${ELEMENTS.map((element) => html`<${Card} card=${greatest(element)} />`)}
  </div>`;
}

export function Lobby({ game }) {
  const cards = useCards(game).value?.cards ?? [];
  const lesson = ([type, verb, rest]) =>
    html`<li class="heroes-reading">
      <${Card} card=${cards.find((it) => it.type === type)} />
      <p><b>${verb}</b> ${rest}</p>
    </li>`;
  return html`<ul class="felt heroes-shelf" aria-label="How to play">
    ${LESSONS.map(lesson)}
  </ul>`;
}

export function CardsPage({ game }) {
  const [element, setElement] = useState(ELEMENTS[0]);
  const choices = Object.fromEntries(ELEMENTS.map((it) => [it, plain(it)]));
  const shelf = ({ cards }) =>
    html`<ul class="felt heroes-shelf" aria-label="The cards">
      ${cards
        .filter((card) => card.element === element)
        .map((card) => html`<li key=${card.id}><${Reading} card=${card} /></li>`)}
    </ul>`;
  return html`
    <${Choice} label="Element" choices=${choices} value=${element} onChange=${setElement} />
    <${Loaded} from=${useCards(game)}>${shelf}<//>
  `;
}
