// Keeps each file as it is first fetched, so that a relaunch needs no server.
addEventListener("activate", (event) => event.waitUntil(clients.claim()));

addEventListener("fetch", (event) => event.respondWith(cacheFirst(event.request)));

async function cacheFirst(request) {
  const cache = await caches.open("baseline");
  const kept = await cache.match(request, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(request);
  if (response.ok) await cache.put(request, response.clone());
  return response;
}
