// The realm on the game's front page: the map, what it offers next, and the chosen table.

import { useLoad } from "../../../shell/hooks.js";
import { Button, Loaded } from "../../../shell/parts.js";
import { path } from "../../../shell/router.js";
import { html, useState } from "../../../shell/view.js";
import { count } from "../../../shell/words.js";
import { Challenge, Sit } from "./challenge.js";
import { Cores, LetGo } from "./cores.js";
import { Ladder } from "./ladder.js";
import { loadLookup, openTableOf } from "./lookup.js";
import { RealmMap } from "./map.js";

export function Realm({ game, me, standing }) {
  const load = (call) => Promise.all([game.api.campaign(call), loadLookup(game, call)]);
  const waiting = standing && openTableOf(standing);
  return html`<section class="felt realm" aria-label="Your realm">
    <${Loaded} from=${useLoad(load, [me.id])}>
      ${([atlas, lookup]) => html`<${Atlas} ...${{ game, atlas, lookup, waiting }} />`}
    <//>
  </section>`;
}

function Atlas({ game, atlas, lookup, waiting }) {
  const { offers, regions, cores, must_let_go: mustLetGo } = atlas;
  const [place, setPlace] = useState(offers.carry_on[0] ?? offers.ladders[0]);
  const [mode, setMode] = useState("rolled");
  const [letGo, setLetGo] = useState(null);
  const region = regions.find((it) => it.convergences.some((each) => each.place === place));
  const chosen = region.convergences.find((it) => it.place === place);
  const asks = { mode, letGo, mustLetGo };
  const pick = (convergence) => setPlace(convergence.place);
  return html`
    <header class="heading">
      <div>
        <h2>Your realm</h2>
        <small>${record(atlas)}</small>
      </div>
      <div class="row">
        <${Button} kind="small" icon="person" href=${path`/play/${game.id}/wizard`}>Your wizard<//>
        <${Button} kind="small" icon="book" href=${path`/play/${game.id}/chronicle`}>Chronicle<//>
      </div>
    </header>
    ${mustLetGo && html`<${LetGo} ...${{ cores, lookup }} value=${letGo} onChange=${setLetGo} />`}
    <div class="realm-columns">
      <figure>
        <${RealmMap} regions=${regions} chosen=${chosen} onPick=${(it) => pick(nextIn(it))} />
        <figcaption class="realm-key">
          <span class="is-yours">Yours</span><span class="is-rivals">A rival's</span>
          <span class="is-wild">Unclaimed</span>
        </figcaption>
      </figure>
      <div class="stack">
        <${Offers} offers=${offers} place=${place} onPick=${setPlace} />
        <${Ladder} region=${region} chosen=${chosen} lookup=${lookup} onPick=${pick} />
        <${Challenge} ...${{ game, region, lookup, asks, convergence: chosen, onMode: setMode }} />
      </div>
      ${!mustLetGo && html`<${Cores} cores=${cores} lookup=${lookup} />`}
    </div>
    <${Sit} ...${{ game, asks, waiting }} convergence=${chosen} />
  `;
}

/** Where several places are offered, each press goes to the next of them. */
function Offers({ offers: { carry_on: climb, ladders, single, chaos }, place, onPick }) {
  const kinds = { Climb: climb, "New ladder": ladders, Single: [single], Chaos: [chaos] };
  const offer = ([label, places]) => {
    const at = places.indexOf(place);
    const onClick = () => onPick(places[(at + 1) % places.length]);
    return html`<button type="button" aria-pressed=${at >= 0} onClick=${onClick}>
      ${label} ${at >= 0 && places.length > 1 && html`<small>${at + 1}/${places.length}</small>`}
    </button>`;
  };
  return html`<div class="realm-offers" role="group" aria-label="What to play next">
    ${Object.entries(kinds)
      .filter(([, places]) => places.length > 0)
      .map(offer)}
  </div>`;
}

/** The highest table that is open on a region's ladder, or else whatever is. */
function nextIn({ convergences }) {
  const open = convergences.filter(({ state }) => state === "open");
  return open.findLast(({ rung }) => rung !== null) ?? open[0] ?? convergences[0];
}

function record({ tables_won: won, tables_lost: lost, archmages_beaten, regions_in_legend }) {
  if (won + lost === 0) return "Claim a convergence, and the land around it takes your element.";
  const parts = [`${count(won, "table")} won`, `${lost} lost`];
  parts.push(`${count(archmages_beaten, "archmage")} beaten`);
  if (regions_in_legend) parts.push(`${count(regions_in_legend, "region")} passed into legend`);
  return parts.join(" · ");
}
