import { join } from "node:path";
import { pathToFileURL } from "node:url";

export async function load(folder, options) {
  const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
  // A fixed hash seed keeps the bytecode the same. Tracebacks keep their lines, but not columns.
  const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
  return loadPyodide({ indexURL: folder, env, ...options });
}
