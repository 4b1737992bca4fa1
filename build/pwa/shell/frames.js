// Flutter paints on the page's own thread, so a frame that is about to be outdated only keeps
// Python's answer waiting.
const request = requestAnimationFrame;
const held = [];
let holds = 0;

globalThis.requestAnimationFrame = (callback) =>
  request((time) => (holds ? held.push(callback) : callback(time)));

/** Paints nothing until `promise` settles. */
export async function holdFrames(promise) {
  holds++;
  await Promise.allSettled([promise]);
  holds--;
  for (const callback of held.splice(0)) requestAnimationFrame(callback);
}
