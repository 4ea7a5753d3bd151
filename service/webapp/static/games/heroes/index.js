// heroes: three elements, face up and face down.

import { stylesheet } from "../../shell/view.js";
import { Board } from "./board.js";
import { CardsPage, Hero, Lobby } from "./lobby.js";
import { Summary } from "./side.js";
import { steps } from "./steps.js";

await Promise.all(["./card.css", "./table.css"].map((it) => stylesheet(import.meta.resolve(it))));

export default {
  tagline: "Gather the sun, the moon or the stars, and keep a surprise face down.",
  Hero,
  Lobby,
  pages: { cards: { title: "Cards", icon: "cards", Page: CardsPage } },
  Board,
  paced: true,
  drawsSeats: true,
  score: (view, seat) => Math.max(...Object.values(view.scores[seat])),
  steps,
  Summary,
  reasons: {
    best_element: "The highest score in one element won.",
    second_element: "The best elements were level, so the second best decided.",
    third_element: "Two elements were level, so the third decided.",
    draw: "All three elements were level.",
  },
};
