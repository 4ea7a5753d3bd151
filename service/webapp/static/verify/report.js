// The verifier's report: its verdict, each check, and the command that makes the remaining checks.

import { replayCommand } from "/audit/js/command.js";
import { downloadJson } from "../shell/download.js";
import { Icon } from "../shell/icons.js";
import { Button } from "../shell/parts.js";
import { classes, html } from "../shell/view.js";
import { hasCrypto } from "./checks.js";
import { OwnMoves } from "./own-moves.js";

const CHECKS = {
  format: "The file",
  signature: "The signature",
  inclusion: "The public log",
  chain: "The record",
  deal: "The deal",
  flips: "The flips",
  outcome: "The winner",
  transfers: "The cards",
  receipt: "The receipt",
  players: "The players",
  seeds: "The seeds",
  consistency: "The receipt",
};
const VERDICTS = {
  pass: ["good", "shield", "Passed: this match was played by the rules"],
  partial: ["partly", "alert", "Partly checked: signed and unchanged, but not replayed"],
  fail: ["bad", "cross", "Failed: do not trust this record"],
  unusable: ["", "alert", "This cannot be checked here"],
};
const MARKS = {
  passed: ["good", "check"],
  failed: ["bad", "cross"],
  "not checked": ["muted", "minus"],
};

export function Report(report) {
  const { status, partial, checks, where, problem, summary, name, isFile, bundle, replay } = report;
  const [tone, icon, title] = VERDICTS[partial ? "partial" : status];
  const ran = ({ name, ok, says }) =>
    html`<${Check} label=${CHECKS[name]} mark=${ok ? "passed" : "failed"} says=${says} />`;
  const unreplayed = checks.some((it) => it.name === "chain")
    ? "This page does not know these rules. It cannot tell if the deal and the moves were fair, " +
      "or if the right side won."
    : "This page does not know the odds or the price, or if the seed gives these cards.";
  return html`<section class="panel stack report">
    <header class=${classes("note", tone)}>
      <${Icon} name=${icon} />
      <div>
        <h2>${title}</h2>
        ${isFile && html`<p>File: ${name}</p>`}
        ${problem && !partial && html`<p>${where ? `At ${where}` : "Why"}: ${problem}.</p>`}
      </div>
    </header>
    ${report.ownSeat && html`<${OwnMoves} seat=${report.ownSeat} isReplayed=${!partial} />`}
    ${(status !== "unusable" || partial) &&
    html`<ol>
      ${checks.map(ran)}
      ${partial && html`<${Check} label="The rules" mark="not checked" says=${unreplayed} />`}
    </ol>`}
    ${summary && html`<p class="muted">From what this device saw: “${summary}”</p>`}
    ${(partial || (!hasCrypto && (bundle || isFile))) && html`<${Command} ...${report} />`}
    ${bundle &&
    html`<div class="row">
      <${Button} icon="download" onClick=${() => downloadJson(name, bundle)}>Save the bundle<//>
      ${replay && html`<${Button} icon="eye" href=${replay}>Watch it again<//>`}
    </div>`}
  </section>`;
}

function Check({ label, mark, says }) {
  const [kind, icon] = MARKS[mark];
  return html`<li>
    <span class=${`medal ${kind}`}><${Icon} name=${icon} /></span>
    <p><b>${label} <span class=${kind}>${mark}</span></b>${says}</p>
  </li>`;
}

const Command = ({ name, keys, isFile }) =>
  html`<div class="stack">
    <p>
      To check all of it, ${!isFile && "save the bundle and "}run this on a computer that has
      flipledger and the game:
    </p>
    <code class="note command">${replayCommand(name, keys)}</code>
  </div>`;
