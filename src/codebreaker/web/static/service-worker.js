// Keeps the whole site for offline play. The site builder puts RELEASE and FILES above this.
//
// A release's files are in a folder of its own, so two releases never mix: a new worker takes
// over at once, but a page that is open goes on asking for its own folder, from its own cache.

const scope = new URL(registration.scope);
const prefix = `codebreaker:${scope.pathname}:`;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(dropOldReleases(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function install() {
  // Halfway through an upload, the host may still have another release's front page.
  const front = await fetch(scope, { cache: "reload" });
  const text = await front.text();
  if (!front.ok || !text.includes(RELEASE)) throw new Error("The site is being updated.");
  const cache = await caches.open(prefix + RELEASE);
  const inFolder = (name) => name.includes(RELEASE);
  await cache.addAll(FILES.map((name) => new Request(name, { cache: inFolder(name) ? "default" : "reload" })));
  await cache.put(scope, new Response(text, { headers: { "Content-Type": "text/html; charset=utf-8" } }));
  await skipWaiting();
}

async function answer(request) {
  const url = new URL(request.url);
  const wanted = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  // Some hosts send `Vary`, which would keep a module's request from matching the stored one.
  const options = { ignoreVary: true };
  const own = await caches.match(wanted, { ...options, cacheName: prefix + RELEASE });
  return own ?? (await caches.match(wanted, options)) ?? fetch(request);
}

// A page tells its release when it starts. If it is this one and alone, no older one is in use.
async function dropOldReleases(pageRelease) {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(scope.href));
  if (pageRelease !== RELEASE || ours.length > 1) return;
  for (const name of await caches.keys()) {
    const updating = registration.installing || registration.waiting;
    if (name.startsWith(prefix) && name !== prefix + RELEASE && !updating) await caches.delete(name);
  }
}
