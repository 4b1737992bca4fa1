// The back button. While it is caught, the history holds guard entries above the app's own.
//
// Chromium's back button skips entries that were pushed without a tap since the last "back".
// So taps stock up a few guards, enough to close a sheet and then the screens under it.
const MOST_GUARDS = 6;

let depth = history.state?.guard ?? 0;
let onBack = null;
let unwinding = false;
/** What the page itself has open over the app, the latest last. */
const covers = new Set();

const caught = () => Boolean(onBack || covers.size);

export function catchBack(on, listener) {
  onBack = on ? listener : null;
  settle();
}

/** Runs `task` with a signal that the back button aborts, in place of reaching the app. */
export async function closedByBack(task) {
  const cover = new AbortController();
  covers.add(cover);
  settle();
  try {
    return await task(cover.signal);
  } finally {
    covers.delete(cover);
    settle();
  }
}

function goBack() {
  const cover = [...covers].at(-1);
  if (covers.delete(cover)) cover.abort();
  else onBack?.();
}

function settle() {
  if (unwinding) return;
  if (caught() && depth === 0) push();
  if (!caught() && depth > 0) {
    unwinding = true;
    history.go(-depth);
  }
}

function push() {
  history.pushState({ guard: ++depth }, "");
}

// Registered before Flutter's listener, which would treat each step as a change of route.
addEventListener("popstate", (event) => {
  event.stopImmediatePropagation();
  const before = depth;
  depth = event.state?.guard ?? 0;
  if (depth < before && !unwinding) goBack();
  unwinding = false;
  settle();
});

addEventListener(
  "pointerup",
  () => caught() && !unwinding && depth < MOST_GUARDS && push(),
  { capture: true },
);

// A reload may have left the page on a guard.
settle();
