// Just enough HTTP/1.1 and WebSocket for a client on loopback. The generator shares its cores with
// the server, so what a full client library costs would be charged to every system measured.

import { randomBytes } from "node:crypto";
import { connect } from "node:net";
import { tally } from "./measure.js";

const TEXT = 1, CLOSE = 8, PING = 9, PONG = 10;
const NOTHING = Buffer.alloc(0);
const scratch = Buffer.allocUnsafe(1 << 16);

/** A TCP connection. `take` is given the unread bytes, and says how many it has used. */
function dial(url, take) {
  let unread = NOTHING;
  const callback = (size) => {
    let bytes = scratch.subarray(0, size);
    if (unread.length) bytes = Buffer.concat([unread, bytes]);
    for (let used; bytes.length && (used = take(bytes)); ) bytes = bytes.subarray(used);
    unread = bytes.length ? Buffer.from(bytes) : NOTHING;
  };
  const onread = { buffer: scratch, callback };
  return connect({ host: url.hostname, port: url.port || 80, noDelay: true, onread });
}

/** One kept-alive connection, for one request at a time. */
export class Http {
  #url; #socket; #waiting;

  constructor(url) {
    this.#url = url;
  }

  /** The answer's JSON. Any status but 2xx is an error. */
  request(method, path, body, token) {
    const text = body === undefined ? "" : JSON.stringify(body);
    this.#socket ??= this.#dial();
    this.#socket.write(
      `${method} ${path} HTTP/1.1\r\nHost: ${this.#url.host}\r\n` +
        (token ? `Authorization: Bearer ${token}\r\n` : "") +
        (text ? "Content-Type: application/json\r\n" : "") +
        `Content-Length: ${Buffer.byteLength(text)}\r\n\r\n${text}`,
    );
    return new Promise((resolve, reject) => (this.#waiting = { path, resolve, reject }));
  }

  #dial() {
    return dial(this.#url, (bytes) => this.#take(bytes)).on("close", () => {
      this.#socket = undefined;
      this.#waiting?.reject(new Error(`${this.#waiting.path}: the server hung up`));
    });
  }

  #take(bytes) {
    const start = bytes.indexOf("\r\n\r\n") + 4;
    if (start < 4) return 0;
    const head = bytes.latin1Slice(0, start);
    const end = start + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? 0);
    if (bytes.length < end) return 0;
    const { path, resolve, reject } = this.#waiting;
    const status = Number(head.slice(9, 12)), body = bytes.utf8Slice(start, end);
    this.#waiting = undefined;
    if (status < 300) resolve(body && JSON.parse(body));
    else reject(new Error(`${path}: ${status} ${body}`));
    return end;
  }
}

/** Resolves to a function that sends a text frame. `hear` is given each one that arrives. */
export function openSocket(url, path, hear) {
  return new Promise((resolve, reject) => {
    let open = false;
    const socket = dial(url, (bytes) => (open ? takeFrame(bytes) : takeHandshake(bytes)));
    socket.on("close", () => {
      throw new Error(`${path}: the server hung up`);
    });
    socket.write(
      `GET ${path} HTTP/1.1\r\nHost: ${url.host}\r\nConnection: Upgrade\r\nUpgrade: websocket\r\n` +
        `Sec-WebSocket-Version: 13\r\nSec-WebSocket-Key: ${randomBytes(16).toString("base64")}` +
        "\r\n\r\n",
    );

    function takeHandshake(bytes) {
      const end = bytes.indexOf("\r\n\r\n") + 4;
      if (end < 4) return 0;
      open = bytes.latin1Slice(9, 12) === "101";
      if (open) resolve((text) => socket.write(frame(TEXT, text)));
      else reject(new Error(`${path}: ${bytes}`));
      return end;
    }

    function takeFrame(bytes) {
      const short = bytes[1], start = short < 126 ? 2 : short === 126 ? 4 : 10;
      if (bytes.length < start) return 0;
      const size = short < 126 ? short : start === 4 ? bytes.readUInt16BE(2) : bytes.readInt32BE(6);
      if (bytes.length < start + size) return 0;
      tally.socket_bytes += start + size;
      const opcode = bytes[0] & 15, text = bytes.utf8Slice(start, start + size);
      if (opcode === TEXT) hear(text);
      else if (opcode === PING) socket.write(frame(PONG, text));
      else throw new Error(`${path}: ${opcode === CLOSE ? "closed" : "unexpected frame"}: ${text}`);
      return start + size;
    }
  });
}

function frame(opcode, text) {
  const size = Buffer.byteLength(text), start = size < 126 ? 6 : 8;
  const bytes = Buffer.allocUnsafe(start + size);
  bytes[0] = 0x80 | opcode;
  bytes[1] = 0x80 | Math.min(size, 126);
  if (size >= 126) bytes.writeUInt16BE(size, 2);
  // Not zeros, which would let a server skip the unmasking that it does for a browser.
  bytes.fill(0x5a, start - 4, start);
  bytes.utf8Write(text, start);
  for (let at = start; at < bytes.length; at++) bytes[at] ^= 0x5a;
  return bytes;
}
