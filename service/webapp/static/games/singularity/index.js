// singularity: two to six wizards feed a singularity with cards, until one side is left.

import { stylesheet } from "../../shell/view.js";
import { Board } from "./board.js";
import { nameOf, teamOf } from "./catalogue.js";
import { Brings, Hero, Lobby } from "./lobby.js";
import { steps } from "./moves.js";
import { ChroniclePage, Realm } from "./realm/index.js";
import { Setup, faultIn, usualOptions } from "./setup.js";
import { Summary } from "./summary.js";
import { terms } from "./terms.js";
import { WizardPage } from "./wizard-page.js";

await Promise.all(["./table.css", "./pages.css"].map((it) => stylesheet(import.meta.resolve(it))));

export default {
  tagline: "Build the charge, turn the hex back, and go out while their hands are full.",
  Front: Realm,
  Brings,
  Hero,
  Lobby,
  aiLabel: "Play outside the realm",
  Setup,
  usualOptions,
  faultIn,
  terms,
  teamOf,
  pages: {
    wizard: { title: "Wizard", icon: "person", Page: WizardPage },
    chronicle: { title: "Chronicle", icon: "book", Page: ChroniclePage },
  },
  Board,
  drawsSeats: true,
  paced: true,
  steps,
  nameOf,
  Summary,
  onward({ options: { place, seed } }) {
    if (place) return { label: "Back to the realm", href: "/play/singularity" };
    return seed && { label: "Back to the chronicle", href: "/play/singularity/chronicle" };
  },
  reasons: {
    last_standing: "One side was left standing.",
    collapse: "The singularity was full. It collapsed, and the smallest hand claimed it.",
  },
};
