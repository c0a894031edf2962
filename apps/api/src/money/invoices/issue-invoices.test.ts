import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { applyAction } from "../../orders/life-cycle/change-order.ts";
import { lockOrder } from "../../orders/records/find-orders.ts";
import { billingLaundry } from "../../testing/billing.ts";

const numbers = async (laundry, order) =>
  (await laundry.statement(order)).invoices.map(({ number }) => number);

/** The words of an order's document, as whoever holds its link reads them. */
async function textOf(laundry, order, index = 0) {
  const page = await laundry.customer.get((await laundry.statement(order)).invoices[index].url);
  return page.text.replace(/.*<main>|<script.*/gs, "").replace(/(<[^>]+>|\s)+/g, " ");
}

test("a handover issues a tax invoice in both languages, with VAT worked out once", async () => {
  const laundry = await billingLaundry();
  const company = { name: "Gulf <b>Stays</b>", trn: "100987654300003" };
  const order = await laundry.orderAt("ready", {
    customerDetails: { firstName: "Samira", company },
    items: [{ id: "clean-iron", quantity: 25 }],
  });
  expect(await numbers(laundry, order)).toEqual([]);

  laundry.clock.set("2027-01-31T20:30Z");
  await laundry.moveTo(order, "delivered");

  const text = await textOf(laundry, order);
  for (const words of [
    "Marina Laundry LLC Shop 4, Dubai Marina",
    "Tax Invoice فاتورة ضريبية",
    "100123456700003",
    "INV-000001",
    "2027-02-01",
    "Gulf &#60;b&#62;Stays",
    "100987654300003",
    "تنظيف وكي 25 4.00 95.24 5% 4.76 100.00",
    "95.24",
    "VAT",
    "4.76",
    "AED 100.00",
  ]) {
    expect(text).toContain(words);
  }
  expect(order.customer_first_name).toBe("Samira");
  expect(text).not.toContain("Samira");
});

test("with no TRN it is a plain receipt, which names no VAT", async () => {
  const laundry = await billingLaundry({});
  const text = await textOf(laundry, await laundry.orderAt("delivered"));
  expect(text).toMatch(/Receipt .* RCT-000001 .* AED 69.00/);
  expect(text).not.toContain("VAT");
});

test("an issued invoice never changes: a correction is a credit note", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.orderAt("delivered");
  const issued = await textOf(laundry, order);

  await laundry.owner.patch("/api/settings", { legalName: "Renamed", trn: "" });
  await laundry.credit(order, 2100);

  expect(await textOf(laundry, order)).toBe(issued);
  expect(await textOf(laundry, order, 1)).toMatch(
    /Tax Credit Note .* CN-000001 .* INV-000001 .* 1.00 .* AED 21.00 .* 69.00 .* 48.00/,
  );
});

test("a second handover keeps the invoice if the bill is the same, and replaces it if not", async () => {
  const laundry = await billingLaundry();
  const order = await laundry.advance(await laundry.book(), "pending_confirmation");
  const dispute = () => laundry.act(order, { action: "dispute_delivery", note: "Wrong door" });

  await dispute();
  await laundry.advance(order, "pending_confirmation");
  expect(await numbers(laundry, order)).toEqual(["INV-000001"]);

  await dispute();
  await laundry.act(order, { action: "itemise", items: [{ id: "item:suit", quantity: 1 }] });
  await laundry.advance(order, "pending_confirmation");
  expect(await numbers(laundry, order)).toEqual(["INV-000001", "CN-000001", "INV-000002"]);
});

test("simultaneous handovers, one of them rolled back, leave no gap and no duplicate", async () => {
  const [laundry, rival] = [await billingLaundry(), await billingLaundry()];
  const { installation } = laundry;
  const [doomed, ...orders] = await Promise.all(Array.from({ length: 9 }, () => laundry.orderAt("ready")));
  const caller = { partner: await partnerById(installation.db, laundry.id), actor: { kind: "system" } };

  const crash = installation.db.transaction(async (tx) => {
    const order = await lockOrder(tx, laundry.id, doomed.id);
    await applyAction(installation, tx, caller, order, { action: "set_status", status: "delivered" });
    throw new Error("The server stopped");
  });
  const [theirs] = await Promise.all([
    rival.orderAt("delivered"),
    expect(crash).rejects.toThrow("The server stopped"),
    ...[...orders, ...orders].map((order) => laundry.moveTo(order, "delivered")),
  ]);

  const issued = await Promise.all([doomed, ...orders].map((order) => numbers(laundry, order)));
  expect(issued.flat().toSorted()).toEqual([1, 2, 3, 4, 5, 6, 7, 8].map((serial) => `INV-00000${serial}`));
  expect(await numbers(rival, theirs)).toEqual(["INV-000001"]);
});

test("one order's link opens no other order's invoice", async () => {
  const laundry = await billingLaundry();
  await laundry.orderAt("delivered");
  const [{ url }] = (await laundry.statement(await laundry.orderAt("delivered"))).invoices;
  expect((await laundry.customer.get(url.replace("INV-000002", "INV-000001"))).status).toBe(404);
});
