import { Button, Loaded, Problem, html, openPack, saveEntry } from "flipledger/shell";
import { useAction, useCards, useDraft, useLoad, useState } from "flipledger/shell";
import { Card, CardButton } from "./card.js";

const DECK_SIZE = 5;

export function DeckPage({ game }) {
  const found = useLoad(async (call) => {
    const { api } = game;
    const asked = [api.cards(call), api.collection(call), api.standing(call)];
    const [set, { copies }, { saved_entry }] = await Promise.all(asked);
    // Anybody may borrow the starter deck.
    const held = new Set([...set.starter_deck, ...copies.map(({ card }) => card)]);
    const boats = set.cards.filter(({ id }) => held.has(id));
    return { boats, savedAtFirst: saved_entry?.deck ?? set.starter_deck };
  }, []);
  return html`<${Loaded} from=${found}>${(it) => html`<${Deck} game=${game} ...${it} />`}<//>`;
}

function Deck({ game, boats, savedAtFirst }) {
  const [saved, setSaved] = useState(savedAtFirst);
  const { draft, setDraft, isChanged, markSaved } = useDraft(game, "deck", saved);
  const { run, busy, error } = useAction();
  // A newer card set may have retired a boat of the saved deck.
  const deck = boats.map(({ id }) => id).filter((id) => draft.includes(id));
  async function save() {
    await saveEntry(game, { deck });
    setSaved(draft);
    markSaved(draft);
  }
  function pick(card) {
    const isIn = deck.includes(card.id);
    const toggle = () => setDraft(isIn ? deck.filter((id) => id !== card.id) : [...deck, card.id]);
    return html`<${CardButton} card=${card} aria-pressed=${isIn} onClick=${toggle} />`;
  }
  const isWhole = deck.length === DECK_SIZE;
  return html`<section class="felt stack centred">
    <p role="status">Tap a boat to put it in or out. You have ${deck.length} of ${DECK_SIZE}.</p>
    <div class="regatta-cards">${boats.map(pick)}</div>
    <${Problem} error=${error} />
    <${Button} kind="primary" busy=${busy || !isChanged || !isWhole} onClick=${() => run(save)}>
      ${isChanged || !isWhole ? "Save my deck" : "Saved"}
    <//>
  </section>`;
}

export function ShopPage({ game }) {
  const shelf = useLoad((call) => game.api.shop.shelf(call), []);
  const [cards, [opened, setOpened]] = [useCards(game), useState([])];
  const { run, busy, error } = useAction();
  const show = (draw) => setOpened(draw.cards.map(({ card }) => card));
  const buy = () => run(() => openPack(game, "pack").then(show).finally(shelf.reload));
  const faces = ({ byId }) => opened.map((id) => html`<${Card} card=${byId.get(id)} />`);
  const draw = ({ offers: [{ size, price }], me: { balances } }) =>
    html`<section class="felt stack centred">
      <h2>You have ${balances.shells} shells</h2>
      <p>Race to earn more. A pack has ${size} boats.</p>
      <div class="regatta-cards" role="status"><${Loaded} from=${cards}>${faces}<//></div>
      <${Problem} error=${error} />
      <${Button} kind="primary" busy=${busy || balances.shells < price.amount} onClick=${buy}>
        Buy a pack for ${price.amount} shells
      <//>
    </section>`;
  return html`<${Loaded} from=${shelf}>${draw}<//>`;
}
