// What the client keeps, in a storage if it is given one.

import { ClientError } from "./errors.js";
import { show } from "./values.js";

/** @import { Store } from "./types.js" */

/** JSON values by name. Nothing stored is cached, since tabs share a storage. */
export class Profile {
  #prefix;
  #storage;
  /** @type {Map<string, string>} The values of a client whose storage is absent or full. */
  #unstored = new Map();

  /** @param {string} url @param {Store} [storage] */
  constructor(url, storage) {
    this.#prefix = `flipledger ${url} `;
    this.#storage = storage;
  }

  /** Whether what is set outlasts this client. */
  get isDurable() {
    return Boolean(this.#storage);
  }

  /** @param {string} name @returns {any} */
  get(name) {
    const key = this.#prefix + name;
    try {
      return JSON.parse(this.#unstored.get(name) ?? this.#storage?.getItem(key) ?? "null");
    } catch (cause) {
      throw new ClientError(`cannot read ${show(key)} from the storage: ${cause}`, { cause });
    }
  }

  /** A null value removes the name. @param {string} name @param {unknown} value */
  set(name, value) {
    const [key, text] = [this.#prefix + name, JSON.stringify(value)];
    try {
      if (value === null) this.#storage?.removeItem(key);
      else this.#storage?.setItem(key, text);
    } catch (cause) {
      throw new ClientError(`cannot write ${show(key)} to the storage: ${cause}`, { cause });
    }
    if (this.#storage || value === null) this.#unstored.delete(name);
    else this.#unstored.set(name, text);
  }

  /**
   * A full storage must not stop play, so what does not fit is kept until the page closes.
   * @param {string} name @param {unknown} value
   */
  keep(name, value) {
    try {
      this.set(name, value);
    } catch {
      this.#unstored.set(name, JSON.stringify(value));
    }
  }

  /**
   * Keep a value under its kind, and drop all but the `most` recently used of that kind.
   * @param {string} kind @param {number} most @param {string} id @param {unknown} value
   */
  keepAmong(kind, most, id, value) {
    const ids = [...(this.get(kind) ?? []).filter((/** @type {string} */ it) => it !== id), id];
    for (const oldest of ids.slice(0, -most)) this.keep(`${kind}/${oldest}`, null);
    this.keep(kind, ids.slice(-most));
    this.keep(`${kind}/${id}`, value);
  }
}
