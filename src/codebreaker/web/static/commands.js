// Gives commands to Python in order. What Python imports inside a function is in later.bin, which
// the first load leaves out. A command that wants it waits for it, and so do those behind.

import { download, mount } from "./python.js";

const PRESSES = ["pointerdown", "keydown", "click", "input"];

// A link is sure to want it, so then it comes alongside the runtime.
let headStart = location.hash ? download("later.bin").catch(() => null) : null;

async function downloadRest() {
  const packed = await headStart;
  headStart = null;
  return packed ?? download("later.bin");
}

export function inOrder(python, toPython) {
  const waiting = [];
  let whole = false;
  let fetching = null;
  let resumed = null;

  // Settles when this try is over, however it went.
  function prefetch() {
    fetching ??= downloadRest()
      .then((packed) => {
        mount(python, "later", packed);
        whole = true;
      })
      .catch(() => (fetching = null));
    return fetching;
  }

  function drain() {
    while (waiting.length && !resumed) {
      const [message, show] = waiting.shift();
      let answer;
      try {
        answer = toPython(message);
      } catch (error) {
        if (whole || error.type !== "ImportError") throw error;
        waiting.unshift([message, show]);
        resumed = resume();
        return;
      }
      show(answer);
    }
  }

  async function resume() {
    const { dataset } = document.documentElement;
    dataset.waiting = "";
    for (await prefetch(); !whole; await prefetch()) await offerRetry();
    delete dataset.waiting;
    resumed = null;
    drain();
  }

  for (const type of PRESSES) addEventListener(type, prefetch, { capture: true, once: true });
  if (navigator.userActivation?.hasBeenActive) prefetch();

  return {
    prefetch,
    done: () => resumed,
    run(message, show) {
      waiting.push([message, show]);
      drain();
    },
  };
}

// Resolves when the player asks, or the connection comes back.
function offerRetry() {
  const dialog = document.getElementById("no-later").content.firstChild.cloneNode(true);
  const close = () => dialog.close();
  dialog.querySelector("button").onclick = close;
  dialog.onkeydown = (event) => event.stopPropagation(); // they are not for the board behind
  addEventListener("online", close, { once: true });
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => (dialog.onclose = () => resolve(dialog.remove())));
}
