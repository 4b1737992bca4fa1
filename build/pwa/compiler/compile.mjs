// Runs job.py in Pyodide: node compile.mjs PYODIDE_FOLDER SNAPSHOT SOURCE_ZIP TARGET_ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { load } from "./pyodide.mjs";

const [folder, snapshot, source, target] = process.argv.slice(2);
const pyodide = await load(folder, { _loadSnapshot: readFileSync(snapshot) });
pyodide.FS.writeFile("in.zip", readFileSync(source));
try {
  pyodide.runPython("compile_archive('in.zip', 'out.zip', PRELOADED)");
  writeFileSync(target, pyodide.FS.readFile("out.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
