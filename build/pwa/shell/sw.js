// The service worker: one cache for each version, whole before it is used. The packer defines BUILD.
import { cacheName, cachePrefix } from "./caches.js";

const { scope } = registration;
const CACHE = cacheName(scope, BUILD.version);
const renderer = new URL(location).searchParams.get("renderer");
const unused = Object.entries(BUILD.renderers).flatMap(([name, files]) =>
  name === renderer ? [] : files,
);
const needed = Object.keys(BUILD.files).filter((path) => !unused.includes(path));

const ourCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(cachePrefix(scope)));

const lookUp = (path, name) => caches.match(scope + path, { cacheName: name, ignoreVary: true });

async function isIntact(response, path) {
  if (!response?.ok) return false;
  const digest = await crypto.subtle.digest("SHA-256", await response.clone().arrayBuffer());
  const hex = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0"));
  return hex.join("") === BUILD.files[path];
}

/** This version of a file from the nearest place: our caches, the HTTP cache, the server. */
async function obtain(path) {
  const sources = [
    ...(await ourCaches()).map((name) => () => lookUp(path, name)),
    () => fetch(scope + path, { cache: "force-cache" }),
    () => fetch(scope + path, { cache: "reload" }),
  ];
  for (const source of sources) {
    const response = await source();
    if (await isIntact(response, path).catch(() => false)) return response;
  }
  throw new Error(`${path} is not the file of version ${BUILD.version}`);
}

async function store(paths) {
  const cache = await caches.open(CACHE);
  for (const path of paths) await cache.put(scope + path, await obtain(path));
}

async function missing() {
  const held = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return needed.filter((path) => !held.has(scope + path));
}

async function prune() {
  // A newer version that is on its way owns one of the other caches.
  if (registration.installing || registration.waiting) return;
  for (const name of await ourCaches()) if (name !== CACHE) await caches.delete(name);
}

addEventListener("install", (event) => event.waitUntil(missing().then(store)));

addEventListener("activate", (event) => event.waitUntil(prune().then(() => clients.claim())));

addEventListener("message", (event) => {
  if (event.data === "activate") return event.waitUntil(skipWaiting());
  const work = event.data === "repair" ? store(needed) : missing().then(store);
  const answer = work.then(
    () => ({ version: BUILD.version }),
    () => ({}),
  );
  event.waitUntil(answer.then((result) => event.ports[0].postMessage(result)));
});

addEventListener("fetch", (event) => {
  const url = event.request.url.replace(/[?#].*/, "");
  if (!url.startsWith(scope)) return;
  const path = url.slice(scope.length).replace(/^index\.html$/, "");
  if (Object.hasOwn(BUILD.files, path)) {
    event.respondWith(lookUp(path, CACHE).then((response) => response ?? fetch(event.request)));
  }
});
