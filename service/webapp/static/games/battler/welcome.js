// battler's part of the lobby: a fan of cards, how to play, and how to read a card.

import { useCards } from "../../shell/games.js";
import { Icon } from "../../shell/icons.js";
import { html, stylesheet } from "../../shell/view.js";
import { Box, Card, Stat } from "./card.js";
import { Badge } from "./elements.js";

await stylesheet(import.meta.resolve("./pages.css"));

const FAN_SIZE = 5;
const STEPS = [
  ["swap", "Switch", "Swap in your secret cards."],
  ["cards", "Line up", "Choose who goes first."],
  ["eye", "Flip and call", "Say which card falls."],
  ["trophy", "Capture four", "And you win!"],
];

export function Hero({ game }) {
  const all = useCards(game).value?.cards ?? [];
  const spread = all.filter((_, at) => at % Math.floor(all.length / FAN_SIZE + 0.5) === 0);
  const held = (card, at, { length }) =>
    html`<div style=${{ "--at": at - (length - 1) / 2 }}><${Card} card=${card} /></div>`;
  return html`<div class="fan" aria-hidden="true">${spread.slice(0, FAN_SIZE).map(held)}</div>`;
}

export function Lobby({ game }) {
  const card = useCards(game).value?.cards.at(-1);
  const step = ([icon, title, says]) =>
    html`<li><span class="medal"><${Icon} name=${icon} /></span><p><b>${title}</b>${says}</p></li>`;
  return html`<div class="lessons">
    <section class="panel stack">
      <h2>How to play</h2>
      <ol class="steps">${STEPS.map(step)}</ol>
    </section>
    <section class="panel stack">
      <h2>How to read a card</h2>
      ${card && html`<${Legend} card=${card} />`}
    </section>
  </div>`;
}

export const Legend = ({ card }) =>
  html`<div class="legend">
    <${Card} card=${card} />
    <dl>
      <dt><${Stat} kind="attack">${card.atk}<//> Attack</dt>
      <dd>How hard it hits.</dd>
      <dt><${Stat} kind="health">${card.hp}<//> Health</dt>
      <dd>A hit this big knocks it down.</dd>
      <dt>${card.badges.map((it) => html`<${Badge} element=${it} />`)} Badges</dt>
      <dd>It is ${card.badges.join(" and ")}.</dd>
      <dt><${Box} card=${card} /></dt>
      <dd>It hits ${card.bonus} harder against ${card.against.join(" or ")}.</dd>
    </dl>
  </div>`;
