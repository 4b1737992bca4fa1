// Cache Storage is shared by a whole origin, so names carry the app and its address.
export const cachePrefix = (address) => `sine-requie ${new URL(address).pathname} `;

export const cacheName = (address, version) => cachePrefix(address) + version;

/**
 * Makes `fetch` look in the cache `name` first, which spares a trip through the service worker.
 * WebAssembly takes that trip, since only then does Chromium keep its compiled code.
 */
export function fetchFromCache(name) {
  if (!name) return;
  const { fetch } = globalThis;
  const find = (url) => caches.match(url, { cacheName: name, ignoreVary: true }).catch(() => {});
  globalThis.fetch = async (url, ...rest) =>
    (!String(url).endsWith(".wasm") && (await find(url))) || fetch(url, ...rest);
}
