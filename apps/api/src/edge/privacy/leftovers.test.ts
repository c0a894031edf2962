import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { orders } from "../../orders/records/tables.ts";
import { bookOccurrences } from "../../orders/series/book-occurrences.ts";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { billingLaundry } from "../../testing/billing.ts";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";
import { switchingLaundry } from "../../testing/switching.ts";

const tablesWith = ({ app, owner }, text) => tablesInBackupWith(app, owner, text);
const search = (laundry, phone) => laundry.owner.post("/api/privacy/search", { phone });
const correctPhone = (laundry, order, phoneNumber) =>
  laundry.act(order, { action: "edit", customerDetails: { firstName: "Quillon", phoneNumber } });
const bookUnder = (laundry, phoneNumber, changes) =>
  laundry.book({ customerDetails: { firstName: "Quillon", phoneNumber }, ...changes }, laundry.integrator);

async function erase(laundry, phone) {
  const { id } = await dataOf(search(laundry, phone));
  await dataOf(laundry.owner.post(`/api/privacy/${id}/erase`, {}));
}

test("a phone that was corrected twice leaves neither earlier number behind", async () => {
  const laundry = await createLaundry();
  const [first, second, right] = [newPhone(), newPhone(), newPhone()];
  const order = await bookUnder(laundry, first);
  await dataOf(holderOf(laundry, order).post("/message-switch", { stopped: true }));
  expect(await tablesWith(laundry, first)).toEqual(["customers", "orders"]);

  await correctPhone(laundry, order, second);
  await correctPhone(laundry, order, right);
  await laundry.act(order, { action: "cancel", note: "Moved away" });
  await erase(laundry, right);

  for (const phone of [first, second, right]) expect(await tablesWith(laundry, phone.slice(4))).toEqual([]);
});

test("a number typed by mistake stays with the customer whose number it is", async () => {
  const laundry = await createLaundry();
  const [neighbours, right] = [newPhone(), newPhone()];
  const theirs = await laundry.book({ customerDetails: { phoneNumber: neighbours } });
  const order = await bookUnder(laundry, neighbours);

  await correctPhone(laundry, order, right);
  await laundry.act(order, { action: "cancel", note: "Moved away" });
  await erase(laundry, right);

  expect((await search(laundry, neighbours)).data).toMatchObject({ names: ["Sam"], orders: 1 });
  expect((await laundry.read(theirs)).customer_phone).toBe(neighbours);
});

test("a phone corrected part of the way through a series is erased from its earlier orders too", async () => {
  const laundry = await createLaundry();
  const [wrong, right] = [newPhone(), newPhone()];
  const first = await bookUnder(laundry, wrong, { frequency: "weekly" });
  await laundry.advance(first, "delivered");
  laundry.clock.advance({ days: 1 });
  await bookOccurrences.run(laundry.installation);
  const [repeat] = await laundry.orders();
  // As a correction stored by format 1 did, it reaches this order alone.
  await laundry.installation.db.update(orders).set({ frequency: "once" }).where(eq(orders.id, repeat.id));
  await correctPhone(laundry, repeat, right);
  await laundry.act(repeat, { action: "cancel", note: "Moved away" });
  expect((await search(laundry, wrong)).data.orders).toBe(1);
  expect((await search(laundry, right)).data.orders).toBe(2);
  expect(await tablesWith(laundry, "Quillon")).toContain("orders");

  await erase(laundry, right);

  expect(await tablesWith(laundry, wrong.slice(4))).toEqual([]);
  expect(await tablesWith(laundry, "Quillon")).toEqual([]);
});

test("a series that a flatmate took over leaves the earlier orders with the person who made them", async () => {
  const laundry = await createLaundry();
  const [quillons, flatmates] = [newPhone(), newPhone()];
  const first = await bookUnder(laundry, quillons, { frequency: "weekly" });
  await laundry.advance(first, "delivered");
  laundry.clock.advance({ days: 1 });
  await bookOccurrences.run(laundry.installation);
  const [repeat] = await laundry.orders();
  const customerDetails = { firstName: "Noor", phoneNumber: flatmates };
  await laundry.act(repeat, { action: "edit", customerDetails });
  await laundry.act(repeat, { action: "cancel", note: "Moved away" });
  expect((await search(laundry, flatmates)).data).toMatchObject({ names: ["Noor"], orders: 1 });

  await erase(laundry, flatmates);

  expect((await search(laundry, quillons)).data).toMatchObject({ names: ["Quillon"], orders: 1 });
  expect((await laundry.read(first)).customer_phone).toBe(quillons);
});

