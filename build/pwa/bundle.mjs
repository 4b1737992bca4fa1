// Prints bundled scripts as JSON, by name: node bundle.mjs NODE_MODULES FLET_WEB ENTRY...
import { basename } from "node:path";
import { build } from "esbuild";

const [modules, fletWeb, ...entryPoints] = process.argv.slice(2);
const { outputFiles } = await build({
  entryPoints,
  nodePaths: [modules],
  alias: { "flet-web": fletWeb },
  // Pyodide imports these only when it runs under Node.
  external: ["node:*", "ws"],
  bundle: true,
  minify: true,
  format: "esm",
  target: "es2022",
  outdir: "unwritten",
  write: false,
});
const scripts = outputFiles.map(({ path, text }) => [basename(path), text]);
console.log(JSON.stringify(Object.fromEntries(scripts)));
