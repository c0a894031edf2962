import { gzipSync } from "node:zlib";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible } from "../support/test.ts";
import { iframe, test } from "../support/website.ts";

const script = ({ origin }) => `<script src="${origin}/embed.js"></script>`;

/** Keeps each event in `heard`, with the id of the element that it came from. */
const listener = `<script>
  heard = [];
  for (const type of ["ready", "step", "booked", "close"])
    addEventListener("hamper:" + type, ({ target, detail }) => heard.push({ from: target.id, type, ...detail }));
</script>`;
const heard = (page, id) =>
  page.evaluate((id) => heard.filter(({ from }) => from === id).map(({ from, ...event }) => event), id);

test("the script is at most 2 kB gzipped", async ({ request }) => {
  const response = await request.get("/embed.js");
  expect(response.headers()).toMatchObject({
    "content-type": "text/javascript; charset=utf-8",
    "cache-control": "public, max-age=3600",
  });
  expect(gzipSync(await response.body()).length).toBeLessThanOrEqual(2000);
});

test("two widgets keep their own options, details, heights and events", async ({
  page,
  laundry,
  publish,
}) => {
  const addresses = [];
  page.on("request", (request) => addresses.push(request.url()));
  await page.goto(
    publish(`${listener}
      <div id="first" data-hamper="inline" data-partner="${laundry.slug}" data-service="clean-iron" data-auto-height></div>
      ${script(laundry)}
      <div id="second" data-hamper="inline" data-partner="${laundry.slug}" data-lang="ar" data-theme="dark" data-colour="#aa0044"></div>
      ${script(laundry)}
      <script>
        Hamper.mount(first).prefill({ firstName: "Noor", phoneNumber: "+971581230001", email: "noor@example.com", street: "Marina Gate 1", area: 7 });
        postMessage({ type: "hamper:booked", reference: "H-0", total: 1 }, "*");
      </script>`),
  );
  const [first, second] = [page.frameLocator("#first iframe"), page.frameLocator("#second iframe")];
  const flow = sevenSteps(first);

  await expect(second.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(second.locator("html")).toHaveAttribute("lang", "ar");
  await expect(second.locator("html")).toHaveCSS("color-scheme", "dark");
  await expect(second.locator("html")).toHaveCSS("--brand", "#aa0044");
  await expect(page.locator("iframe")).toHaveCount(2);

  await flow.choosePickup();
  await flow.chooseDelivery();
  await expect(flow.field("Phone number")).toHaveValue("58 123 0001");
  await expect(flow.field("Area")).toHaveValue("");
  await expect
    .poll(() => first.locator("body").evaluate((body) => Math.abs(innerHeight - body.offsetHeight)))
    .toBeLessThanOrEqual(1);
  await expect(page.locator("#first iframe")).not.toHaveCSS("height", "650px");
  await expect(page.locator("#second iframe")).toHaveCSS("height", "650px");

  await flow.field("First name").fill("Nora");
  await page.evaluate(() =>
    Hamper.mount(window.first).prefill({ firstName: "Sam", email: "nora@example.com" }),
  );
  await expect(flow.field("Email")).toHaveValue("nora@example.com");
  await flow.button("Next").click();
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");

  const [order] = await laundry.orders();
  expect(order).toMatchObject({ customer_first_name: "Nora", services: [{ id: "clean-iron" }] });
  await expect
    .poll(() => heard(page, "first"))
    .toEqual([
      { type: "ready" },
      ...[2, 3, 4, 5, 6, 7].map((step) => ({ type: "step", step })),
      { type: "booked", reference: order.ref_no, total: 4 },
    ]);
  expect(await heard(page, "second")).toEqual([{ type: "ready" }, { type: "step", step: 1 }]);
  expect(addresses.join()).toContain("service=clean-iron");
  expect(addresses.join()).not.toMatch(/noor|581230001/i);
});

test("a pop-up and a floating button load nothing until opened, and keep the draft when closed", async ({
  page,
  laundry,
  publish,
}) => {
  await page.goto(
    publish(`${listener}
      <button id="ours" data-hamper="popup" data-partner="${laundry.slug}">Wash my things</button>
      <div id="corner" data-hamper="floating" data-partner="${laundry.slug}" data-theme="dark" data-colour="#ffd23f"></div>
      ${script(laundry)}`),
  );
  const opener = page.getByRole("button", { name: "Wash my things" });
  const floating = page.getByRole("button", { name: "Book a pickup" });
  const flow = sevenSteps(page.frameLocator("dialog[open] iframe"));
  await expect(floating).toBeVisible();
  await expect(page.locator("iframe")).toHaveCount(0);

  await opener.click();
  await flow.add();
  await flow.button("Cart, 1 selected").click();
  await page.keyboard.press("Escape");
  await expect(flow.button("Cart, 1 selected")).toHaveAttribute("aria-expanded", "false");
  await page.keyboard.press("Escape");
  await expect(opener).toBeFocused();
  await opener.click();
  await flow.expectStep("Pick up time");
  await page.getByRole("button", { name: "Close" }).click();
  await expect
    .poll(async () => (await heard(page, "ours")).filter(({ type }) => type === "close"))
    .toHaveLength(2);

  await floating.click();
  await flow.expectStep("Select a service");
  await expectAccessible(page);
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.evaluate(() => Hamper.mount(corner).destroy());
  await expect(floating).toBeHidden();
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a page with no origin can frame the widget until the partner lists its sites", async ({
  page,
  laundry,
}) => {
  const frame = iframe(laundry.url("/v2/iframe"));
  await page.setContent(frame);
  await sevenSteps(page.frameLocator("iframe")).expectStep("Select a service");

  await dataOf(laundry.owner.patch("/api/settings", { allowedSites: ["example.com"] }));
  const refused = page.waitForEvent("requestfailed", (request) => request.isNavigationRequest());
  await page.setContent(frame);
  expect((await refused).failure().errorText).toBe("net::ERR_BLOCKED_BY_RESPONSE");
});

