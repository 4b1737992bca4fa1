// The back button. While it is caught, the history holds guard entries above the app's own.
//
// Chromium's back button skips entries that were pushed without a tap since the last "back".
// So taps stock up a few guards, enough to close a sheet and then the screens under it.
const MOST_GUARDS = 6;

let depth = history.state?.guard ?? 0;
let onBack = null;
let unwinding = false;

export function catchBack(on, listener) {
  onBack = on ? listener : null;
  settle();
}

function settle() {
  if (unwinding) return;
  if (onBack && depth === 0) push();
  if (!onBack && depth > 0) {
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
  if (depth < before && !unwinding) onBack?.();
  unwinding = false;
  settle();
});

addEventListener(
  "pointerup",
  () => onBack && !unwinding && depth < MOST_GUARDS && push(),
  { capture: true },
);

// A reload may have left the page on a guard.
settle();
