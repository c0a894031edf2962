import { gzipSync } from "node:zlib";
import { chromium } from "playwright";
import { launchOptions } from "../../e2e/support/chromium.ts";
import { bareDashboard, bareWidget } from "../rig/baselines.mjs";
import { laundryOf, withServer } from "../rig/laundries.mjs";
import { printTable, verdict } from "../rig/report.mjs";

const dashboard = { path: "/partner", target: 260, baseline: bareDashboard, last: "canvas" };
const screens = [
  { name: "Iframe", path: "/v2/iframe", target: 80, baseline: bareWidget, last: "article" },
  { name: "Dashboard", ...dashboard },
  { name: "Dashboard, with a claim", ...dashboard, withClaim: true },
];

/** The gzipped JavaScript that Chromium fetches for each first screen, before anyone touches it. */
export async function size(postgres) {
  await withServer(await laundryOf(postgres, 100_000), async (server) => {
    const rows = [];
    for (const screen of screens) {
      const { name, path, target, baseline } = screen;
      const english = await scriptKilobytes(server, path, screen);
      const arabic = await scriptKilobytes(server, `${path}?lang=ar`, screen);
      rows.push({
        Screen: name,
        English: `${english.toFixed(1)} kB`,
        Arabic: `${arabic.toFixed(1)} kB`,
        "Libraries alone": `${kilobytes(baseline()).toFixed(1)} kB`,
        Target: `${target} kB: ${verdict(Math.max(english, arabic) <= target)}`,
      });
    }
    printTable(rows);
  });
}

/** `last` selects what the screen draws last. */
async function scriptKilobytes({ origin, asOwner }, path, { last, withClaim }) {
  const browser = await chromium.launch(launchOptions);
  try {
    const page = await browser.newPage({ viewport: { width: 1440, height: 900 }, serviceWorkers: "block" });
    const [name, value] = asOwner.cookie.split("=");
    await page.context().addCookies([{ name, value, url: origin }]);
    // The demo always has a claim waiting.
    if (!withClaim)
      await page.route(/\/api\/claims/, (route) => route.fulfill({ json: { success: true, data: [] } }));
    const scripts = [];
    page.on("response", (response) => {
      if (response.url().endsWith(".js")) scripts.push(response.body());
    });
    await page.goto(origin + path);
    await page.waitForSelector(last);
    // The dashboard's live stream means that its network is never idle.
    await page.waitForTimeout(2000);
    return (await Promise.all(scripts)).reduce((sum, script) => sum + kilobytes(script), 0);
  } finally {
    await browser.close();
  }
}

function kilobytes(script) {
  return gzipSync(script).length / 1000;
}
