// What the worker tells the page, in order, and never ahead of a save.
const queue = [];

export function send(message) {
  if (queue.push(message) === 1) queueMicrotask(flush);
}

/** Holds every later message until `promise` settles. */
export function hold(promise) {
  send(promise);
}

async function flush() {
  // Everything goes out together, so the page never paints a part of it: a result that could
  // not be saved is covered by the notice that says so.
  for (const entry of queue) if (entry instanceof Promise) await entry.catch(console.error);
  const messages = queue.splice(0).filter((entry) => !(entry instanceof Promise));
  const buffers = messages.flatMap(({ packet }) => packet?.buffer ?? []);
  if (messages.length) postMessage(messages, buffers);
}
