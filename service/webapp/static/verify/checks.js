// Running the verifier on a bundle, and comparing its report with what this device knows.

import { MAX_BYTES } from "/audit/js/file.js";
import { verify } from "/audit/js/verify.js";
import { bundleOf, isDraw } from "../shell/proof.js";
import { path } from "../shell/router.js";
import { CheckFailed, client } from "../shell/session.js";
import { ownSeatIn } from "./own-moves.js";

/** Browsers offer WebCrypto, which the verifier needs, only on HTTPS and localhost. */
export const hasCrypto = Boolean(globalThis.crypto?.subtle);

const failing = (report, problem) => ({ ...report, status: "fail", partial: false, problem });

async function withOwnSeat(report, playerId) {
  const ownSeat = report.play && (await ownSeatIn(report.id, report.play, playerId));
  const found = { ...report, ownSeat };
  return ownSeat?.isForged ? failing(found, "this is not the match that you signed") : found;
}

export async function verifyFile(file, playerId, keys) {
  // One byte too many is enough for the verifier to refuse it.
  const bytes = await file.slice(0, MAX_BYTES + 1).arrayBuffer();
  return withOwnSeat(await verify(bytes, { keys }), playerId);
}

/** The verifier checks that the bundle is sound, and the client that it is the match played. */
export async function verifyOwn(id, playerId, keys, call) {
  const table = isDraw(id) ? null : await client.table(id, call);
  if (table?.match.seat === null) {
    if (client.signedJoinOf(id)) {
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
    return { ...own, summary: (await table.finish(call)).summary };
  } catch (error) {
    if (!(error instanceof CheckFailed)) throw error;
    return failing(found, error.message);
  }
}
