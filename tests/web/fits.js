// Lists what overflows, overlaps or is too small to touch. Run in the page by `Screen.assert_fits`.
(() => {
  const faults = [];
  const all = (selector, scope = document) =>
    [...scope.querySelectorAll(selector)].filter((e) => e.checkVisibility() && !e.closest("[inert]"));
  const box = (element) => element.getBoundingClientRect();
  const name = (element) => `${element.getAttribute("class")} “${element.textContent.slice(0, 30)}”`;
  const within = (inner, outer) =>
    inner.left >= outer.left - 1 &&
    inner.right <= outer.right + 1 &&
    inner.top >= outer.top - 1 &&
    inner.bottom <= outer.bottom + 1;

  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");

  const parts = all(".bar, .place, .track, .stage, .piles, .board, .hand, .controls .button, .solo");
  const isTable = document.querySelector(".table") !== null;
  for (const [index, part] of isTable ? parts.entries() : []) {
    if (!within(box(part), new DOMRect(0, 0, innerWidth, innerHeight))) {
      faults.push(`${name(part)} is off the screen`);
    }
    for (const other of parts.slice(index + 1)) {
      const [a, b] = [box(part), box(other)];
      const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
      const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
      if (across > 1 && down > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
    }
    for (const inner of all(".button:not(.raised), .prompt, .story, .sum, .purse, .card:not(.raised *)", part)) {
      if (!within(box(inner), box(part))) faults.push(`${name(inner)} leaves ${name(part)}`);
    }
  }

  for (const target of all("button, select, input, summary")) {
    const { width, height } = box(target);
    if (Math.min(width, height) < 43.5) faults.push(`${name(target)} is ${width} by ${height}`);
  }
  return faults;
})();
