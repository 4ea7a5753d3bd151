// The flipledger client, for browsers and Node. It retries safely, resumes where it left off, and
// checks the service's proofs against what the player saw and sent.
//
//     const client = new Client("http://127.0.0.1:8080");
//     await client.signUp("Ada");
//     const table = await client.game("trio").playAi();
//     console.log((await table.finish()).receipt.result);
//
// What this module exports is public, with the types in types.js; the other modules are private.
// `make js-types` checks them all and writes flipledger.d.ts, from their comments and from the
// OpenAPI document.

export { Client } from "./client.js";
export { CheckFailed, ClientError, NoMatch, NotSettled, Refused, Unavailable } from "./errors.js";
export { Game } from "./game.js";
export { RecoveryCode } from "./recovery-code.js";
export { Shop } from "./shop.js";
export { Table } from "./table.js";
export { Tournaments } from "./tournaments.js";
export { Invitation, Queued } from "./waiting.js";
