// Makes the browser's Back, and a phone's back gesture, step out of a game and not off the site.
// An extra history entry stands for all that is not the first screen. An entry's state is how many
// of the page's own lie behind it, which outlives a reload; it holds no game data.

export function catchBack(send) {
  let depth = history.state ?? 0;
  let atHome = true;

  addEventListener("popstate", () => {
    // A link, which main.js follows, makes an entry too.
    if (location.hash) return history.replaceState(++depth, "");
    const before = depth;
    depth = history.state ?? 0;
    if (depth >= before) return;
    if (atHome) history.back();
    else send("go-back");
  });

  return (frame) => {
    atHome = frame.atHome;
    // Browsers skip an entry that a page adds before the player has touched it.
    if (atHome || depth > 0 || navigator.userActivation?.hasBeenActive === false) return;
    history.pushState(++depth, "");
  };
}
