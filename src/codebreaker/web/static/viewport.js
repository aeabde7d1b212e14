// Tells the style sheets how much of the screen a phone's keyboard leaves. Safari lays the page out
// as if there were no keyboard, and slides it up.

export function followViewport() {
  const root = document.documentElement;
  let height;

  function measure() {
    // A pinch shrinks the visual viewport too, and must not shrink the game.
    const next = Math.round(visualViewport.height * visualViewport.scale);
    if (next === height) return false;
    height = next;
    root.style.setProperty("--viewport-height", `${height}px`);
    return true;
  }

  measure();
  visualViewport.addEventListener("resize", () => {
    if (!measure() || height >= root.clientHeight) return;
    if (document.body.offsetHeight <= height) scrollTo(0, 0);
  });
}
