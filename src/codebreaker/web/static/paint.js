// Puts Python's markup into the document, and looks after focus and scrolling.

const MORPH = {
  morphStyle: "innerHTML",
  callbacks: {
    beforeNodeMorphed(old, next) {
      if (old.id === "dialog-announcer") return false; // effects.js fills it
      // A field's value is no attribute, so only a part without fields can be judged equal.
      return !old.isEqualNode(next) || old.nodeName === "INPUT" || Boolean(old.querySelector?.("input"));
    },
    beforeAttributeUpdated: (name) => name !== "open",
  },
};

let stage = 0;
let rows = "";
let opener = "";
let title = "";

export function paint(frame, toBoard) {
  const app = document.getElementById("app");
  const dialog = document.querySelector("dialog");
  const focused = document.activeElement;
  const hadFocus = focused !== document.body;
  const wasOnBoard = focused?.matches("[data-board]");
  const fresh = frame.stage !== stage;
  stage = frame.stage;

  // A new screen shares no node with the old one, so a field that took a secret is destroyed.
  if (fresh) app.innerHTML = frame.body;
  else Idiomorph.morph(app, frame.body, MORPH);

  if (frame.dialog) {
    if (!dialog.open) opener = focused?.id;
    paintDialog(dialog, frame.dialog);
  } else {
    const closing = dialog.open || title !== "";
    if (closing) {
      dialog.close();
      dialog.replaceChildren();
      title = "";
    }
    const start = app.querySelector("[data-focus]") ?? app.querySelector("#tray");
    const lost = hadFocus && document.activeElement === document.body;
    if (closing && !fresh) focus(document.getElementById(opener) ?? start);
    else if (fresh || lost || wasOnBoard || (toBoard && start?.matches("[data-board]"))) focus(start);
  }
  if (fresh) scrollTo(0, 0);
  keepRowInView(fresh);
}

function paintDialog(dialog, markup) {
  const focused = document.activeElement;
  Idiomorph.morph(dialog, markup, MORPH);
  if (!dialog.open) dialog.showModal();
  const shown = dialog.querySelector("#dialog-title").textContent;
  if (shown !== title) dialog.querySelector(".content").scrollTop = 0;
  if (shown !== title || !focused.isConnected) focus(dialog.querySelector("[data-focus]"));
  title = shown;
}

function focus(element) {
  if (element && element !== document.activeElement) element.focus({ preventScroll: true });
}

// The row that matters is the first that the coach cites, or else the latest.
function keepRowInView(fresh) {
  const tray = document.getElementById("tray");
  if (!tray) return;
  const played = tray.querySelector("ol").children;
  const lit = [...tray.querySelectorAll(".lit")];
  const panels = [...document.querySelectorAll(".panel")].map((panel) => panel.id);
  const state = [played.length, lit.map((row) => row.textContent), panels].join();
  if (state === rows && !fresh) return;
  rows = state;
  played[played.length - 1]?.scrollIntoView({ block: "nearest" });
  lit[0]?.scrollIntoView({ block: "nearest" });
}

// A phone's keyboard, or turning the phone, takes rows out of view.
addEventListener("resize", () => keepRowInView(true));
