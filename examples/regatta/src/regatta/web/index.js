// regatta's part of the web app. flipledger's docs/authors/boards.md describes each field.

import { html, stylesheet, useCards } from "flipledger/shell";
import { Board } from "./board.js";
import { Card } from "./card.js";
import { DeckPage, ShopPage } from "./pages.js";

await stylesheet(import.meta.resolve("./regatta.css"));

function Hero({ game }) {
  const boats = useCards(game).value?.cards.slice(-3) ?? [];
  const draw = (card) => html`<${Card} card=${card} />`;
  return html`<div class="regatta-cards">${boats.map(draw)}</div>`;
}

export default {
  tagline: "Read the wind, pick your boat, and win three races.",
  pages: {
    deck: { title: "My deck", icon: "cards", Page: DeckPage },
    shop: { title: "Shop", icon: "gift", Page: ShopPage },
  },
  reasons: { most_races: "The most races won it.", level: "Both players won as many races." },
  score: (view, seat) => view.wins[seat],
  Board,
  Card,
  Hero,
};
