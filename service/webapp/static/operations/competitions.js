// Making and cancelling a game's seasons and tournaments.

import { Prizes } from "../records/prizes.js";
import { gameIds } from "../shell/games.js";
import { Name } from "../shell/parts.js";
import { path, useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";
import { FORMATS, progressOf } from "../tournaments/words.js";
import { Act, acts } from "./actions.js";
import { COUNT, LINE } from "./field.js";
import { PrizeEditor } from "./prize-editor.js";
import { Listing, Views, cardChoices, chip } from "./records.js";
import { asStaff } from "./staff.js";

const FIXED = "Its terms go in the public log, and cannot be changed. You can only cancel it.";
const NAME = { name: "name", label: "Name", ...LINE };
const OPTIONAL = { ...COUNT, required: false };

/** The browser reads a date and time with no zone as one in its own. */
const timeField = (name, label) => ({
  name,
  label,
  type: "datetime-local",
  hint: `In your time zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`,
});
const msOf = (local) => new Date(local).getTime();

async function prizeField(game) {
  const [cards, { currencies }] = await Promise.all([
    cardChoices(game),
    asStaff("GET /v1/games/{game}/shop", { params: { game } }),
  ]);
  return { name: "prizes", Control: PrizeEditor, cards, currencies };
}

const scheduling = (game) => ({
  label: "Schedule a season",
  icon: "plus",
  role: "operator",
  title: `Schedule a season of ${plain(game)}?`,
  about: `It has a board of its own, and may not overlap another season. ${FIXED}`,
  fields: async () => [
    NAME,
    timeField("starts", "Starts"),
    timeField("ends", "Ends"),
    await prizeField(game),
  ],
  route: "POST /v1/operator/seasons",
  body: ({ name, starts, ends, prizes }) => {
    return { game, name, starts_ms: msOf(starts), ends_ms: msOf(ends), prizes: JSON.parse(prizes) };
  },
});

/** Its value is JSON, so that a number stays a number. */
function optionField({ name, label, default: usual, choices, least, most }) {
  const field = { name: `options.${name}`, label, defaultValue: JSON.stringify(usual) };
  if (choices.length === 0) return { ...field, type: "number", min: least, max: most };
  return { ...field, choices: choices.map((it) => [JSON.stringify(it.value), it.label]) };
}

const RATED = {
  name: "rated",
  label: "Ratings",
  default: false,
  choices: [
    { value: false, label: "Not rated" },
    { value: true, label: "Rated" },
  ],
};

const TWO_SEATS = { default: 2, label: "Seats at a table", choices: [{ value: 2, label: "2" }] };

/** A pairing always has two seats, and is never for Keeps. */
async function optionFields(game) {
  const { options } = await asStaff("GET /v1/games/{game}/setup", { params: { game } });
  return [...options, RATED]
    .filter(({ name }) => name !== "stakes")
    .map((it) => optionField(it.name === "seats" ? { ...it, ...TWO_SEATS } : it));
}

function announcing(game) {
  const fields = async () => [
    NAME,
    { name: "format", label: "Format", choices: Object.entries(FORMATS) },
    timeField("starts", "Starts"),
    { name: "minutes", label: "Minutes to show up for each match", ...COUNT, defaultValue: 5 },
    {
      name: "rounds",
      label: "Rounds",
      hint: "Leave it empty to have as many as the field needs. In a knockout it limits the field.",
      ...OPTIONAL,
    },
    { name: "most", label: "Most players", hint: "Leave it empty for 4,096.", ...OPTIONAL, min: 2 },
    ...(await optionFields(game)),
    await prizeField(game),
  ];
  function body({ name, format, starts, minutes, rounds, most, prizes, ...chosen }) {
    const options = Object.entries(chosen).map(([key, it]) => [key.split(".")[1], JSON.parse(it)]);
    return {
      ...{ game, name, format, starts_ms: msOf(starts), show_up_s: 60 * minutes },
      rounds: rounds ? Number(rounds) : undefined,
      max_players: most ? Number(most) : undefined,
      options: Object.fromEntries(options),
      prizes: JSON.parse(prizes),
    };
  }
  return {
    label: "Announce a tournament",
    icon: "plus",
    role: "operator",
    title: `Announce a tournament of ${plain(game)}?`,
    about: `Players can enter until it starts. ${FIXED}`,
    route: "POST /v1/operator/tournaments",
    ...{ fields, body },
  };
}

function cancelling({ name, status }, about, route, params) {
  if (["finished", "cancelled"].includes(status)) return null;
  const title = html`Cancel <${Name}>${name}<//>?`;
  return { label: "Cancel it", isGrave: true, role: "operator", title, about, route, params };
}

const statusOf = ({ status }) =>
  chip(plain(status), { running: "good", playing: "good", cancelled: "bad" }[status]);
const prizesOf = (it) =>
  it.prizes.length > 0 ? html`<${Prizes} of=${it} />` : html`<small>No prizes</small>`;

const TOURNAMENTS = {
  Tournament: (it) => html`
    <a href=${path`/tournaments/${it.id}`}><${Name}>${it.name}<//></a>
    <small>
      ${FORMATS[it.format]}, ${count(it.players, "player")}.
      ${` ${it.status === "playing" ? progressOf(it) : when(it.starts_ms)}`}
    </small>
  `,
  Status: statusOf,
  Prizes: prizesOf,
  Actions: (it) => {
    const about = "Matches in play end as ordinary ones, and nobody wins a prize. It is for good.";
    const route = "DELETE /v1/operator/tournaments/{tournament_id}";
    return acts(cancelling(it, about, route, { tournament_id: it.id }));
  },
};

const SEASONS = {
  Season: ({ id, game, name, starts_ms, ends_ms }) => html`
    <a href=${path`/boards/${game}?season=${id}`}><${Name}>${name}<//></a>
    <small>${when(starts_ms)} to ${when(ends_ms)}</small>
  `,
  Status: statusOf,
  Prizes: prizesOf,
  Actions: (it) => {
    const about = "Its board is emptied, and nobody wins a prize. It is for good.";
    const route = "DELETE /v1/operator/seasons/{season_id}";
    return acts(cancelling(it, about, route, { season_id: it.id }));
  },
};

export function Competitions() {
  const asked = useQuery().game;
  const game = gameIds().find((id) => id === asked) ?? gameIds()[0];
  const views = Object.fromEntries(gameIds().map((id) => [id, plain(id)]));
  const part = (list, action, columns) => html`
    <div class="row spread"><h2>${plain(list)}</h2><${Act} kind="primary" action=${action} /></div>
    <${Listing}
      label=${plain(list)}
      route="GET /v1/${list}"
      params=${{ game }}
      ...${{ list, columns }}
      empty="No ${list} of ${plain(game)} yet"
    />
  `;
  return html`
    <${Views} label="Games" parameter="game" views=${views} current=${game} />
    ${part("tournaments", announcing(game), TOURNAMENTS)}
    ${part("seasons", scheduling(game), SEASONS)}
  `;
}
