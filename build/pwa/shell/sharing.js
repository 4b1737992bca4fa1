// Text and files that leave the app.
import { showText } from "./clipboard.js";
import { ask, main, plain } from "./dialog.js";
import { element } from "./elements.js";
import { isInstalledOnIos } from "./install.js";

const TYPES = {
  csv: "text/csv",
  html: "text/html",
  json: "application/json",
  xlsx: "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
};

export const canShare = Boolean(navigator.share);

/** Resolves to whether the user sent `text` somewhere. */
export const shareText = (text) => share({ text }, text, "shareHint");

/** Resolves to whether the file was handed over. Of a download, only the start can be known. */
export async function saveFile(name, text) {
  if (!isInstalledOnIos()) return download(name, text);
  // There a download may save nothing, or open a viewer with no way back.
  const data = asFile(name, text);
  return navigator.canShare?.(data) ? share(data, text, "fileHint") : showText(text, "noFiles");
}

/** The same for a file that is not text, and so cannot be copied instead. */
export function saveBytes(name, base64) {
  const bytes = Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0));
  const data = asFile(name, bytes);
  const shared = isInstalledOnIos() && navigator.canShare?.(data);
  return shared ? share(data, null, "fileHint") : download(name, bytes);
}

function asFile(name, content) {
  const type = TYPES[name.split(".").at(-1)] ?? "text/plain";
  return { files: [new File([content], name, { type })] };
}

/** Resolves to true once the user has been handed the backup, and says that they have it. */
export function rescue(name, text, closable) {
  const parts = (end) => {
    const done = Object.assign(plain("restart", () => end(true)), { hidden: true });
    const save = async () => (await saveFile(name, text)) && (done.hidden = false);
    return [main("saveBackup", save), done];
  };
  return ask("rescueHint", parts, { closable });
}

function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  element("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  return true;
}

async function share(data, text, hint) {
  const outcome = await offer(data);
  if (outcome !== "refused") return outcome === "shared";
  const handed = await ask(hint, (end, tell) => {
    const asText = plain("asText", async () => (await showText(text)) && end(true));
    asText.hidden = true;
    async function again() {
      const outcome = await offer(data);
      if (outcome !== "refused") return end(outcome === "shared");
      tell("shareRefused");
      asText.hidden = text === null;
    }
    return [main("share", again), asText];
  });
  return Boolean(handed);
}

async function offer(data) {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    return error.name === "AbortError" ? "cancelled" : "refused";
  }
}
