// Keys and streams: docs/auditors/formats.md, "Chance".

import { fromHex, hmacUnder, toHex, utf8 } from "./bytes.js";

function framed(parts) {
  return parts.flatMap((part) => {
    const bytes = part instanceof Uint8Array ? part : utf8(String(part));
    const length = new Uint8Array(4);
    new DataView(length.buffer).setUint32(0, bytes.length);
    return [length, bytes];
  });
}

const derive = async (key, ...parts) => (await hmacUnder(key))(framed(parts));

/** The key of each seat. A null seed marks the house. */
export async function seatKeys(seats, seeds) {
  const keys = await Promise.all(
    seats.map(({ player, ticket, entropy = "" }, seat) =>
      seeds[seat] === null
        ? null
        : derive(fromHex(seeds[seat]), "seat", player, ticket.counter, fromHex(entropy)),
    ),
  );
  const house = keys.indexOf(null);
  if (house >= 0) {
    const ordered = keys.filter(Boolean).map(toHex).sort().map(fromHex);
    keys[house] = await derive(await derive(new Uint8Array(), "shared", ...ordered), "house", 0);
  }
  return keys;
}

export class Stream {
  #key;
  #purpose;
  #hmac;
  #blocks = 0;
  #words = [];

  constructor(key, purpose) {
    this.#key = key;
    this.#purpose = purpose;
  }

  async #refill() {
    this.#hmac ??= await hmacUnder(this.#key);
    const block = await this.#hmac(framed(["stream", this.#purpose, this.#blocks++]));
    const view = new DataView(block.buffer);
    this.#words = Array.from({ length: 8 }, (_, at) => view.getUint32(4 * at));
  }

  async below(n) {
    for (;;) {
      if (this.#words.length === 0) await this.#refill();
      const word = this.#words.shift();
      if (word < 2 ** 32 - (2 ** 32 % n)) return word % n;
    }
  }

  async shuffled(items) {
    const order = [...items];
    for (let at = order.length - 1; at >= 1; at--) {
      const other = await this.below(at + 1);
      [order[at], order[other]] = [order[other], order[at]];
    }
    return order;
  }
}
