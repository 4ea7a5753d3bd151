// trio's part of the lobby: some art, a battle that was missed, the team and the packs.

import { Bringing } from "../../shell/entry.js";
import { useCards } from "../../shell/games.js";
import { useLoad } from "../../shell/hooks.js";
import { Button, Loaded } from "../../shell/parts.js";
import { path } from "../../shell/router.js";
import { html } from "../../shell/view.js";
import { Card } from "./card.js";
import { fielded, loadHoldings } from "./holdings.js";
import { isSeen } from "./seen.js";
import { Balances, Wrapper, unseenPack } from "./shop.js";

export function Hero({ game }) {
  const { value: cards } = useCards(game);
  return html`<div class="trio-fan" aria-hidden="true">
    ${cards?.legend_team.map((id) => html`<${Card} card=${cards.byId.get(id)} />`)}
  </div>`;
}

function Team({ owned, team }) {
  const member = (held) => held && html`<li><${Card} card=${held.card} /></li>`;
  return html`<ol class="trio-slots">${fielded(owned, team).map(member)}</ol>`;
}

export function Brings({ game, entry }) {
  const { value: holdings } = useLoad((call) => loadHoldings(game, call, entry), []);
  return html`<${Bringing} game=${game} page="team" title="Your team">
    ${holdings && html`<${Team} ...${holdings} />`}
  <//>`;
}

export function Lobby({ game, me, standing }) {
  const found = useLoad(
    (call) => me && Promise.all([loadHoldings(game, call), game.api.shop.shelf(call)]),
    [me],
  );
  const hasPack = unseenPack.use();
  if (!me) return null;
  const lastId = standing?.last_match_id;
  function draw([{ owned, team }, shelf]) {
    const isFree = shelf.me.ready_ms.daily <= shelf.now_ms;
    return html`<div class="tiles">
      <section class="panel stack centred">
        <h2>Your team</h2>
        <${Team} ...${{ owned, team }} />
        <${Button} icon="swap" href=${path`/play/${game.id}/team`}>Change your team<//>
      </section>
      <section class="panel stack centred trio-teaser">
        <h2>${isFree ? "Your free pack is ready!" : "More cards"}</h2>
        <${Wrapper} id="daily" sign="star" />
        <div class="row"><${Balances} balances=${shelf.me.balances} /></div>
        <${Button} icon="gift" href=${path`/play/${game.id}/packs`}>Go to the packs<//>
      </section>
    </div>`;
  }
  return html`
    ${lastId &&
    !isSeen(lastId) &&
    html`<div class="note good row spread">
        You have a battle that you have not watched.
        <${Button} kind="small" icon="eye" href=${path`/match/${lastId}`}>Watch it<//>
      </div>`}
    ${hasPack &&
    html`<div class="note good row spread">
        You have a pack that you have not seen.
        <${Button} kind="small" icon="gift" href=${path`/play/${game.id}/packs`}>See it<//>
      </div>`}
    <${Loaded} from=${found}>${draw}<//>
  `;
}
