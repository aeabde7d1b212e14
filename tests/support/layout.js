// What is wrong with the layout of the screen, or of the dialog that is open over it.
async (textSize) => {
  const root = document.documentElement;
  root.style.fontSize = textSize;
  for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
  const top = document.querySelector("dialog[open]") ?? document.getElementById("app");
  const all = (selector) => [...top.querySelectorAll(selector)].filter((part) => part.checkVisibility());
  const name = (part) => part.id || part.className || part.textContent.slice(0, 30);
  const faults = root.scrollWidth > innerWidth ? ["scrolls sideways"] : [];

  for (const part of all("button, label, label > span, h1, h2, h3, p, .row, .content, .panel")) {
    const { left, right } = part.getBoundingClientRect();
    if (left < -1 || right > innerWidth + 1 || part.scrollWidth > part.clientWidth + 6) {
      if (!part.closest(".spare, .unseen")) faults.push(`clipped: ${name(part)}`);
    }
  }

  // What scrolls may pass under what stays put, so only those that move together are compared.
  const layer = (part) => part.closest(".rows, .coach, .curtain, .content, .flow .dock");
  const controls = all("button:not(.row-action), input, summary, h1, .refusal, .notice span").map((part) => [
    part,
    part.getBoundingClientRect(),
  ]);
  controls.forEach(([one, a], index) => {
    for (const [other, b] of controls.slice(0, index)) {
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 2 && down > 2 && layer(one) === layer(other)) faults.push(`overlap: ${name(one)}, ${name(other)}`);
    }
  });

  const texts = document.createTreeWalker(top, NodeFilter.SHOW_TEXT);
  for (const range = new Range(); texts.nextNode(); ) {
    const text = texts.currentNode;
    if (text.parentElement.closest(".unseen, .handover")) continue;
    for (const { 0: word, index } of text.data.matchAll(/\p{L}{4,}|\d{2,}/gu)) {
      range.setStart(text, index);
      range.setEnd(text, index + word.length);
      if (range.getClientRects().length > 1) faults.push(`broken word: ${word}`);
    }
  }
  return faults;
}
