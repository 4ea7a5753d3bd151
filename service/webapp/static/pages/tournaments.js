// Every game's tournaments: those to enter, those being played, and those that are over.

import { Paged } from "../records/paging.js";
import { useLoad } from "../shell/hooks.js";
import { Empty, Heading, Loaded } from "../shell/parts.js";
import { client, player } from "../shell/session.js";
import { html } from "../shell/view.js";
import { Listing, loadEntered } from "../tournaments/listing.js";

const TITLES = {
  open: "Open to enter",
  playing: "Being played",
  finished: "Finished",
  cancelled: "Called off",
};

const NONE_OPEN = html`<${Empty} icon="trophy" title="No tournament is open just now">
  <p>When there is one, you can enter it here.</p>
<//>`;

export default function Tournaments() {
  const found = useLoad((call) => loadEntered(call), [player.use()?.id]);
  const group = (entered) => ([status, title]) => {
    const ask = (page, call) =>
      client.call("GET /v1/tournaments", { ...call, params: { ...page, status } });
    function draw(tournaments) {
      if (tournaments.length === 0) return status === "open" && NONE_OPEN;
      return html`<h2>${title}</h2><${Listing} label=${title} ...${{ tournaments, entered }} />`;
    }
    return html`<${Paged} ask=${ask} list="tournaments">${draw}<//>`;
  };
  return html`
    <${Heading} title="Cups and tournaments" />
    <${Loaded} from=${found}>${(entered) => Object.entries(TITLES).map(group(entered))}<//>
  `;
}
