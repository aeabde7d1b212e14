// Keeps the whole site for offline play. The site builder puts RELEASE and FILES above this.
//
// A release's files are in a folder of its own, which its front page names. Storing a new front
// page, once all of its files are stored, is the one step that switches release: the next start
// gets the new one, while a page that is open goes on asking for its own folder. So any
// release's worker can serve any other's files, and a new worker need not hurry the old one out.

const scope = new URL(registration.scope);
const prefix = `codebreaker:${scope.pathname}:`;
const FRONT_CACHE = `${prefix}front`;
const OWN_CACHE = prefix + RELEASE;

addEventListener("install", (event) => event.waitUntil(install()));
addEventListener("activate", (event) => event.waitUntil(clients.claim()));
addEventListener("message", (event) => event.waitUntil(tidy(event.data)));
addEventListener("fetch", (event) => {
  if (event.request.method === "GET") event.respondWith(answer(event.request));
});

async function install() {
  const front = await fetch(scope, { cache: "reload" });
  const text = await front.text();
  // Halfway through an upload, the host may still have another release's front page.
  if (!front.ok || !text.includes(RELEASE)) throw new Error("The site is being updated.");
  const cache = await caches.open(OWN_CACHE);
  const results = await Promise.allSettled(FILES.map((name) => store(cache, name)));
  // What was stored stays, so that the page's next try fetches only the rest.
  if (results.some(({ status }) => status === "rejected")) throw new Error("A file was not stored.");
  const headers = { "Content-Type": "text/html; charset=utf-8" };
  await (await caches.open(FRONT_CACHE)).put(scope, new Response(text, { headers }));
}

async function store(cache, name) {
  if (await cache.match(name, { ignoreVary: true })) return;
  const add = (mode) => cache.add(new Request(name, { cache: mode }));
  await add(name.includes(RELEASE) ? "default" : "reload").catch(() => add("reload"));
}

async function answer(request) {
  const url = new URL(request.url);
  const wanted = url.origin + url.pathname.replace(/\/index\.html$/, "/");
  return (await stored(wanted).catch(() => null)) ?? fetch(request);
}

// All sites of an origin share its caches, and a neighbour's may hold old copies of our files.
async function stored(url) {
  const ours = (await caches.keys()).filter((name) => name.startsWith(prefix));
  for (const cacheName of new Set([OWN_CACHE, ...ours])) {
    // Some hosts send `Vary`, which would keep a module's request from matching the stored one.
    const response = await caches.match(url, { cacheName, ignoreVary: true });
    if (response) return response;
  }
}

// A page tells its release when it starts. Many a neighbour's worker clears the caches that it
// does not know, so ours may need filling again.
async function tidy(pageRelease) {
  if (pageRelease !== RELEASE) return;
  const kept = await (await caches.open(OWN_CACHE)).keys();
  if (kept.length === FILES.length && (await caches.has(FRONT_CACHE))) await dropOldReleases();
  else await install();
}

// If a page of this release is alone, no older release is in use.
async function dropOldReleases() {
  const pages = await clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter((page) => page.url.startsWith(scope.href));
  if (ours.length > 1) return;
  for (const name of await caches.keys()) {
    const old = name.startsWith(prefix) && name !== OWN_CACHE && name !== FRONT_CACHE;
    if (old && !registration.installing && !registration.waiting) await caches.delete(name);
  }
}
