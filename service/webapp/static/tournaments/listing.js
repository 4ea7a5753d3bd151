// Tournaments as a list, on their own page and in a game's lobby.

import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Name } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { client, player, take } from "../shell/session.js";
import { html, stylesheet } from "../shell/view.js";
import { count, plain } from "../shell/words.js";
import { FORMATS, progressOf } from "./words.js";

await stylesheet(import.meta.resolve("../records/records.css"));

const MOST_OWN = 100;
const IN_A_LOBBY = 3;

/** The latest tournaments that the player has entered, in one game or in all. */
export async function loadEntered(call, { tournaments } = client) {
  const playerId = player.get()?.id;
  return playerId ? take(tournaments.listed({ ...call, playerId }), MOST_OWN) : [];
}

export function Listing({ label, tournaments, entered }) {
  function row(tournament) {
    const { id, name, game, format, status, players, prizes } = tournament;
    const isIn = entered.some((it) => it.id === id);
    const isOn = status === "open" || status === "playing";
    return html`<li class="panel entry">
      <span class=${isOn ? "rosette gold" : "rosette"}><${Icon} name="trophy" /></span>
      <div>
        <p><b><${Name}>${name}<//></b></p>
        <small>${plain(game)} · ${progressOf(tournament)}</small>
        <div class="chips">
          ${isIn && html`<span class="chip good">You entered</span>`}
          <span class="chip">${FORMATS[format]}</span>
          <span class="chip">${count(players, "player")}</span>
          ${prizes.length > 0 && status !== "cancelled" && html`<span class="chip">Prizes</span>`}
        </div>
      </div>
      <div class="row">
        <${Button} kind="small" icon="next" href=${path`/tournaments/${id}`}>
          Look<span class="unseen"> at ${name}</span>
        <//>
      </div>
    </li>`;
  }
  return html`<ul class="entries" aria-label=${label}>${tournaments.map(row)}</ul>`;
}

/** The player's own tournaments, and those that start soonest. If they fail to load, none shows. */
export function InLobby({ game, me }) {
  const { value } = useLoad(
    async (call) => {
      const [open, entered] = await Promise.all([
        take(game.api.tournaments.listed({ ...call, status: "open" }), MOST_OWN),
        loadEntered(call, game.api),
      ]);
      const soonest = open.sort((one, other) => one.starts_ms - other.starts_ms);
      const playing = entered.filter(({ status }) => status === "playing");
      return { tournaments: [...playing, ...soonest].slice(0, IN_A_LOBBY), entered };
    },
    [me?.id],
  );
  return value?.tournaments.length > 0 && html`<${Listing} label="Tournaments" ...${value} />`;
}
