// Makes the README's screenshots from the demo.
import { chromium } from "playwright";
import { newDataDir, startServer } from "../apps/api/src/testing/command.ts";
import { launchOptions } from "../e2e/support/chromium.ts";

const shots = [
  { name: "widget", path: "/v2/iframe", viewport: { width: 560, height: 650 }, shows: "Wash & Fold" },
  { name: "overview", role: "Owner", viewport: { width: 1440, height: 1000 }, shows: "Booking Breakdown" },
  { name: "driver", role: "Technician", viewport: { width: 375, height: 680 }, shows: "Navigate" },
];

const demo = await startServer({ DATA_DIR: newDataDir() }, ["demo"]);
const browser = await chromium.launch(launchOptions);
try {
  for (const { name, path = "/partner", role, viewport, shows } of shots) {
    const page = await browser.newPage({ viewport, deviceScaleFactor: 1.5, reducedMotion: "reduce" });
    await page.goto(demo.origin + path);
    if (role) await page.getByRole("button", { name: `Sign in as ${role}` }).click();
    await page.getByText(shows).first().waitFor();
    await page.mouse.move(0, 0);
    // Charts load on demand, and draw themselves.
    await page.waitForTimeout(3000);
    await page.screenshot({ path: `docs/images/${name}.png` });
  }
} finally {
  await browser.close();
  await demo.stop();
}
