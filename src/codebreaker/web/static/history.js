// Makes the browser's Back, and a phone's back gesture, step out of a game and not off the site.
// There is a history entry for each screen and dialog above home. An entry's state is how many of
// the page's own lie behind it, which outlives a reload; it holds no game data.
//
// Back skips the entries of a page that adds one with no press since the last Back. So when Back
// has only opened a question, the page goes forward to the entry that it left, and adds none.

export function catchBack(send) {
  let at = history.state ?? 0;
  let last = at;
  let depth = 0;
  let pressed = navigator.userActivation?.hasBeenActive ?? false;
  let returning = false;

  function catchUp() {
    if (returning || at >= depth) return;
    if (pressed) {
      while (at < depth) history.pushState((last = ++at), "");
    } else if (at < last) {
      returning = true;
      history.forward();
    }
  }

  // To a browser, Escape and its own shortcuts are no press.
  const notePress = ({ isTrusted, key = "", altKey, ctrlKey, metaKey }) =>
    (pressed ||= isTrusted && key !== "Escape" && !(altKey || ctrlKey || metaKey));
  for (const type of ["click", "keydown"]) addEventListener(type, notePress, true);

  addEventListener("popstate", () => {
    // A link, which main.js follows, makes an entry too.
    if (location.hash) return history.replaceState((last = ++at), "");
    const before = at;
    at = history.state ?? 0;
    last = Math.max(last, at);
    pressed = returning = false;
    if (at >= before) catchUp();
    else if (depth === 0) history.back();
    else send("back");
  });

  return (frame) => {
    depth = frame.depth;
    catchUp();
  };
}
