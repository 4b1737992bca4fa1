// The page's side of the service worker: readiness for offline use, and updates.
const RETRY_MS = 15_000;

const current = async () => navigator.serviceWorker?.getRegistration().catch(() => undefined);

/** Reports `offline` and `update_ready`, and calls `onReady` with the version that is cached. */
export function keepOffline(renderer, report, onReady) {
  if (!navigator.serviceWorker) return report({ offline: "impossible" });
  let registration;
  let retry;

  function tryLater() {
    clearTimeout(retry);
    retry = setTimeout(register, RETRY_MS);
  }

  async function review() {
    const { installing, waiting, active } = registration;
    for (const worker of [installing, waiting, active]) if (worker) worker.onstatechange = review;
    if (!installing && !waiting && !active) return tryLater();
    if (active?.state !== "activated") return;
    report({ update_ready: waiting?.state === "installed" });
    const { version } = await ask(active, "complete");
    report({ offline: version ? "ready" : "preparing" });
    if (version) onReady(version);
    else tryLater();
  }

  async function register() {
    try {
      registration = await navigator.serviceWorker.register(`sw.js?renderer=${renderer}`);
    } catch (error) {
      // A TypeError is a failed download. Anything else is the browser's refusal.
      return error instanceof TypeError ? tryLater() : report({ offline: "impossible" });
    }
    registration.onupdatefound = review;
    review();
    // Fails whenever the server is out of reach, which is this app's normal life.
    if (!registration.installing) registration.update().catch(() => {});
  }

  register();
  addEventListener("online", register);
  document.addEventListener("visibilitychange", () => document.hidden || register());
}

function ask(worker, request) {
  const { port1, port2 } = new MessageChannel();
  worker.postMessage(request, [port2]);
  return new Promise((resolve) => (port1.onmessage = ({ data }) => resolve(data)));
}

/** Checks every cached file against its hash, and downloads again those that are wrong. */
export async function repair() {
  const active = (await current())?.active;
  if (active) await ask(active, "repair");
}

/** Reloads the page, into the waiting version if there is one. */
export async function restart() {
  const next = (await current())?.waiting;
  if (!next) return location.reload();
  next.addEventListener("statechange", () => next.state === "activating" || location.reload());
  next.postMessage("activate");
}
