// The loading screen: the progress of a first visit, and the message of a failure.
const WORDS = {
  it: {
    downloading: "Scarico l’app…",
    starting: "Avvio…",
    failed:
      "L’app non è riuscita ad avviarsi. Controlla la connessione, aggiorna il browser se è " +
      "vecchio, e riprova. I dati salvati non sono stati toccati.",
    stopped: "L’app si è fermata. Riprende dall’ultimo salvataggio.",
    retry: "Riprova",
  },
  en: {
    downloading: "Downloading the app…",
    starting: "Starting…",
    failed:
      "The app could not start. Check the connection, update the browser if it is old, and " +
      "try again. Your saved data has not been touched.",
    stopped: "The app has stopped. It will resume from the last save.",
    retry: "Try again",
  },
};

const language = /^it\b/i.test(navigator.language) ? "it" : "en";
const words = WORDS[language];
const screen = document.querySelector("#loading");
const [bar, text, detail, button] = screen.querySelectorAll("progress, #loading-text, small, button");
screen.lang = language;

let [expected, received, failed] = [0, 0, false];

/**
 * Pulls files (sizes by path) into the HTTP cache while counting their bytes. Flutter, Pyodide
 * and the service worker then find them there.
 */
export async function download(sizes) {
  if (navigator.serviceWorker?.controller) return;
  bar.hidden = false;
  text.textContent = words.downloading;
  bar.max = expected += Object.values(sizes).reduce((sum, size) => sum + size);
  await Promise.all(Object.keys(sizes).map(downloadFile));
  if (received >= expected && !failed) text.textContent = words.starting;
}

async function downloadFile(path) {
  const response = await fetch(path, { cache: "no-cache" });
  if (!response.ok) throw new Error(`${path}: HTTP ${response.status}`);
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) {
    bar.value = received += chunk.value.length;
  }
}

/** Uncovers the app with the frame that paints its first screen. */
export async function finish() {
  await new Promise(requestAnimationFrame);
  screen.remove();
  performance.mark("first-screen");
}

/** Covers the app with the message `kind`, and the last line of `reason`. */
export function fail(kind, reason, retry) {
  failed = true;
  document.body.append(screen);
  bar.hidden = true;
  text.textContent = words[kind];
  detail.textContent = String(reason).trim().split("\n").at(-1);
  button.textContent = words.retry;
  button.onclick = retry;
  detail.hidden = button.hidden = false;
}
