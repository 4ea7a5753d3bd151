// The matches that failed their audit, and the two ways out for each.

import { downloadJson } from "../shell/download.js";
import { useAction, useFocus } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Empty, Name, Problem } from "../shell/parts.js";
import { html, useRef, useState } from "../shell/view.js";
import { count, plain, when } from "../shell/words.js";
import { Act } from "./actions.js";
import { Readings, useReadings } from "./readings.js";
import { readPages } from "./records.js";
import { asStaff, hasRole } from "./staff.js";

const PAGE_SIZE = 20;
const FINAL = ["settled", "void"];
const ENDINGS = {
  settled: "It passed its audit, and has settled.",
  void: "It is void. Its stakes are free again.",
  auditing: "It is being audited again.",
};

/**
 * The first pages of the quarantine, each match with what inspecting it `found`. The cases from
 * `before` stay listed, so that a resolved one shows its outcome and no button moves.
 */
async function readCases(pages, before, call) {
  const cases = new Map(before.map((it) => [it.match.id, it]));
  const query = { status: "quarantined", limit: PAGE_SIZE };
  const held = await readPages("GET /v1/audit/matches", query, "matches", pages, call);
  for (const match of held.items) cases.set(match.id, { match });
  async function inspect({ match, found }) {
    if (FINAL.includes(found?.status)) return { match, found };
    const asking = { ...call, params: { match_id: match.id } };
    return { match, found: await asStaff("GET /v1/audit/matches/{match_id}", asking) };
  }
  return { cases: await Promise.all([...cases.values()].map(inspect)), hasMore: held.hasMore };
}

export function Quarantine() {
  const [pages, shown] = [useRef(1), useRef([])];
  const readings = useReadings((call) => readCases(pages.current, shown.current, call));
  shown.current = readings.value?.found?.cases ?? shown.current;
  // The last action's outcome is kept here, because an outage unmounts the rows.
  const [acted, setActed] = useState({});
  function held({ match, found }) {
    const { id } = match;
    return html`<${Held}
      key=${id}
      ...${{ match, found }}
      acted=${acted.id === id && acted}
      onDone=${({ status }) => setActed({ id, stillFails: status === "quarantined" })}
    />`;
  }
  function showMore() {
    pages.current += 1;
    readings.reload();
  }
  const draw = ({ cases, hasMore }) =>
    cases.length > 0
      ? html`<ul class="entries" aria-label="Quarantined matches">${cases.map(held)}</ul>
          ${hasMore && html`<${Button} kind="more" onClick=${showMore}>Show more<//>`}`
      : html`<${Empty} icon="shield" title="Nothing is in quarantine">
          <p>A match that fails its audit would wait here.</p>
        <//>`;
  return html`
    ${!hasRole("operator") &&
    html`<p class="note">This is an auditor's key. Only an operator can deal with a match.</p>`}
    <${Readings} from=${readings}>${draw}<//>
  `;
}

const AUDITING = {
  label: "Audit again",
  icon: "shield",
  title: "Audit this match again?",
  about: "If it passes now, it settles and its cards move.",
  route: "POST /v1/operator/matches/{match_id}/audit",
};
const VOIDING = {
  label: "Void",
  icon: "cross",
  isGrave: true,
  title: "Void this match?",
  about:
    "It ends with no result, its stakes are freed and its seeds revealed. This cannot be undone.",
  reasonHint: "It is public for ever, so name nobody.",
  route: "POST /v1/operator/matches/{match_id}/void",
};

function Held({ match, found, acted, onDone }) {
  const { run, busy, error } = useAction();
  const params = { match_id: match.id };
  const onThis = (action) => ({ ...action, role: "operator", params, onDone });
  const getBundle = () => asStaff("GET /v1/matches/{match_id}/bundle", { params });
  const onSave = async () => downloadJson(`${match.id}.json`, await getBundle());
  const ending = ENDINGS[found.status];
  const seat = ({ name }, at) => [at > 0 && " against ", html`<${Name}>${name}<//>`];
  return html`<li class="panel stack">
    <div>
      <h2>${plain(match.game)}: ${match.seats.map(seat)}</h2>
      <small>Dealt ${when(match.opened_ms)}<br /><code>${match.id}</code></small>
    </div>
    ${ending && html`<${Ending} says=${ending} takesFocus=${Boolean(acted)} />`}
    ${!ending &&
    html`
        <div role="status"><${Fault} ...${found} isAgain=${acted.stillFails} /></div>
        <${Problem} error=${error} />
        <div class="row">
          <${Act} kind="primary" action=${onThis(AUDITING)} />
          <${Act} kind="" action=${onThis(VOIDING)} />
          <${Button} icon="download" busy=${busy} onClick=${() => run(onSave)}>Bundle<//>
        </div>
      `}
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
