// Keeps one whole release of the site, so that it opens offline, and drops it for the next.
declare const self: ServiceWorkerGlobalScope;
declare const FILES: string[];
declare const RELEASE: string;

// Copies of the site in other folders of one host keep their own caches.
const family = `dropjump ${self.registration.scope} `;
const name = family + RELEASE;
const page = new URL("index.html", self.registration.scope).href;

async function install(): Promise<void> {
  const index = await fetch(page, { cache: "reload" });
  // During an upload, or behind a cache, the page may still be that of another release.
  const text = await index.clone().text();
  if (!FILES.every((file) => file.endsWith(".book") || text.includes(file)))
    throw new Error("the host has only part of this release");
  const cache = await caches.open(name);
  // Every other file has its contents' hash in its name, so no copy of it can be stale.
  await cache.addAll(FILES);
  await cache.put(page, index);
  await self.skipWaiting();
}

async function activate(): Promise<void> {
  for (const old of await caches.keys())
    if (old.startsWith(family) && old !== name) await caches.delete(old);
  await self.clients.claim();
}

async function respond(request: Request): Promise<Response> {
  const url = request.url.replace(/[?#].*/, "").replace(/\/$/, "/index.html");
  const kept = await caches.match(url, { cacheName: name, ignoreVary: true });
  // A host may send index.html on to its folder, and a browser refuses to open a kept redirect.
  return kept ? new Response(kept.body, kept) : fetch(request);
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => {
  // A live game's stream would end whenever the browser put this worker to sleep.
  if (!event.request.url.startsWith(`${self.registration.scope}api/`))
    event.respondWith(respond(event.request));
});

export {};
