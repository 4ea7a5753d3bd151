// The echo's driver: two sockets a table, each with one command in flight, as in a match.

import { randomUUID } from "node:crypto";
import { choose } from "./moves.js";
import { openSocket } from "./wire.js";

const COMMANDS_A_SEAT = 9;

async function connect(url) {
  let answered;
  const send = await openSocket(url, "/", (text) => answered(JSON.parse(text)));
  return (command) => {
    send(JSON.stringify(command));
    return new Promise((resolve) => (answered = resolve));
  };
}

export async function echo(url) {
  const seats = [await connect(url), await connect(url)];
  return async (timed) => {
    const match_id = `${Date.now()}${randomUUID().slice(0, 13)}`;
    const play = async (ask, seat) => {
      for (let turn = 0; turn < COMMANDS_A_SEAT; turn++) {
        await timed(ask({ match_id, prompt: 2 * turn + seat, action: choose("call") }));
      }
    };
    await Promise.all(seats.map(play));
  };
}
