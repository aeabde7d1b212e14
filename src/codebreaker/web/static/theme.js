// Light, dark, or as the system has it. base.css has the colours.

export function wear(theme) {
  const { dataset } = document.documentElement;
  if (dataset.theme === theme) return;
  dataset.theme = theme;
  // The browser's own bars follow the first of these whose media match.
  document.querySelectorAll("meta[name=theme-color]").forEach((meta, index) => {
    const own = index ? "dark" : "light";
    const chosen = theme === own ? "all" : "not all";
    meta.media = theme === "system" ? `(prefers-color-scheme: ${own})` : chosen;
  });
}
