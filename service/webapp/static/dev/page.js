// Every seat of one match side by side, for a game's author. Each seat is a new guest, whose frame
// holds the ordinary match page, so nothing here is sent more than a player would be.

import { useLoad } from "../shell/hooks.js";
import { Button, Heading, Loaded, ProblemNote, Tabs } from "../shell/parts.js";
import { path } from "../shell/router.js";
import { Client } from "../shell/session.js";
import { html, stylesheet, useLayoutEffect, useRef, useState } from "../shell/view.js";
import { plain } from "../shell/words.js";
import { build } from "./build.js";
import { storageOf } from "./storage.js";

await stylesheet(import.meta.resolve("./dev.css"));

/** A match between new guests, and the name of the frame in which each is signed in. */
async function deal(seats, call) {
  const frames = [];
  async function guest(seat) {
    frames[seat] = `seat-${seat}-${Date.now()}`;
    const client = new Client(location.origin, { storage: storageOf(frames[seat]) });
    await client.signUp(`Seat ${seat}`, call);
    return client.game(build.game);
  }
  const options = seats ? { seats } : {};
  let { challenge } = await (await guest(0)).challenge({ ...call, options, seat: 0 });
  for (let seat = 1; seat < challenge.seats; seat++) {
    ({ challenge } = await (await guest(seat)).accept(challenge.id, { ...call, seat }));
  }
  return { matchId: challenge.match_id, frames };
}

export default function AllSeats({ seats: asked }) {
  const seats = Number(asked ?? build.seats[0]);
  const [deals, setDeals] = useState(0);
  const dealt = useLoad((call) => deal(seats, call), [deals]);
  const tab = (it) => ({ label: `${it} players`, href: path`/dev/${it}`, current: it === seats });
  const draw = ({ matchId, frames }) =>
    html`<div class="dev-seats" key=${matchId}>
      ${frames.map(
        (name, seat) =>
          html`<section>
            <h2>Seat ${seat}</h2>
            <iframe name=${name} title="Seat ${seat}" src=${path`/match/${matchId}`}></iframe>
          </section>`,
      )}
      <${Log} matchId=${matchId} />
    </div>`;
  return html`
    <${Heading} title=${plain(build.game)}>
      ${build.seats.length > 1 && html`<${Tabs} label="Players" tabs=${build.seats.map(tab)} />`}
      <${Button} kind="small" icon="cards" onClick=${() => setDeals(deals + 1)}>Deal again<//>
    <//>
    <${Loaded} from=${dealt}>${draw}<//>
  `;
}

/** The events as the API sends them to a spectator, which is all that they make public. */
function Log({ matchId }) {
  const box = useRef(null);
  const { value: events = [], error } = useLoad(async (call, show) => {
    const table = await new Client(location.origin, { patienceMs: Infinity }).table(matchId, call);
    let all = [];
    for await (const update of table.updates(call)) show((all = [...all, ...update.events]));
    return all;
  }, []);
  useLayoutEffect(() => box.current.scrollTo(0, box.current.scrollHeight), [events.length]);
  const line = ({ type, seq, index, at_ms, ...fields }) =>
    html`<p>
      <b>${type}</b>
      ${Object.entries(fields).map(([name, value]) => ` ${name}=${JSON.stringify(value)}`)}
    </p>`;
  return html`<section>
    <h2>Public events</h2>
    <div ref=${box} class="dev-log" role="log" aria-label="Public events" tabindex="0">
      ${events.map(line)}<${ProblemNote} error=${error} />
    </div>
  </section>`;
}
