// Makes the browser's Back, and a phone's back gesture, step out of a game and not off the site.
// One extra history entry stands for all that is not the first screen; it holds no game data.

export function catchBack(send) {
  let guarded = false;
  let atHome = true;

  addEventListener("popstate", () => {
    const wasGuarded = guarded;
    guarded = false;
    if (location.hash || !wasGuarded) return; // a link, which main.js follows
    if (atHome) history.back();
    else send("go-back");
  });

  return (frame) => {
    atHome = frame.atHome;
    // Browsers skip an entry that a page adds before the player has touched it.
    if (atHome || guarded || navigator.userActivation?.hasBeenActive === false) return;
    history.pushState(null, "");
    guarded = true;
  };
}
