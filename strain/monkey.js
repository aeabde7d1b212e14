// The half of monkey.py that lives in the page.

// The controls that a finger can reach, once it has scrolled to them.
const controls = () => {
  const within = document.querySelector("dialog[open]") ?? document.getElementById("app");
  return [...within.querySelectorAll("button, label, summary")].filter((c) => c.checkVisibility());
};

// `share` is from 0 to 1. Main buttons count more, or few games would ever reach their end.
const pick = (share) => {
  const all = controls().flatMap((c) => Array(c.matches(".main, .way, .close") ? 5 : 1).fill(c));
  return all[Math.floor(share * all.length)];
};

window.monkey = {
  // The browser's own taps each wait for a frame, so most are made here.
  press(share) {
    const control = pick(share);
    control.focus();
    control.click();
  },

  command: (name) => controls().find((control) => control.dataset.command === name)?.click(),

  aim(share) {
    const control = pick(share);
    control.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
  },

  // What is on screen, and what is wrong with it.
  async look() {
    const dialog = document.querySelector("dialog");
    // When the browser closes the dialog, it tells the page by the next frame.
    if (dialog.open !== dialog.hasChildNodes()) {
      await new Promise((done) => requestAnimationFrame(() => setTimeout(done, 100)));
    }
    const ids = [...document.querySelectorAll("[id]")].map((element) => element.id);
    const faults = {
      "no control is on offer": controls().length === 0,
      "the dialog is not as the game believes": dialog.open !== dialog.hasChildNodes(),
      "two elements share an id": new Set(ids).size !== ids.length,
      "the page scrolls sideways": document.documentElement.scrollWidth > innerWidth,
    };
    const title = document.querySelector("#dialog-title") ?? document.querySelector("h1");
    return [title.textContent.replace(/\d+/g, "N"), Object.keys(faults).filter((f) => faults[f])];
  },

  // A headless tab is never really hidden.
  switchTab() {
    const value = document.visibilityState === "visible" ? "hidden" : "visible";
    Object.defineProperty(document, "visibilityState", { value, configurable: true });
    document.dispatchEvent(new Event("visibilitychange"));
  },
};

// The same seed draws the same secrets.
let drawn = 1;
crypto.getRandomValues = (bytes) => bytes.map(() => (drawn = (drawn * 48271) % 2147483647) >> 8);
