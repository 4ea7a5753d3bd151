// The queue of what players have reported of one another.

import { useQuery } from "../shell/router.js";
import { html } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";
import { acts } from "./actions.js";
import { Listing, Views, Who, chip, matchLink, playerLink, staffLink } from "./records.js";
import { time } from "./records.js";

const VIEWS = { players: "By player", open: "Open", closed: "Closed" };

/** `which` names the reports: by their ids, or as all that are open about a player. */
function closing(what, which) {
  const close = (label, outcome, about) => ({
    label,
    role: "support",
    title: `${label} ${what}?`,
    about,
    route: "POST /v1/operator/reports/close",
    body: () => ({ outcome, ...which }),
  });
  return acts(
    close("Uphold", "upheld", "This only records it. Rename or suspend the player on their page."),
    close("Dismiss", "dismissed", "Nothing happens to the player, and nobody is told."),
  );
}

const REPORTS = {
  // A report has the name that the player had at the time.
  About: (report) => playerLink({ ...report, id: report.player_id }),
  For: ({ reason, match_id }) =>
    match_id ? html`${plain(reason)}, in ${matchLink(match_id, "a match")}` : plain(reason),
  Reporter: ({ reporter_id }) => html`From <${Who} id=${reporter_id} />`,
  When: ({ at_ms }) => time(at_ms),
  Outcome: ({ id, outcome, closed_by, closed_ms }) =>
    outcome
      ? html`${plain(outcome)} by ${staffLink(closed_by)}<small>${when(closed_ms)}</small>`
      : closing("this report", { reports: [id] }),
};

const PLAYERS = {
  Player: (player) => [playerLink(player), player.suspended && [" ", chip("Suspended", "bad")]],
  Reports: ({ reports, reporters }) =>
    `${count(reports, "report")} from ${count(reporters, "player")}`,
  For: ({ reasons }) =>
    html`<div class="chips">
      ${Object.entries(reasons).map(([reason, times]) => chip(`${plain(reason)} × ${times}`))}
    </div>`,
  Oldest: ({ oldest_ms }) => time(oldest_ms),
  Actions: ({ id }) => closing("all of this player's open reports", { player_id: id }),
};

const reports = (params, empty) =>
  html`<${Listing}
    label="Reports"
    route="GET /v1/operator/reports"
    list="reports"
    columns=${REPORTS}
    ...${{ params, empty }}
  />`;

export const ReportsAbout = ({ player }) =>
  reports({ player_id: player.id }, "Nobody has reported them");

export function Reports() {
  const { show } = useQuery();
  const status = ["open", "closed"].includes(show) && show;
  return html`
    <${Views} label="Reports" views=${VIEWS} current=${status || "players"} />
    ${status
      ? reports({ status }, `No report is ${status}`)
      : html`<${Listing}
          label="Reported players"
          route="GET /v1/operator/reports/players"
          list="players"
          columns=${PLAYERS}
          empty="No report is open"
        />`}
  `;
}
