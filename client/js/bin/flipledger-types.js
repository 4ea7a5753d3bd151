#!/usr/bin/env node
// Writes a declaration file that gives the client the types of one service's games.

import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { serviceUrl } from "../addresses.js";
import { apiTypes } from "./api-types.js";

const USAGE = `Usage: flipledger-types URL FILE.d.ts

Writes the types of the games that the service at URL has. Put the file among your sources:

    npx flipledger-types http://127.0.0.1:8080 src/flipledger-games.d.ts`;
const HEADER = "// Made by `npx flipledger-types`. Run it again when a game changes.\n";
// Inside `declare module`, `paths` and `components` would mean the package's own.
const AUGMENTATION = `
type Api = { paths: paths; components: components };
declare module "flipledger" {
    interface Register {
        api: Api;
    }
}
`;

async function documentAt(url) {
  let document;
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`it answered ${response.status}`);
    document = await response.json();
  } catch (error) {
    throw new Error(`cannot read ${url}: ${error.cause?.code ?? (error.cause ?? error).message}`);
  }
  if (!document?.["x-games"]) {
    throw new Error(`${url} lists no games: it must be from a flipledger later than 0.1.0`);
  }
  return document;
}

async function write(address, file) {
  // This also keeps a slip from overwriting a source file.
  if (!/\.d\.[cm]?ts$/.test(file)) throw new Error(`the file's name must end in .d.ts: ${file}`);
  const document = await documentAt(`${serviceUrl(address)}/openapi.json`);
  const text = HEADER + apiTypes(document) + AUGMENTATION;
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, text);
  console.log(`Wrote the types of ${Object.keys(document["x-games"]).join(", ")} to ${file}`);
}

const words = process.argv.slice(2);
if (words.includes("--help") || words.includes("-h")) {
  console.log(USAGE);
} else if (words.length !== 2) {
  console.error(USAGE);
  process.exitCode = 2;
} else {
  await write(...words).catch((error) => {
    console.error(`flipledger-types: ${error.message}`);
    process.exitCode = 2;
  });
}
