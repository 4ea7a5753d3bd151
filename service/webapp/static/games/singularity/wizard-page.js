// Choosing a wizard, their skills and their spellbook.

import { useDraft } from "../../shell/drafts.js";
import { entryToShow, saveEntry } from "../../shell/entry.js";
import { loadCards } from "../../shell/games.js";
import { useAction, useLoad } from "../../shell/hooks.js";
import { Button, Loaded, Problem } from "../../shell/parts.js";
import { go } from "../../shell/router.js";
import { html, useState } from "../../shell/view.js";
import { plain } from "../../shell/words.js";
import { shortName, withId } from "./catalogue.js";
import { Element } from "./elements.js";
import { costOf, draftOf, entryOf, faultInDraft, recast } from "./entry.js";
import { Portrait } from "./portrait.js";
import { Spellbook, Tally } from "./spellbook.js";

export function WizardPage({ game, invitation }) {
  const found = useLoad(
    (call) => Promise.all([loadCards(game.id, undefined, call), entryToShow(game, call)]),
    [],
  );
  return html`<${Loaded} from=${found}>
    ${([cards, entry]) =>
      html`<${Builder} ...${{ game, invitation, cards, entry }} />`}
  <//>`;
}

function Builder({ game, invitation, cards, entry }) {
  const [[saved, setSaved], [tried, setTried]] = [useState(null), useState(null)];
  const stored = saved ?? draftOf(cards, entry);
  const { draft: kept, setDraft, isChanged, undo, markSaved } = useDraft(game, "wizard", stored);
  const draft = draftOf(cards, kept);
  const shown = JSON.stringify(draft);
  const { run, busy, error } = useAction();
  const wizard = withId(cards.wizards, draft.wizard);
  const change = (part) => setDraft({ ...draft, ...part });
  async function save() {
    setTried(shown);
    const fault = faultInDraft(cards, draft);
    if (fault) throw new Error(fault);
    await saveEntry(game, entryOf(cards, draft));
    setSaved(draft);
    markSaved(kept);
    if (invitation) go(invitation);
  }
  const restore = () => setDraft(draftOf(cards, { wizard: wizard.id }));
  const choose = (id) => setDraft(recast(cards, draft, id));
  const state = isChanged ? "Not saved yet." : saved && "Saved. You bring it to every table.";
  return html`
    <${Roster} cards=${cards} wizard=${wizard} onChoose=${choose} />
    <div class="row">
      <${Button} kind="small" onClick=${restore}>Use ${shortName(wizard)}'s own skills and spells<//>
    </div>
    <${Skills} cards=${cards} skills=${draft.skills} onChange=${(skills) => change({ skills })} />
    <${Spellbook} cards=${cards} book=${draft.spellbook} onChange=${(spellbook) => change({ spellbook })} />
    <div class="panel row docked sg-saving">
      <${Problem} error=${tried === shown && error} />
      <p class="who" role="status">${state}</p>
      ${isChanged && html`<${Button} kind="quiet small" onClick=${undo}>Undo<//>`}
      <${Button} kind="primary" icon="check" busy=${busy} onClick=${() => run(save)}>Save<//>
    </div>
  `;
}

function Roster({ cards, wizard, onChoose }) {
  const sitter = (each) =>
    html`<label>
      <input
        type="radio"
        name="wizard"
        checked=${each === wizard}
        onChange=${() => onChoose(each.id)}
      />
      <${Portrait} wizard=${each} mood=${each === wizard ? "delighted" : "neutral"} />
      ${shortName(each)}
    </label>`;
  const power = (id) =>
    html`<p>
      <b>${wizard[id].name}</b> <span class="chip">${plain(id)} · ${wizard[id].cost}</span><br />
      ${wizard[id].text}
    </p>`;
  return html`<section class="felt sg-roster" aria-label="The roster">
    <div role="radiogroup" aria-label="Wizard">${cards.wizards.map(sitter)}</div>
    <div class="stack">
      <h2>${wizard.name}</h2>
      <p><${Element} element=${wizard.element} /> <span class="chip">${plain(wizard.temperament)}</span></p>
      ${power("power")}${power("super_power")}
      <small>Every card that you are forced to draw charges your meter by 1.</small>
    </div>
  </section>`;
}

function Skills({ cards, skills, onChange }) {
  const toggle = (id) =>
    onChange(skills.includes(id) ? skills.filter((it) => it !== id) : [...skills, id]);
  const skill = ({ id, name, cost, text }) =>
    html`<label>
      <input type="checkbox" checked=${skills.includes(id)} onChange=${() => toggle(id)} />
      <span class="who"><b>${name}</b><br /><small>${text}</small></span>
      <span class="chip"><span class="unseen">Costs </span>${cost}</span>
    </label>`;
  return html`<section class="panel stack">
    <div class="heading">
      <h2>Skills</h2>
      <${Tally} label="Budget" has=${costOf(cards, skills)} most=${cards.limits.skill_budget} />
    </div>
    <div class="roll sg-skills">${cards.skills.map(skill)}</div>
  </section>`;
}
