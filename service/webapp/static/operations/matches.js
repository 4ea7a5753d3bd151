// A player's matches, as staff see them.

import { gainsOf, verdictOf } from "../records/matches.js";
import { Name } from "../shell/parts.js";
import { html } from "../shell/view.js";
import { listed, plain } from "../shell/words.js";
import { Listing, chip, matchLink, playerLink, time } from "./records.js";

const sitter = ({ player_id: id, name, tag }) =>
  id ? playerLink({ id, name, tag }) : html`<${Name}>${name}<//>`;

const COLUMNS = {
  Match: (match) => matchLink(match.id, `${plain(match.game)}: ${verdictOf(match)[0]}`),
  Others: ({ seats, seat }) => ["With ", listed(seats.toSpliced(seat, 1).map(sitter))],
  Stakes: (match) =>
    html`<div class="chips">
      ${match.options.stakes === "keeps" && chip("Keeps", "hot")}
      ${gainsOf(match).map((gain) => chip(gain))}
    </div>`,
  Dealt: ({ opened_ms }) => time(opened_ms),
};

export const Matches = ({ player }) =>
  html`<${Listing}
    label="Matches"
    route="GET /v1/operator/players/{player_id}/matches"
    params=${{ player_id: player.id }}
    list="matches"
    columns=${COLUMNS}
    empty="No matches yet"
  />`;
