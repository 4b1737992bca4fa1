// Prints the pages that Python has written.
import { element } from "./elements.js";
import { saveFile } from "./sharing.js";

// Phones print a frame badly or not at all, so the pages join the app's own.
const IN_PLACE_OF_THE_APP = `
@media screen { #paper { display: none; } }
@media print {
  body > :not(#paper) { display: none !important; }
  html, body {
    position: static !important; height: auto !important; overflow: visible !important;
    background: none !important;
  }
}`;

async function fetched(path) {
  const response = await fetch(`assets/${path}`);
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  return response;
}

async function fontFace(family, { asset, weight }) {
  const reader = new FileReader();
  reader.readAsDataURL(await (await fetched(asset)).blob());
  await new Promise((resolve) => (reader.onloadend = resolve));
  return `@font-face { font-family: "Paper ${family}"; font-weight: ${weight};
    src: url(${reader.result}); }`;
}

/** The document with the app's fonts inside it, so that it needs nothing else. */
async function withFonts(html) {
  const families = await (await fetched("FontManifest.json")).json();
  const faces = families.flatMap(({ family, fonts }) => fonts.map((f) => fontFace(family, f)));
  const style = `<style>${(await Promise.all(faces)).join("\n")}</style>`;
  return html.replace("</head>", () => `${style}</head>`);
}

/** The pages stay, unseen, until the next ones: some browsers return before they have read them. */
async function printInPlace(html) {
  const source = new DOMParser().parseFromString(await withFonts(html), "text/html");
  const paper = element("div", { id: "paper" });
  paper.append(element("style", { textContent: IN_PLACE_OF_THE_APP }));
  paper.append(...source.querySelectorAll("style"), ...source.body.children);
  document.getElementById("paper")?.remove();
  document.body.append(paper);
  // A browser loads no font for what it does not show.
  const fonts = [...document.fonts].filter(({ family }) => family.includes("Paper "));
  await Promise.all(fonts.map((font) => font.load()));
  print();
}

// The fonts can be out of reach, with no network and no offline copy.
const failed = (error) => ({ error: String(error) });

export const printPages = (html) => printInPlace(html).catch(failed);

export const savePages = (name, html) => withFonts(html).then((all) => saveFile(name, all), failed);
