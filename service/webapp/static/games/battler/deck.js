// The deck builder. Its rules are always on show, each ticked or not.

import { useDraft } from "../../shell/drafts.js";
import { saveEntry } from "../../shell/entry.js";
import { useAction, useLoad } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { Button, Loaded, Problem } from "../../shell/parts.js";
import { go, path } from "../../shell/router.js";
import { classes, html, useState } from "../../shell/view.js";
import { count } from "../../shell/words.js";
import { Card } from "./card.js";
import { DECK_SIZE, MAX_COPIES, copiesIn, gapsIn, loadHoldings, mended } from "./holdings.js";
import { Losses } from "./mending.js";

const HOW = "Tap a card to take it out.";

export function Deck({ game, invitation }) {
  const holdings = useLoad((call) => loadHoldings(game, call), []);
  return html`<${Loaded} from=${holdings}>
    ${(found) => html`<${Builder} ...${{ game, invitation }} holdings=${found} />`}
  <//>`;
}

function Builder({ game, invitation, holdings }) {
  const { cards, copiesOf, usable, winnersOf, deck: saved } = holdings;
  const { draft, setDraft: setDeck, isChanged, undo } = useDraft(game, "deck", saved);
  const deck = draft.filter((id) => cards.byId.has(id));
  const [said, say] = useState(isChanged ? "Your changes are not saved yet." : HOW);
  const { run, busy, error } = useAction();
  const spare = (id) => usable(id) - copiesIn(deck, id);
  const isUnowned = (id, at) => copiesIn(deck.slice(0, at + 1), id) > copiesOf(id).length;
  const isLost = (id) => winnersOf(id).length > 0 || spare(id) < 0;
  const gaps = gapsIn(holdings, deck).filter((at) => isLost(deck[at]));
  const missing = DECK_SIZE - deck.length;

  function whyNot({ id, name }) {
    if (spare(id) <= 0) return `You have no more of ${name}.`;
    if (copiesIn(deck, id) >= MAX_COPIES) return `Two of ${name} is the most.`;
    return missing === 0 ? "Your deck is full. Take a card out first." : null;
  }
  function add(card) {
    say(whyNot(card) ?? `${card.name} is in.`);
    if (!whyNot(card)) setDeck([...deck, card.id]);
  }
  function remove(at) {
    say(`${cards.byId.get(deck[at]).name} is out. Pick another below.`);
    setDeck(deck.toSpliced(at, 1));
  }
  async function save(whole) {
    if (whole.length < DECK_SIZE) return say(`Add ${count(missing, "more card")} first.`);
    await saveEntry(game, { deck: whole });
    undo();
    return go(invitation ?? path`/play/${game.id}`);
  }
  const mend = () => run(() => save(mended(holdings, deck)));

  const place = (_, at) => {
    const card = cards.byId.get(deck[at]);
    const onClick = () => card && remove(at);
    return html`<li>
      <button class=${classes("pick", !card && "vacant")} onClick=${onClick}>
        <span class="unseen">${card ? "Take out " : "An empty place"}</span>
        ${card ? html`<${Card} card=${card} />` : html`<${Icon} name="plus" />`}
      </button>
      ${card &&
      isUnowned(card.id, at) &&
      html`<span class="tag">${isLost(card.id) ? "Lost" : "Borrowed"}</span>`}
    </li>`;
  };
  const offer = (card) =>
    html`<li key=${card.id} class=${classes(spare(card.id) <= 0 && "spent")}>
      <button class="pick" onClick=${() => add(card)}>
        <span class="unseen">Add </span><${Card} card=${card} />
      </button>
      <span class="tag">${spare(card.id) > 0 ? `×${spare(card.id)}` : "In deck"}</span>
    </li>`;
  const rule = (isMet, words) =>
    html`<li class=${isMet ? "chip good" : "chip bad"}>
      <${Icon} name=${isMet ? "check" : "cross"} />${words}
      <span class="unseen">${isMet ? ": yes" : ": no"}</span>
    </li>`;
  // Cards outside the saved deck come first, and none moves while the deck is being changed.
  const pool = cards.cards
    .filter(({ id }) => usable(id) > 0)
    .sort((one, other) => saved.includes(one.id) - saved.includes(other.id));
  return html`
    <div class="panel row spread saving">
      <p role="status">${said}</p>
      ${isChanged &&
      html`<${Button} kind="quiet small" onClick=${() => (undo(), say(HOW))}>Undo<//>`}
      <${Button} kind="primary" icon="check" busy=${busy} onClick=${() => run(() => save(deck))}>
        Save deck
      <//>
      <${Problem} error=${error} />
    </div>
    ${gaps.length > 0 &&
    html`<div class="note bad row spread">
      <${Losses} ...${{ holdings, deck, gaps }} />
      <${Button} kind="small" icon="swap" busy=${busy} onClick=${mend}>Mend my deck<//>
    </div>`}
    <section class="felt stack">
      <div class="row spread">
        <h2>${deck.length} of ${DECK_SIZE} cards</h2>
        <ul class="chips rules">
          ${rule(missing === 0, "Exactly ten cards")}
          ${rule(
            deck.every((id) => copiesIn(deck, id) <= MAX_COPIES),
            "No more than two alike",
          )}
          ${rule(
            deck.every((id) => spare(id) >= 0),
            "Your own or starter cards",
          )}
          ${rule(!deck.some(isUnowned), "For Keeps: all your own")}
        </ul>
      </div>
      <ul class="cards ten">${Array.from({ length: DECK_SIZE }, place)}</ul>
    </section>
    <div class="row spread">
      <h2>Your cards</h2>
      <${Button} kind="quiet small" onClick=${() => setDeck(cards.starter_deck)}>
        Use the starter deck
      <//>
    </div>
    <ul class="cards shelf">${pool.map(offer)}</ul>
  `;
}
