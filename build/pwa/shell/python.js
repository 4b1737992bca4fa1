// Boots Python with the app imported: from scratch, or from a snapshot of its memory.
import "./ipad.js";
import { info } from "flet-web/pyodide/pyodide-lock.json";
import { loadPyodide } from "flet-web/pyodide/pyodide.mjs";
import { fetchFromCache } from "./caches.js";
import { findSnapshot, keepSnapshot } from "./snapshots.js";

const url = (path) => new URL(path, location).href;
const ARCHIVES = ["app.bin", "packages.bin"];

fetchFromCache(JSON.parse(self.name).cache);
// Pyodide would load these one after the other.
const interpreter = WebAssembly.compileStreaming(fetch(url("pyodide/pyodide.asm.wasm")));
const glue = import(url("pyodide/pyodide.asm.mjs"));
const archives = Promise.all(ARCHIVES.map(fetchArchive));

// Pyodide asks for the interpreter again, and its answer is never used.
const { fetch: fetchOthers } = globalThis;
globalThis.fetch = async (address, options) =>
  String(address).endsWith(".wasm") ? new Response() : fetchOthers(address, options);

async function fetchArchive(name) {
  const response = await fetch(url(`python/${name}`));
  if (!response.ok) throw new Error(`${name}: HTTP ${response.status}`);
  return new Uint8Array(await response.arrayBuffer());
}

/** Puts an archive that no launch needs beside the others. */
export async function mount(pyodide, name) {
  pyodide.FS.writeFile(`/lib/${name}`, await fetchArchive(name), { canOwn: true });
}

async function createPyodideModule(settings) {
  const module = await new Promise((resolve, reject) => {
    // Pyodide only logs a failure of this call, and then waits for ever.
    WebAssembly.instantiateStreaming = async (_response, imports) => {
      const instance = interpreter.then((compiled) => WebAssembly.instantiate(compiled, imports));
      instance.catch(reject);
      return { instance: await instance, module: await interpreter };
    };
    glue.then(({ default: create }) => create(settings)).then(resolve, reject);
  });
  // Pyodide asks for as much memory as the snapshot has, but its build ignores the setting.
  if (settings.INITIAL_MEMORY > module.HEAP8.length) module.growMemory(settings.INITIAL_MEMORY);
  return module;
}

async function load(options) {
  const pyodide = await loadPyodide({
    indexURL: url("pyodide/"),
    stdLibURL: url("python/stdlib.bin"),
    lockFileContents: { info, packages: {} },
    createPyodideModule,
    ...options,
  });
  // A snapshot holds no files, so they are put in place at every start.
  for (const [index, bytes] of (await archives).entries()) {
    pyodide.FS.writeFile(`/lib/${ARCHIVES[index]}`, bytes, { canOwn: true });
  }
  return pyodide;
}

async function bootFromScratch(forSnapshot) {
  const pyodide = await load({ _makeSnapshot: forSnapshot });
  pyodide.runPython(`
import sys
sys.path[:0] = ${JSON.stringify(ARCHIVES.map((name) => `/lib/${name}`))}
import app.runtime.browser
app.runtime.browser.prepare(thorough=${forSnapshot ? "True" : "False"})`);
  return pyodide;
}

export async function boot() {
  try {
    const snapshot = await findSnapshot();
    if (snapshot) return { pyodide: await load({ _loadSnapshot: snapshot }), restored: true };
  } catch (error) {
    console.warn("The start-up snapshot cannot be used.", error);
  }
  return { pyodide: await bootFromScratch(false), restored: false };
}

export async function saveSnapshot() {
  await keepSnapshot((await bootFromScratch(true)).makeMemorySnapshot());
}
