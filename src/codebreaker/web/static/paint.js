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
let pieces = [];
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
  const next = frame.body.split("<!--region-->");
  const asBuilt = pieces.length === 0 && frame.body === app.innerHTML;
  if (fresh) app.innerHTML = next.join("");
  else if (!asBuilt) redraw(app, next);
  pieces = next;

  if (frame.dialog) {
    if (!title) opener = focused?.id;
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

// The odd pieces are regions. While all around them is as it was, only those that changed matter.
function redraw(app, next) {
  const idOf = (piece) => / id="([^"]+)"/.exec(piece)[1];
  const inPlace = (piece, i) => (i % 2 ? idOf(piece) === idOf(pieces[i]) : piece === pieces[i]);
  if (next.length === 1 || next.length !== pieces.length || !next.every(inPlace)) {
    return Idiomorph.morph(app, next.join(""), MORPH);
  }
  for (const piece of next.filter((piece, i) => piece !== pieces[i])) {
    Idiomorph.morph(document.getElementById(idOf(piece)), piece, { ...MORPH, morphStyle: "outerHTML" });
  }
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
  const lit = [...tray.getElementsByClassName("lit")];
  const panels = ["coach", "notes"].map((id) => Boolean(document.getElementById(id)));
  const state = [played.length, lit.map((row) => row.textContent), panels].join();
  if (state === rows && !fresh) return;
  rows = state;
  played[played.length - 1]?.scrollIntoView({ block: "nearest" });
  lit[0]?.scrollIntoView({ block: "nearest" });
}

// A phone's keyboard, or turning the phone, takes rows out of view.
addEventListener("resize", () => keepRowInView(true));
