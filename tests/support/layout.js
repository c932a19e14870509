// Finds what is wrong with a screen's layout, by measuring what is on show.

/**
 * The controls and cards that overlap or leave the window, and the text that is cut off.
 * @param {import("@playwright/test").Page} page
 * @returns {Promise<string[]>}
 */
export function layoutFaults(page) {
  return page.evaluate(() => {
    const root = document.querySelector("dialog") ?? document.body;
    const shown = (selector) => [...root.querySelectorAll(selector)].filter((it) => it.checkVisibility({ visibilityProperty: true }) && it.getBoundingClientRect().width > 1);
    const name = (it) => `${it.localName}.${it.getAttribute("class") ?? ""} "${(it.ariaLabel ?? it.textContent).trim().slice(0, 24)}"`;
    const scrolls = (it) => /auto|scroll/.test(getComputedStyle(it).overflowY) && it.scrollHeight > it.clientHeight + 1;
    const isScrolled = (it) => Boolean(it.parentElement) && (scrolls(it.parentElement) || isScrolled(it.parentElement));
    const box = (it) => it.getBoundingClientRect();
    const leaves = (inner, outer) => inner.left < outer.left - 1 || inner.right > outer.right + 1 || inner.top < outer.top - 1 || inner.bottom > outer.bottom + 1;
    const meet = (a, b) => Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 && Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;

    const faults = [];
    const parts = shown("button, a, .frame, .card, .remark, .level, .clock, .saved, .walker span").filter((it) => !isScrolled(it) && !it.closest(".toast"));
    for (const [index, one] of parts.entries()) {
      if (leaves(box(one), { left: 0, top: 0, right: innerWidth, bottom: innerHeight })) faults.push(`${name(one)} leaves the window`);
      for (const other of parts.slice(index + 1)) {
        if (one.contains(other) ? leaves(box(other), box(one)) : meet(box(one), box(other))) faults.push(`${name(other)} collides with ${name(one)}`);
      }
    }
    for (const toast of shown(".toast")) {
      faults.push(...shown("nav :is(a, button)").filter((it) => meet(box(it), box(toast))).map((it) => `the toast covers ${name(it)}`));
    }
    for (const it of shown(".tool, .button, .level > *, .saved, .resting, .offer, .chip > span, .keypad button, .modes button")) {
      if (it.scrollWidth > it.clientWidth + 1 || it.scrollHeight > it.clientHeight + 2) faults.push(`${name(it)} is cut off`);
    }
    for (const it of shown(".words, .remark")) {
      if (it.scrollHeight - it.scrollTop > it.clientHeight + 4 && !it.hasAttribute("data-more")) faults.push(`${name(it)} scrolls with no sign of it`);
      if (it.clientHeight < 36) faults.push(`${name(it)} has no room`);
    }
    if (shown(".fitted").some(scrolls)) faults.push("the page scrolls");
    return faults;
  });
}
