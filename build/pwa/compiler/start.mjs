// Saves the memory of a Pyodide that has loaded job.py, since that takes longer than most jobs:
// node start.mjs PYODIDE_FOLDER SNAPSHOT
import { readFileSync, writeFileSync } from "node:fs";
import { load } from "./pyodide.mjs";

const [folder, snapshot] = process.argv.slice(2);
const pyodide = await load(folder, { _makeSnapshot: true });
pyodide.runPython("import sys; PRELOADED = sorted({*sys.modules, *sys.builtin_module_names})");
pyodide.runPython(readFileSync(new URL("job.py", import.meta.url), "utf8"));
writeFileSync(snapshot, pyodide.makeMemorySnapshot());
