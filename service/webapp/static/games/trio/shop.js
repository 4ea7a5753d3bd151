// Packs with their odds, and the coins and shards that buy them.

import { hasProgress } from "../../account/progress.js";
import { duration } from "../../records/words.js";
import { loadCards } from "../../shell/games.js";
import { useAction, useFocus, useLoad, useTick } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { Button, Loaded, Problem } from "../../shell/parts.js";
import { Proof } from "../../shell/proof.js";
import { path } from "../../shell/router.js";
import { BRIEFLY, Unavailable, client } from "../../shell/session.js";
import { stored } from "../../shell/stored.js";
import { html, stylesheet, useLayoutEffect, useState } from "../../shell/view.js";
import { amountOf, count, plain } from "../../shell/words.js";
import { DrawnCard } from "./card.js";
import { Drops } from "./drops.js";
import { Sign, Stars } from "./spirits.js";

await stylesheet(import.meta.resolve("./shop.css"));

const ODDS_OUT_OF = 10_000;
const OFFERS = {
  daily: { title: "Daily pack", says: "for free, once a day", label: "Open it", sign: "star" },
  bought: { title: "Big pack", label: "Buy it", sign: "coins" },
  drop: { title: "Drop", says: "that anybody may grab", label: "Call a drop", sign: "speed" },
};

/**
 * A pack from when it is ordered until it is on show: `{offerId, had}`, and its `draw` once
 * that has come. `had` are the cards that the player owned before.
 */
export const unseenPack = stored("trio pack");
let isOpening = false;

/** `getDraw(offerId)` retries until the network is back. It gives null if nothing was bought. */
async function openPack(order, getDraw) {
  unseenPack.set(order);
  isOpening = true;
  try {
    const draw = await getDraw(order.offerId);
    unseenPack.set(draw && { ...order, draw });
    if (draw) hasProgress.set(true);
  } catch (error) {
    if (!(error instanceof Unavailable)) unseenPack.set(null);
    throw error;
  } finally {
    isOpening = false;
  }
}

export function ShopPage({ game, me }) {
  const stock = useLoad(async (call) => {
    const [shelf, cards] = await Promise.all([
      game.api.shop.shelf(call),
      loadCards(game.id, undefined, call),
    ]);
    return { shelf, cards };
  }, []);
  return html`<${Loaded} from=${stock}>
    ${(found) => html`<${Shop} ...${{ game, me, ...found }} reload=${stock.reload} />`}
  <//>`;
}

function Shop({ game, me, shelf, cards, reload }) {
  const [pack, setPack] = useState(null);
  const [called, setCalled] = useState(null);
  const unseen = unseenPack.use();
  useLayoutEffect(() => {
    if (!unseen?.draw) return;
    setPack(unseen);
    unseenPack.set(null);
  }, [unseen?.draw?.id]);
  const resumed = useLoad(async () => {
    const order = unseenPack.get();
    if (order && !order.draw && !isOpening) await openPack(order, (id) => game.api.shop.recover(id));
  }, []);
  async function take(offer) {
    try {
      if (offer.open_ms) return setCalled(await game.api.shop.draw(offer.id, BRIEFLY));
      const had = [...new Set((await game.api.collection(BRIEFLY)).copies.map(({ card }) => card))];
      return await openPack({ offerId: offer.id, had }, (id) => game.api.shop.draw(id));
    } finally {
      reload();
    }
  }
  return html`
    <${Drops} ...${{ game, me, cards, called }} />
    <${Purse} game=${game} shelf=${shelf} reload=${reload} />
    <${Problem} error=${resumed.error} />
    ${pack && html`<${Opened} key=${pack.draw.id} ...${{ game, cards, ...pack }} />`}
    <div class="tiles">
      ${shelf.offers.map((offer) => html`<${Offer} ...${{ offer, take }} me=${shelf.me} />`)}
    </div>
  `;
}

export const Balances = ({ balances }) =>
  Object.entries(balances).map(
    ([currency, amount]) =>
      html`<b class="trio-money"><${Sign} name=${currency} />${amountOf({ amount, currency })}</b>`,
  );

