// Runs job.py in Pyodide: node run.mjs PYODIDE_FOLDER JOB SOURCE_ZIP TARGET_ZIP
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [folder, job, source, target] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(folder, "pyodide.mjs")));
// A fixed hash seed keeps the bytecode the same. Tracebacks keep their lines, but not columns.
const env = { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ indexURL: folder, env });

pyodide.runPython("import sys; PRELOADED = sorted({*sys.modules, *sys.builtin_module_names})");
pyodide.FS.writeFile("in.zip", readFileSync(source));
try {
  pyodide.runPython(readFileSync(job, "utf8"));
  pyodide.runPython("compile_archive('in.zip', 'out.zip', PRELOADED)");
  writeFileSync(target, pyodide.FS.readFile("out.zip"));
} catch (error) {
  console.error(error.message);
  process.exitCode = 1;
}
