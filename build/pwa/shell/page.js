// The page: starts Python and Flutter side by side, joins them, and does for Python what a
// worker cannot. The packer defines BUILD.
import { keyboard, screenReader } from "./assistance.js";
import { catchBack, closedByBack } from "./back.js";
import { cacheName, fetchFromCache } from "./caches.js";
import { openChannel } from "./channel.js";
import { canPaste, copy, paste, showText } from "./clipboard.js";
import { chooseRenderer, describePage, startFlutter } from "./flutter.js";
import { holdFrames } from "./frames.js";
import { graphicsLost, readsPixelsBack } from "./graphics.js";
import { install, isInstalledOnIos, watchInstall } from "./install.js";
import { avoidKeyboard } from "./keyboard.js";
import { deviceLanguage } from "./languages.js";
import { watchInvitations } from "./link-invitation.js";
import * as loading from "./loading.js";
import { takeLongPaste, watchLongPastes } from "./long-paste.js";
import { keepOffline, repair, restart } from "./offline.js";
import { pickedFile } from "./picker.js";
import { printPages, savePages } from "./print.js";
import { canShare, rescue, saveBytes, saveFile, shareText } from "./sharing.js";
import { keepSpare, readSpare } from "./spare.js";
import { latestTouch } from "./touches.js";
import { keepAwake } from "./wakelock.js";

const LONGEST_HOLD_MS = 50;

const address = new URL(".", location).href;
const cache = isSecureContext ? cacheName(address, BUILD.version) : null;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
const language = deviceLanguage();
const status = { launching: true, offline: "preparing", update_ready: false, language, address };
let python;
let rescuing = false;
/** What ends each hold on Flutter's frames. */
const awaited = [];

function report(changes) {
  Object.assign(status, changes, { reduced_motion: reducedMotion.matches });
  python?.postMessage({ status });
}

const reload = () => location.reload();

let carriers;

const services = {
  async link(order) {
    const { obey } = await (carriers ??= import(`${address}link.js`));
    obey(order, (news) => python.postMessage({ link: news }));
  },
  install,
  restart: () => status.unsaved || restart(),
  async restartAfterSaving(name, text) {
    if (rescuing) return;
    rescuing = true;
    let safe;
    // With the screen lost, there is nothing to go back to.
    do safe = await rescue(name, text, !status.screen_lost);
    while (!safe && status.screen_lost);
    if (safe) restart();
    else rescuing = false;
  },
  // WebKit may give a page no new connection to its database until it is reloaded.
  reconnect: () => status.unsaved || reload(),
  keepUnsaved(spare, any) {
    const kept = spare && keepSpare(spare);
    report({ unsaved: any && !kept });
  },
  unreadable: (reason) => loading.unreadable(reason, restart),
  keepAwake,
  catchBack: (on) => catchBack(on, () => python.postMessage({ back: true })),
  setLook(background, language) {
    document.documentElement.style.background = background;
    // Flutter marks its host with the device's language.
    for (const element of document.querySelectorAll("html, #app")) element.lang = language;
    document.querySelector("meta[name=theme-color]").content = background;
  },
  copy,
  showText,
  paste,
  takeLongPaste(limit) {
    report({ long_paste: false });
    return takeLongPaste(limit);
  },
  shareText,
  saveFile,
  saveBytes,
  printPages,
  savePages,
  pickedFile,
  scan: (hint, cancel) =>
    closedByBack(async (signal) => {
      const { scan } = await import(`${address}scanner.js`);
      return { text: await scan(hint, cancel, signal) };
    }).catch((error) => ({ error: String(error) })),
};

/** Does what the worker asks. A request with an `id` is waiting for the result. */
async function serve({ call, args, id }) {
  const value = await services[call](...args);
  if (id) python.postMessage({ answer: { to: id, value } });
}

function startWorker(task) {
  const { version } = BUILD;
  const name = JSON.stringify({ task, cache, version, touchPoints: navigator.maxTouchPoints });
  return new Worker("worker.js", { type: "module", name });
}

/** Resolves once Python has drawn its first screen, telling whether it began from a snapshot. */
function startPython(toFlutter) {
  python = startWorker("play");
  python.postMessage({ page: describePage(), spare: readSpare() });
  report({});
  return new Promise((resolve, reject) => {
    python.onerror = (event) => reject(new Error(event.message ?? "worker.js did not load"));
    python.onmessage = ({ data }) => {
      if (data.failed) return reject(new Error(data.failed));
      if (data.stopped) return loading.fail("stopped", data.stopped, restart);
      // A linked phone's first word is a request to the table, and its answer comes later.
      if (data.some(({ packet }) => packet)) for (const answer of awaited.splice(0)) answer();
      for (const { packet, started, ...request } of data) {
        if (packet) toFlutter(packet);
        else if (request.call) serve(request);
        else resolve(started);
      }
    };
  });
}

function toPython(packet) {
  python.postMessage({ packet, touch: latestTouch() }, [packet.buffer]);
  if (status.launching) return;
  const answered = new Promise((resolve) => {
    awaited.push(resolve);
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
  // CanvasKit makes its copy of a picture by reading the pixels back.
  report({ launching: false, keeps_pictures: status.keeps_pictures || readsPixelsBack() });
  return restored;
}

function watchDevice() {
  report({ can_scan: Boolean(navigator.mediaDevices), can_share: canShare, can_paste: canPaste });
  watchInstall((state) => report({ install: state, ios_app: isInstalledOnIos() }));
  watchLongPastes(() => report({ long_paste: true }));
  avoidKeyboard();
  report({ pointer_only: true, screen_reader: false });
  keyboard().then(() => report({ pointer_only: false }));
  screenReader().then(() => report({ pointer_only: false, screen_reader: true }));
  reducedMotion.addEventListener("change", () => report({}));
  addEventListener("languagechange", () => report({ language: deviceLanguage() }));
  graphicsLost().then(() => report({ screen_lost: true }));
  // A page that comes back from the back-forward cache has missed its hand-overs, and in WebKit
  // it never paints again.
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted) status.unsaved ? report({ screen_lost: true }) : reload();
  });
  // iOS drops the database in the background. It is better found out before the next tap.
  document.addEventListener("visibilitychange", () => {
    if (!document.hidden && !status.launching) python.postMessage({ returned: true });
  });
}

async function askToPersist() {
  // Firefox asks the user, who may never answer.
  for (const question of ["persisted", "persist"]) {
    report({ persistent: Boolean(await navigator.storage?.[question]?.()) });
  }
}

async function start() {
  fetchFromCache(cache);
  watchDevice();
  const renderer = chooseRenderer();
  report({ keeps_pictures: renderer === "skwasm" });
  const deliverInvitations = watchInvitations();
  const launched = launch(renderer);
  loading.watch(launched, restart);
  let needsSnapshot = false;
  try {
    needsSnapshot = !(await launched);
    deliverInvitations((news) => python.postMessage({ link: news }));
    askToPersist().catch(() => report({ persistent: false }));
  } catch (error) {
    console.error(error);
    loading.fail("failed", error, () => repair().finally(restart));
  }
  if (needsSnapshot && !cache) startWorker("snapshot");
  // After a failed start too, since an update may be the cure.
  keepOffline(renderer, report, (version) => {
    if (needsSnapshot && version === BUILD.version) startWorker("snapshot");
    needsSnapshot = false;
  });
}

// too-old.js has run, and has told the user if the browser will not do.
if (!globalThis.tooOld) start();
