// Whether anything needs an operator, and the service's backlogs.

import { Facts } from "../records/table.js";
import { duration, sum } from "../records/words.js";
import { Icon } from "../shell/icons.js";
import { Button } from "../shell/parts.js";
import { anonymous } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count, figure, plain } from "../shell/words.js";
import { Act } from "./actions.js";
import { Bars, Chart } from "./charts.js";
import { Readings, causeOf, useReadings } from "./readings.js";

// The limits of the alerts in deploy/.
const STALLED_MS = 120_000;
const UNDELIVERED_MS = 3_600_000;
const CENSUS_BEHIND = 5000;
const UNCHECKED_MS = 6 * 3_600_000;
const UNWITNESSED_MS = 600_000;

const WITNESS_PROBLEMS = {
  unreachable: "It cannot be reached.",
  refuses: "It does not know this log's origin or key.",
  bad_answer: "Its answer is no valid cosignature.",
  disagrees: "It says that the log has forked or shrunk.",
};
const PAUSING = {
  label: "Pause",
  role: "operator",
  title: "Pause Keeps?",
  about: "No more matches are dealt for Keeps. Those in play go on, and settle.",
  route: "POST /v1/operator/pause_keeps",
};
const RESUMING = {
  label: "Resume",
  role: "operator",
  title: "Resume Keeps?",
  about: "Matches are dealt for Keeps again.",
  route: "POST /v1/operator/resume_keeps",
};

export function Health() {
  const readings = useReadings((call) =>
    Promise.all([
      anonymous.call("GET /v1/status", call),
      anonymous.call("GET /v1/fairness", call),
      // A node that takes no play may still report its figures.
      anonymous.call("GET /readyz", call).then(() => null, causeOf),
    ]),
  );
  return html`<${Readings} from=${readings}>
    ${([status, fairness, whyUnready]) =>
      html`<${Report} status=${status} checks=${checksOf(status, fairness, whyUnready)} />`}
  <//>`;
}

function checksOf(status, { monitors }, whyUnready) {
  const { auditing, quarantined } = status.unsettled;
  const { unsequenced_leaves, checkpoint_age_ms, census_backlog, copies_checked_ms } = status;
  const alarms = monitors.filter(({ epoch, alarm }) => epoch === 0 && alarm).length;
  const unaccounted = sum(Object.values(status.copies).map((stock) => stock.unaccounted));
  const checkedAgoMs = copies_checked_ms && Math.max(0, status.now_ms - copies_checked_ms);
  const undeliveredMs = status.oldest_undelivered_age_ms;
  return [
    {
      name: "Service",
      isBad: whyUnready !== null,
      says: whyUnready === null ? "Ready for play" : `Not ready: ${whyUnready}`,
    },
    {
      name: "Keeps",
      isBad: status.keeps_paused,
      says: status.keeps_paused ? "Paused by an operator" : "Being dealt",
      action: status.keeps_paused ? RESUMING : PAUSING,
    },
    {
      name: "Quarantine",
      isBad: quarantined.count > 0,
      says: `${count(quarantined.count, "match", "matches")} held`,
      href: "/operations/quarantine",
    },
    {
      name: "Fairness",
      isBad: alarms > 0,
      says: count(alarms, "open alarm"),
      href: "/operations/fairness",
    },
    {
      name: "Settlement",
      isBad: auditing.oldest_age_ms > STALLED_MS,
      says: auditing.count ? `An audit is ${duration(auditing.oldest_age_ms)} old` : "Up to date",
    },
    {
      name: "Public log",
      isBad: unsequenced_leaves > 0 && checkpoint_age_ms > STALLED_MS,
      says: `${count(unsequenced_leaves, "leaf", "leaves")} waiting for a checkpoint`,
    },
    ...status.witnesses.map(witnessCheck),
    {
      name: "Copies",
      isBad: unaccounted > 0 || checkedAgoMs > UNCHECKED_MS,
      says: copies_checked_ms
        ? `${figure(unaccounted)} unaccounted, ${duration(checkedAgoMs)} ago`
        : "The first stocktake has not finished",
    },
    {
      name: "Webhooks",
      isBad: undeliveredMs > UNDELIVERED_MS,
      says: undeliveredMs ? `One has waited ${duration(undeliveredMs)}` : "None waiting",
    },
    {
      name: "Totals",
      isBad: census_backlog > CENSUS_BEHIND,
      says: `${count(census_backlog, "result")} still to count`,
    },
  ];
}

function witnessCheck({ name, size, age_ms, problem }) {
  const last =
    size === null
      ? "Has not cosigned yet"
      : `Cosigned ${count(size, "leaf", "leaves")}, ${duration(age_ms)} ago`;
  return {
    name: `Witness ${name}`,
    isBad: age_ms > UNWITNESSED_MS || problem === "disagrees",
    says: problem ? `${last}. ${WITNESS_PROBLEMS[problem]}` : last,
  };
}

const backlogs = (byName, age) =>
  Object.entries(byName).map(([name, { count, oldest_age_ms }]) => {
    return { label: plain(name), count, note: count > 0 && `${age} ${duration(oldest_age_ms)}` };
  });

function Report({ status, checks }) {
  const failing = checks.filter(({ isBad }) => isBad).length;
  const stocks = Object.entries(status.copies).map(([game, { with_players, with_house }]) => {
    const note = with_house > 0 && `${figure(with_house)} with the house`;
    return { label: plain(game), count: with_players + with_house, note };
  });
  const facts = [
    ["Matches in play", figure(status.unsettled.playing.count)],
    ["Players queuing", figure(sum(Object.values(status.queues).map(({ count }) => count)))],
    ["Leaves in the log", figure(status.log_size)],
    [
      "Last checkpoint",
      status.checkpoint_age_ms === null ? "–" : duration(status.checkpoint_age_ms),
    ],
  ];
  const check = ({ name, isBad, says, href, action }) =>
    html`<li class=${isBad ? "note bad" : "note"}>
      <span class=${isBad ? "bad" : "good"}><${Icon} name=${isBad ? "alert" : "check"} /></span>
      <p>
        <b>${name}</b><span class="unseen">${isBad ? " needs a look" : " is well"}</span>
        <br />${says}
      </p>
      ${isBad &&
      href &&
      html`<${Button} kind="small" href=${href} aria-label="Look at ${name}">Look<//>`}
      ${action && html`<${Act} action=${action} />`}
    </li>`;
  return html`
    <${Facts} facts=${facts} />
    <section class="panel stack">
      <h2 aria-live="polite">
        ${failing ? `${count(failing, "thing needs", "things need")} a look` : "All is well"}
      </h2>
      <ul class="ops-checks">${checks.map(check)}</ul>
    </section>
    <div class="tiles">
      <${Chart} title="Unsettled matches" about="One against the house may stay in play for ever.">
        <${Bars} bars=${backlogs(status.unsettled, "The oldest:")} />
      <//>
      <${Chart} title="Queues" about="Players who are looking for a rival now.">
        <${Bars} bars=${backlogs(status.queues, "The longest wait:")} />
      <//>
      <${Chart} title="Copies of cards" about="As of the last stocktake.">
        <${Bars} bars=${stocks} />
      <//>
    </div>
  `;
}
