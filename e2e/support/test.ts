import { test as base, expect } from "@playwright/test";
import { signInCookie } from "../../apps/api/src/identity/accounts/sign-ins.ts";
import { listen } from "../../apps/api/src/server.ts";
import { sharedInstallation } from "../../apps/api/src/testing/installation.ts";
import { createLaundry } from "../../apps/api/src/testing/laundry.ts";

export { expectAccessible } from "./accessibility.ts";
export { expect };

export const phone = { width: 375, height: 720 };

export const test = base.extend({
  /** What `createLaundry` is given: `test.use({ laundryOptions: { at, settings, env } })`. */
  laundryOptions: [{}, { option: true }],

  installation: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const installation = await sharedInstallation();
      await use(installation);
      await installation.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],

  /** The API tests' laundry, listening on a port of its own and serving the built front ends. */
  laundry: async ({ installation, laundryOptions }, use) => {
    // Every browser calls from one address, so each test starts with its whole allowance.
    await installation.db.execute("delete from rate_limits");
    const laundry = await createLaundry(laundryOptions);
    await listen(laundry.app, laundry.installation);
    const { origin } = laundry.installation.config;
    await use({ ...laundry, origin, url: (path) => `${origin}${path}?partner=${laundry.slug}` });
    const closed = laundry.app.close();
    laundry.app.server.closeAllConnections();
    await closed;
  },

  baseURL: ({ laundry }, use) => use(laundry.origin),

  context: async ({ context, laundry }, use) => {
    const errors = await prepare(context, laundry);
    await use(context);
    expect(errors).toEqual([]);
    await dropRoutes(context);
  },

  /** Signs `page` in as the owner. */
  office: async ({ page, laundry }, use) => {
    await signIn(page.context(), laundry, laundry.owner);
    await use(page);
  },

  /** Opens a page in another browser: `openAs(technician, { viewport: phone })`, or `openAs(null)` as a visitor. */
  openAs: async ({ browser, laundry }, use) => {
    const opened = [];
    await use(async (person, options) => {
      const context = await browser.newContext(options);
      opened.push({ context, errors: await prepare(context, laundry) });
      if (person) await signIn(context, laundry, person);
      return context.newPage();
    });
    const errors = opened.flatMap((one) => one.errors);
    for (const { context } of opened) await dropRoutes(context).then(() => context.close());
    expect(errors).toEqual([]);
  },
});

/** Starts the browser's clock at the laundry's, and returns a list that fills with uncaught errors. */
async function prepare(context, laundry) {
  await context.clock.install({ time: laundry.clock.now() });
  const errors = [];
  context.on("weberror", (error) => errors.push(error.error().stack));
  return errors;
}

/** Live news can end a test while a route still waits for the server, and closing would make that route throw. */
function dropRoutes(context) {
  return Promise.all(context.pages().map((page) => page.unrouteAll({ behavior: "ignoreErrors" })));
}

function signIn(context, laundry, person) {
  return context.addCookies([
    { name: signInCookie, value: person.token, url: laundry.origin, httpOnly: true },
  ]);
}
