// The trail of what staff have done, in words.

import { competitionPage } from "../records/prizes.js";
import { Button } from "../shell/parts.js";
import { useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { count, figure, listed, plain, when } from "../shell/words.js";
import { CardName, Listing, Who, chip, matchLink, quoted, staffLink } from "./records.js";
import { time } from "./records.js";

const money = ({ amount, currency, game }) => `${figure(amount)} ${currency} in ${plain(game)}`;
const match = ({ match_id }) => matchLink(match_id, "See the match");
const code = (text) => text && html`<code>${text}</code>`;
const asSent = (details) => code(JSON.stringify(details));

function competition({ game, name }, id) {
  const named = id ? html`<a href=${competitionPage(game, id)}>${quoted(name)}</a>` : quoted(name);
  return [named, ` in ${plain(game)}`];
}

function cards({ game, cards = [] }) {
  const name = ([card, { length }]) => html`${length} × <${CardName} ...${{ game, card }} />`;
  return [listed([...Map.groupBy(cards, String)].map(name)), ` in ${plain(game)}`];
}

/** For each action, the words that come before its players, and what to say of its details. */
const DEEDS = {
  rename_player: [
    "renamed",
    ({ name, former_name }) =>
      name && ["To ", quoted(name), former_name && [", from ", quoted(former_name)]],
  ],
  suspend_player: [
    "suspended",
    ({ until_ms, note }) => [
      `Until ${until_ms ? when(until_ms) : "reinstated"}`,
      note && [". Note: ", quoted(note)],
    ],
  ],
  reinstate_player: ["reinstated"],
  revoke_tokens: ["ended the tokens of"],
  give_way_back: ["gave a way back in to", ({ unlink }) => unlink && "It unlinks their login"],
  export_player: ["exported the data of"],
  erase_player: ["erased"],
  close_reports: ["closed reports about", ({ outcome }) => plain(outcome)],
  review_flow: ["reviewed the feeding of", ({ game }) => `In ${plain(game)}`],
  grant_cards: ["granted cards to", cards],
  revoke_cards: [
    "revoked cards from",
    ({ copies, game }) => game && `${count(copies.length, "copy", "copies")} in ${plain(game)}`,
  ],
  credit_player: ["credited", money],
  debit_player: ["debited", money],
  keep_seats: ["kept seats for", ({ game }) => `In ${plain(game)}`],
  cancel_kept_seats: ["took back the seats kept for"],
  schedule_season: ["scheduled a season", (it) => competition(it, it.season_id)],
  cancel_season: ["cancelled a season", ({ season_id }) => code(season_id)],
  announce_tournament: ["announced a tournament", (it) => competition(it, it.tournament_id)],
  cancel_tournament: [
    "cancelled a tournament",
    ({ tournament_id: id }) => html`<a href=${competitionPage(null, id)}>See the tournament</a>`,
  ],
  audit_again: ["audited a match again", match],
  void_match: ["voided a match", match],
  acknowledge_alarm: ["acknowledged an alarm", (it) => plain(`${it.game}: ${it.monitor}`)],
  publish_card_set: ["published a card set", ({ game }) => `For ${plain(game)}`],
  accept_rules: ["accepted changed rules", ({ game }) => `Of ${plain(game)}`],
  pause_keeps: ["paused Keeps"],
  resume_keeps: ["resumed Keeps"],
  add_staff_key: ["made a staff key", ({ name, role }) => ["For ", quoted(name), `, as ${role}`]],
  revoke_staff_key: ["revoked a staff key", ({ name }) => name && ["That of ", quoted(name)]],
  add_webhook: ["added a webhook", ({ url }) => code(url)],
  remove_webhook: ["removed a webhook", ({ webhook_id }) => code(webhook_id)],
  rotate_key: ["changed the signing key"],
  replace_lost_key: ["replaced a lost signing key"],
  rebuild: ["rebuilt the projections"],
  recover: ["recovered the service after a restore"],
};

function deed({ by, action, players, details, finished }) {
  // An action that has no words here still shows, by its name and what was sent.
  const [did, more] = DEEDS[action] ?? [`did “${plain(action)}”`, asSent];
  const whom = listed(players.map((id) => html`<${Who} id=${id} />`));
  return html`
    ${staffLink(by)} ${did} ${whom} ${!finished && chip("Not finished", "bad")}
    <small>${details && more?.(details)}</small>
    ${details?.reference && html`<small>Reference <bdi>${details.reference}</bdi></small>`}
  `;
}

const COLUMNS = {
  What: deed,
  Why: ({ reason, details }) =>
    reason ? quoted(reason) : html`<small>${details ? "No reason" : "Withheld"}</small>`,
  Role: ({ by }) => chip(plain(by.role)),
  When: ({ at_ms }) => time(at_ms),
};

const entries = (params) =>
  html`<${Listing}
    label="Trail"
    route="GET /v1/operator/trail"
    params=${params}
    list="entries"
    columns=${COLUMNS}
    empty="Nothing has been done"
  />`;

export const TrailAbout = ({ player }) => entries({ player_id: player.id });

export function Trail() {
  const { staff } = useQuery();
  return html`
    ${staff
      ? html`<div class="row spread">
          <p>Only what was done with the key <code>${staff}</code></p>
          <${Button} kind="small" icon="cross" href="/operations/trail">Show everybody<//>
        </div>`
      : html`<p class="muted">
          Follow a name to see only what one member of staff did, or to open a player's page. A
          reason is withheld if your role may not read it, or its player has been erased.
        </p>`}
    ${entries({ staff_id: staff || undefined })}
  `;
}
