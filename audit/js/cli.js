// The verifier as a command.
// Exits 0 if all bundles pass, 1 if any fails, and otherwise 2: one is unusable or not replayed.

import { createReadStream } from "node:fs";
import { parseArgs } from "node:util";

import { replayCommand } from "./command.js";
import { MAX_BYTES } from "./file.js";
import { verify } from "./verify.js";

const USAGE =
  "usage: node cli.js BUNDLE... (--key KEY... | --any-signer) [--json]   (- is standard input)";
const OPTIONS = {
  key: { type: "string", multiple: true },
  "any-signer": { type: "boolean" },
  json: { type: "boolean" },
};

async function read(file) {
  const chunks = [];
  let size = 0;
  for await (const chunk of file === "-" ? process.stdin : createReadStream(file)) {
    chunks.push(chunk);
    // Stop as soon as the file is too large, because a stream may never end.
    if ((size += chunk.length) > MAX_BYTES) break;
  }
  return Buffer.concat(chunks);
}

function verifyFile(file, trust) {
  const unread = {
    status: "unusable",
    partial: false,
    signerChecked: false,
    id: null,
    checks: [],
    where: null,
    play: null,
  };
  return read(file).then(
    (bytes) => verify(bytes, trust),
    (error) => ({ ...unread, problem: `the file cannot be read (${error.code})` }),
  );
}

function describe({ file, status, partial, checks, where, problem }, keys) {
  const verdict = partial ? "NOT REPLAYED" : status.toUpperCase();
  const lines = [
    [`${verdict} ${file}`, where, problem].filter(Boolean).join(": "),
    ...checks.map(({ ok, says }) => `  ${ok ? "ok" : "NO"}  ${says}`),
  ];
  if (partial) lines.push(`  To replay it, with its game installed: ${replayCommand(file, keys)}`);
  // Control characters in a file's name or text must not reach the terminal.
  return lines.map((line) => line.replace(/[\p{Cc}\p{Cf}]/gu, "?")).join("\n");
}

async function main() {
  let values, positionals;
  try {
    ({ values, positionals } = parseArgs({ options: OPTIONS, allowPositionals: true }));
  } catch (error) {
    console.error(error.message);
  }
  if (!positionals?.length) {
    console.error(USAGE);
    return 2;
  }
  const trust = { keys: values.key, anySigner: values["any-signer"] };
  const bundles = [];
  for (const file of positionals) bundles.push({ file, ...(await verifyFile(file, trust)) });
  if (values.json) console.log(JSON.stringify({ bundles }));
  else console.log(bundles.map((report) => describe(report, trust.keys)).join("\n"));
  const statuses = bundles.map(({ status }) => status);
  if (statuses.includes("fail")) return 1;
  return statuses.includes("unusable") ? 2 : 0;
}

process.exitCode = await main();
