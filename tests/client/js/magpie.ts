// What the types of a service with examples/magpie accept and refuse, once `flipledger-types` has
// written them. A line that expects an error fails the build if it compiles.

import type { Client, GameEvent, GameId, Table, Turn } from "flipledger";

export async function rightPrograms(client: Client, name: string, turn: Turn<"battler">) {
  const resume = <G extends GameId>(id: G) => client.game(id).resume();
  const table = await resume("magpie");
  const hand: number[] | undefined = table?.match.view?.hand;
  const seats: 2 | 3 | undefined = table?.match.options.seats;
  const challenge = await client.findChallenge("c_1");
  const offered: 2 | 3 | null = challenge.game === "magpie" ? challenge.options.seats : null;
  await client.call("GET /v1/games/{game}/cards", { params: { game: "magpie" } });
  await client.game(name).playAi();
  await turn.act({ type: "switch", swaps: [[2, 8]] });
  const ofAnyGame: Table<GameId> | null = table;
  return [hand, seats, offered, ofAnyGame];
}

export async function mistakes(client: Client, event: GameEvent<"magpie">) {
  const magpie = client.game("magpie");
  const table = await magpie.playAi();
  for await (const { view, act } of table.turns()) {
    // @ts-expect-error: no such field
    view.hnad;
    // @ts-expect-error: no such action
    await act({ type: "plya", card: 1 });
    // @ts-expect-error: the action needs a card
    await act({ type: "play" });
  }
  // @ts-expect-error: a match may have no view yet
  table.match.view.hand;
  // @ts-expect-error: no such event
  event.type === "tkaen";
  // @ts-expect-error: magpie seats two or three
  await magpie.playAi({ options: { seats: 4 } });
  // @ts-expect-error: players bring nothing to magpie
  await magpie.saveEntry({ deck: [] });
  // @ts-expect-error: the service has no such game
  client.game("magpei");
  // @ts-expect-error: no game of the service has this action
  await (await client.table("m_1")).turn?.act({ type: "plya" });
}
