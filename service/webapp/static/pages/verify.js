// The JavaScript verifier, run in this browser on the bundle of a match or a draw, or on a file.

import site from "/app/site.js";
import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Button, Heading, Loading, Problem } from "../shell/parts.js";
import { Client, client, player } from "../shell/session.js";
import { storage } from "../shell/storage.js";
import { classes, html, stylesheet, useEffect, useState } from "../shell/view.js";
import { hasCrypto, verifyFile, verifyOwn } from "../verify/checks.js";
import { Report } from "../verify/report.js";
import { Witnesses } from "../verify/witnesses.js";

await stylesheet(import.meta.resolve("../verify/verify.css"));

export default function Verify({ matchId: id }) {
  const [file, setFile] = useState(null);
  const [key, setKey] = useState("");
  const playerId = player.use()?.id;
  const checked = useLoad(
    async (call) => {
      if (!file && !id) return null;
      const keys = key ? key.split(/\s+/) : await serviceKeys(call);
      const report = await (file
        ? verifyFile(file, playerId, keys)
        : verifyOwn(id, playerId, keys, call));
      return { ...report, keys, name: file ? file.name : `${id}.json`, isFile: Boolean(file) };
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
    <${Witnesses} report=${checked.value} />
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
    // Otherwise choosing the same file again would fire no change event.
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
