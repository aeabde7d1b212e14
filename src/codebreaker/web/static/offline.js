// The page's end of the service worker. The game needs none of this to play.

const FIRST_RETRY_MS = 5000;

export function keepForOffline() {
  const sign = document.getElementById("no-offline").content.firstChild.cloneNode(true);

  async function store(release) {
    const workers = navigator.serviceWorker; // there is none on plain HTTP
    if (!workers) return;
    const tell = () => workers.controller?.postMessage(release);
    workers.addEventListener("controllerchange", tell);
    tell();
    for (let delay = FIRST_RETRY_MS; await failsToInstall(workers); delay *= 2) {
      // A page that a worker serves has a copy already, if not the newest.
      if (!workers.controller) document.body.prepend(sign);
      await new Promise((resolve) => {
        setTimeout(resolve, delay);
        addEventListener("online", resolve, { once: true });
      });
    }
    sign.remove();
  }

  // The sign is for the first screen only.
  return { store, follow: ({ depth }) => (sign.hidden = depth > 0) };
}

async function failsToInstall(workers) {
  try {
    const registration = await workers.register("service-worker.js");
    if (!registration) return false; // what some blockers answer
    if (!registration.installing) await registration.update();
    const worker = registration.installing;
    if (!worker) return false;
    await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state === "redundant";
  } catch (error) {
    // A fetch that fails is a TypeError. Anything else is a refusal, as when storage is blocked.
    return error instanceof TypeError;
  }
}
