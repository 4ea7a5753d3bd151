// The table between two views. One record can hold many moves, even the rest of the match once the
// Keeper has a seat, so replays and the house's turns are worked out from the events.

import { story } from "./words.js";

const NO_SCORES = { sun: 0, moon: 0, star: 0 };

export function steps(frames, { match, cards }) {
  const events = frames.flatMap((frame) => frame.events);
  const told = story(events, match, cards);
  const ends = [...told.map(({ at }) => at), events.length];
  return ["The cards were dealt.", ...told.map(({ says }) => says)].map((says, step) => {
    const past = events.slice(0, ends[step]);
    return { says, events: past, view: viewAfter(past, match.seat, cards) };
  });
}

export function viewAfter(events, viewer, cards) {
  const view = {
    ...{ round: 1, last_round: false, to_move: null, stack: [] },
    ...{ hand: viewer === null ? null : [], hand_sizes: [0, 0], decks_left: [0, 0] },
    ...{ field: [[], []], graveyard: [], public_deck_left: cards.cards.length },
    scores: [NO_SCORES, NO_SCORES],
    // The cards of the Judges under way.
    turned: [],
  };
  for (const event of events) apply(view, event, event.seat === viewer);
  return view;
}

function apply(view, event, isOwn) {
  const { seat, card = null, place } = event;
  function gain() {
    view.hand_sizes[seat] += 1;
    if (isOwn) view.hand.push(card);
  }
  function lose() {
    view.hand_sizes[seat] -= 1;
    if (isOwn) view.hand.splice(view.hand.indexOf(card), 1);
  }
  const lift = (side, from) =>
    view.field[side].splice(
      view.field[side].findIndex((it) => it.place === from),
      1,
    )[0];
  switch (event.type) {
    case "dealt":
      [view.hand_sizes[seat], view.decks_left[seat]] = [event.hand_size, event.deck_size];
      view.public_deck_left -= event.hand_size + event.deck_size;
      if (isOwn) view.hand = [...event.hand];
      break;
    case "turn_began":
      Object.assign(view, { round: event.round, last_round: event.last_round, to_move: seat });
      break;
    case "drew":
      if (event.deck === "public") view.public_deck_left -= 1;
      else view.decks_left[seat] -= 1;
      gain();
      break;
    case "took":
      gain();
      break;
    case "played":
      lose();
      view.field[seat].push({ place, face: event.face, card });
      break;
    case "discarded":
      lose();
      view.graveyard.push(card);
      break;
    case "put_back":
      lose();
      view.decks_left[seat] += 1;
      break;
    case "revealed":
      lift(seat, place);
      view.field[seat].push({ place, face: "up", card });
      break;
    case "invalidated":
      lift(seat, place);
      view.graveyard.push(card);
      break;
    case "exchanged":
      view.field[1 - seat].push(lift(seat, event.give));
      view.field[seat].push(lift(1 - seat, event.take));
      break;
    case "harvested":
      view.public_deck_left -= event.cards.length;
      break;
    case "turned":
      view.public_deck_left -= 1;
      view.turned.push(card);
      break;
    case "fired":
      if (event.effect === "judge_again") view.graveyard.push(view.turned.pop());
      break;
    case "judged":
      view.graveyard.push(view.turned.pop());
      break;
    case "reshuffled":
      view.public_deck_left += event.cards.length;
      view.graveyard = [];
      break;
    case "scored":
      view.scores = event.scores;
      break;
    case "counted":
      Object.assign(view, { scores: event.scores, to_move: null });
      for (const bonus of event.bonuses) {
        view.field[bonus.seat].find((it) => it.place === bonus.place).card = bonus.card;
      }
  }
}
