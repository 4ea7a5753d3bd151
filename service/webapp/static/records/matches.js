// The player's own matches, newest first. The API lists nobody else's.

import { loadGame } from "../shell/games.js";
import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Terms } from "../shell/options.js";
import { Button, Empty, Name, Tag } from "../shell/parts.js";
import { Proof } from "../shell/proof.js";
import { path } from "../shell/router.js";
import { client } from "../shell/session.js";
import { html, stylesheet } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";
import { Paged } from "./paging.js";

await stylesheet(import.meta.resolve("./records.css"));

const UNDECIDED = {
  playing: ["Playing", "play"],
  auditing: ["Being checked", "clock"],
  quarantined: ["On hold", "alert"],
  void: ["Called off", "minus"],
};

/** With no `gameId`, those of every game. */
export function MyMatches({ gameId }) {
  const ask = (page, call) =>
    client.call("GET /v1/me/matches", { ...call, params: { ...page, game: gameId } });
  function draw(matches) {
    if (matches.length === 0) {
      return html`<${Empty} icon="clock" title="No matches yet">
        <p>Every match that you play is kept here, with its replay.</p>
        <${Button} kind="primary" icon="play" href=${path`/play/${gameId ?? ""}`}>Play a match<//>
      <//>`;
    }
    const row = (match) => html`<${Row} match=${match} />`;
    return html`<ul class="entries" aria-label="Matches">${matches.map(row)}</ul>`;
  }
  return html`<${Paged} ask=${ask} list="matches">${draw}<//>`;
}

export function verdictOf({ result, seat, status }) {
  if (!result) return UNDECIDED[status] ?? [plain(status), "clock"];
  if (result.winners.length === 0) return ["Draw", "minus"];
  return result.winners.includes(seat) ? ["Won", "trophy"] : ["Lost", "cross"];
}

export function gainsOf({ result, seat, seats }) {
  if (!result) return [];
  const moved = (end) => result.transfers.filter((transfer) => transfer[end] === seat).length;
  const rating = result.ratings?.find((it) => it.seat === seat && it.rated);
  const change = rating && rating.after - rating.before;
  return [
    rating && `Rating ${change < 0 ? "−" : "+"}${Math.abs(change)}`,
    moved("to") && `${count(moved("to"), "card")} won`,
    moved("from") && `${count(moved("from"), "card")} lost`,
    seats[seat].auto_played && "Keeper played",
  ].filter(Boolean);
}

/** People by name, and the house's seats counted: "Bo, 3 × Computer". */
function seatNames(seats, gameId) {
  const groups = Map.groupBy(seats, ({ player_id, name }) => player_id ?? name);
  return [...groups.values()].map(([{ player_id, name, tag }, ...alike], at) => {
    const named = html`<${Name}>${name}<//>`;
    const href = path`/players/${player_id}/${gameId}`;
    const times = alike.length > 0 && `${alike.length + 1} × `;
    const who = player_id ? html`<a href=${href}>${named}</a><${Tag} tag=${tag} />` : named;
    return [at > 0 && ", ", times, who];
  });
}

function Row({ match }) {
  // The row omits its options until the game loads, or if the game is no longer installed.
  const { value: game } = useLoad(() => loadGame(match.game), [match.game]);
  const { id, status, result, seat, seats } = match;
  const [verdict, icon] = verdictOf(match);
  const canVerify = ["settled", "void"].includes(status);
  const sideOf = (at) => result?.sides?.[at] ?? at;
  const partners = seats.filter((_, at) => at !== seat && sideOf(at) === sideOf(seat));
  const rivals = seats.filter((_, at) => sideOf(at) !== sideOf(seat));
  const link = (section, icon, label, kind = "") =>
    html`<${Button} kind="small ${kind}" icon=${icon} href=${path`/${section}/${id}`}>${label}<//>`;
  return html`<li class="panel entry">
    <span class=${verdict === "Won" ? "rosette gold" : "rosette"}><${Icon} name=${icon} /></span>
    <div>
      <p>
        <b>${verdict}</b>${partners.length > 0 && [" with ", seatNames(partners, match.game)]}
        ${[" against ", seatNames(rivals, match.game)]}
      </p>
      <small>${plain(match.game)} · ${when(match.opened_ms)}</small>
      <div class="chips">
        ${game &&
        html`<${Terms} game=${game} options=${match.options} unrated=${match.unrated} />`}
        ${gainsOf(match).map((gain) => html`<span class="chip">${gain}</span>`)}
      </div>
    </div>
    <div class="row">
      ${status === "playing" && link("match", "play", "Carry on", "primary")}
      ${result && link("replay", "eye", "Replay")}
      ${!result && status !== "playing" && link("match", "eye", "Look")}
      ${canVerify && html`<${Proof} id=${id} />`}
    </div>
  </li>`;
}
