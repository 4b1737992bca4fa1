// Cache Storage is shared by a whole origin, so names carry the app and its address.
export const cachePrefix = (address) => `sine-requie ${new URL(address).pathname} `;

export const cacheName = (address, version) => cachePrefix(address) + version;

/** Makes `fetch` look in the cache `name` first, which spares a trip through the service worker. */
export function fetchFromCache(name) {
  if (!name) return;
  const { fetch } = globalThis;
  const options = { cacheName: name, ignoreVary: true };
  globalThis.fetch = async (url, ...rest) =>
    (await caches.match(url, options).catch(() => {})) ?? fetch(url, ...rest);
}
