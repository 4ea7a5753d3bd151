// The JavaScript verifier, run in this browser on the bundle of a match or a draw, or on a file.

import site from "/app/site.js";
import { replayCommand } from "/audit/js/command.js";
import { MAX_BYTES } from "/audit/js/file.js";
import { verify } from "/audit/js/verify.js";
import { Cosigners } from "../shell/cosigners.js";
import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { signedJoinOf } from "../shell/own-keys.js";
import { OwnMoves, ownSeatIn } from "../shell/own-moves.js";
import { Button, Heading, Loading, Problem } from "../shell/parts.js";
import { bundleOf, isDraw } from "../shell/proof.js";
import { path } from "../shell/router.js";
import { save } from "../shell/save.js";
import { CheckFailed, Client, client, player } from "../shell/session.js";
import { storage } from "../shell/storage.js";
import { classes, html, stylesheet, useEffect, useState } from "../shell/view.js";

await stylesheet(import.meta.resolve("../styles/verify.css"));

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
const hasCrypto = Boolean(globalThis.crypto?.subtle);

export default function Verify({ matchId: id }) {
  const [file, setFile] = useState(null);
  const [key, setKey] = useState("");
  const playerId = player.use()?.id;
  const checked = useLoad(
    async (call) => {
      if (!file && !id) return null;
      const keys = key ? key.split(/\s+/) : await serviceKeys(call);
      if (!file) {
        return { ...(await verifyOwn(id, playerId, keys, call)), keys, name: `${id}.json` };
      }
      // One byte too many is enough for the verifier to refuse it.
      const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
      const report = await withOwnSeat(await verify(bytes, { keys }), playerId);
      return { ...report, keys, name: file.name, isFile: true };
    },
    [file, key, playerId],
  );
  return html`
    <${Heading} title="Verify" />
    <p>
      Your browser checks the signed record of any match, pack or drop.
      ${site.offered.includes("battler") && " It also plays a battler match again, step by step."}
    </p>
    ${!hasCrypto &&
    html`<p class="note bad">
      <${Icon} name="alert" />Nothing can be checked on this page, because browsers allow that only
      at an https address. You can still save a bundle, and check it on a computer.
    </p>`}
    <${ChangedKey} />
    <div class="stack" aria-live="polite">
      <${Problem} error=${checked.error} />
      ${checked.value === undefined && !checked.error && html`<${Loading}>Checking…<//>`}
      ${checked.value && html`<${Report} ...${checked.value} />`}
    </div>
    <${Cosigners} report=${checked.value} />
    <${DropZone} onFile=${setFile} />
    <details class="panel key-choice">
      <summary>Is the bundle from another service?</summary>
      <label class="field">
        That service's keys, with spaces between. With none, only this service's keys are trusted.
        <input spellcheck=${false} onChange=${(event) => setKey(event.target.value.trim())} />
      </label>
    </details>
  `;
}

async function serviceKeys(call) {
  return (await client.call("GET /v1/audit/key", call)).keys.map(({ key }) => key);
}

/** The client follows a rotation by itself. Only the player can accept an unendorsed key. */
function ChangedKey() {
  const current = useLoad(async (call) => (await serviceKeys(call)).at(-1), []).value;
  if (!current || !client.key || client.key === current) return null;
  function accept() {
    // A client that is given a key pins it in the storage that this page's client reads.
    new Client(location.origin, { storage, key: current });
    location.reload();
  }
  return html`<section class="panel stack">
    <h2>This service has changed its key</h2>
    <p>
      If you can still play, the old key vouched for the new one, and you need do nothing. If not,
      the old key was lost or somebody is posing as the service. Trust the new key only if the
      operators have announced this very one somewhere else.
    </p>
    <label class="field">The new key <input readonly value=${current} /></label>
    <${Button} onClick=${accept}>Trust the new key<//>
  </section>`;
}

const failing = (report, problem) => ({ ...report, status: "fail", partial: false, problem });

async function withOwnSeat(report, playerId) {
  const ownSeat = report.play && (await ownSeatIn(report.id, report.play, playerId));
  const found = { ...report, ownSeat };
  return ownSeat?.isForged ? failing(found, "this is not the match that you signed") : found;
}

/** The verifier shows that the bundle is sound, and the client that it is the match played. */
async function verifyOwn(id, playerId, keys, call) {
  const table = isDraw(id) ? null : await client.table(id, call);
  if (table?.match.seat === null) {
    if (signedJoinOf(id)) {
      return failing({ checks: [] }, "you signed this match, but the service says you had no seat");
    }
    const problem = "only its players get a match's bundle, so ask one of them for the file";
    return { status: "unusable", checks: [], problem };
  }
  const bundle = await bundleOf(id, call);
  const report = await verify(new TextEncoder().encode(JSON.stringify(bundle)), { keys });
  const found = { ...report, bundle, replay: table && path`/replay/${id}` };
  if (report.status !== "pass" && !report.partial) return found;
  if (report.id !== id) {
    return failing(found, `the service sent the bundle of ${report.id} instead`);
  }
  const own = await withOwnSeat(found, playerId);
  if (!table || own.status === "fail" || bundle.records.at(-1).input.type === "void") return own;
  try {
    return { ...own, witness: (await table.finish(call)).summary };
  } catch (error) {
    if (!(error instanceof CheckFailed)) throw error;
    return failing(found, error.message);
  }
}

function Report(report) {
  const { status, partial, checks, where, problem, witness, name, isFile, bundle, replay } = report;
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
    ${witness && html`<p class="muted">From what this device saw: “${witness}”</p>`}
    ${(partial || (!hasCrypto && (bundle || isFile))) && html`<${Command} ...${report} />`}
    ${bundle &&
    html`<div class="row">
      <${Button} icon="download" onClick=${() => save(name, bundle)}>Save the bundle<//>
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

/** The whole page takes a drop, since a near miss would otherwise open the file in its place. */
function DropZone({ onFile }) {
  const [isOver, setOver] = useState(false);
  function take(file) {
    if (!file) return;
    onFile(file);
    scrollTo(0, 0);
  }
  useEffect(() => {
    const stop = new AbortController();
    function onDrag(event) {
      if (!event.dataTransfer.types.includes("Files")) return;
      event.preventDefault();
      setOver(event.type === "dragover");
      if (event.type === "drop") take(event.dataTransfer.files[0]);
    }
    for (const type of ["dragover", "dragleave", "drop"]) {
      addEventListener(type, onDrag, { signal: stop.signal });
    }
    return () => stop.abort();
  }, []);
  function choose({ target }) {
    take(target.files[0]);
    // Or choosing the same file again, once mended, would do nothing.
    target.value = "";
  }
  return html`<label class=${classes("drop-zone", isOver && "over")}>
    <span class="medal"><${Icon} name="download" /></span>
    <b>Drop a bundle file here</b>
    <span class="button">Choose a file</span>
    <small>It stays on this device. For your own match or pack, press its Verify button.</small>
    <input class="unseen" type="file" onChange=${choose} />
  </label>`;
}
