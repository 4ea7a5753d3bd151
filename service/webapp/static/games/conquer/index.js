// conquer: a race across a board of face-down cards.

import { stylesheet } from "../../shell/view.js";
import { Board } from "./board.js";
import { Hero, Lobby } from "./lobby.js";
import { steps } from "./steps.js";

await stylesheet(import.meta.resolve("./conquer.css"));

export default {
  tagline: "Turn over a path to your rival's home, before they get to yours.",
  Hero,
  Lobby,
  options: [
    { name: "size", label: "Board", choices: { 5: "5 × 5", 6: "6 × 6" }, values: { 5: 5, 6: 6 } },
  ],
  Board,
  steps,
  score: (view, seat) => view.owners.filter((owner) => owner === seat).length,
  reasons: {
    crossed: "A flip in the home column won the race.",
    most_cards: "After the last round, the most face-up cards won.",
    most_tokens: "Cards were level after the last round, so the most tokens won.",
    draw: "Cards and tokens were level after the last round.",
  },
};
