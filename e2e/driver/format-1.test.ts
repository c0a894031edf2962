import { expect, test } from "@playwright/test";
import { listen } from "../../apps/api/src/server.ts";
import { dataOf } from "../../apps/api/src/testing/client.ts";
import { facts, oldPhone } from "../../apps/api/src/testing/format-1/fixture.ts";
import { openFormat1 } from "../../apps/api/src/testing/format-1/open.ts";
import { phone } from "../support/test.ts";

test.use({ viewport: phone, serviceWorkers: "block" });

/** Runs in the browser, and leaves its storage as format 1's app did. */
async function fillPhone({ localStorage: entries, database, store, key, logbook }) {
  Object.assign(localStorage, entries);
  const photos = logbook.photos.map(({ tapId, jpeg: { type, base64 } }) => ({
    tapId,
    jpeg: new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], { type }),
  }));
  const opening = indexedDB.open(database);
  opening.onupgradeneeded = () => opening.result.createObjectStore(store).put({ ...logbook, photos }, key);
  await new Promise((resolve) => opening.addEventListener("success", resolve));
  opening.result.close();
}

/** Opens today's app on that phone, and waits until its five taps have reached the office. */
async function expectTapsSent(page, then) {
  const { app, installation, clock, as, close } = await openFormat1("in place", { PUBLIC_URL: "" });
  try {
    await listen(app, installation);
    const { origin } = installation.config;
    const [name, value] = facts.callers.technician.cookie.split("=");
    await page.context().addCookies([{ name, value, url: origin }]);
    await page.clock.install({ time: clock.now() });
    await page.goto(`${origin}/healthz`);
    await page.evaluate(fillPhone, oldPhone);

    await page.goto(`${origin}/partner/stops`);

    const read = (order) => dataOf(as("owner").get(`/api/orders/${facts.orders[order]}`));
    await expect.poll(async () => (await read("unsent delivery")).amount_paid).toBe(69);
    expect(await read("unsent pickup")).toMatchObject({ stage: "picked_up", pickup_leg: { bag_count: 2 } });
    await then(app);
  } finally {
    await page.close();
    await close();
  }
}

test("a logbook from format 1 sends its taps, its cash and the photo that it holds as a Blob", ({ page }) =>
  expectTapsSent(page, async (app) => {
    const [{ tapId, jpeg }] = oldPhone.logbook.photos;
    const photo = () => app.inject({ url: `/api/taps/${tapId}/photo`, headers: facts.callers.owner });

    await expect.poll(async () => (await photo()).rawPayload.toString("base64")).toBe(jpeg.base64);
  }));

test("if Safari has lost that Blob's content, the taps are sent and the driver is told", async ({ page }) => {
  await page.addInitScript(() => {
    Blob.prototype.arrayBuffer = () => Promise.reject(new DOMException("Gone", "NotFoundError"));
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (value, key) {
      if (location.pathname !== "/healthz" && value.photos?.length)
        throw new DOMException("Gone", "UnknownError");
      return put.call(this, value, key);
    };
  });

  await expectTapsSent(page, () =>
    expect(page.getByText("This phone could not keep the photo for H-1029")).toBeVisible(),
  );
});