test("a booking tried in the builder's preview is a practice order, and its snippet books real ones", async ({
  office,
}) => {
  await office.goto("/partner/settings/embed");
  await expect(office.getByLabel("Paste this into your page")).toHaveValue(/\/v2\/iframe\?partner=[^&"]+"/);
  const reference = await sevenSteps(office.frameLocator("iframe")).book();

  await office.goto("/partner/bookings/all");
  await expect(office.getByRole("button", { name: `Delete ${reference}` })).toBeVisible();
});

test("the builder previews its snippet, which then works on a listed site", async ({
  office,
  openAs,
  publish,
}) => {
  await office.goto("/partner/settings/embed");
  const preview = sevenSteps(office.frameLocator("iframe"));
  await preview.expectStep("Select a service");

  const sites = office.getByLabel("Sites that may show the widget");
  await sites.fill("our_site");
  await office.getByRole("button", { name: "Save" }).click();
  await expect(office.getByText("“our_site” is not a website's address")).toBeVisible();
  await sites.fill(`Example.com\n${publish("")}`);
  await office.getByRole("button", { name: "Save" }).click();
  await expect(sites).toHaveValue(/^https:\/\/example.com\nhttp:\/\/127.0.0.1:\d+$/);

  await office.getByLabel("Start with").selectOption("Ironing only");
  await preview.expectStep("Pick up time");
  await office.getByRole("radio", { name: "Floating button" }).check();
  await office.getByLabel("Button text").fill('Iron "it" & go');
  await expect(office.getByRole("button", { name: 'Iron "it" & go' })).toBeVisible();
  await expectAccessible(office);

  const visitor = await openAs(null);
  await visitor.goto(publish(await office.getByLabel("Paste this into your page").inputValue()));
  await visitor.getByRole("button", { name: 'Iron "it" & go' }).click();
  await sevenSteps(visitor.frameLocator("iframe")).expectStep("Pick up time");
  await expect(visitor.frameLocator("iframe").getByText("Marina Laundry")).toBeVisible();
});
