// The page: starts Python and Flutter side by side, joins them, and does for Python what a
// worker cannot. The packer defines BUILD.
import { catchBack } from "./back.js";
import { cacheName, fetchFromCache } from "./caches.js";
import { openChannel } from "./channel.js";
import { chooseRenderer, describePage, startFlutter } from "./flutter.js";
import { holdFrames } from "./frames.js";
import { graphicsLost } from "./graphics.js";
import { install, watchInstall } from "./install.js";
import * as loading from "./loading.js";
import { keepOffline, repair, restart } from "./offline.js";
import { pickedFile } from "./picker.js";
import { latestTouch } from "./touches.js";
import { keepAwake } from "./wakelock.js";

const LONGEST_HOLD_MS = 50;

const address = new URL(".", location).href;
const cache = isSecureContext ? cacheName(address, BUILD.version) : null;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const { language } = navigator;
const status = { launching: true, offline: "preparing", update_ready: false, language, address };
let python;

function report(changes) {
  Object.assign(status, changes, { reduced_motion: reducedMotion.matches });
  python?.postMessage({ status });
}

const answer = (to, value) => python.postMessage({ answer: { to, value } });

let carriers;

const services = {
  async link(order) {
    const { obey } = await (carriers ??= import(`${address}link.js`));
    obey(order, (news) => python.postMessage({ link: news }));
  },
  install,
  restart,
  keepAwake,
  catchBack: (on) => catchBack(on, () => python.postMessage({ back: true })),
  setLook(background, language) {
    document.documentElement.style.background = background;
    // Flutter marks its host with the device's language.
    for (const element of document.querySelectorAll("html, #app")) element.lang = language;
    document.querySelector("meta[name=theme-color]").content = background;
  },
  saveFile(name, text) {
    const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
    Object.assign(document.createElement("a"), { href, download: name }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  },
  pickedFile: () => answer("pickedFile", pickedFile()),
  async scan(hint, cancel) {
    try {
      const { scan } = await import(`${address}scanner.js`);
      answer("scan", { text: await scan(hint, cancel) });
    } catch (error) {
      answer("scan", { error: String(error) });
    }
  },
};

function startWorker(task) {
  return new Worker("worker.js", { type: "module", name: JSON.stringify({ task, cache }) });
}

/** Resolves once Python has drawn its first screen, telling whether it began from a snapshot. */
function startPython(toFlutter) {
  python = startWorker("play");
  python.postMessage({ page: describePage() });
  report({});
  return new Promise((resolve, reject) => {
    python.onerror = (event) => reject(new Error(event.message ?? "worker.js did not load"));
    python.onmessage = ({ data }) => {
      if (data.failed) return reject(new Error(data.failed));
      if (data.stopped) return loading.fail("stopped", data.stopped, restart);
      for (const { packet, call, args, started } of data) {
        if (packet) toFlutter(packet);
        else if (call) services[call](...args);
        else resolve(started);
      }
    };
  });
}

function toPython(packet) {
  python.postMessage({ packet, touch: latestTouch() }, [packet.buffer]);
  if (status.launching) return;
  const answered = new Promise((resolve) => {
    python.addEventListener("message", resolve, { once: true });
    setTimeout(resolve, LONGEST_HOLD_MS);
  });
  holdFrames(answered);
}

async function launch(renderer) {
  const channel = openChannel(toPython);
  const pythonFiles = loading.download(BUILD.downloads.python);
  const drawn = pythonFiles.then(() => startPython(channel.toFlutter));
  const [{ restored }] = await Promise.all([
    drawn,
    loading.download(BUILD.downloads[renderer]).then(() => startFlutter(renderer, BUILD.flutter)),
    pythonFiles.then(channel.connect).then(() => holdFrames(drawn)),
  ]);
  await loading.finish();
  report({ launching: false });
  return restored;
}

watchInstall((state) => report({ install: state }));
reducedMotion.addEventListener("change", () => report({}));
addEventListener("languagechange", () => report({ language: navigator.language }));
// A page that comes back from the back-forward cache has missed its hand-overs, and in WebKit
// it never paints again.
addEventListener("pageshow", (event) => event.persisted && location.reload());

fetchFromCache(cache);
const renderer = chooseRenderer();
// CanvasKit reads a captured picture back from the canvas, which privacy settings garble.
report({ keeps_pictures: renderer === "skwasm" });
graphicsLost().then(() => report({ screen_lost: true }));
let needsSnapshot = false;
try {
  needsSnapshot = !(await launch(renderer));
  navigator.storage?.persist?.();
} catch (error) {
  console.error(error);
  loading.fail("failed", error.message ?? error, () => repair().finally(restart));
}
// After a failed start too, since an update may be the cure.
keepOffline(renderer, report, (version) => {
  if (needsSnapshot && version === BUILD.version) startWorker("snapshot");
  needsSnapshot = false;
});
