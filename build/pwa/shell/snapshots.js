// Where the start-up snapshot is kept, and what proves it whole.
import { NAME, connect, transact } from "./database.js";
import { PATIENCE_MS, within } from "./patience.js";

const { version } = JSON.parse(self.name);
/** One for each copy of the app on this origin. A snapshot takes the place of the one before. */
const KEY = new URL("snapshot", location).href;
const SEAL_BYTES = 1024;

/** A private file, which the worker reads by itself, where a cache would pass it on in pieces. */
function inFile(folder) {
  async function using(work) {
    const handle = await folder.getFileHandle(encodeURIComponent(KEY), { create: true });
    const file = await handle.createSyncAccessHandle();
    try {
      return work(file);
    } finally {
      file.close();
    }
  }
  return {
    get: () =>
      using((file) => {
        const whole = new Uint8Array(file.getSize());
        file.read(whole, { at: 0 });
        const seal = new TextDecoder().decode(whole.subarray(0, SEAL_BYTES)).trimEnd();
        return seal && { seal, bytes: whole.subarray(SEAL_BYTES) };
      }),
    put: (bytes, seal) =>
      using((file) => {
        // Sized first, so that a disk with too little room is left empty for the saved data.
        file.truncate(0);
        file.truncate(SEAL_BYTES + bytes.length);
        file.write(bytes, { at: SEAL_BYTES });
        file.write(new TextEncoder().encode(seal.padEnd(SEAL_BYTES)), { at: 0 });
      }),
  };
}

/** Over plain HTTP, and in some private windows, there are no files. */
const inDatabase = {
  async run(mode, request) {
    const database = await connect(`${NAME}-snapshot`);
    const done = transact(database, mode, ({ records }) => [request(records)]);
    const [result] = await done.finally(() => database.close());
    return result;
  },
  get: () => inDatabase.run("readonly", (records) => records.get(KEY)),
  put: (bytes, seal) => inDatabase.run("readwrite", (records) => records.put({ bytes, seal }, KEY)),
};

const shelf = Promise.resolve()
  .then(() => navigator.storage.getDirectory())
  .then(inFile, () => inDatabase);

/** Ties a snapshot to its every byte, and to the version and the browser that made it. */
function sealOf(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return `${bytes.length} ${sum} ${version} ${encodeURI(navigator.userAgent)}`;
}

/** The bytes of the snapshot, if there is one. */
export async function findSnapshot() {
  const kept = await within(PATIENCE_MS, shelf.then(({ get }) => get()));
  if (kept && kept.seal !== sealOf(kept.bytes)) throw new Error("Its seal does not match.");
  return kept?.bytes;
}

export const keepSnapshot = async (bytes) => (await shelf).put(bytes, sealOf(bytes));
