// The witnesses that have cosigned the log, and whether they have seen the record being verified.

import { readCheckpoint } from "/client/notes.js";
import { duration } from "../records/words.js";
import { useLoad } from "../shell/hooks.js";
import { Icon } from "../shell/icons.js";
import { Problem } from "../shell/parts.js";
import { client } from "../shell/session.js";
import { html } from "../shell/view.js";
import { count } from "../shell/words.js";
import { continues, cosignedAt } from "./cosignatures.js";

// As in `flipledger audit`.
const FRESH_MS = 600_000;
const SKEW_MS = 300_000;
const ICONS = { good: "check", muted: "minus", bad: "cross" };

/** `report` is the verifier's, if any. Only a sound bundle's checkpoint is asked about. */
export function Witnesses({ report }) {
  const isSound = report?.status === "pass" || report?.partial;
  const held = (isSound && report.bundle?.inclusion?.checkpoint) || null;
  const { value: witnesses, error } = useLoad((call) => checkWitnesses(held, call), [held]);
  if (!witnesses && !error) return null;
  return html`<section class="panel stack cosigners">
    <h2>Witnesses</h2>
    <p>A witness watches the public log, and signs it only if nothing old in it has changed.</p>
    <${Problem} error=${error} />
    ${witnesses?.length === 0 && html`<p class="muted">This service names no witnesses.</p>`}
    ${witnesses?.length > 0 &&
    html`<ul>
        ${witnesses.map(Witness)}
      </ul>
      <p class="muted">
        This list comes from the service, which could have made a witness up. Trust one only if you
        know who runs it, and they tell you the same key.
      </p>`}
  </section>`;
}

const Witness = ({ key, tone, says }) =>
  html`<li>
    <span class=${tone}><${Icon} name=${ICONS[tone]} /></span>
    <p><b><bdi>${key.split("+")[0]}</bdi></b>${says}<small class="muted">Key: ${key}</small></p>
  </li>`;

async function checkWitnesses(held, call) {
  const params = { old_size: held ? readCheckpoint(held).size : 0 };
  const [{ witnesses }, { keys }] = await Promise.all([
    client.call("GET /v1/log/cosigned", { ...call, params }),
    client.call("GET /v1/audit/key", call),
  ]);
  const names = keys.map(({ key }) => key.split("+")[0]);
  return Promise.all(
    witnesses.map(async (witness) => {
      const [tone, says] = await judge(witness, held, names).catch(() => [
        "muted",
        "Its signature cannot be checked here.",
      ]);
      return { key: witness.key, tone, says };
    }),
  );
}

async function judge({ key, checkpoint, proof }, held, logNames) {
  if (!checkpoint) return ["muted", "It has not signed yet."];
  const atMs = await cosignedAt(key, checkpoint);
  if (!atMs) return ["bad", "The service shows a signature that this witness did not make."];
  const [origin] = checkpoint.split("\n");
  if (![origin, origin.replace(/\/[0-9a-f]{8}$/, "")].some((it) => logNames.includes(it))) {
    return ["bad", "What it signed is another log."];
  }
  const [ageMs, { size }] = [Date.now() - atMs, readCheckpoint(checkpoint)];
  const isAhead = ageMs < -SKEW_MS;
  const when = isAhead ? "at a time ahead of your clock" : `${duration(Math.max(0, ageMs))} ago`;
  const signed = `It signed ${count(size, "entry", "entries")} ${when}`;
  if (!held) return [isAhead || ageMs > FRESH_MS ? "muted" : "good", `${signed}.`];
  if (size < readCheckpoint(held).size) return ["muted", `${signed}, but not this record yet.`];
  if (await continues(held, checkpoint, proof)) return ["good", `${signed}, with this record.`];
  return ["bad", `${signed}, and they do not fit the log that this record is in.`];
}