const typedServices = [{ id: "wash-fold" }, { id: "quillon-gown", name: "Gown of Mrs Quillon" }];

test.each([
  ["receipt", {}],
  ["tax invoice", undefined],
])("a name inside an API service's name leaves the order, its series and its %s", async (_, settings) => {
  const laundry = await billingLaundry(settings);
  const phone = newPhone();
  const order = await bookUnder(laundry, phone, { selectedServices: typedServices, frequency: "weekly" });
  await laundry.moveTo(order, "delivered");
  const before = await laundry.statement(order);
  expect(await tablesWith(laundry, "Mrs Quillon")).toEqual(["invoices", "orders", "series"]);

  await erase(laundry, phone);
  await laundry.act(order, { action: "note", note: "Checked" });

  expect(await tablesWith(laundry, "Quillon")).toEqual([]);
  expect((await laundry.read(order)).lines).toMatchObject([
    { name: "Wash & Fold", amount: 65 },
    { name: "Other service", amount: 0 },
  ]);
  const { invoices } = await laundry.statement(order);
  expect(invoices).toMatchObject([{ number: before.invoices[0].number, totalFils: 6500 }]);
  expect((await laundry.owner.get(invoices[0].url)).text).toMatch(/Wash &(amp|#38); Fold.*Other service/s);
});

test.each([
  ["leaves a receipt", {}, []],
  ["stays on a tax invoice, and nowhere else", undefined, ["invoices"]],
])("a one-off item's name %s", async (_, settings, keptIn) => {
  const laundry = await billingLaundry(settings);
  const items = [
    { id: "item:shirt", quantity: 2 },
    { name: "Quillon's teddy bear", priceFils: 1500, quantity: 1 },
  ];
  const order = await laundry.orderAt("delivered", { items });
  expect(await tablesWith(laundry, "Quillon")).toEqual(["invoices", "orders"]);

  await erase(laundry, order.customer_phone);

  expect(await tablesWith(laundry, "Quillon")).toEqual(keptIn);
  expect((await laundry.read(order)).lines).toMatchObject([
    { name: "Shirt", amount: 20 },
    { name: "Other item", amount: 15 },
  ]);
});

test("nothing that an old system's file said of a customer stays, though it was undone, imported again and retyped", async () => {
  // It issues receipts, since a tax invoice must keep its wording.
  const laundry = await switchingLaundry({ trn: "" });
  const phone = newPhone();
  const file = [
    "Ticket,Name,Phone,Email,Address,Items,Notes,Status,Total,Paid",
    `ZQ417,Quillon,${phone},quillon@example.com,Quillon House,Quillon's gown,Ask for Quillon,Ready,80,50`,
    `,Quillon,${phone},,,Quillon's coat,,Ready,30,0`,
  ].join("\n");
  const { importId } = await laundry.importCsv(file);
  await dataOf(laundry.owner.post(`/api/order-imports/${importId}/undo`, {}));
  await laundry.importCsv(file);
  const open = (await laundry.orders()).filter(({ stage }) => stage === "ready");
  const ticketed = open.find(({ ticket }) => ticket);
  await dataOf(laundry.mend(ticketed, { ticket: "ZQ418", description: "Quillon's veil" }));
  for (const order of open) await laundry.moveTo(order, "delivered");
  expect(open).toHaveLength(2);
  expect(await tablesWith(laundry, "Quillon")).toEqual(expect.arrayContaining(["invoices", "orders"]));

  await erase(laundry, phone);

  for (const text of ["Quillon", "ZQ41", phone.slice(4)]) expect(await tablesWith(laundry, text)).toEqual([]);
});
