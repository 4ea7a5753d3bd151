// Reading the transparency log.

import { sha256, toHex } from "./bytes.js";
import { checkingProof } from "./assertions.js";
import { rootOf, middleOf } from "./merkle.js";
import { hasSigned, readCheckpoint } from "./notes.js";

/** @import { Bytes } from "./bytes.js" */
/** @import { Call, Schemas } from "./types.js" */
/** @import { Transport } from "./transport.js" */

const TILE_WIDTH = 256;
// Leaves are only roughly in order of time, so this many tiles are read around a key's date.
const TILES_SEARCHED = 128;

/** The transparency log's C2SP tiles, as far as is needed to find a key in them. */
export class Log {
  /** @type {Map<string, Uint8Array>} */
  #tiles = new Map();
  #checkpoint = "";
  #size = 0;

  /** @param {Transport} transport @param {Call} [call] */
  constructor(transport, call) {
    this.transport = transport;
    this.call = call;
  }

  /** @param {Schemas["SigningKey"]} listed */
  async find({ key, from_ms }) {
    this.#checkpoint = await this.transport.send("GET /v1/log/checkpoint", this.call);
    return checkingProof(async () => {
      this.#size = readCheckpoint(this.#checkpoint).size;
      const count = Math.ceil(this.#size / TILE_WIDTH);
      let [low, high] = [0, count];
      while (high - low > 1) {
        const middle = Math.floor((low + high) / 2);
        const [first] = await this.#leaves(middle);
        [low, high] = first?.leaf.at_ms < from_ms ? [middle, high] : [low, middle];
      }
      for (let step = 0; step < TILES_SEARCHED; step++) {
        const number = step % 2 ? low + (step + 1) / 2 : low - step / 2;
        const leaves = number >= 0 && number < count ? await this.#leaves(number) : [];
        const found = leaves.find(({ leaf }) => leaf.type === "key" && leaf.key === key);
        if (found) return found;
      }
      return undefined;
    }, "key");
  }

  /** @param {Schemas["SigningKey"]} listed @param {string} current */
  async holds(listed, current) {
    const found = await this.find(listed);
    if (!found || !(await hasSigned(current, this.#checkpoint))) return false;
    const root = await rootOf(found.bytes, found.index, 0, this.#size, this.#hashOf);
    return toHex(root) === readCheckpoint(this.#checkpoint).root;
  }

  /** @type {(start: number, end: number) => Promise<Bytes>} */
  #hashOf = async (start, end) => {
    for (let level = 0, span = 1; span <= end - start; level++, span *= TILE_WIDTH) {
      if (span < end - start) continue;
      const tile = await this.#tile(level, Math.floor(start / span / TILE_WIDTH), span);
      const at = 32 * ((start / span) % TILE_WIDTH);
      return tile.slice(at, at + 32);
    }
    const middle = middleOf(start, end);
    return sha256([1], await this.#hashOf(start, middle), await this.#hashOf(middle, end));
  };

  /** @param {number} number */
  async #leaves(number) {
    const tile = await this.#tile("entries", number, 1);
    const leaves = [];
    const lengths = new DataView(tile.buffer);
    for (let at = 0, index = number * TILE_WIDTH; at < tile.length; index++) {
      const bytes = tile.slice(at + 2, at + 2 + lengths.getUint16(at));
      leaves.push({ index, bytes, leaf: JSON.parse(new TextDecoder().decode(bytes)) });
      at += 2 + bytes.length;
    }
    return leaves;
  }

  /** @param {number | "entries"} level @param {number} number @param {number} span */
  async #tile(level, number, span) {
    const width = Math.floor(this.#size / span) - number * TILE_WIDTH;
    const digits = String(number).padStart(3 * Math.ceil(String(number).length / 3), "0");
    const name = digits.replace(/\d{3}(?=\d)/g, "x$&/") + (width < TILE_WIDTH ? `.p/${width}` : "");
    const params = { tile: `${level}/${name}` };
    const tile =
      this.#tiles.get(params.tile) ??
      (await this.transport.send("GET /v1/log/tile/{tile}", { ...this.call, params }));
    this.#tiles.set(params.tile, tile);
    return tile;
  }
}
