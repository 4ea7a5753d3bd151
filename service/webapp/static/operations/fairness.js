// Each monitor's counts against its published odds, and the alarms.

import { Table } from "../records/table.js";
import { share, sum } from "../records/words.js";
import { Icon } from "../shell/icons.js";
import { Button } from "../shell/parts.js";
import { anonymous } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, figure, plain, when } from "../shell/words.js";
import { ask } from "./actions.js";
import { Evidence, Outcomes, eValue } from "./charts.js";
import { Readings, useReadings } from "./readings.js";
import { hasRole, staff } from "./staff.js";

const titleOf = (game, name) => plain(`${game}: ${name.replace(/^ai_/, "AI ")}`);

export function Fairness() {
  const readings = useReadings((call) => anonymous.call("GET /v1/fairness", call));
  function draw({ monitors, alarms }) {
    const urgency = ({ alarm, samples }) => (alarm ? 2 : Math.sign(samples));
    const overall = monitors
      .filter(({ epoch }) => epoch === 0)
      .sort((a, b) => urgency(b) - urgency(a));
    const monitor = (all) => {
      const recent = monitors.find(
        (it) => it.epoch && it.game === all.game && it.name === all.name,
      );
      return html`<${Monitor} key=${titleOf(all.game, all.name)} all=${all} recent=${recent} />`;
    };
    return html`
      ${alarms.length > 0 && html`<${Alarms} alarms=${alarms} />`}
      <p class="muted">
        Columns are what was drawn, and the lines across them are the published odds. E is the
        evidence of bias: about 1 or less for a fair draw, however often you look.
      </p>
      <div class="tiles">${overall.map(monitor)}</div>
    `;
  }
  return html`<${Readings} from=${readings}>${draw}<//>`;
}

function Monitor({ all, recent }) {
  const { game, name, about, samples, alarm, counts, weights } = all;
  const chip = (kind, icon, label) =>
    html`<span class="chip ${kind}"><${Icon} name=${icon} />${label}</span>`;
  const calm = samples ? chip("good", "check", "No alarm") : chip("", "clock", "No samples");
  return html`<section class="panel stack ops-chart" aria-label=${titleOf(game, name)}>
    <div>
      <div class="ops-monitor">
        <h2>${titleOf(game, name)}</h2>${alarm ? chip("bad", "alert", "Alarm") : calm}
      </div>
      <small>${about}.</small>
    </div>
    ${samples > 0 && html`<${Outcomes} counts=${counts} weights=${weights} />`}
    <${Evidence} label="All samples" reading=${all} />
    ${recent.samples < samples &&
    html`<${Evidence} label="Epoch ${recent.epoch}" reading=${recent} />`}
    ${samples > 0 && html`<${Counts} counts=${counts} weights=${weights} />`}
  </section>`;
}

function Counts({ counts, weights }) {
  const row = (weight, outcome) => [
    outcome,
    share(weight / sum(weights)),
    counts.map((part) => figure(part[outcome])).join(" · "),
  ];
  const columns = ["Outcome", "Chance", counts.length > 1 ? "Drawn, by part" : "Drawn"];
  return html`<details class="fold">
    <summary>The counts</summary>
    <${Table} label="The counts" columns=${columns} rows=${weights.map(row)} />
  </details>`;
}

function Alarms({ alarms }) {
  // A visitor is asked for a key on the way.
  const mayAcknowledge = !staff.use() || hasRole("operator");
  function entry(alarm) {
    const { game, monitor, reading, raised_ms, acknowledged_ms } = alarm;
    return html`<li class="panel entry">
      <span class=${acknowledged_ms ? "rosette" : "rosette bad"}>
        <${Icon} name=${acknowledged_ms ? "check" : "alert"} />
      </span>
      <div>
        <p><b>${titleOf(game, monitor)}</b></p>
        <small>
          ${eValue(reading.log_e_value)} after ${count(reading.samples, "sample")},
          on ${when(raised_ms)}.
          ${acknowledged_ms && ` Acknowledged on ${when(acknowledged_ms)}.`}
        </small>
      </div>
      ${!acknowledged_ms &&
      mayAcknowledge &&
      html`<div class="row">
          <${Button} kind="primary small" onClick=${() => ask(acknowledging(alarm))}>Acknowledge<//>
        </div>`}
    </li>`;
  }
  const past = alarms.filter(({ acknowledged_ms }) => acknowledged_ms);
  const open = alarms.filter(({ acknowledged_ms }) => !acknowledged_ms);
  return html`
    ${open.length > 0 && html`<h2>Open alarms</h2><ul class="entries">${open.map(entry)}</ul>`}
    ${past.length > 0 &&
    html`<details class="fold">
        <summary>${count(past.length, "acknowledged alarm")}</summary>
        <ul class="entries">${past.map(entry)}</ul>
      </details>`}
  `;
}

const acknowledging = ({ game, monitor }) => ({
  label: "Acknowledge",
  role: "operator",
  title: "Acknowledge this alarm?",
  about: `The monitor “${titleOf(game, monitor)}” starts counting afresh. The alarm, and that it
    was acknowledged, stay on the public record.`,
  route: "POST /v1/operator/alarms/{game}/{monitor}/acknowledge",
  params: { game, monitor },
});
