// One copy of a card: where it came from, and whatever has moved it since.

import { Paged } from "../records/paging.js";
import { loadCards, loadGame } from "../shell/games.js";
import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Heading, Loaded, Name, Tag } from "../shell/parts.js";
import { Proof, isDraw } from "../shell/proof.js";
import { path } from "../shell/router.js";
import { client, player } from "../shell/session.js";
import { html, stylesheet } from "../shell/view.js";
import { plain, when } from "../shell/words.js";

await stylesheet(import.meta.resolve("../records/records.css"));

const ORIGINS = {
  welcome: "got it as a starting card.",
  relief: "was given it, to make up a deck again.",
  operator: "was given it by the people who run the service.",
  prize: "won it as a prize.",
  pack: "found it in a pack.",
  drop: "grabbed it from a drop.",
};

export default function Copy({ copyId }) {
  const ask = (page, call) =>
    client.call("GET /v1/copies/{copy_id}", { ...call, params: { ...page, copy_id: copyId } });
  const found = useLoad(async (call) => {
    const copy = await ask({ limit: 1 }, call);
    const [game, cards] = await Promise.all([
      loadGame(copy.game),
      loadCards(copy.game, undefined, call),
    ]);
    return { copy, game, cards };
  }, []);
  return html`<${Loaded} from=${found}>${(it) => html`<${Story} ...${it} ask=${ask} />`}<//>`;
}

function Story({ copy, game, cards, ask }) {
  const card = cards.byId.get(copy.card);
  const draw = (steps) =>
    html`<ol class="entries" aria-label="Its story, oldest first">
      ${steps.map((step) => html`<${Step} ...${{ step, copy, game, cards }} />`)}
    </ol>`;
  return html`
    <${Heading} title=${card?.name ?? copy.card} />
    <div class="provenance">
      <section class="felt stack centred" aria-label="The card">
        ${card && game.Card && html`<div class="portrait"><${game.Card} card=${card} /></div>`}
        ${!card && html`<p class="note">This card has left the game, so it cannot be played.</p>`}
        <p>It belongs to <${Holder} game=${game} id=${copy.owner} house="the house" />.</p>
        <code class="muted">${copy.id}</code>
      </section>
      <section class="stack">
        <h2>The story of this card</h2>
        <${Paged} ask=${ask} list="history">${draw}<//>
      </section>
    </div>
  `;
}

/** The ledger has only ids, and a player's statistics have their name. */
function Holder({ game, id, house }) {
  const { value } = useLoad((call) => id && game.api.stats({ ...call, playerId: id }), [id]);
  if (!id) return house;
  return html`<a href=${path`/players/${id}/${game.id}`}>
    <${Name}>${value?.name ?? "a player"}<//>
  </a><${Tag} tag=${value?.tag} />`;
}

function Step({ step: { from, to, cause, at_ms, match_id, flip, events }, copy, game, cards }) {
  const me = player.use();
  const met = events.find(({ type }) => type === "flipped")?.cards ?? [];
  const names = met.map((id) => cards.byId.get(id)?.name ?? id);
  const loser = html`<${Holder} game=${game} id=${from} house="the house" />`;
  const isConceded = !to && events.some(({ conceded }) => conceded);
  let deed = ORIGINS[cause] ?? `got it: ${plain(cause)}.`;
  if (isConceded) deed = html`got it from ${loser}, who agreed with a wrong call and gave it up.`;
  else if (match_id) deed = html`won it from ${loser}.`;
  const isRevoked = cause === "revocation";
  const says = isRevoked
    ? html`The people who run the service took it back from ${loser}.`
    : html`<${Holder} game=${game} id=${to} house="The house" /> ${deed}`;
  // A drawn copy's id begins with its draw's. A match's proof is only for those who played it.
  const [drawId] = copy.id.split(".");
  const hasPlayed = me && [from, to].includes(me.id);
  const proofId = match_id ? hasPlayed && match_id : !isRevoked && isDraw(drawId) && drawId;
  const icon = match_id ? "swap" : isRevoked ? "back" : "gift";
  return html`<li class="panel entry">
    <span class="rosette"><${Icon} name=${icon} /></span>
    <div>
      <p>${says}</p>
      ${names.length > 0 && html`<p>At flip ${flip}, ${names.join(" met ")}.</p>`}
      <small>${when(at_ms)}</small>
    </div>
    <div class="row">
      ${match_id &&
      html`<${Button} kind="small" icon="eye" href=${path`/replay/${match_id}`}>Replay<//>`}
      ${proofId && html`<${Proof} id=${proofId} />`}
    </div>
  </li>`;
}
