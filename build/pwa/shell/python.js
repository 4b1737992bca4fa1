// Boots Python with the app imported and warmed up: from scratch, or from a snapshot of memory.
import { loadPyodide } from "flet-web/pyodide/pyodide.mjs";
import { info } from "flet-web/pyodide/pyodide-lock.json";

const url = (path) => new URL(path, location).href;
const SNAPSHOT = url("snapshot");
const ARCHIVES = ["app.bin", "packages.bin"];

let archives;

async function fetchArchive(name) {
  const response = await fetch(url(`python/${name}`));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

async function load(options) {
  archives ??= Promise.all(ARCHIVES.map(fetchArchive));
  const pyodide = await new Promise((resolve, reject) => {
    // Pyodide only logs a failure of this call, and then waits for ever.
    const instantiate = WebAssembly.instantiateStreaming;
    WebAssembly.instantiateStreaming = (...args) => {
      const instance = instantiate(...args);
      instance.catch(reject);
      return instance;
    };
    loadPyodide({
      indexURL: url("pyodide/"),
      stdLibURL: url("python/stdlib.bin"),
      lockFileContents: { info, packages: {} },
      ...options,
    }).then(resolve, reject);
  });
  // A snapshot holds no files, so they are put in place at every start.
  for (const [index, bytes] of (await archives).entries()) {
    pyodide.FS.writeFile(`/lib/${ARCHIVES[index]}`, bytes, { canOwn: true });
  }
  return pyodide;
}

async function bootFromScratch(options) {
  const pyodide = await load(options);
  pyodide.runPython(`
import sys
sys.path[:0] = ${JSON.stringify(ARCHIVES.map((name) => `/lib/${name}`))}
import app.browser
app.browser.prepare(thorough=${options ? "True" : "False"})`);
  return pyodide;
}

/** Ties a snapshot to its every byte and to the browser that made it. */
function seal(bytes) {
  const words = new Int32Array(bytes.buffer, bytes.byteOffset, bytes.length >> 2);
  let sum = 0;
  for (let index = 0; index < words.length; index++) sum = (Math.imul(sum, 31) + words[index]) | 0;
  return `${bytes.length} ${sum} ${encodeURI(navigator.userAgent)}`;
}

async function readSnapshot(cacheName) {
  const response = await caches.match(SNAPSHOT, { cacheName });
  if (!response) return null;
  const bytes = new Uint8Array(await response.arrayBuffer());
  return response.headers.get("seal") === seal(bytes) ? bytes : null;
}

export async function boot(cacheName) {
  try {
    const snapshot = cacheName && (await readSnapshot(cacheName));
    if (snapshot) return { pyodide: await load({ _loadSnapshot: snapshot }), restored: true };
  } catch (error) {
    console.warn("The start-up snapshot cannot be used.", error);
  }
  return { pyodide: await bootFromScratch(), restored: false };
}

/** Keeps a snapshot in the cache of this version's files, so that it goes when they do. */
export async function saveSnapshot(cacheName) {
  const bytes = (await bootFromScratch({ _makeSnapshot: true })).makeMemorySnapshot();
  const response = new Response(bytes, { headers: { seal: seal(bytes) } });
  await (await caches.open(cacheName)).put(SNAPSHOT, response);
}
