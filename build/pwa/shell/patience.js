// Time limits for what a browser may never answer.
export const PATIENCE_MS = 5000;
const STEP_MS = 250;

/**
 * Resolves to whether `promise` settled within `ms`. Time is counted in short steps, so a thread
 * that was suspended or busy has not used it up.
 */
export function settlesWithin(ms, promise) {
  return new Promise((resolve) => {
    const timer = setInterval(() => (ms -= STEP_MS) <= 0 && end(false), STEP_MS);
    function end(settled) {
      clearInterval(timer);
      resolve(settled);
    }
    Promise.allSettled([promise]).then(() => end(true));
  });
}

/** `promise`, or an error if it takes longer than `ms`. */
export async function within(ms, promise) {
  if (await settlesWithin(ms, promise)) return promise;
  throw new Error(`No answer in ${Math.round(ms / 1000)} s.`);
}
