// The loading screen: the progress of a first visit, and the message of a failure.
import { settlesWithin } from "./patience.js";
import { say } from "./words.js";

const SLOW_MS = 30_000;

const screen = document.querySelector("#loading");
const parts = screen.querySelectorAll("progress, #loading-text, small, button");
const [bar, text, detail, button, other] = parts;

let [expected, received, failed] = [0, 0, false];

/**
 * Pulls files (sizes by path) into the HTTP cache while counting their bytes. Flutter, Pyodide
 * and the service worker then find them there.
 */
export async function download(sizes) {
  if (navigator.serviceWorker?.controller) return;
  bar.hidden = false;
  text.textContent = say("downloading");
  bar.max = expected += Object.values(sizes).reduce((sum, size) => sum + size);
  await Promise.all(Object.keys(sizes).map(downloadFile));
  if (received >= expected && !failed) text.textContent = say("starting");
}

async function downloadFile(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    bar.value = received += chunk.value.length;
  }
}

/** Offers `retry` once `launched` has made no progress for a long time. The launch goes on. */
export async function watch(launched, retry) {
  for (let before = -1; before !== received; ) {
    before = received;
    if (await settlesWithin(SLOW_MS, launched)) return;
  }
  if (!failed) fail("slow", "", retry);
}

/** Uncovers the app with the frame that paints its first screen. */
export async function finish() {
  await new Promise(requestAnimationFrame);
  screen.remove();
  performance.mark("first-screen");
}

/** Covers the app with the message `kind`, and the line of `reason` that says what went wrong. */
export function fail(kind, reason, retry) {
  failed = true;
  document.body.append(screen);
  bar.hidden = other.hidden = true;
  text.textContent = say(kind);
  // Python's tracebacks end with the error. JavaScript's and Dart's begin with it.
  const lines = String(reason?.message || reason).trim().split("\n");
  detail.textContent = lines.at(lines[0].includes("Traceback") ? -1 : 0);
  button.textContent = say("retry");
  button.onclick = retry;
  detail.hidden = button.hidden = false;
}

/** Says that the saved data will not open. Resolves if the user chooses to play without it. */
export function unreadable(reason, retry) {
  fail("unreadable", reason, retry);
  Object.assign(other, { textContent: say("playUnsaved"), hidden: false });
  return new Promise((resolve) => {
    other.onclick = () => {
      text.textContent = say("starting");
      failed = false;
      detail.hidden = button.hidden = other.hidden = true;
      resolve();
    };
  });
}
