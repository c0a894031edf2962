import { sevenSteps } from "../support/seven-steps.ts";
import { expect } from "../support/test.ts";
import { translate } from "../support/translator.ts";
import { iframe, test } from "../support/website.ts";

const scripts = "**/widget/assets/*.js";

test.use({
  laundryOptions: {
    settings: { name: "Marina Wash", brandColour: "#d81b60", typeface: "modern", corners: "square" },
  },
});

/** The page's scripts wait on their way, until the function that this returns is called. */
async function holdScripts(page, address = scripts) {
  let release = () => {};
  const released = new Promise((resolve) => (release = resolve));
  await page.route(address, (route) => released.then(() => route.fallback()));
  return release;
}

const everyBox = (page) =>
  page.locator("#root *").evaluateAll((all) => all.map((one) => JSON.stringify(one.getBoundingClientRect())));

for (const [path, heading] of [
  ["/v2/iframe", "اختر خدمة"],
  ["/v2", "اختر خدمة"],
  ["/", /[\u0600-\u06ff]/],
]) {
  test(`${path} is there in Arabic and the laundry's look with no script, and nothing moves when it comes`, async ({
    page,
    laundry,
  }) => {
    const release = await holdScripts(page);
    await page.addInitScript(() => {
      window.started = new Promise((resolve) => addEventListener("started", () => resolve()));
      addEventListener("securitypolicyviolation", ({ violatedDirective }) => reportError(violatedDirective));
    });
    await page.goto(`${laundry.url(path)}&lang=ar`, { waitUntil: "commit" });
    const title = page.getByRole("heading", { level: 1 });
    await expect(title).toHaveText(heading);
    await expect(page.locator("#storefront")).toBeAttached();
    await expect(page).toHaveTitle(/Marina Wash/);
    await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
    await expect(page.locator("html")).toHaveCSS("--brand", "#d81b60");
    await expect(title).toHaveCSS("font-family", /^hamper-modern/);
    await expect(page.locator(".card").first()).toHaveCSS("border-radius", "4px");
    // Once loaded and painted, the typeface is settled.
    await page.evaluate(() => document.fonts.load("1em hamper-modern", "1ا").then(() => {}));
    await title.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
    const sent = await title.elementHandle();
    const boxes = await everyBox(page);

    release();
    await page.evaluate(() => window.started);

    expect(await sent.evaluate((element) => element.isConnected)).toBe(true);
    expect(await everyBox(page)).toEqual(boxes);
  });
}

test("presses made in a frame before its script has come count once, the host is heard, and its history gains nothing", async ({
  page,
  laundry,
  publish,
}) => {
  const widget = page.frameLocator("iframe");
  const flow = sevenSteps(widget);
  const add = widget.getByRole("article", { name: "Clean & Iron" }).getByRole("button", { name: "ADD" });
  const release = await holdScripts(page);
  await page.goto(publish(iframe(laundry.url("/v2/iframe"))), { waitUntil: "domcontentloaded" });
  const historyLength = await page.evaluate(() => history.length);

  await add.click();
  await add.click();
  await page.evaluate((origin) => {
    frames[0].postMessage({ type: "hamper:prefill", details: { firstName: "Noor" } }, origin);
  }, laundry.origin);
  await expect(add).toHaveAttribute("aria-busy", "true");
  release();

  await flow.expectStep("Pick up time");
  await expect(flow.button("Cart, 1 selected")).toBeVisible();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await expect(flow.field("First name")).toHaveValue("Noor");
  expect(await page.evaluate(() => history.length)).toBe(historyLength);
});

test("a press counts on a page that was translated before its script came", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  const release = await holdScripts(page);
  await page.goto(laundry.url("/v2/iframe"), { waitUntil: "domcontentloaded" });
  await translate(page);
  await expect(page.locator("h1 font").first()).toBeVisible();

  await flow.add("Ironing only");
  release();

  await flow.expectStep("Pick up time");
  await flow.button("Cart, 1 selected").click();
  await expect(flow.button("Remove Ironing only")).toBeVisible();
});

test("a customer who is part of the way through is not shown step 1 while the page loads again", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page);
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await flow.expectStep("Pick up time");

  const release = await holdScripts(page);
  await page.reload({ waitUntil: "commit" });
  await expect(page.locator("h1")).toHaveText("Select a service");
  await expect(page.locator("h1")).toBeHidden();
  release();

  await flow.expectStep("Pick up time");
});

test("the cart waits for a slow step 2, which would shut it", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  const release = await holdScripts(page, "**/later-steps-*.js");
  await page.goto(laundry.url("/v2/iframe"));
  await flow.add();
  await expect(page.locator("[inert] h1")).toHaveText("Pick up time");

  release();
  await flow.button("Cart, 1 selected").click();

  await expect(flow.radio("Tomorrow")).toBeAttached();
  await expect(flow.button("Remove Wash & Fold")).toBeVisible();
});

test("when the script is lost to a bad signal, a press asks for it again", async ({ page, laundry }) => {
  const flow = sevenSteps(page);
  await page.route(scripts, (route) => route.abort());
  await page.addInitScript(() => {
    window.lost = new Promise((resolve) => addEventListener("error", () => resolve(), true));
  });
  await page.goto(laundry.url("/v2/iframe"));
  await page.evaluate(() => window.lost);
  await page.unroute(scripts);

  await Promise.all([page.waitForEvent("load"), flow.add()]);
  await flow.add();

  await flow.expectStep("Pick up time");
});

test("only the chosen typeface is fetched, once, and in English no Arabic", async ({ page, laundry }) => {
  const fonts = [];
  page.on("request", (request) => request.resourceType() === "font" && fonts.push(request.url()));
  await page.goto(laundry.url("/v2/iframe"));
  await sevenSteps(page).add();
  await sevenSteps(page).choosePickup();

  expect(fonts).toEqual([expect.stringContaining("readex-pro-latin")]);
});
