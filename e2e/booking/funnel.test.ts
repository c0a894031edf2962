import { readFileSync } from "node:fs";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { loseAnswer } from "../support/mishaps.ts";
import { openStarted } from "../support/open-started.ts";
import { sevenSteps } from "../support/seven-steps.ts";
import { expect, expectAccessible } from "../support/test.ts";
import { blockStorage, test } from "../support/website.ts";

const manual = readFileSync(new URL("../../docs/embed/widget.md", import.meta.url), "utf8");
const recipe = (heading) => /```html\n(.*?)```/s.exec(manual.split(`## ${heading}\n`)[1])[1];

const widget = ({ slug, origin }) => `
  <script>pixel = []; fbq = (...call) => pixel.push(call);</script>
  ${recipe("Google Tag Manager")} ${recipe("The Meta pixel")}
  <div data-hamper="inline" data-partner="${slug}"></div><script src="${origin}/embed.js"></script>`;

const funnelOf = (laundry, query = "") => dataOf(laundry.owner.get(`/api/reports/funnel?${query}`));
const stepsOf = async (laundry, query) =>
  (await funnelOf(laundry, query)).flows.map(({ steps }) => steps.map(({ reached }) => reached).join(""));

async function stopServing(laundry, name) {
  const { id } = (await dataOf(laundry.customer.get("/api/areas"))).find((area) => area.name === name);
  await dataOf(laundry.owner.patch("/api/areas", { served: { [id]: false } }));
}

test("a booking from a tagged link on another site, with cookies blocked, shows in the funnel and on the order", async ({
  office,
  openAs,
  laundry,
  publish,
}) => {
  await stopServing(laundry, "Mirdif");
  const page = await openAs(null);
  const flow = sevenSteps(page.frameLocator("iframe"));
  await blockStorage(page);
  const lost = await loseAnswer(page, /\/api\/orders\?/);
  await page.goto(
    `${publish(widget(laundry))}?utm_source=Instagram&utm_campaign=eid&fbclid=IwAR0&email=sam`,
    {
      referer: "http://l.instagram.com/?u=private",
    },
  );

  await flow.add();
  await flow.choosePickup();
  await flow.expectStep("Delivery Time");
  await flow.button("Back").click();
  await flow.choosePickup();
  await flow.chooseDelivery();
  await flow.fillContact({ area: "mirdif" });
  await expect.poll(async () => (await funnelOf(laundry)).areas).toHaveLength(1);
  await flow.fillContact();
  await flow.button("Next").click();
  await flow.confirmAndVerify();
  await flow.expectStep("Booking not confirmed yet");
  expect(await page.evaluate(() => pixel)).toEqual([["track", "InitiateCheckout"]]);
  await flow.button("Retry").click();
  await flow.expectStep("Appointment Confirmed");

  const { id, ref_no } = lost.answer.data;
  await expect
    .poll(() => page.evaluate(() => pixel.slice(1)))
    .toEqual([["track", "Purchase", { value: 65, currency: "AED" }, { eventID: ref_no }]]);
  expect(await page.evaluate(() => dataLayer.filter(({ event }) => event !== "hamper_step"))).toMatchObject([
    { event: "hamper_obstacle", reason: "area_not_served" },
    { event: "hamper_obstacle", reason: "save_failed" },
    { ecommerce: null },
    { event: "purchase", ecommerce: { transaction_id: ref_no, value: 65, currency: "AED" } },
  ]);
  expect(await page.context().cookies()).toEqual([]);
  await expect.poll(() => stepsOf(laundry, "source=instagram")).toEqual(["1111111", "0000000"]);
  expect((await laundry.advance({ id }, "delivered")).attribution).toEqual({
    utm_source: "Instagram",
    utm_campaign: "eid",
    fbclid: "IwAR0",
    referrer: "instagram.com",
    site: "127.0.0.1",
  });

  await office.goto("/partner/reports?tab=funnel");
  const card = (name) => office.getByRole("region", { name });
  await expect(card("Seven-step panel").getByRole("listitem").last()).toHaveText(/Booked\s+1/);
  await expect(card("Reasons for leaving")).toContainText(/Area not served 1 more booked anyway 0/);
  await expect(card("Reasons for leaving")).toContainText(/Booking not saved\s+0/);
  await expect(card("Unserved areas asked for")).toContainText(/Mirdif, Dubai\s+1/);
  await expect(office.getByRole("row", { name: /instagram/ })).toContainText(/100%.*AED.65\.00/);
  await expectAccessible(office);
  await office.getByLabel("Device", { exact: true }).selectOption("Phone");
  await expect(card("Seven-step panel")).toBeHidden();

  await office.goto(`/partner/bookings/all?order=${id}`);
  await expect(card("Came from")).toContainText(/Source\s*instagram\s*Campaign\s*eid/);
});

