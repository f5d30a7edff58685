// Keeps one whole version of the site, so that it starts with no network. See docs/browser.md.

declare const self: ServiceWorkerGlobalScope;
/** Each file of this version, with its hash. The build fills both in. */
declare const FILES: Record<string, string>;
declare const VERSION: string;

// Other sites of the same host have caches too.
const CACHE_PREFIX = `kabale ${self.registration.scope} `;
const CACHE = CACHE_PREFIX + VERSION;

async function install(): Promise<void> {
  // A file that doesn't match its hash fails the install, so a half-published site is never kept.
  // Those with the hash in their name may come from the browser's cache, which spares the first visit a second download.
  const requests = Object.entries(FILES).map(
    ([name, integrity]) => new Request(name, { integrity, cache: name.startsWith("assets/") ? "default" : "reload" }),
  );
  await (await caches.open(CACHE)).addAll(requests);
}

async function activate(): Promise<void> {
  const older = (await caches.keys()).filter((name) => name.startsWith(CACHE_PREFIX) && name !== CACHE);
  await Promise.all(older.map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const url = new URL(request.url);
  const isStartPage = url.origin + url.pathname === self.registration.scope;
  const kept = await caches.match(isStartPage ? "index.html" : request, {
    cacheName: CACHE,
    ignoreSearch: true,
    ignoreVary: true,
  });
  // Some hosts redirect index.html to its folder, and a page may not be answered with a redirected response.
  if (kept?.redirected) return new Response(kept.body, kept);
  return kept ?? fetch(request);
}

/** A page that is starting asks for this version. It gets it unless another page is still using the old one. */
async function takeOverIfAlone(reply: MessagePort | undefined): Promise<void> {
  const pages = await self.clients.matchAll({ type: "window", includeUncontrolled: true });
  const isAlone = pages.filter((page) => page.url.startsWith(self.registration.scope)).length <= 1;
  reply?.postMessage(isAlone);
  if (isAlone) await self.skipWaiting();
}

self.addEventListener("install", (event) => event.waitUntil(install()));
self.addEventListener("activate", (event) => event.waitUntil(activate()));
self.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
self.addEventListener("message", (event) => event.waitUntil(takeOverIfAlone(event.ports[0])));

export type {};
