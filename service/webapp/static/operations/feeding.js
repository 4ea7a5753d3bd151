// Who may be feeding cards or rating points to whom.

import { useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { count, figure, plain } from "../shell/words.js";
import { acts } from "./actions.js";
import { COUNT, Field } from "./field.js";
import { Filters, Listing, Views, chip, playerLink, time } from "./records.js";

const VIEWS = { receivers: "Receivers", flows: "Pairs" };
const ROWS = [
  ["false", "Not yet reviewed"],
  ["true", "All"],
];

function review({ game, last_ms, reviewed }, players) {
  if (reviewed) return chip("Reviewed", "good");
  return acts({
    label: "Mark as reviewed",
    role: "support",
    title: "Mark this as reviewed?",
    about: "It leaves the report, and comes back if more passes between them.",
    route: "POST /v1/operator/flows/review",
    body: () => ({ game, last_ms, ...players }),
  });
}

const matches = (number) => count(number, "match", "matches");
const side = (flow, end) =>
  playerLink({ id: flow[end], name: flow[`${end}_name`], tag: flow[`${end}_tag`] });

const COLUMNS = {
  receivers: {
    Receiver: (it) =>
      html`${playerLink({ ...it, id: it.player_id })}<small>${plain(it.game)}</small>`,
    Score: ({ score }) => `Score ${figure(score)}`,
    Gifts: (it) => html`
      ${count(it.gifts, "gift")} from ${count(it.givers, "account")}
      <small>
        ${it.gifts_in_queue} in the queue, ${it.gifts_by_drop} by drop;
        ${" "}${count(it.erased_givers, "account")} erased since
      </small>
    `,
    Gained: ({ cards, points }) => `${count(cards, "card")}, ${count(points, "point")}`,
    Latest: ({ last_ms }) => time(last_ms),
    Actions: (it) => review(it, { player_id: it.player_id }),
  },
  flows: {
    Pair: (it) => html`${side(it, "from")} to ${side(it, "to")}<small>${plain(it.game)}</small>`,
    There: (it) => `${count(it.cards, "card")} in ${matches(it.matches)}`,
    Back: (it) => `${figure(it.cards_back)} back in ${matches(it.matches_back)}`,
    Latest: ({ last_ms }) => time(last_ms),
    Actions: (it) => review(it, { player_id: it.to, giver_id: it.from }),
  },
};

export function Feeding() {
  const { show, days = 30, fewest = 5, reviewed = "false" } = useQuery();
  const list = show === "flows" ? show : "receivers";
  return html`
    <${Views} label="Feeding" views=${VIEWS} current=${list} />
    <p class="muted">
      ${list === "flows"
        ? "Pairs between whom nearly all the cards went one way."
        : "Players who got the most from accounts that lost to few others."}
      ${" "}A better player can look like that too, so check their matches.
    </p>
    <${Filters} submit="Look">
      <${Field} name="reviewed" label="Show" choices=${ROWS} defaultValue=${reviewed} />
      <${Field} name="days" label="Last days" ...${COUNT} defaultValue=${days} />
      ${list === "flows" &&
      html`<${Field} name="fewest" label="Fewest matches" ...${COUNT} defaultValue=${fewest} />`}
    <//>
    <${Listing}
      label=${VIEWS[list]}
      route="GET /v1/operator/flows"
      params=${{ days, min_matches: fewest, reviewed }}
      list=${list}
      columns=${COLUMNS[list]}
      empty="Nothing looks like feeding"
    />
  `;
}
