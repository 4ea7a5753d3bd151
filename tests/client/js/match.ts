// Plays each game under --strict, with no cast. The lines that expect an error show that the
// types would have caught a mistake.

import { type Action, type Answer, Client, type GameId, type Table, type Turn } from "flipledger";

function battlerMove({ kind, view }: Turn<"battler">): Action<"battler"> {
  if (kind === "switch") return { type: "switch", swaps: [[2, 8]] };
  if (kind === "arrange") return { type: "arrange", line: [0, 8, 1, 3, 4, 5, 6] };
  return { type: "call", mine: "stands", theirs: "falls", ...view.rival_call };
}

function conquerMove({ kind, view: { legal } }: Turn<"conquer">): Action<"conquer"> {
  const place = legal.flips.at(0);
  if (kind !== "turn") return { type: "pay" };
  if (place !== undefined) return { type: "flip", place };
  return legal.attacks[0] ?? { type: "sell", places: [...legal.sales].reverse() };
}

export async function playEachGame(url: string): Promise<string[]> {
  const client = new Client(url);
  await client.signUp("Ada");

  const deck = (await client.game("battler").cards()).starter_deck;
  const duel = await client
    .game("battler")
    .playAi({ entry: { deck }, options: { mode: "all_in" } });
  for await (const turn of duel.turns()) await turn.act(battlerMove(turn));

  const race = await client.game("conquer").playAi({ options: { size: 5 } });
  for await (const turn of race.turns()) await turn.act(conquerMove(turn));

  const clash = await client.game("heroes").playAi();
  for await (const turn of clash.turns()) await turn.act(turn.view.choices[0].action);

  const battle = await client.game("trio").playAi();
  const stats: ("power" | "guard" | "speed")[] = [];
  for await (const { events } of battle.updates()) {
    for (const event of events) if (event.type === "fought") stats.push(event.stat);
  }
  if (stats.length !== battle.match.view?.rounds.length) throw new Error("a round went missing");

  const tables: Table<GameId>[] = [duel, race, clash, battle];
  const settled = await Promise.all(tables.map((table) => table.finish()));
  const params = { match_id: duel.id };
  const note: string = await client.call("GET /v1/matches/{match_id}/receipt", { params });
  if (note !== settled[0]?.note) throw new Error("the receipts differ");
  return settled.filter(({ checked }) => checked).map(({ receipt }) => receipt.game);
}

export async function mistakes(client: Client, turn: Turn<"battler">) {
  const status: Answer<"GET /v1/status"> = await client.call("GET /v1/status");
  const nothing: undefined = await client.call("POST /v1/operator/pause_keeps");
  await client.call("GET /v1/me/matches", { params: { limit: 5 } });
  await client.call("POST /v1/queue/{game}/keeper", { params: { game: "trio" }, body: {} });
  await client.game("magpie").playAi({ options: { anything: true } });
  // @ts-expect-error: no such route
  await client.call("GET /v1/nothing");
  // @ts-expect-error: no such method
  await client.call("PUT /v1/me");
  // @ts-expect-error: the path needs an id
  await client.call("GET /v1/matches/{match_id}");
  // @ts-expect-error: the route takes no such parameter
  await client.call("GET /v1/me/matches", { params: { limt: 5 } });
  // @ts-expect-error: the body needs a name
  await client.call("POST /v1/players", { body: {} });
  // @ts-expect-error: another game's action
  await turn.act({ type: "flip", place: 1 });
  // @ts-expect-error: trio has no Keeps
  await client.game("trio").queue({ options: { stakes: "keeps" } });
  // @ts-expect-error: another game's view
  turn.view.tokens;
  // @ts-expect-error: no such field of the view
  turn.view.hnad;
  // @ts-expect-error: no such action
  await turn.act({ type: "plya" });
  // @ts-expect-error: trio has no actions at all
  await (await client.game("trio").playAi()).turn?.act({ type: "plya" });
  // @ts-expect-error: no such field
  (await client.me()).email;
  return [status.log_size, nothing];
}
