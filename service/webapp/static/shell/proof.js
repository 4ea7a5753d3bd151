// The proof of a match that has settled or is void, or of a pack or a drop.

import { downloadJson } from "./download.js";
import { useAction } from "./hooks.js";
import { Button, Problem } from "./parts.js";
import { path } from "./router.js";
import { BRIEFLY, client } from "./session.js";
import { html } from "./view.js";

export const isDraw = (id) => id.startsWith("d_");

/** Anybody gets a draw's bundle, and only its players a match's. */
export const bundleOf = (id, call) =>
  isDraw(id)
    ? client.call("GET /v1/draws/{draw_id}/bundle", { ...call, params: { draw_id: id } })
    : client.call("GET /v1/matches/{match_id}/bundle", { ...call, params: { match_id: id } });

/** Two small buttons, for the caller's row: one verifies it, and the other saves its bundle. */
export function Proof({ id }) {
  const { run, busy, error } = useAction();
  const download = () => run(async () => downloadJson(`${id}.json`, await bundleOf(id, BRIEFLY)));
  return html`
    <${Button} kind="small" icon="shield" href=${path`/verify/${id}`}>Verify<//>
    <${Button} kind="small" icon="download" busy=${busy} onClick=${download}>Save the bundle<//>
    <${Problem} error=${error} />
  `;
}
