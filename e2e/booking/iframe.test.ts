import { gzipSync } from "node:zlib";
import { loseWrite } from "../support/mishaps.ts";
import { openStarted } from "../support/open-started.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible } from "../support/test.ts";
import { blockStorage, iframe, test } from "../support/website.ts";

test.use({ laundryOptions: { settings: { helpPhone: "800 5286", bookingEmail: "book@example.com" } } });

test("the first screen asks the API for nothing and loads at most 80 kB of JavaScript, compressed and cacheable", async ({
  page,
  laundry,
}) => {
  const responses = [];
  page.on("response", (response) => responses.push(response));
  const counted = page.waitForEvent("requestfinished", (request) => request.url().includes("/api/funnel/"));
  await openStarted(page, laundry.url("/v2/iframe"));
  await expect(page.getByRole("article")).toHaveCount(5);
  await expect(page.getByRole("link", { name: "800 5286" })).toHaveAttribute("href", "tel:8005286");

  // It only counts the visit, and that request ends, so that the page comes to rest.
  await counted;
  expect(responses.filter((response) => /\/api\/(?!funnel)/.test(response.url()))).toEqual([]);
  let gzippedBytes = 0;
  for (const script of responses.filter((response) => response.url().endsWith(".js"))) {
    const body = await script.body();
    gzippedBytes += gzipSync(body).length;
    expect(script.headers()["cache-control"]).toBe("public, max-age=31536000, immutable");
    if (body.length > 1024) expect(script.headers()["content-encoding"]).toMatch(/br|gzip/);
  }
  expect(gzippedBytes).toBeGreaterThan(50_000);
  expect(gzippedBytes).toBeLessThanOrEqual(80_000);
  await expectAccessible(page);
});

test("in a 320px sandbox on another site, with storage and cookies blocked, a booking outlives a failed save", async ({
  page,
  laundry,
  publish,
}) => {
  const widget = page.frameLocator("iframe");
  const flow = sevenSteps(widget);
  const expectToFit = async (action) => {
    await expect(flow.button(action)).toBeInViewport({ ratio: 1 });
    expect(await widget.locator(".step-body").evaluate((body) => body.scrollWidth - body.clientWidth)).toBe(
      0,
    );
  };
  await blockStorage(page);
  await page.setViewportSize({ width: 320, height: 650 });
  await page.goto(
    publish(iframe(laundry.url("/v2/iframe"), 'sandbox="allow-scripts allow-forms allow-same-origin"')),
  );
  const historyLength = await page.evaluate(() => history.length);

  await expect(widget.getByRole("article")).toHaveCount(5);
  await expect(page.locator("iframe")).not.toBeFocused();
  for (const card of await widget.getByRole("article").all())
    await card.getByRole("button", { name: "Show more" }).click();
  await flow.add();
  await expectToFit("Back");
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.field("First name").press("Enter");
  await expect(widget.getByRole("alert")).toHaveCount(4);
  await expectToFit("Next");
  await flow.fillContact();
  await widget.getByRole("link", { name: "العربية" }).click();
  await expect(widget.getByLabel("الاسم الأول")).toHaveValue("Sam");
  await widget.getByRole("link", { name: "English" }).click();
  await expect(flow.field("Street or building")).toHaveValue("Marina Gate 1");
  await flow.button("Next").click();
  await expectToFit("Confirm Booking");

  await loseWrite(page, "**/api/orders?*");
  await flow.confirmAndVerify();
  await flow.expectStep("Booking not confirmed yet");
  await flow.button("Retry").click();
  await expectToFit("Print");

  const [order] = await laundry.orders();
  await expect(widget.getByText(order.order_link)).toBeVisible();
  await widget.getByRole("link", { name: "Track order" }).click();
  await expect(widget.getByText("If nothing opened")).toBeInViewport();
  await flow.button("Print").click();
  await expect(widget.getByText("This website does not let us print")).toBeInViewport();
  await widget.getByRole("link", { name: "Add to Calendar" }).click();
  await expect(widget.getByText("If nothing was downloaded")).toBeInViewport();
  expect(await page.context().cookies()).toEqual([]);
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
});
