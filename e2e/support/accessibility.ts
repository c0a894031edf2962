import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

const besideBuilder = createRequire(import.meta.resolve("@axe-core/playwright"));
const minifiedAxe = readFileSync(besideBuilder.resolve("axe-core/axe.min.js"), "utf8");

/** Fails on anything that axe finds against WCAG 2.2 AA, and on sideways scrolling. */
export async function expectAccessible(page) {
  const hasAxe = await page.evaluate(() => {
    for (const animation of document.getAnimations()) {
      if (animation.effect.getTiming().iterations !== Infinity) animation.finish();
    }
    return "axe" in window;
  });
  // Loading axe takes as long as running it. It also opens a second page, needed only to join several frames.
  const alone = page.frames().length === 1;
  const { passes, violations } = await new AxeBuilder({
    page,
    axeSource: alone && hasAxe ? ";" : minifiedAxe,
  })
    .setLegacyMode(alone)
    .options({ resultTypes: ["violations"] })
    .withTags(["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"])
    .analyze();
  expect(passes.length).toBeGreaterThan(0);
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}
