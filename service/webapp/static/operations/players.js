// Finding a player.

import { useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { when } from "../shell/words.js";
import { Field } from "./field.js";
import { Player, standingOf } from "./player.js";
import { Filters, Records, Rows, playerLink, useRecords } from "./records.js";
import { asStaff } from "./staff.js";

const COLUMNS = {
  Player: playerLink,
  Standing: standingOf,
  Joined: ({ created_ms }) => html`<span class="muted">Joined ${when(created_ms)}</span>`,
  Id: ({ id }) => html`<code class="muted">${id}</code>`,
};
const WAYS = [
  ["q", "Name, tag or id"],
  ["subject", "Login"],
];

export const Players = ({ playerId }) =>
  playerId ? html`<${Player} id=${playerId} />` : html`<${Search} />`;

function Search() {
  const query = useQuery();
  const [text, by] = [query.find?.trim(), query.by === "subject" ? "subject" : "q"];
  const found = useRecords(
    (call) => text && asStaff("GET /v1/operator/players", { ...call, params: { [by]: text } }),
    [text, by],
  );
  const draw = ({ players, has_more }) => html`
    <${Rows} label="Players" columns=${COLUMNS} items=${players} empty="No player matches that" />
    ${has_more && html`<p class="muted centred">There are more. Add letters, or their tag.</p>`}
  `;
  return html`
    <${Filters} submit="Find">
      <${Field} name="find" label="Find a player" type="search" defaultValue=${text} />
      <${Field} name="by" label="By" choices=${WAYS} defaultValue=${by} />
    <//>
    ${text
      ? html`<${Records} from=${found}>${draw}<//>`
      : html`<p class="muted">
          Part of a name is enough. A login is the whole <code>sub</code> that your backend gives.
        </p>`}
  `;
}
