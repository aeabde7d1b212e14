// The host. It starts Python, forwards what the player does, and shows what comes back.

import { connectCoach } from "./coach.js";
import { device } from "./device.js";
import { carryOut } from "./effects.js";
import { catchBack } from "./history.js";
import { listen } from "./input.js";
import { collectWhenIdle, download, startPython } from "./python.js";
import { loadMicroPython } from "./micropython.js";
import { paint } from "./paint.js";

// Python starts in steps, so that a slow phone can scroll and draw between them.
const giveWay = () => globalThis.scheduler?.yield?.();

export async function start(parsed, takeEarlyEvents) {
  const wasm = new URL("micropython.wasm", import.meta.url).href;
  const python = await startPython(loadMicroPython, wasm, download("page.bin"));
  const collectSoon = collectWhenIdle(python);
  await giveWay();
  const toPython = python.pyimport("codebreaker.web.app").App(device).send;
  await parsed;
  await giveWay();
  if (!globalThis.Idiomorph) throw new Error("idiomorph.js did not load");

  let timer;
  const coach = connectCoach(send);
  const followBack = catchBack(send);
  function warn(event) {
    event.preventDefault();
    event.returnValue = true; // all that Chrome heeds before version 119
  }

  function send(name, value = "", { doubled = false, toBoard = false } = {}) {
    // Half a surrogate pair, which a paste can leave, is not text to MicroPython.
    const text = value.replace(/\p{Surrogate}/gu, "\ufffd");
    const message = JSON.stringify([name, text, doubled, Math.round(performance.now())]);
    const [, body, dialog, rest] = /^(.*?)<!---->(.*?)<!---->(.*)$/s.exec(toPython(message));
    const frame = { body, dialog, ...JSON.parse(rest) };
    paint(frame, toBoard);
    followBack(frame);
    collectSoon();
    clearTimeout(timer);
    if (frame.wakeIn !== null) timer = setTimeout(() => send("tick"), frame.wakeIn);
    // Listening only while it matters leaves the browser's back-forward cache usable.
    (frame.atStake ? addEventListener : removeEventListener)("beforeunload", warn);
    for (const effect of frame.effects) carryOut(effect, send, coach);
  }

  const sendVisibility = () => send("visibility", document.visibilityState);
  function followLink() {
    const fragment = location.hash;
    if (!fragment) return;
    history.replaceState(history.state, "", location.href.split("#")[0]);
    send("link", fragment);
  }

  listen(send, takeEarlyEvents());
  document.addEventListener("visibilitychange", sendVisibility);
  addEventListener("hashchange", followLink);
  sendVisibility();
  followLink();
  document.documentElement.dataset.ready = "";
  keepForOffline(document.documentElement.dataset.release);
}

// Only the output of `codebreaker site` names a release. The game needs none of this to play.
async function keepForOffline(release) {
  if (!release) return;
  try {
    const registration = await navigator.serviceWorker.register("service-worker.js");
    const tell = () => registration.active?.postMessage(release);
    navigator.serviceWorker.addEventListener("controllerchange", tell);
    tell();
    await registration.update();
  } catch {
    // Offline already, on plain HTTP, or with storage blocked.
  }
}