function Purse({ game, shelf: { me, exchanges }, reload }) {
  const { run, busy, error } = useAction();
  function trade({ currency, buys }) {
    const held = me.balances[currency];
    const swap = () => run(() => game.api.shop.exchange(currency, held, BRIEFLY).finally(reload));
    if (held > 0) {
      const gain = { ...buys, amount: held * buys.amount };
      return html`<${Button} kind="small" icon="swap" busy=${busy} onClick=${swap}>
        Swap ${amountOf({ amount: held, currency })} for ${amountOf(gain)}
      <//>`;
    }
    return html`<p class="muted">
      Beat a friend to win a shard. Each swaps for ${amountOf(buys)}.
    </p>`;
  }
  return html`<section class="panel row spread trio-purse" aria-label="Your purse">
    <div class="row" role="status"><${Balances} balances=${me.balances} /></div>
    ${exchanges.map(trade)}
    <${Problem} error=${error} />
  </section>`;
}

function Offer({ offer, me, take }) {
  useTick(1000);
  const { run, busy, error } = useAction();
  const { id, size, price, odds } = offer;
  const { title, says, label, sign } = OFFERS[id] ?? { ...OFFERS.bought, title: plain(id) };
  const waitMs = me.ready_ms[id] - client.nowMs();
  const lack = price ? price.amount - me.balances[price.currency] : 0;
  const bar =
    (waitMs > 0 && `Ready in ${duration(waitMs)}`) ||
    (lack > 0 && `You need ${lack} more ${price.currency}`);
  const chance = ({ rarity, chance }) =>
    html`<li>
      <span>${plain(rarity)}</span><${Stars} rarity=${rarity} />
      <b>${(100 * chance) / ODDS_OUT_OF}%</b>
    </li>`;
  return html`<section class="panel trio-offer" aria-label=${title}>
    <${Wrapper} id=${id} sign=${sign} />
    <div>
      <h2>${title}</h2>
      <p class="muted">
        ${count(size, "card")} ${price ? `for ${amountOf(price)}` : says}
      </p>
      <ul aria-label="The odds for each card">${odds.map(chance)}</ul>
    </div>
    <${Button}
      kind=${!bar && !offer.open_ms && (price ? "primary" : "primary docked")}
      icon=${waitMs > 0 && "clock"}
      busy=${busy || Boolean(bar)}
      onClick=${() => run(() => take(offer))}
    >
      ${bar || label}
    <//>
    <${Problem} error=${error} />
  </section>`;
}

const CRIMPED = `M4 8l6-5 6 5 6-5 6 5 6-5 6 5 6-5 6 5 6-5 6 5q-4 42 0 84
  l-6 5-6-5-6 5-6-5-6 5-6-5-6 5-6-5-6 5-6-5q4-42 0-84z`;

export const Wrapper = ({ id, sign }) =>
  html`<div class="trio-wrapper ${id}" aria-hidden="true">
    <svg viewBox="0 0 68 100">
      <path d=${CRIMPED} />
      <path class="shine" d="M7 62 61 22v16L7 78z" />
      <path d="M5 16h58M5 84h58" />
      <circle cx="34" cy="50" r="19" />
    </svg>
    <${Sign} name=${sign} />
  </div>`;

function Opened({ game, cards, draw, had }) {
  const heading = useFocus([]);
  useLayoutEffect(() => heading.current.parentNode.scrollIntoView({ block: "nearest" }), []);
  const prize = ({ card }, at) =>
    html`<li style=${{ "--order": at }}>
      <${DrawnCard} cards=${cards} id=${card} />
      ${!had.includes(card) && html`<span class="chip good">New!</span>`}
    </li>`;
  return html`<section class="felt stack centred trio-opened">
    <h2 ref=${heading} tabindex="-1">You got ${count(draw.cards.length, "card")}!</h2>
    <ul>${draw.cards.map(prize)}</ul>
    <div class="row">
      <${Button} kind="primary" icon="cards" href=${path`/play/${game.id}/team`}>Pick your team<//>
    </div>
    <p class="muted"><small><${Icon} name="shield" /> ${draw.summary}</small></p>
    <div class="row"><${Proof} id=${draw.id} /></div>
  </section>`;
}
