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

// What is on show, and the button that a pointer last pressed: not every browser focuses that.
export const shown = { screenId: 0, dialogId: 0, keys: {}, pressed: null };
let pieces = [];
let rows = "";
// For each open dialog, the one under it and the id of what opened it.
const openers = [];

export function paint(frame, toBoard) {
  const app = document.getElementById("app");
  const focused = document.activeElement;
  const hadFocus = focused !== document.body;
  const wasOnBoard = focused?.matches("[data-board]");
  const fresh = frame.screenId !== shown.screenId;
  const dialogChanged = frame.dialogId !== shown.dialogId;
  const opener = dialogChanged ? followDialogs(frame.dialogId, shown.pressed ?? focused) : "";
  Object.assign(shown, { screenId: frame.screenId, dialogId: frame.dialogId, keys: frame.keys });

  // A new screen shares no node with the old one, so a field that took a secret is destroyed.
  const next = frame.body.split("<!--region-->");
  const asBuilt = pieces.length === 0 && frame.body === app.innerHTML;
  if (fresh) app.innerHTML = next.join("");
  else if (!asBuilt) redraw(app, next);
  pieces = next;

  if (frame.dialog) paintDialog(frame.dialog, dialogChanged, opener);
  else {
    if (dialogChanged) closeDialog();
    const start = app.querySelector("[data-focus]") ?? app.querySelector("#tray");
    const lost = hadFocus && document.activeElement === document.body;
    if (dialogChanged && !fresh) focus(document.getElementById(opener) ?? start);
    else if (fresh || lost || wasOnBoard || (toBoard && start?.matches("[data-board]"))) focus(start);
  }
  if (fresh) scrollTo(0, 0);
  keepRowInView(fresh);
}

// On the way back to a dialog or to the screen, gives the id of what opened the one above it.
function followDialogs(id, cause) {
  const back = openers.findIndex(([under]) => under === id);
  if (back >= 0) return openers.splice(back)[0][1];
  openers.push([shown.dialogId, cause?.id]);
  return "";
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

function paintDialog(markup, changed, opener) {
  const dialog = document.querySelector("dialog");
  const focused = document.activeElement;
  Idiomorph.morph(dialog, markup, MORPH);
  if (!dialog.open) dialog.showModal();
  if (changed) dialog.querySelector(".content").scrollTop = 0;
  if (changed || !focused.isConnected) focus(document.getElementById(opener) ?? dialog.querySelector("[data-focus]"));
}

function closeDialog() {
  const dialog = document.querySelector("dialog");
  dialog.close();
  dialog.replaceChildren();
}

function focus(element) {
  if (!element || element === document.activeElement) return;
  element.focus({ preventScroll: true });
  if (element.type === "text") element.setSelectionRange(element.value.length, element.value.length);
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
