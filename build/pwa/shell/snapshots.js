// Where the start-up snapshot is kept, and what proves it whole.
import { NAME, connect, transact } from "./database.js";
import { PATIENCE_MS, within } from "./patience.js";

const { cache: cacheName, version } = JSON.parse(self.name);
const KEY = new URL("snapshot", location).href;

/** In the cache of this version's files, so that it goes when they do. */
const inCache = {
  async get() {
    const kept = await caches.match(KEY, { cacheName });
    return kept && { seal: kept.headers.get("seal"), buffer: kept.arrayBuffer() };
  },
  async put(bytes, seal) {
    await (await caches.open(cacheName)).put(KEY, new Response(bytes, { headers: { seal } }));
  },
};

/** Over plain HTTP there is no cache. Each snapshot takes the place of the one before. */
const inDatabase = {
  async run(mode, request) {
    const database = await connect(`${NAME}-snapshot`);
    const done = transact(database, mode, ({ records }) => [request(records)]);
    const [result] = await done.finally(() => database.close());
    return result;
  },
  get: () => within(PATIENCE_MS, inDatabase.run("readonly", (records) => records.get(KEY))),
  put: ({ buffer }, seal) =>
    inDatabase.run("readwrite", (records) => records.put({ buffer, seal }, KEY)),
};

const shelf = cacheName ? inCache : inDatabase;

/** Ties a snapshot to its every byte, and to the version and the browser that made it. */
function sealOf(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return `${bytes.length} ${sum} ${version} ${encodeURI(navigator.userAgent)}`;
}

async function unseal({ seal, buffer }) {
  const bytes = new Uint8Array(await buffer);
  if (seal !== sealOf(bytes)) throw new Error("Its seal does not match.");
  return bytes;
}

/** Nothing, or a snapshot whose `bytes` are still being read and checked. */
export async function findSnapshot() {
  const kept = await shelf.get();
  return kept && { bytes: unseal(kept) };
}

export const keepSnapshot = (bytes) => shelf.put(bytes, sealOf(bytes));
