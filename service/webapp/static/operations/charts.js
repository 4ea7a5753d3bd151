// Charts. Their marks are SVG in percentages, so they fit any width, and every figure is also text.

import { share, sum } from "../records/words.js";
import { html } from "../shell/view.js";
import { count, figure } from "../shell/words.js";

const Z_95 = 1.96;
const MOST_LABELLED = 8;

const at = (fraction) => `${100 * Math.min(1, Math.max(0, fraction))}%`;

export const Chart = ({ title, about, children }) =>
  html`<section class="panel stack ops-chart" aria-label=${title}>
    <div><h2>${title}</h2>${about && html`<small>${about}</small>`}</div>
    ${children}
  </section>`;

/** A labelled track, on which the children are drawn. */
const Line = ({ label, value, note, children }) =>
  html`<div class="ops-line">
    <p><span>${label}</span><b>${value}</b></p>
    <svg aria-hidden="true"><rect class="rail" width="100%" height="100%" />${children}</svg>
    ${note && html`<small>${note}</small>`}
  </div>`;

const Bar = ({ kind = "bar", from = 0, length }) =>
  html`<rect class=${kind} x=${at(from)} width=${at(length)} height="100%" />`;

/** Counts on one scale: `[{label, count, note}]`. */
export function Bars({ bars }) {
  const most = Math.max(1, ...bars.map(({ count }) => count));
  return bars.map(
    ({ label, count, note }) =>
      html`<${Line} ...${{ label, note }} value=${figure(count)}>
        <${Bar} length=${count / most} />
      <//>`,
  );
}

/** Wilson's 95% interval, which stays honest for few trials and for shares near 0 or 1. */
export function interval(hits, trials) {
  const centre = hits + Z_95 ** 2 / 2;
  const spread = Z_95 * Math.sqrt((hits * (trials - hits)) / trials + Z_95 ** 2 / 4);
  return [centre - spread, centre + spread].map((end) => end / (trials + Z_95 ** 2));
}

/** A share of some trials, with a whisker over its interval. */
export function Proportion({ label, hits, trials, unit, more = "" }) {
  if (trials === 0)
    return html`<${Line} label=${label} value="–" note="n = ${count(0, ...unit)}" />`;
  const [low, high] = interval(hits, trials);
  const range = `95% interval ${share(low)} to ${share(high)}`;
  const note = `n = ${count(trials, ...unit)}${more}; ${range}`;
  return html`<${Line} ...${{ label, note }} value=${share(hits / trials)}>
    <${Bar} length=${hits / trials} />
    <line x1=${at(low)} x2=${at(high)} y1="50%" y2="50%" />
    ${[low, high].map((end) => html`<line x1=${at(end)} x2=${at(end)} y1="20%" y2="80%" />`)}
  <//>`;
}

/** How far a monitor's evidence has gone toward its alarm, on the e-value's logarithmic scale. */
export function Evidence({ label, reading: { samples, log_e_value, threshold } }) {
  const note = `n = ${count(samples, "sample")}; alarms at E = ${figure(threshold)}`;
  const reach = log_e_value / Math.log(threshold);
  return html`<${Line} ...${{ label, note }} value=${eValue(log_e_value)}>
    <${Bar} kind=${reach >= 1 ? "bar over" : "bar"} length=${reach} />
    <line class="limit" x1="100%" x2="100%" y2="100%" />
  <//>`;
}

export function eValue(logarithm) {
  const digits = logarithm / Math.LN10;
  if (digits >= 6) return html`E ≥ 10<sup>${Math.floor(digits)}</sup>`;
  return digits < -2 ? "E < 0.01" : `E = ${figure(Number(Math.exp(logarithm).toPrecision(2)))}`;
}

/** A column for each outcome's share of its part, crossed by a line at its published chance. */
export function Outcomes({ counts, weights }) {
  const chances = weights.map((weight) => weight / sum(weights));
  const shares = counts.map((part) => part.map((count) => count / Math.max(1, sum(part))));
  const top = 1.05 * Math.max(...chances, ...shares.flat());
  const gap = counts.length > 1 ? 1 : 0;
  const slots = counts.length * (weights.length + gap) - gap;
  const isLabelled = slots <= MOST_LABELLED;
  function column(seen, outcome, part) {
    const slot = part * (weights.length + gap) + outcome;
    const [x, y] = [(inset) => at((slot + inset) / slots), (value) => at(1 - value / top)];
    const level = y(chances[outcome]);
    return html`
      <rect
        class="bar"
        x=${x(0.15)}
        width=${at(0.7 / slots)}
        y=${y(seen)}
        height=${at(seen / top)}
      />
      <line x1=${x(0.02)} x2=${x(0.98)} y1=${level} y2=${level} />
    `;
  }
  const label = (seen, outcome) =>
    html`<span><b>${share(seen)}</b><small>odds ${share(chances[outcome])}</small></span>`;
  return html`<div class="ops-outcomes">
    <svg role="img" aria-label="Each outcome's share against its published chance">
      ${shares.map((part, number) => part.map((seen, outcome) => column(seen, outcome, number)))}
    </svg>
    ${isLabelled &&
    html`<p>${shares.flat().map((seen, slot) => label(seen, slot % weights.length))}</p>`}
  </div>`;
}
