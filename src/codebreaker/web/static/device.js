// What Python may ask of the browser. web/app.py has the other half.

const SETTLE_MS = 50;

// Sites that share an origin keep their records apart.
const folder = new URL(".", location.href);
const prefix = `codebreaker:${folder.pathname}:`;
const loopback = /^(127\.\d+\.\d+\.\d+|0\.0\.0\.0|\[::1\]|(.+\.)?localhost)$/.test(location.hostname);

const operations = {
  keys: () =>
    Object.keys(localStorage)
      .filter((key) => key.startsWith(prefix))
      .map((key) => key.slice(prefix.length))
      .join("\n"),
  read: (key) => localStorage.getItem(prefix + key)?.replace(/\p{Surrogate}/gu, "\ufffd"),
  write: (key, text) => localStorage.setItem(prefix + key, text),
  remove: (key) => localStorage.removeItem(prefix + key),
};

// Another tab's import is thousands of changes, which are told as one.
export function watchStorage(changed) {
  let timer;
  addEventListener("storage", ({ key }) => {
    if (key !== null && !key.startsWith(prefix)) return;
    clearTimeout(timer);
    timer = setTimeout(changed, SETTLE_MS);
  });
}

export const device = {
  address: loopback ? "" : folder.href,
  canShare: typeof navigator.share === "function",
  entropy: (count) => crypto.getRandomValues(new Uint8Array(count)).join(),
  epoch: () => String(Date.now()),
  today() {
    const now = new Date();
    const two = (number) => String(number).padStart(2, "0");
    return `${now.getFullYear()}-${two(now.getMonth() + 1)}-${two(now.getDate())}`;
  },
  storage(operation, key, text) {
    try {
      return JSON.stringify({ value: operations[operation](key, text) });
    } catch (error) {
      return JSON.stringify({ error: error.name === "QuotaExceededError" ? "full" : "blocked" });
    }
  },
};
