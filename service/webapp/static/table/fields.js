// The fields of a game's module, made from what the service says about the game.

import { tagIfNeeded } from "../shell/seats.js";
import { client } from "../shell/session.js";
import { html } from "../shell/view.js";
import { plain } from "../shell/words.js";
import { Board, steps } from "./board.js";
import { setupOf } from "./setup.js";

const KEEPS = ["The cards that you bring are at stake.", "If you lose, you can lose them for good."];

/** `own` is the game's module, whose fields come first. */
export async function fieldsFor(gameId, own) {
  const params = { game: gameId };
  const { options, playable } = await client.call("GET /v1/games/{game}/setup", { params });
  const named = (name) => options.find((field) => field.name === name);
  const lacks =
    `${plain(gameId)} does not list its moves, so only programs can play it for now. ` +
    "Its maker can add legal_actions to its rules.";
  return {
    tagline: taglineOf(named("seats")),
    Hero,
    keeps: named("stakes") ? KEEPS : null,
    lacks: playable ? null : lacks,
    nameOf,
    ...(own.options || own.Setup ? {} : setupOf(options.filter(({ name }) => name !== "stakes"))),
    ...own,
    Board,
    steps,
    drawsSeats: true,
  };
}

function taglineOf(seats) {
  const counts = seats?.choices.map(({ value }) => value) ?? [];
  if (counts.length === 0) return "Read the rules, and take a seat.";
  const between = counts.length === 2 ? "or" : "to";
  return `A game for ${Math.min(...counts)} ${between} ${Math.max(...counts)} players.`;
}

const Hero = ({ game }) =>
  html`<div class="any-fan" aria-hidden="true">
    <span class="any-card down"></span>
    <span class="any-card short">${game.title[0]}</span>
    <span class="any-card down"></span>
  </div>`;

/** As in a scene, computer players who share a name are told apart by their seats' numbers. */
function nameOf(match, seat) {
  const { name } = match.seats[seat];
  const isShared = match.seats.some((other, at) => at !== seat && other.name === name);
  return isShared && !tagIfNeeded(match, seat) ? `${name} ${seat + 1}` : name;
}
