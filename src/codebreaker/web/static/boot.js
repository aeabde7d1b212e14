// Runs before the first screen is drawn. It keeps what the player does until Python is ready,
// and says so if the game cannot start.

(() => {
  const early = [];
  const types = ["click", "input", "submit"];
  const keep = (event) => {
    if (event.type === "submit") event.preventDefault();
    early.push(event);
  };
  for (const type of types) addEventListener(type, keep, true);

  const takeEarlyEvents = () => {
    for (const type of types) removeEventListener(type, keep, true);
    return early;
  };
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));

  import("./main.js")
    .then((main) => main.start(parsed, takeEarlyEvents))
    .catch(async () => {
      await parsed;
      const cause = typeof WebAssembly === "object" ? "no-download" : "no-webassembly";
      const app = document.getElementById("app");
      app.replaceChildren(document.getElementById(cause).content);
      app.querySelector("button")?.addEventListener("click", () => location.reload());
    });
})();
