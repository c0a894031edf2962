import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { buildApp } from "../../app.ts";
import { booking } from "../../testing/bookings.ts";
import { createClient, dataOf } from "../../testing/client.ts";
import { newDataDir } from "../../testing/command.ts";
import { oldOrders } from "../../testing/format-1/fixture.ts";
import { openFormat1 } from "../../testing/format-1/open.ts";
import { freshInstallation } from "../../testing/installation.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { restoreBackup } from "../backups/restore-backup.ts";
import { writeBackup } from "../backups/write-backup.ts";

const book = async (client) => (await dataOf(client.post("/api/orders", booking()))).ref_no;

test("each laundry counts its own orders, complaints and tickets", async () => {
  const [first, second] = [await createLaundry(), await createLaundry()];
  const quoted = [];

  for (const { owner, book, advance } of [first, first, second, first, second]) {
    const order = await advance(await book(), "confirmed");
    const complaint = await dataOf(owner.post(`/api/orders/${order.id}/complaints`, { reason: "conduct" }));
    const ticket = await dataOf(owner.post("/api/support-tickets", { subject: "Printer", details: "Jam" }));
    quoted.push(
      [order.ref_no, complaint.ticketId, ticket.ticketId].map((name) => name.replace(/\D/g, "")).join(),
    );
  }

  expect(quoted).toEqual(["1001,101,101", "1002,102,102", "1001,101,101", "1003,103,103", "1002,102,102"]);
});

test("a reference that two laundries have finds each its own order", async () => {
  for (const laundry of [await createLaundry(), await createLaundry()]) {
    const { id } = await laundry.book();

    for (const path of ["/api/quick-find?q=H-1001", "/api/orders?q=H-1001"])
      expect(await dataOf(laundry.owner.get(path))).toMatchObject([{ id }]);
  }
});

test("bookings made at once get a reference each", async () => {
  const { integrator } = await createLaundry();

  const references = await Promise.all([1, 2, 3, 4].map(() => book(integrator)));

  expect(references.sort()).toEqual(["H-1001", "H-1002", "H-1003", "H-1004"]);
});

test("after a restore each laundry jumps from its own highest, and a new one starts at H-1001", async () => {
  const [source, target] = [await freshInstallation(), await freshInstallation()];
  for (const { close } of [source, target]) onTestFinished(close);
  const [busy, idle] = [await createLaundry({ on: source }), await createLaundry({ on: source })];
  for (let orders = 0; orders < 3; orders++) await busy.book();
  const file = join(newDataDir(), "backup.gz");
  await writeBackup(busy.installation, file);
  const restored = { ...target, config: busy.installation.config, now: busy.clock.now };

  await restoreBackup(restored, file);

  const as = ({ integrator }) => createClient(buildApp(restored), { headers: integrator.headers });
  expect([await book(as(busy)), await book(as(idle))]).toEqual(["H-2444", "H-2441"]);
  expect(await book((await createLaundry({ on: target })).integrator)).toBe("H-1001");
});

// Format 1 had one sequence, so what a restore loses came after the installation's highest, H-1035.
test.each([
  ["in place", (own) => own + 1],
  ["by restore", () => 1035 + 1440 + 1],
])("format 1's laundries, opened %s, go on above all that they gave out", async (way, expected) => {
  const laundry = await openFormat1(way);
  onTestFinished(laundry.close);
  const highest = new Map();
  for (const { as, ref_no } of oldOrders) highest.set(as, Math.max(highest.get(as) ?? 0, ref_no.slice(2)));

  expect(new Set(highest.values()).size).toBe(2);
  for (const [as, own] of highest) expect(await book(laundry.as(as))).toBe(`H-${expected(own)}`);
});
