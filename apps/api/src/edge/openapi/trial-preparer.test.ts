import { expect, onTestFinished, test } from "vitest";
import { apiKeys } from "../../identity/api-keys/tables.ts";
import { dataOf } from "../../testing/client.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { documentOf } from "../../testing/reference.ts";

/** The demo serves its first laundry, so it needs a database of its own. */
async function openEmptyDemo() {
  const on = await freshInstallation();
  const laundry = await createLaundry({ on, demo: true });
  onTestFinished(() => laundry.app.close().then(() => on.close()));
  const prepare = (call, caller, headers) =>
    laundry.customer.post("/api/demo/trials", { call, caller }, headers);

  async function tryCall({ operationId, method }, caller) {
    const { key, address, idempotencyKey, type, body, base64 } = await dataOf(prepare(operationId, caller));
    const headers = {
      authorization: `Bearer ${key}`,
      ...(idempotencyKey && { "idempotency-key": idempotencyKey }),
      ...(type && { "content-type": type }),
    };
    return laundry.app.inject({
      method,
      url: address,
      headers,
      payload: Buffer.from(body, base64 ? "base64" : "utf8"),
    });
  }
  return { ...laundry, prepare, tryCall };
}

test("in the demo, every call's example succeeds, and for a channel's key unless the call is closed to it", async () => {
  const demo = await openEmptyDemo();
  const { operations } = await documentOf(demo);
  const failures = [];

  for (const operation of operations.filter(({ operationId }) => operationId !== "followCode"))
    for (const caller of ["full", "channel"]) {
      const isClosed = caller === "channel" && operation.description.includes("Closed to a channel");
      const { statusCode, body } = await demo.tryCall(operation, caller);
      if (isClosed ? statusCode !== 403 : statusCode >= 300)
        failures.push(`${operation.name} ${caller} ${body}`);
    }

  expect(failures).toEqual([]);
});

test("the demo keeps to one key until it is revoked, and gives none to another site", async () => {
  const { prepare, owner, installation } = await openEmptyDemo();
  const nextKey = async () => (await dataOf(prepare("listAreas", "full"))).key;
  const key = await nextKey();

  expect(await nextKey()).toBe(key);
  await installation.db.update(apiKeys).set({ revokedAt: installation.now() });
  expect(await nextKey()).not.toBe(key);
  expect((await prepare("listAreas", "full", { "sec-fetch-site": "cross-site" })).status).toBe(403);
  expect((await prepare("noSuchCall", "full")).status).toBe(404);
  expect((await owner.get("/api/docs")).text).toContain("Try it</button>");
});

test("outside the demo, nobody is given a key, and the reference offers no trial", async () => {
  const { owner } = await createLaundry();
  const { text } = await owner.get("/api/docs");

  expect((await owner.post("/api/demo/trials", { call: "listOrders", caller: "full" })).status).toBe(404);
  expect(text).toContain("Book an order");
  expect(text).not.toMatch(/Try it<\/button>|<script/);
});
