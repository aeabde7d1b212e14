// The one script inside the front page, so it runs even when no other file can be found. It keeps
// what the player does until Python is ready, and says why if the game cannot start.

import { load, lookUp } from "./language.js";
import { wear } from "./theme.js";

// Some hosts serve the folder /game/ as /game, where every relative address would miss it.
if (!/(\/|\/index|\.html?)$/i.test(location.pathname)) {
  const { origin, pathname, search, hash } = location;
  history.replaceState(history.state, "", `${origin}${pathname}/${search}${hash}`);
}

// The first paint cannot wait for Python to read the preferences.
function storedPresentation() {
  try {
    const key = `codebreaker:${new URL(".", location.href).pathname}:presentation`;
    return JSON.parse(localStorage.getItem(key)) ?? {};
  } catch {
    return {};
  }
}

const { theme, language } = storedPresentation();
wear(theme === "light" || theme === "dark" ? theme : "system");

const early = [];
const types = ["click", "input", "submit"];
for (const type of types) addEventListener(type, keep, true);

function keep(event) {
  if (event.type === "submit") event.preventDefault();
  early.push(event);
}

function takeEarlyEvents() {
  for (const type of types) removeEventListener(type, keep, true);
  return early;
}

const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
const translated = load(language, parsed)
  .then((home) => home && (document.getElementById("app").innerHTML = home))
  .catch(() => {}) // English is better than no game
  .then(() => (document.documentElement.style.visibility = ""));
const main = new URL(`${document.documentElement.dataset.folder}/main.js`, location.href);

import(main.href)
  .then(({ start }) => start(parsed, takeEarlyEvents, { translated, load, lookUp }))
  .catch(async (error) => {
    await parsed;
    await translated;
    const [cause, detail = ""] = await diagnose(error);
    const app = document.getElementById("app");
    app.innerHTML = document.getElementById(cause).innerHTML;
    app.querySelector("code").textContent = detail;
    app.querySelector("button").onclick = () => location.reload();
  });

// The id of a template from web/failures.py, and a detail to show with it.
async function diagnose(error) {
  if (location.protocol === "file:") return ["no-server"];
  // Of all that the game needs, these came last to each of the browsers.
  const recent = CSS.supports("selector(:has(a))") && CSS.supports("color", "color-mix(in srgb, red, red)");
  if (!recent) return ["old-browser"];
  if (typeof WebAssembly !== "object") return ["no-webassembly"];
  if (/memory/i.test(error)) return ["no-memory"];
  // A failed import does not say which file it missed, or why.
  for (const link of document.querySelectorAll("link[rel$=preload]")) {
    const response = await fetch(link.href, { cache: "reload" }).catch(() => null);
    if (!response) return ["no-connection"];
    const type = response.headers.get("Content-Type");
    // A host may answer for a missing file with a page.
    const wrong = link.rel === "modulepreload" ? !/script/.test(type) : /html/.test(type);
    if (!response.ok || wrong) return ["bad-host", `${link.getAttribute("href")} (${response.ok ? type : response.status})`];
  }
  return ["unexpected", String(error)];
}
