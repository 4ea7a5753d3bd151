// The team and the collection. Any card opens the same sheet, and each change is saved at once.

import { nounFor, saveEntry } from "../../shell/entry.js";
import { useAction, useLoad } from "../../shell/hooks.js";
import { Icon } from "../../shell/icons.js";
import { playAi, useJoin } from "../../shell/joining.js";
import { Button, Dialog, Loaded, Problem } from "../../shell/parts.js";
import { path } from "../../shell/router.js";
import { html, useState } from "../../shell/view.js";
import { count, plain } from "../../shell/words.js";
import { Card } from "./card.js";
import { SLOTS, fielded, loadHoldings, placed } from "./holdings.js";
import { SPIRITS, STATS, Sign, hunterOf, preyOf } from "./spirits.js";

const COPIES_LINKED = 12;

export function TeamPage({ game, invitation }) {
  const holdings = useLoad((call) => loadHoldings(game, call), []);
  return html`<${Loaded} from=${holdings}>
    ${(found) => html`<${Builder} ...${{ game, invitation, ...found }} />`}
  <//>`;
}

function Builder({ game, invitation, cards, owned, team: loaded, isStale }) {
  const [saved, setSaved] = useState(null);
  const [open, setOpen] = useState(null);
  const [saving, { join, busy, outcome }] = [useAction(), useJoin(game)];
  const team = saved ?? loaded;
  const save = (next) =>
    saving.run(async () => {
      await saveEntry(game, { team: next });
      setSaved(next);
      setOpen(null);
    });
  const pick = (held) =>
    html`<button class="trio-pick" onClick=${() => setOpen(held)}>
      <${Card} card=${held.card} />
    </button>`;
  const slot = (held, at) =>
    html`<li>
      <b>${plain(SLOTS[at])}</b>
      ${held && pick(held)}
      <span class="chip">${team[at] ? "Your pick" : held ? "Steps in" : "Empty"}</span>
    </li>`;
  const entry = (held) =>
    html`<li key=${held.card.id}>
      ${pick(held)}
      <span class="chips">
        ${team.includes(held.card.id) && html`<span class="chip good">In team</span>`}
        ${held.copies.length > 1 && html`<span class="chip">×${held.copies.length}</span>`}
      </span>
    </li>`;
  return html`
    ${isStale &&
    !saved &&
    html`<div class="note bad row spread">
        One of your team has left the game.
        <${Button} kind="small" onClick=${() => save(team)}>Carry on without it<//>
      </div>`}
    <section class="felt stack centred" aria-label="Your team">
      <p>Tap a card to choose when it fights. Your strongest spare card steps into any gap.</p>
      <ol class="trio-slots">${fielded(owned, team).map(slot)}</ol>
      <div class="row">
        <${Button}
          kind="primary"
          icon="play"
          href=${invitation}
          busy=${busy}
          onClick=${() => join({}, () => playAi(game, {}))}
        >
          ${invitation ? `Back to the ${nounFor(invitation)}` : game.aiLabel}
        <//>
        <span class="good" role="status">${saved && !saving.busy && "Team saved"}</span>
      </div>
      ${outcome}${!open && html`<${Problem} error=${saving.error} />`}
    </section>
    <section class="panel stack">
      <div class="row spread">
        <h2>Your cards <small>${owned.length} of ${cards.cards.length}</small></h2>
        <${Button} kind="small" icon="gift" href=${path`/play/${game.id}/packs`}>Get more<//>
      </div>
      <ul class="trio-cards">${owned.map(entry)}</ul>
    </section>
    <${Ring} />
    ${open &&
    html`<${Sheet} ...${{ ...open, team, save, saving }} onClose=${() => setOpen(null)} />`}
  `;
}

const Named = ({ name }) =>
  html`<span class="trio-named"><${Sign} name=${name} />${plain(name)}</span>`;

function Sheet({ card, copies, team, save, saving: { busy, error }, onClose }) {
  const choose = (next, label) =>
    html`<${Button} busy=${busy} onClick=${() => save(next)}>${label}<//>`;
  const history = ({ id }, at) =>
    html`<${Button} kind="quiet small" href=${path`/copies/${id}`}>
      ${copies.length > 1 ? `Copy ${at + 1}` : "Where it came from"}
    <//>`;
  return html`<${Dialog} title=${card.name} onClose=${onClose}>
    <div class="trio-sheet">
      <${Card} card=${card} />
      <div>
        <p>${plain(card.rarity)}, ${count(copies.length, "copy", "copies")}</p>
        ${STATS.map((stat) => html`<p><${Named} name=${stat} /> <b>${card[stat]}</b></p>`)}
        <p><small>Strong against</small> <${Named} name=${preyOf(card.spirit)} /></p>
        <p><small>Weak against</small> <${Named} name=${hunterOf(card.spirit)} /></p>
      </div>
    </div>
    <div class="row">
      ${SLOTS.map((name, slot) => choose(placed(team, card.id, slot), `Fight ${name}`))}
      ${team.includes(card.id) &&
      choose(
        team.map((id) => (id === card.id ? null : id)),
        "Take out",
      )}
    </div>
    <${Problem} error=${error} />
    <div class="row">
      ${copies.slice(0, COPIES_LINKED).map(history)}
      <${Button} kind="quiet small" icon="cross" onClick=${onClose}>Close<//>
    </div>
  <//>`;
}

function Ring() {
  const link = (spirit) =>
    html`<li>
      <${Named} name=${spirit} /><${Icon} name="next" /><span class="unseen">has the edge on</span>
      <${Named} name=${preyOf(spirit)} />
    </li>`;
  return html`<section class="panel stack">
    <h2>Who has the edge?</h2>
    <p class="muted">A card is stronger against the spirit that its arrow points to.</p>
    <ul class="trio-ring">${SPIRITS.map(link)}</ul>
  </section>`;
}
