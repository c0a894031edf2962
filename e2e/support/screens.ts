/** Routes that the owner opens by their path alone, and the tabs that have an address of their own. */
const officeAddresses = [
  "/",
  "/bookings/new",
  "/bookings/today",
  "/bookings/planned",
  "/bookings/planned/schedule",
  "/bookings/delivery",
  "/bookings/all",
  "/bookings/all?open=in-shop",
  "/bookings/accepted",
  "/bookings/routes",
  "/bookings/run-sheets",
  "/chat",
  "/complaints",
  "/complaints?tab=support",
  "/complaints?tab=marketplace",
  "/figures",
  "/gamification",
  "/gamification?tab=badges",
  "/gamification?tab=leaderboard",
  "/gamification?tab=quests",
  "/gamification?tab=rewards",
  "/gamification/certificate",
  "/get-ready/business",
  "/get-ready/practice",
  "/get-ready/live",
  "/help",
  "/notifications",
  "/profile",
  "/ratings",
  "/reports",
  "/reports?tab=sales",
  "/reports?tab=channels",
  "/reports?tab=funnel",
  "/reports?tab=journal",
  "/reports?tab=trial-balance",
  "/settings",
  "/settings/api-keys",
  "/settings/areas",
  "/settings/zones",
  "/settings/backup",
  "/settings/prices",
  "/settings/billing",
  "/settings/booking",
  "/settings/business",
  "/settings/cards",
  "/settings/embed",
  "/settings/home",
  "/settings/home/poster",
  "/settings/hours",
  "/settings/messages",
  "/settings/privacy",
  "/settings/routes",
  "/settings/services",
  "/settings/status",
  "/settings/terms",
  "/settings/webhooks",
  "/users",
  "/users?tab=technicians",
];

/** The dashboard's screens by who opens them, with `$id` standing for an order's. */
export const dashboardScreens = {
  owner: [...officeAddresses, "/orders/$id", "/orders/$id/tags"],
  technician: ["/stops", "/gamification"],
  visitor: ["/sign-in", "/set-up", "/welcome", "/nowhere"],
};

const customerPages = ["/", "/v2", "/v2/iframe", "/v2/iframe?partner=nobody", "/book", "/nowhere"];

/** Opens each screen of a running demo in turn, and calls `look` once it has loaded. */
export async function tourDemo(browser, origin, { lang, ...options }, look) {
  async function open(role) {
    const context = await browser.newContext({ ...options, baseURL: origin, serviceWorkers: "block" });
    const page = await context.newPage();
    if (role !== "visitor")
      await page.request.post("/api/demo/sign-in", {
        data: { role },
        failOnStatusCode: true,
        headers: { origin },
      });
    return page;
  }

  async function visit(page, address) {
    const url = new URL(address, origin);
    url.searchParams.set("lang", lang);
    if (!address.startsWith("/partner")) url.searchParams.set("theme", options.colorScheme);
    if (page.url().includes("/partner")) {
      // As a link would: loading the whole dashboard for each screen doubles the tour's time.
      await page.evaluate((href) => window.__TSR_ROUTER__.navigate({ href }), address);
    } else {
      await page.goto(url.href);
    }
    await page.waitForFunction(
      () =>
        document.querySelector("main")?.textContent &&
        !document.querySelector("[class*=animate-pulse], .skeleton"),
    );
    await look(page, address);
  }

  const office = await open("owner");
  const orders = [];
  for (const status of ["quote_sent", "confirmed", "delivered"]) {
    const { data } = await (await office.request.get(`/api/orders?status=${status}&limit=1`)).json();
    orders.push(...data);
  }
  await office.context().close();

  for (const [role, paths] of Object.entries(dashboardScreens)) {
    const page = await open(role);
    for (const path of paths) await visit(page, `/partner${path.replace("$id", orders.at(-1).id)}`);
    await page.context().close();
  }

  const customer = await open("visitor");
  for (const address of [...customerPages, ...orders.map((order) => order.order_link)])
    await visit(customer, address);
  await customer.context().close();
}
