import { once } from "node:events";
import { createServer } from "node:http";
import { expect, test } from "@playwright/test";
import { newDataDir, startServer } from "../apps/api/src/testing/command.ts";
import { sevenSteps } from "./support/seven-steps.ts";

const owner = { email: "owner@example.com", password: "a long pass phrase" };

/** In a browser that is then closed. A dashboard left open would go to sign-in by itself as its cookie went. */
async function setUp(browser, server) {
  const page = await browser.newPage();
  await page.goto(/\S+set-up\S+/.exec(server.output())[0]);
  await page.getByLabel("First name").fill("Layla");
  await enter(page, "Create account");
  await page.close();
}

async function enter(page, button) {
  await page.getByLabel("Email").fill(owner.email);
  await page.getByLabel("Password", { exact: true }).fill(owner.password);
  await page.getByRole("button", { name: button }).click();
  await expect(page.getByText("Partner Dashboard", { exact: true })).toBeVisible();
}

/** The laundry's own website, on another site than ours. */
async function startWebsite(iframeUrl) {
  const website = createServer((_request, response) => {
    response.setHeader("content-type", "text/html");
    response.end(`<iframe src="${iframeUrl}" width="100%" height="650" title="Book"></iframe>`);
  }).listen(0, "127.0.0.1");
  await once(website, "listening");
  return { url: `http://127.0.0.1:${website.address().port}`, close: () => website.close() };
}

test("a booking from the laundry's website is accepted in the dashboard, and outlives a restart", async ({
  browser,
  page,
}) => {
  const env = { DATA_DIR: newDataDir() };
  let server = await startServer(env);
  const website = await startWebsite(`${server.origin}/v2/iframe`);
  try {
    await setUp(browser, server);

    await page.goto(website.url);
    const reference = await sevenSteps(page.frameLocator("iframe")).book({ name: "Mariam" });

    await page.goto(`${server.origin}/partner/bookings/all`);
    await enter(page, "Sign in");
    const row = page.getByRole("row", { name: reference });
    await expect(row).toContainText("Mariam");
    await row.getByRole("button", { name: "New" }).click();
    await page.getByRole("menuitem", { name: "Confirmed" }).click();
    await expect(row.getByRole("button", { name: "Confirmed" })).toBeVisible();

    await server.stop();
    server = await startServer(env);
    await page.goto(`${server.origin}/partner/bookings/all`);
    await expect(row).toContainText("Confirmed");
    expect(server.output()).not.toContain("set-up");
  } finally {
    website.close();
    await server.stop();
  }
});
