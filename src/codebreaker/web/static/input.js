// Turns presses, keys and typing into commands. views/controls.py lists the attributes used.

import { device } from "./device.js";
import { shown } from "./paint.js";

const GRID_KEYS = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };
const MOST_PASTED = 2 ** 21 + 2;
const SAME_SPOT_PX = 24;

export function listen(send, earlyEvents) {
  const dialog = document.querySelector("dialog");
  let lastKey = null;
  let doubledKey = false;
  let lastTap = null;

  function click(event) {
    const button = event.target.closest("[data-command]");
    if (!button) return;
    // A click that the keyboard or a screen reader made has no count, and keeps its focus.
    const pointed = event.detail > 0;
    const doubled = pointed ? event.detail > 1 || lastTap?.again : doubledKey;
    const toBoard = pointed && Boolean(button.closest("#dock"));
    shown.pressed = pointed ? button : null;
    send(button.dataset.command, button.dataset.value, { doubled: Boolean(doubled), toBoard });
  }

  function input({ target }) {
    if (!target.dataset.change) return;
    shown.pressed = null;
    if (target.tagName === "TEXTAREA") {
      // It goes as a file does. Python needs only enough of it to see that it is past the limit.
      device.file(target.value.slice(0, MOST_PASTED).replace(/[\0\p{Surrogate}]/gu, "\ufffd"));
      return send(target.dataset.change);
    }
    send(target.dataset.change, target.dataset.value ?? target.value);
  }

  function submit(event) {
    event.preventDefault();
    send(event.target.dataset.submit, "", { doubled: doubledKey });
  }

  function keydown(event) {
    const activates = event.key === "Enter" || event.key === " ";
    doubledKey = activates && event.key === lastKey;
    lastKey = event.key;
    lastTap = shown.pressed = null;
    // Safari has stopped composing by the Enter that ends it, and says so only by this key code.
    const composing = event.isComposing || event.keyCode === 229;
    if (event.ctrlKey || event.metaKey || event.altKey || composing) return;
    const typing = event.target.matches("input[type=text]") && event.key !== "Enter";
    if (typing) return typeDigitByPlace(event);
    if (activates && event.repeat) return event.preventDefault();
    if (dialog.open) return;
    if (event.target.closest("[role=grid]") && moveInGrid(event)) return event.preventDefault();
    if (typeIntoField(event)) return;
    const command = commandFor(event);
    if (!command) return;
    event.preventDefault();
    send(...command, { doubled: doubledKey, toBoard: true });
  }

  // Not every browser counts taps as it counts clicks.
  function pointerdown({ pointerType, clientX: x, clientY: y }) {
    const again = lastTap && Math.hypot(x - lastTap.x, y - lastTap.y) < SAME_SPOT_PX;
    lastTap = pointerType === "touch" ? { x, y, again } : null;
    lastKey = null;
    doubledKey = false;
  }

  const handlers = { click, input, submit, keydown, pointerdown };
  // A field shows its latest value, which a replayed event for another field would undo.
  const typed = earlyEvents.map((event) => [event.target.value, event.target.checked]);
  // After a reload Firefox fills a form in again, with no event, so Python would never know.
  for (const form of document.forms) form.reset();
  earlyEvents.forEach((event, index) => {
    if (event.type === "input") [event.target.value, event.target.checked] = typed[index];
    handlers[event.type](event);
  });
  for (const [type, handler] of Object.entries(handlers)) addEventListener(type, handler);

  // Pressing a button of the dock must not take focus, or close a phone's keyboard.
  addEventListener("mousedown", (event) => {
    if (event.target.closest("#dock button")) event.preventDefault();
  });
  // Escape, or Android's back gesture. Python decides what is open; paint.js follows.
  dialog.addEventListener("cancel", (event) => {
    if (event.target !== dialog || !event.cancelable) return;
    event.preventDefault();
    send("close");
  });
  // A browser lets a page refuse only so many in a row, and then closes the dialog itself.
  dialog.addEventListener("close", () => !dialog.open && dialog.hasChildNodes() && send("close"));
}

// The key's place serves where its character is no digit: a French keyboard, a locked pad.
const digitOf = ({ key, code }) => (/^\d$/.test(key) ? key : /^(?:Digit|Numpad)(\d)$/.exec(code)?.[1]);

// A field for digits takes the top row as digits. The number pad keeps its editing keys.
function typeDigitByPlace(event) {
  const { key, code } = event;
  const target = document.activeElement;
  if (target.inputMode !== "numeric" || !code.startsWith("Digit") || key === digitOf(event)) return;
  event.preventDefault();
  target.setRangeText(digitOf(event), target.selectionStart, target.selectionEnd, "end");
  target.dispatchEvent(new Event("input", { bubbles: true }));
}

// Where a code is typed, its field takes the keys that mean nothing to what has the focus.
function typeIntoField(event) {
  const field = document.querySelector("input[data-board]");
  if (!field || !/^(\S|Backspace)$/.test(event.key)) return false;
  field.focus();
  typeDigitByPlace(event);
  return true;
}

function commandFor({ key, code, target }) {
  if (!document.querySelector("[data-board]")) return null;
  const digit = digitOf({ key, code });
  if (digit) return ["symbol", digit];
  const name = key === "Delete" ? "Backspace" : key.length === 1 ? key.toUpperCase() : key;
  // Up scrolls the tray, and the other keys work only on the board itself or with nothing focused.
  const onBoard = target.matches("[data-board], body") || (target.id === "tray" && key !== "ArrowUp");
  // A letter means nothing to a button, so letters also work on those of the dock.
  const inDock = key.length === 1 && target.closest("#dock");
  return onBoard || inDock || name === "Backspace" ? shown.keys[name] : null;
}

function moveInGrid({ key, target }) {
  const step = GRID_KEYS[key];
  const cell = target.closest("td, th");
  if (!step || !cell) return false;
  const row = cell.closest("table").rows[cell.parentElement.rowIndex + step[0]];
  row?.cells[cell.cellIndex + step[1]]?.querySelector("button")?.focus();
  return true;
}
