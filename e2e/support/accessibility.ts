import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const besideBuilder = createRequire(import.meta.resolve("@axe-core/playwright"));
const minifiedAxe = readFileSync(besideBuilder.resolve("axe-core/axe.min.js"), "utf8");

const stillLoading = "[class*=animate-pulse], .skeleton, [aria-busy=true]";

/**
 * Axe judges one instant. It would take a colour that is fading for too faint, and a button that is half under a pinned
 * bar or a toast for too small. So nothing fades, the bars lie in their own places, and the toasts beneath the page.
 */
const atRest = `
  *, ::before, ::after, ::backdrop { transition: none !important; animation-duration: 0s !important }
  [data-sticky] { inset: auto !important }
  [data-sonner-toaster], [data-sonner-toast] { position: relative !important; inset: auto !important; transform: none !important }
  [data-sonner-toast] { height: auto !important }
`;

/** Waits for the page to load, then fails on anything that axe finds against WCAG 2.2 AA, and on sideways scrolling. */
export async function expectAccessible(page) {
  await expect(page.locator(stillLoading).filter({ visible: true })).toHaveCount(0);
  const sheet = await page.evaluateHandle(adopt, atRest);
  const { passes, violations } = await runAxe(page);
  await sheet.evaluate((adopted) => adopted.replaceSync(""));

  expect(passes.length).toBeGreaterThan(0);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

/** Runs in the browser, whose content security policy allows no style element. */
function adopt(css) {
  const elements = [...document.querySelectorAll("body *")];
  const sticky = new Set(elements.filter((element) => getComputedStyle(element).position === "sticky"));
  for (const element of elements) element.toggleAttribute("data-sticky", sticky.has(element));
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(css);
  document.adoptedStyleSheets.push(sheet);
  return sheet;
}

async function runAxe(page) {
  // Loading axe takes as long as running it. It also opens a second page, needed only to join several frames.
  const alone = page.frames().length === 1;
  const isLoaded = alone && (await page.evaluate(() => "axe" in window));
  return new AxeBuilder({ page, axeSource: isLoaded ? ";" : minifiedAxe })
    .setLegacyMode(alone)
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
}
