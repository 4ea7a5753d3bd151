// A game's rules, as they are or as they were.

import { Markdown } from "../records/markdown.js";
import { GameTabs, PlayGame, loadGame } from "../shell/games.js";
import { useLoad } from "../shell/hooks.js";
import { Button, Heading, Loaded } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { html, stylesheet } from "../shell/view.js";

await stylesheet(import.meta.resolve("../records/records.css"));

const day = (date) =>
  new Date(date).toLocaleDateString(undefined, { dateStyle: "medium", timeZone: "UTC" });

export default function Rules({ gameId, version }) {
  const found = useLoad(async (call) => {
    const game = await loadGame(gameId);
    return { game, rules: await game.api.rules({ ...call, version }) };
  }, []);
  return html`<${Loaded} from=${found}>${(it) => html`<${Wording} ...${it} />`}<//>`;
}

function Wording({ game, rules }) {
  const link = ({ version, published, superseded }) =>
    html`<a
      href=${path`/rules/${game.id}/${version}`}
      aria-current=${version === rules.version && "page"}
    >
      <b>Version ${version}</b>
      <small>
        ${superseded ? `${day(published)} to ${day(superseded)}` : `Since ${day(published)}`}
      </small>
    </a>`;
  return html`
    <${Heading} title="${game.title} rules, version ${rules.version}" />
    <${GameTabs} current=${game.id} href=${(id) => path`/rules/${id}`} />
    ${rules.superseded &&
    html`<div class="note bad row spread">
        These are old rules. They were replaced on ${day(rules.superseded)}.
        <${Button} kind="small" href=${path`/rules/${game.id}`}>Read today's rules<//>
      </div>`}
    <div class="reading">
      <article class="panel"><${Markdown} text=${rules.text} /></article>
      <div class="panel stack">
        <${PlayGame} game=${game} />
        <nav class="versions" aria-label="Versions">${rules.versions.toReversed().map(link)}</nav>
        <small>A match keeps the rules that it was dealt under.</small>
      </div>
    </div>
  `;
}
