// Choosing whom to invite. Names are not unique and the API looks none up, so the choice is among
// the people whom a player has met, and those on the game's board.

import { useLoad } from "./hooks.js";
import { Button, Dialog, Loaded, Name } from "./parts.js";
import { client, player, take } from "./session.js";
import { html, useId, useState } from "./view.js";

const LOOKED_THROUGH = 100;
const MOST_INVITED = 16;

async function loadPeople(game, call) {
  const asking = { ...call, params: { limit: LOOKED_THROUGH } };
  const [{ matches }, board] = await Promise.all([
    client.call("GET /v1/me/matches", asking),
    take(game.api.board(call), LOOKED_THROUGH),
  ]);
  const people = new Map();
  const meet = ({ player_id: id, name }, from) => {
    if (id && id !== player.get().id && !people.has(id)) people.set(id, { id, name, from });
  };
  for (const seat of matches.flatMap(({ seats }) => seats)) meet(seat, "Played with you");
  for (const entry of board) meet(entry, `Rated ${entry.rating}`);
  return [...people.values()];
}

export function InviteByName({ game, onInvite, onClose }) {
  const people = useLoad((call) => loadPeople(game, call), []);
  const [[sought, setSought], [ids, setIds], field] = [useState(""), useState([]), useId()];
  const toggle = (id) => setIds(ids.includes(id) ? ids.filter((it) => it !== id) : [...ids, id]);
  const fits = ({ id, name }) =>
    ids.includes(id) || name.toLowerCase().includes(sought.trim().toLowerCase());
  const row = ({ id, name, from }) =>
    html`<label key=${id}>
      <input
        type="checkbox"
        checked=${ids.includes(id)}
        disabled=${ids.length === MOST_INVITED && !ids.includes(id)}
        onChange=${() => toggle(id)}
      />
      <span class="who"><${Name}>${name}<//><small>${from}</small></span>
    </label>`;
  const list = (all) =>
    all.some(fits)
      ? html`<div class="roll">${all.filter(fits).map(row)}</div>`
      : html`<p class="note">
          Only people who have played with you, or are on the board, are listed. Anybody else needs
          the link from “Invite a friend”.
        </p>`;
  return html`<${Dialog} title="Invite by name" onClose=${onClose}>
    <div class="field">
      <label for=${field}>Name</label>
      <input id=${field} type="search" onInput=${({ target }) => setSought(target.value)} />
    </div>
    <${Loaded} from=${people}>${list}<//>
    <div class="row">
      <${Button} onClick=${onClose}>Cancel<//>
      <${Button} kind="primary" disabled=${ids.length === 0} onClick=${() => onInvite(ids)}>
        Invite
      <//>
    </div>
  <//>`;
}