test("the home page passes its visitor on, and a link with other tags keeps the draft and begins a visit", async ({
  page,
  laundry,
}) => {
  await stopServing(laundry, "Mirdif");
  await openStarted(page, `${laundry.url("/")}&utm_medium=story`, {
    referer: "http://www.blog.example/best-laundries",
  });
  await page.getByRole("searchbox", { name: /area/i }).fill("mirdi");
  await expect.poll(async () => (await funnelOf(laundry)).areas).toMatchObject([{ asked: 1 }]);
  await page.locator('a[href^="/book"]').first().click();
  await page.getByRole("button", { name: "Next" }).click();
  await expect.poll(() => stepsOf(laundry, "source=blog.example")).toEqual(["0000000", "1100000"]);

  const flow = sevenSteps(page);
  await page.goto(`${laundry.url("/v2")}&utm_source=flyer`);
  await flow.add();
  await flow.choosePickup();
  await flow.expectStep("Delivery Time");
  await expect.poll(() => stepsOf(laundry, "source=flyer")).toEqual(["1110000", "0000000"]);
  await page.goto(`${laundry.url("/v2")}&gclid=Cj0&gad_source=1&__proto__=x&utm_term=%00&id=sam`);
  await flow.expectStep("Delivery Time");
  await expect.poll(() => stepsOf(laundry, "source=google")).toEqual(["1110000", "0000000"]);
  await page.route("**/api/funnel/**", (route) => route.abort());
  await flow.chooseDelivery();
  await flow.fillContact();
  await flow.button("Next").click();
  await flow.confirmAndVerify();
  await flow.expectStep("Appointment Confirmed");

  expect(await stepsOf(laundry)).toEqual(["2220001", "1100000"]);
  expect((await laundry.orders()).map(({ attribution }) => attribution)).toEqual([{ gclid: "Cj0" }]);
});

test("a visit stays one through a site's pages and a change of language, though the site shares our origin", async ({
  page,
  laundry,
}) => {
  const flow = sevenSteps(page.frameLocator("iframe"));
  await page.route("**/site/*", (route) =>
    route.fulfill({ contentType: "text/html", body: `<a href="prices">Prices</a>${widget(laundry)}` }),
  );
  await page.goto(`${laundry.origin}/site/home?fbclid=IwAR0`, { referer: "http://l.instagram.com/" });
  await expect.poll(() => stepsOf(laundry, "source=instagram")).toEqual(["1000000", "0000000"]);

  await page.getByRole("link", { name: "Prices" }).click();
  await page.waitForURL("**/prices");
  await flow.add();
  await expect.poll(() => stepsOf(laundry, "source=instagram")).toEqual(["1100000", "0000000"]);
  await page.frameLocator("iframe").getByText("العربية").click();

  await expect.poll(() => stepsOf(laundry, "language=ar")).toEqual(["1100000", "0000000"]);
  expect(await stepsOf(laundry)).toEqual(["1100000", "0000000"]);
});

test("the preview in Settings and a practice count nothing, and three days with no free time count as a reason", async ({
  office,
  laundry,
}) => {
  const counts = [];
  office.on(
    "request",
    (request) => request.url().includes("/api/funnel/") && counts.push(request.postDataJSON()),
  );
  await office.goto("/partner/settings/embed");
  const preview = sevenSteps(office.frameLocator("iframe").first());
  await preview.add();
  await preview.expectStep("Pick up time");
  await office.goto(`${laundry.url("/v2")}&practice=1&service=wash-fold`);
  await sevenSteps(office).choosePickup();

  const closedDates = ["2027-01-11", "2027-01-12", "2027-01-13"];
  await dataOf(laundry.owner.patch("/api/settings", { closedDates }));
  await office.goto(`${laundry.url("/v2")}&service=wash-fold`);

  await expect.poll(() => counts).toMatchObject([{ after: 0, step: 2 }, { obstacle: "no_slot" }]);
});
