// Keeps the screen on. The browser drops the lock whenever the page is hidden.
let wanted = false;
let lock = Promise.resolve(null);

export function keepAwake(awake) {
  wanted = awake;
  sync();
}

function sync() {
  lock = lock
    .then(async (held) => {
      if (!wanted) return held?.release();
      if (held && !held.released) return held;
      return document.hidden ? null : navigator.wakeLock?.request("screen");
    })
    // Refused, as on a low battery: the screen dims as usual.
    .catch(() => null);
}

document.addEventListener("visibilitychange", sync);
// Safari grants the lock only soon after a tap.
addEventListener("pointerup", sync, { capture: true });
