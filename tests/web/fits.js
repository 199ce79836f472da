// Lists what overflows, overlaps, is covered, cut off or too small. Run in the page by `Screen.assert_fits`.
(mayScroll) => {
  const faults = [];
  const scope = [...document.querySelectorAll("dialog")].at(-1) ?? document.body;
  const isShown = (e) =>
    e.checkVisibility({ visibilityProperty: true }) && !e.closest("[inert], .unseen, #sprites, #flights");
  const all = (selector, root = scope) => [...root.querySelectorAll(selector)].filter(isShown);
  const box = (element) => element.getBoundingClientRect();
  const name = (e) =>
    `${e.getAttribute("class") ?? e.tagName} “${(e.textContent || e.ariaLabel || "").slice(0, 30)}”`;
  const across = (inner, outer, slack = 1) =>
    inner.left >= outer.left - slack && inner.right <= outer.right + slack;
  const down = (inner, outer, slack = 1) =>
    inner.top >= outer.top - slack && inner.bottom <= outer.bottom + slack;
  const within = (inner, outer) => across(inner, outer) && down(inner, outer);
  const lineage = (element) => (element ? [element, ...lineage(element.parentElement)] : []);
  const screen = new DOMRect(0, 0, innerWidth, innerHeight);

  function checkTable() {
    const table = document.querySelector(".table");
    // A hint or a banner takes room of its own, for which a small screen scrolls.
    const scrolls = mayScroll || table.querySelector(".strip > *");
    const room = scrolls ? new DOMRect(0, -1e6, innerWidth, 2e6) : screen;
    const parts = all(
      ".bar, .place, .race, .bench, .moves, .piles, .board, .hand, .controls .button, .solo, [data-part]",
    );
    for (const [index, part] of parts.entries()) {
      if (!within(box(part), room)) faults.push(`${name(part)} is off the screen`);
      for (const other of parts.slice(index + 1).filter((other) => !part.contains(other))) {
        const [a, b] = [box(part), box(other)];
        const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (width > 1 && height > 1) faults.push(`${name(part)} overlaps ${name(other)}`);
      }
      const contents = ".button:not(.raised), .prompt, .story, .sum, .purse, .card:not(.raised *)";
      for (const inner of all(contents, part)) {
        if (!within(box(inner), box(part))) faults.push(`${name(inner)} leaves ${name(part)}`);
      }
    }
  }

  /** What hides a part of `rectangle` for good, since no scrolling would show it. */
  function cutter(element, rectangle, slackDown = 1) {
    let [scrollsAcross, scrollsDown] = [false, false];
    for (const outer of lineage(element).filter((one) => one instanceof HTMLElement)) {
      const { overflowX, overflowY, position } = getComputedStyle(outer);
      const cutsAcross = !scrollsAcross && /hidden|clip/.test(overflowX);
      const cutsDown = !scrollsDown && /hidden|clip/.test(overflowY);
      if (cutsAcross && !across(rectangle, box(outer))) return outer;
      if (cutsDown && !down(rectangle, box(outer), slackDown)) return outer;
      scrollsAcross ||= /auto|scroll/.test(overflowX);
      scrollsDown ||= /auto|scroll/.test(overflowY);
      if (position === "fixed") break;
    }
    return scrollsAcross || across(rectangle, screen) ? null : document.documentElement;
  }

  function checkText(node) {
    const element = node.parentElement;
    if (!node.data.trim() || element.closest("option, textarea") || !isShown(element)) return;
    const range = new Range();
    range.selectNode(node);
    for (const line of range.getClientRects()) {
      // A line's box is taller than its letters.
      const outer = line.width && cutter(element, line, line.height / 4);
      if (!outer) continue;
      const isName = element.closest("bdi, [translate=no], .clipped");
      const endsInDots = getComputedStyle(outer).textOverflow === "ellipsis";
      if (isName && endsInDots && box(outer).width >= 24) continue;
      if (box(outer).width > 1) faults.push(`${name(element)} is cut off by ${name(outer)}`);
      return;
    }
  }

  function coverOf(control) {
    const { x, y, width, height } = box(control);
    const top = document.elementFromPoint(x + width / 2, y + height / 2);
    const isOwn = control.contains(top) || [...(control.labels ?? [])].some((one) => one.contains(top));
    return isOwn ? null : (top ?? document.documentElement);
  }

  function checkControl(control) {
    const { x, y, width, height } = box(control);
    const isSmall = Math.min(width, height) < 43.5;
    if (isSmall && !control.matches("a")) faults.push(`${name(control)} is ${width} by ${height}`);
    if (control.getClientRects().length > 1 || !coverOf(control)) return;
    const outer = cutter(control, new DOMRect(x + width / 2, y + height / 2, 0, 0));
    if (outer) return faults.push(`${name(control)} is cut off by ${name(outer)}`);
    const scrolled = lineage(control).map((one) => [one, one.scrollLeft, one.scrollTop]);
    control.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const cover = coverOf(control);
    if (cover) faults.push(`${name(control)} is under ${name(cover)}`);
    for (const [one, left, top] of scrolled) one.scrollTo({ left, top, behavior: "instant" });
  }

  function checkHands() {
    dispatchEvent(new Event("scroll")); // they take their places at once
    if (!all("[data-point]").every((target) => within(box(target), screen))) return;
    for (const hand of all(".pointer")) {
      const touched = document.elementFromPoint(box(hand).x, box(hand).y);
      if (!touched?.closest("[data-point], button:has([data-point])"))
        faults.push(`the hand touches ${touched && name(touched)}`);
      const glove = box(hand.querySelector(".glove"));
      if (!across(glove, screen, 14) || !down(glove, screen, 14)) faults.push("the hand leaves the screen");
    }
  }

  checkHands();
  if (document.documentElement.scrollWidth > innerWidth) faults.push("the page scrolls sideways");
  if (scope.querySelector(".table")) checkTable();
  all("button, select, input, summary, a[href]").forEach(checkControl);
  const texts = document.createTreeWalker(scope, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) checkText(texts.currentNode);
  return [...new Set(faults)];
};
