// The matches that failed their audit, and the two ways out for each.

import { Paged } from "../records/paging.js";
import { useAction, useFocus, useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Dialog, Empty, Name, Problem } from "../shell/parts.js";
import { save } from "../shell/save.js";
import { BRIEFLY } from "../shell/session.js";
import { html, useId, useState } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";
import { SignIn, isNotStaff, signOut, staff } from "./staff.js";

const LONGEST_REASON = 200;
const ENDINGS = {
  settled: "It passed its audit, and has settled.",
  void: "It is void. Its stakes are free again.",
  auditing: "It is being audited again.",
};

export function Quarantine() {
  const operator = staff.use();
  if (!operator) {
    return html`<section class="panel stack narrow">
      <h2>For operators</h2>
      <p>A match that fails its audit waits here, and moves no card until you deal with it.</p>
      <${SignIn} />
    </section>`;
  }
  async function ask(page, call) {
    const params = { ...page, status: "quarantined" };
    try {
      return await operator.call("GET /v1/audit/matches", { ...call, params });
    } catch (error) {
      // The service's token has changed since this tab was given it.
      if (isNotStaff(error)) signOut();
      throw error;
    }
  }
  const held = (match) => html`<${Held} key=${match.id} match=${match} operator=${operator} />`;
  const draw = (matches) =>
    matches.length > 0
      ? html`<ul class="entries" aria-label="Quarantined matches">${matches.map(held)}</ul>`
      : html`<${Empty} icon="shield" title="Nothing is in quarantine">
          <p>A match that fails its audit would wait here.</p>
        <//>`;
  return html`<${Paged} ask=${ask} list="matches">${draw}<//>`;
}

function Held({ match, operator }) {
  const send = (route, more) =>
    operator.call(route, { ...BRIEFLY, ...more, params: { match_id: match.id } });
  const first = useLoad((call) => send("GET /v1/audit/matches/{match_id}", call), []);
  const [acted, setActed] = useState(null);
  const [isVoiding, setVoiding] = useState(false);
  const { run, busy, error } = useAction();
  const found = acted ?? first.value;
  const ending = ENDINGS[found?.status];
  const audit = async () => setActed(await send("POST /v1/operator/matches/{match_id}/audit"));
  const download = async () =>
    save(`${match.id}.json`, await send("GET /v1/matches/{match_id}/bundle"));
  async function voidIt(reason) {
    setActed(await send("POST /v1/operator/matches/{match_id}/void", { body: { reason } }));
    setVoiding(false);
  }
  const seat = ({ name }, at) => [at > 0 && " against ", html`<${Name}>${name}<//>`];
  return html`<li class="panel stack">
    <div>
      <h2>${plain(match.game)}: ${match.seats.map(seat)}</h2>
      <small>Dealt ${when(match.opened_ms)}<br /><code>${match.id}</code></small>
    </div>
    ${ending && html`<${Ending} says=${ending} takesFocus=${Boolean(acted)} />`}
    ${!ending &&
    html`
        <div role="status">
          ${found ? html`<${Fault} ...${found} isAgain=${Boolean(acted)} />` : "…"}
        </div>
        <${Problem} error=${error ?? first.error} />
        <div class="row">
          <${Button} kind="primary" icon="shield" busy=${busy} onClick=${() => run(audit)}>
            Audit again
          <//>
          <${Button} kind="danger" icon="cross" busy=${busy} onClick=${() => setVoiding(true)}>
            Void
          <//>
          <${Button} icon="download" busy=${busy} onClick=${() => run(download)}>Bundle<//>
        </div>
      `}
    ${isVoiding && !ending && html`<${Void} onVoid=${voidIt} onClose=${() => setVoiding(false)} />`}
  </li>`;
}

const Fault = ({ fault, records, reserved, isAgain }) => html`
  <p class="note bad">
    <${Icon} name="alert" /><span>${isAgain && html`<b>It still fails. </b>`}${fault}</span>
  </p>
  <small>
    ${count(records, "record")}; ${count(reserved.length, "copy", "copies")} reserved
  </small>
`;

function Ending({ says, takesFocus }) {
  const note = useFocus([]);
  return html`<p class="note good" tabindex="-1" ref=${takesFocus ? note : null}>
    <${Icon} name="check" />${says}
  </p>`;
}

function Void({ onVoid, onClose }) {
  const { run, busy, error } = useAction();
  const id = useId();
  function submit(event) {
    event.preventDefault();
    const reason = event.target.elements.reason.value.trim();
    run(() => onVoid(reason));
  }
  return html`<${Dialog} title="Void this match?" onClose=${onClose}>
    <p>
      It ends with no result, its stakes are freed and its seeds revealed. This cannot be undone.
    </p>
    <form class="stack" onSubmit=${submit}>
      <div class="field">
        <label for=${id}>Reason</label>
        <input
          id=${id}
          name="reason"
          required
          pattern=".*\\S.*"
          maxlength=${LONGEST_REASON}
          autocomplete="off"
        />
        <small>It is public for ever, so name nobody.</small>
      </div>
      <${Problem} error=${error} />
      <div class="row">
        <${Button} onClick=${onClose}>No, go back<//>
        <${Button} type="submit" kind="danger" busy=${busy}>Yes, void it<//>
      </div>
    </form>
  <//>`;
}
