import { expect } from "@playwright/test";

/** A small phone whose browser is set to twice the usual font size. Call it before `goto`. */
export async function enlargeText(page) {
  await page.setViewportSize({ width: 360, height: 650 });
  const session = await page.context().newCDPSession(page);
  await session.send("Page.enable");
  await session.send("Page.setFontSizes", { fontSizes: { standard: 32, fixed: 26 } });
}

/** Nothing on the page, or in its open dialog, is off screen, cut off, or spilling out of its button. */
export async function expectNothingClipped(page) {
  await expect(page.locator("html")).toHaveCSS("font-size", "32px");
  await expect.poll(() => page.evaluate(findClipped)).toEqual([]);
}

function findClipped() {
  const { clientWidth, scrollWidth } = document.documentElement;
  const faults = new Set(scrollWidth > clientWidth ? ["The page scrolls sideways"] : []);
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const isText = node instanceof Text;
    const element = isText ? node.parentElement : node;
    if (isText ? !node.data.trim() : !node.matches("button, input, textarea, select, img, svg")) continue;
    if (!element.checkVisibility({ visibilityProperty: true }) || element.closest(".leaflet-pane")) continue;
    const range = document.createRange();
    range.selectNode(node);
    const fault = faultOf((isText ? range : node).getBoundingClientRect(), node.parentElement);
    if (fault) faults.add(`${(isText ? node.data : node.outerHTML).slice(0, 60)}: ${fault}`);
  }
  return [...faults];

  function faultOf(box, parent) {
    // Letters stand a little outside a tight line.
    const slack = Number.parseFloat(getComputedStyle(parent).fontSize) / 3;
    let scrolls = false;
    for (let around = parent; around && around !== document.body; around = around.parentElement) {
      const { overflowX, overflowY, position } = getComputedStyle(around);
      const edge = around.getBoundingClientRect();
      const isControl = around.matches("button, .button, label");
      // It is there only for screen readers.
      if (overflowX === "hidden" && edge.width <= 1) return null;
      if ((isControl || overflowX !== "visible") && (box.left < edge.left - 1 || box.right > edge.right + 1))
        return `wider than ${around.className || around.tagName}`;
      scrolls ||= /auto|scroll/.test(overflowY);
      const isTaller = box.top < edge.top - slack || box.bottom > edge.bottom + slack;
      if (!scrolls && (isControl || overflowY !== "visible") && isTaller)
        return `taller than ${around.className || around.tagName}`;
      if (position === "fixed" && (edge.top < -1 || edge.bottom > innerHeight + 1)) return "off screen";
      if (position === "fixed") break;
    }
    return box.left < -1 || box.right > clientWidth + 1 ? "off screen" : null;
  }
}
