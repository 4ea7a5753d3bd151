// The types that a user of the client meets. `components` and `paths` are the OpenAPI document's,
// with the shipped games. The file that `flipledger-types` writes puts a service's in `Register`.

/** @import { components, paths, Register } from "./flipledger.js" */

/** @typedef {Register extends { api: { components: infer C } } ? C : components} Components */
/** @typedef {Register extends { api: { paths: infer P } } ? P : paths} Paths */
/** @typedef {Components["schemas"]} Schemas */
/** @typedef {Record<string, unknown>} Json */
/**
 * One of the service's games. Until those are registered, it may have a game of any name.
 * @typedef {keyof Schemas["GameParts"]
 *   | ("api" extends keyof Register ? never : string & {})} GameId
 */
// Indexing by `Id` and not by `G` lets a `Table<"trio">` pass for a `Table<GameId>`.
/**
 * A game's own schema, such as its `View` or its `Card`, or `Else` for a game that the document
 * does not know.
 * @template {string} G
 * @template {string} Name
 * @template [Else=Json]
 * @typedef {G extends infer Id extends keyof Schemas["GameParts"]
 *   ? (Name extends keyof Schemas["GameParts"][Id] ? Schemas["GameParts"][Id][Name]
 *     : Schemas[`${Capitalize<Id>}${Name}` & keyof Schemas])
 *   : Else} Part
 */
/** @template {GameId} G @typedef {Part<G, "Action">} Action */
/** @template {GameId} G @typedef {Part<G, "Entry">} Entry */
/** @template {GameId} G @typedef {Part<G, "Options">} Options */
/** @template {GameId} G @typedef {Part<G, "View">} View */
/**
 * @template {GameId} G
 * @typedef {Part<G, "Event", Json & Omit<Schemas["OpenedEvent"], "type">>} GameEvent
 */
/**
 * @template {GameId} G
 * @typedef {Omit<Schemas["Match"], "game" | "options" | "view">
 *   & { game: G, options: Part<G, "OptionsOutput">, view: View<G> | null }} Match
 */
/**
 * The events since the last update, up to record `seq`, and the match as it then was.
 * @template {GameId} G
 * @typedef {{ seq: number, events: GameEvent<G>[], match: Match<G> }} Update
 */
/**
 * A decision that is yours. It stays bound to its prompt, however the match moves on.
 * @template {GameId} G
 * @typedef {object} Turn
 * @property {string} kind
 * @property {number} seat
 * @property {View<G>} view
 * @property {Match<G>} match
 * @property {Schemas["Prompt"]} prompt
 * @property {(action: Action<G>, call?: Call) => Promise<Match<G>>} act
 * @property {(asking?: Call & { partial?: Json, cursor?: string | null, limit?: number }) =>
 *   Promise<Omit<Schemas["Legal"], "actions"> & { actions: Action<G>[] }>} legal
 */
/**
 * @template {GameId} G
 * @typedef {object} Replay
 * @property {Match<G>} match
 * @property {Schemas["Luck"] | null} luck
 * @property {{ seq: number, at_ms: number, events: GameEvent<G>[], view: View<G> }[]} frames
 */
/** @typedef {Schemas["MatchFoundMessage" | "ChallengeMessage" | "QueueEndedMessage"]} Notice */
/** @typedef {"connecting" | "online" | "offline"} Connection */
/**
 * What every call takes last.
 * @typedef {{ signal?: AbortSignal | undefined, patienceMs?: number | undefined }} Call
 */
/**
 * With no `entry` a join brings your saved one, and with no `options` it is Friendly.
 * @template {GameId} G
 * @typedef {Call & { entry?: Entry<G> | null, options?: Options<G> }} Joining
 */
/**
 * @typedef {object} Settings
 * @property {string} [token]
 * @property {string} [key] The service's verifier key. Without it, the first one seen is pinned.
 * @property {Store} [storage] Carries the token, recovery code, key and evidence across reloads.
 * @property {(new (url: string) => any) | null} [WebSocket] With none, the client long-polls.
 * @property {number} [patienceMs] How long a failing call is retried.
 * @property {number} [silenceMs] How long a connection may be silent before it counts as lost.
 * @property {boolean} [checks] False takes the service's word.
 */
/**
 * @typedef {object} Store
 * @property {(key: string) => string | null} getItem
 * @property {(key: string, value: string) => unknown} setItem
 * @property {(key: string) => unknown} removeItem
 */
/**
 * @typedef {object} Verdict
 * @property {boolean} checked Whether the proof was checked against all that you saw and sent.
 * @property {("key" | "bundle" | "join" | "stakes" | "entry" | "options" | "signer" | "replay")[]}
 *   unchecked
 * @property {string} summary The same in a sentence, for a page to show.
 */
/**
 * @typedef {object} Receipt
 * @property {string} match
 * @property {string} game
 * @property {number} rules_version
 * @property {Json} options
 * @property {Schemas["Seat"]["kind"][]} kinds
 * @property {(string | null)[]} players
 * @property {boolean[]} auto_played
 * @property {boolean[]} [signed] For each seat, if any was signed.
 * @property {number} seq
 * @property {string} head
 * @property {Omit<Schemas["Result"], "ratings" | "rewards">} result
 * @property {number} settled_ms
 * @property {Schemas["RatingChange"][]} ratings
 * @property {Schemas["Payout"][]} rewards
 */
/**
 * @typedef {Verdict & {
 *   receipt: Receipt, note: string, bundle: Schemas["Bundle"] | null, key: string | null
 * }} Settlement
 */

/** @typedef {"get" | "post" | "put" | "patch" | "delete"} Method */
/**
 * Every operation, under a name such as `GET /v1/me`.
 * @typedef {{
 *   [R in { [P in keyof Paths]: { [M in Method]:
 *     Paths[P][M] extends undefined ? never : [`${Uppercase<M>} ${P}`, Paths[P][M]]
 *   }[Method] }[keyof Paths] as R[0]]: R[1]
 * }} Routes
 */
/**
 * @template Op
 * @typedef {(Op extends { parameters: { path: infer P } } ? P : unknown)
 *   & (Op extends { parameters: { query?: infer Q extends object } }
 *     ? ([Q] extends [never] ? unknown : Q) : unknown)} ParamsOf
 */
/**
 * `params` are the path's and the query's together.
 * @template {keyof Routes} R
 * @typedef {Call
 *   & ({} extends ParamsOf<Routes[R]>
 *     ? { params?: ParamsOf<Routes[R]> } : { params: ParamsOf<Routes[R]> })
 *   & (Routes[R] extends { requestBody: { content: { "application/json": infer B } } }
 *     ? { body: B }
 *     : Routes[R] extends { requestBody?: { content: { "application/json": infer B } } }
 *       ? { body?: unknown extends B ? never : B } : unknown)} Asking
 */
/**
 * @template {keyof Routes} R
 * @typedef {Routes[R] extends { responses: infer All }
 *   ? (All[keyof All & (200 | 201)] extends infer Ok
 *     ? ([Ok] extends [never] ? undefined
 *       : Ok extends { content: { "application/octet-stream": unknown } } ? Uint8Array
 *       : Ok extends { content: infer C } ? C[keyof C] : never)
 *     : never)
 *   : never} Answer
 */

export {};
