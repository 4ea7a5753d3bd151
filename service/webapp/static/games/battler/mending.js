// A deck whose cards have gone: which they are, who won them, and what takes their place.

import { Bringing, entryPage, saveEntry } from "../../shell/entry.js";
import { useAction, useLoad } from "../../shell/hooks.js";
import { Button, Dialog, Loaded, Name, Problem } from "../../shell/parts.js";
import { html } from "../../shell/view.js";
import { listed } from "../../shell/words.js";
import { Card } from "./card.js";
import { gapsIn, loadHoldings, mended } from "./holdings.js";

/** A line for each of `gaps`, which are places in the deck. */
export function Losses({ holdings: { cards, copiesOf, winnersOf }, deck, gaps }) {
  function line(at, number) {
    const id = deck[at];
    const earlier = gaps.slice(0, number).filter((it) => deck[it] === id).length;
    const [name, winner] = [html`<b>${cards.byId.get(id).name}</b>`, winnersOf(id)[earlier]];
    if (copiesOf(id).some(({ reserved }) => reserved)) {
      return html`<li>${name} is at stake in another match.</li>`;
    }
    if (!winner) return html`<li>${name} is not yours now.</li>`;
    const who = winner.player_id ? html`<${Name}>${winner.name}<//>` : "The house";
    return html`<li>${who} won your ${name}.</li>`;
  }
  return html`<ul class="points">${gaps.map(line)}</ul>`;
}

function Deck({ cards, deck }) {
  const card = (id) => html`<li><${Card} card=${cards.byId.get(id)} /></li>`;
  return html`<ul class="cards brought">${deck.map(card)}</ul>`;
}

/** Asked when a join is refused for its deck. `onYes` tries the join again. */
export function Mend({ game, options, onYes, onClose }) {
  const found = useLoad((call) => loadHoldings(game, call), []);
  const { run, busy, error } = useAction();
  function draw(holdings) {
    const { deck, cards } = holdings;
    const [gaps, whole] = [gapsIn(holdings, deck), mended(holdings, deck, options.stakes)];
    const names = whole && gaps.map((at) => cards.byId.get(whole[at]).name);
    const mend = () => run(async () => (await saveEntry(game, { deck: whole }), onYes()));
    return html`
      <${Losses} ...${{ holdings, deck, gaps }} />
      ${!whole && html`<p>You have too few cards for Keeps today. Friendly is still open.</p>`}
      ${names?.length > 0 && html`<p>You can play with <b>${listed(names)}</b> instead.</p>`}
      <${Deck} cards=${cards} deck=${whole ?? deck} />
      <${Problem} error=${error} />
      ${whole &&
      html`<${Button} kind="primary" icon="play" busy=${busy} onClick=${mend}>
        Mend my deck and play
      <//>`}
      <div class="row">
        <${Button} onClick=${onClose}>Not now<//>
        <${Button} href=${entryPage(game, "deck")}>Let me choose<//>
      </div>
    `;
  }
  return html`<${Dialog} title="Your deck is missing cards" onClose=${onClose}>
    <${Loaded} from=${found}>${draw}<//>
  <//>`;
}

export function Brings({ game, entry }) {
  const { value: holdings } = useLoad((call) => loadHoldings(game, call, { entry }), []);
  const gaps = holdings ? gapsIn(holdings, holdings.deck) : [];
  return html`<${Bringing} game=${game} page="deck" title="Your deck">
    ${holdings && html`<${Deck} cards=${holdings.cards} deck=${holdings.deck} />`}
    ${gaps.length > 0 && html`<${Losses} ...${{ holdings, gaps }} deck=${holdings.deck} />`}
  <//>`;
}
