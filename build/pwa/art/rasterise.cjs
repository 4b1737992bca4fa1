// Reads an SVG from standard input and writes a PNG of the given width to standard output.
const { readFileSync } = require("node:fs");
const { Resvg } = require("@resvg/resvg-js");

const options = {
  fitTo: { mode: "width", value: Number(process.argv[2]) },
  font: { loadSystemFonts: false },
};
process.stdout.write(new Resvg(readFileSync(0), options).render().asPng());
