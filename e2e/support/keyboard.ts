import { expect } from "@playwright/test";

const mostTabs = 80;

/** Uses a page with no pointer. Whatever is reached must show its focus, and must not lie under a pinned bar. */
export function keyboardOn(page) {
  async function reach(control) {
    // A key, unlike a click, does not wait for a button that is still busy with the last press.
    await expect(control).toBeEnabled();
    const element = await control.elementHandle();
    for (let tabs = 0; tabs < mostTabs && !(await element.evaluate(holdsFocus)); tabs++)
      await page.keyboard.press("Tab");
    await expect.poll(() => element.evaluate(focusOf)).toEqual({ held: true, ringed: true, covered: false });
  }

  return {
    press: (control, key = "Enter") => reach(control).then(() => page.keyboard.press(key)),
    type: (control, text) => reach(control).then(() => page.keyboard.type(text)),
  };
}

function holdsFocus(element) {
  return element === document.activeElement;
}

function focusOf(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  const uppermost = document.elementFromPoint(x + width / 2, y + height / 2);
  return {
    held: element === document.activeElement,
    // A field's or a tile's ring is drawn by the box around it, and a code's by the box of its next digit.
    ringed: [element, element.parentElement, element.nextElementSibling ?? element].some(
      (box) => getComputedStyle(box).outlineStyle !== "none",
    ),
    covered: !element.parentElement.contains(uppermost),
  };
}
