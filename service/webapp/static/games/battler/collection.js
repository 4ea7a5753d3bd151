// The cards that a player owns, and the rest of the set.

import { useLoad } from "../../shell/hooks.js";
import { Button, Choice, Dialog, Empty, Loaded } from "../../shell/parts.js";
import { path } from "../../shell/router.js";
import { html, useState } from "../../shell/view.js";
import { count, plain } from "../../shell/words.js";
import { Card } from "./card.js";
import { loadHoldings } from "./holdings.js";
import { Legend } from "./welcome.js";

const SHOWING = { mine: "Mine", all: "The whole set" };

export function Collection({ game }) {
  const holdings = useLoad((call) => loadHoldings(game, call, { isDrawn: false }), []);
  return html`<${Loaded} from=${holdings}>${(found) => html`<${Album} ...${found} />`}<//>`;
}

function Album({ cards, copies, copiesOf }) {
  const [showing, setShowing] = useState("mine");
  const [open, setOpen] = useState(null);
  const owned = cards.cards.filter(({ id }) => copiesOf(id).length > 0);
  const retired = copies.filter(({ card }) => !cards.byId.has(card));
  const listed = showing === "mine" ? owned : cards.cards;
  const draw = (card) => {
    const { length } = copiesOf(card.id);
    return html`<li key=${card.id}>
      <button class="pick" onClick=${() => setOpen(card)}><${Card} card=${card} /></button>
      ${length > 0 && html`<span class="tag">×${length}</span>`}
    </li>`;
  };
  return html`
    <div class="row spread">
      <p>
        You own <b>${count(copies.length, "card")}</b>, and have ${owned.length} of the
        ${` ${cards.cards.length}`} kinds. Win more by playing for Keeps.
      </p>
      <${Choice} label="Show" choices=${SHOWING} value=${showing} onChange=${setShowing} />
    </div>
    ${listed.length > 0
      ? html`<ul class="cards shelf">${listed.map(draw)}</ul>`
      : html`<${Empty} title="No cards just now"><p>You can borrow the starter deck.</p><//>`}
    ${retired.length > 0 &&
    html`<p class="note">
      No longer in the set, so not playable: ${retired.map(({ card }) => card).join(", ")}.
    </p>`}
    ${open &&
    html`<${Details} card=${open} copies=${copiesOf(open.id)} onClose=${() => setOpen(null)} />`}
  `;
}

const Details = ({ card, copies, onClose }) =>
  html`<${Dialog} title=${card.name} onClose=${onClose}>
    <${Legend} card=${card} />
    <p>${plain(card.rarity)}. You own ${copies.length || "none"}.</p>
    ${copies.map(
      ({ id, reserved }, at) =>
        html`<a href=${path`/copies/${id}`}>
          The story of copy ${at + 1}${reserved && ", which is at stake in a match"}
        </a>`,
    )}
    <${Button} kind="primary" onClick=${onClose} autofocus>Close<//>
  <//>`;
