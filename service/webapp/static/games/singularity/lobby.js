// singularity's part of the lobby: the wizards around the singularity, and the player's own.

import { Bringing, entryToShow } from "../../shell/entry.js";
import { useCards } from "../../shell/games.js";
import { useLoad } from "../../shell/hooks.js";
import { Button } from "../../shell/parts.js";
import { path } from "../../shell/router.js";
import { html } from "../../shell/view.js";
import { Card } from "./card.js";
import { withId } from "./catalogue.js";
import { Swirl } from "./centre.js";
import { draftOf } from "./entry.js";
import { Portrait } from "./portrait.js";

const MOODS = ["smug", "angry", "neutral", "excited", "glancing", "delighted"];

export function Hero({ game }) {
  const { value: cards } = useCards(game);
  const wild = cards?.cards.find(({ elements }) => elements === 0);
  const sitter = (wizard, at, all) =>
    html`<span style=${{ "--angle": `${at / all.length}turn` }}>
      <${Portrait} wizard=${wizard} mood=${MOODS[at % MOODS.length]} />
    </span>`;
  return html`<div class="sg-gathering sg-is-psychic" aria-hidden="true">
    <div class="sg-orb">
      <${Swirl} />
      ${wild && html`<div class="sg-top"><${Card} cards=${cards} card=${wild.id} showing="light" /></div>`}
    </div>
    ${cards?.wizards.map(sitter)}
  </div>`;
}

function Yours({ game, standing }) {
  const { value: cards } = useCards(game);
  if (!cards) return null;
  const draft = draftOf(cards, standing.saved_entry);
  const wizard = withId(cards.wizards, draft.wizard);
  return html`
    <${Portrait} wizard=${wizard} mood="smug" />
    <div class="who">
      <h2>You play as ${wizard.name}</h2>
      <p class="muted">${draft.skills.map((id) => withId(cards.skills, id).name).join(" · ")}</p>
    </div>
  `;
}

export const Lobby = ({ game, standing }) =>
  standing &&
  html`<section class="panel row sg-yours" aria-label="Your wizard">
    <${Yours} ...${{ game, standing }} />
    <${Button} icon="swap" href=${path`/play/${game.id}/wizard`}>Change your wizard<//>
  </section>`;

export function Brings({ game, entry }) {
  const load = async (call) => ({ saved_entry: await entryToShow(game, call, entry) });
  const { value: standing } = useLoad(load, []);
  return html`<${Bringing} game=${game} page="wizard" title="Your wizard">
    ${standing && html`<div class="row sg-yours"><${Yours} ...${{ game, standing }} /></div>`}
  <//>`;
}
