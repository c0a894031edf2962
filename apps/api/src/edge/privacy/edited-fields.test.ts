import { expect, test } from "vitest";
import { tablesInBackupWith } from "../../testing/backup-text.ts";
import { newPhone } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const tablesWith = ({ app, owner }, text) => tablesInBackupWith(app, owner, text);
const idOf = async ({ owner }, phone) => (await dataOf(owner.post("/api/privacy/search", { phone }))).id;
const erase = async (laundry, phone) =>
  dataOf(laundry.owner.post(`/api/privacy/${await idOf(laundry, phone)}/erase`, {}));
const cancel = { action: "cancel", note: "Away" };

test("an old value is in one table, in the export and not in the feed, and goes with its customer", async () => {
  const laundry = await createLaundry();
  const phoneNumber = newPhone();
  const order = await laundry.book({ customerDetails: { phoneNumber }, address: { street: "Zephyr Tower" } });
  await laundry.act(order, { action: "edit", address: { street: "Palm Tower" } });
  await laundry.act(order, cancel);
  const changes = [{ field: "street", from: "Zephyr Tower", to: "Palm Tower" }];

  expect(await tablesWith(laundry, "Zephyr")).toEqual(["order_edits"]);
  const { text: feed } = await laundry.integrator.get("/api/changes");
  expect([feed.includes("Palm Tower"), feed.includes("Zephyr")]).toEqual([true, false]);
  const { text } = await laundry.owner.get(`/api/privacy/${await idOf(laundry, phoneNumber)}/export.json`);
  expect(JSON.parse(text).edits).toMatchObject([{ orderId: order.id, changes }]);

  await erase(laundry, phoneNumber);

  expect(await tablesWith(laundry, "Zephyr")).toEqual([]);
  expect((await laundry.history(order))[1]).toMatchObject({ details: { edited: ["address"] }, changes: [] });
});

test("a customer who is erased leaves the history of an order that passed from them to another", async () => {
  const laundry = await createLaundry();
  const customerDetails = { firstName: "Quillon", phoneNumber: newPhone() };
  await laundry.act(await laundry.book({ customerDetails }), cancel);
  const order = await laundry.book({ customerDetails });
  await laundry.act(order, {
    action: "edit",
    customerDetails: { firstName: "Noor", phoneNumber: newPhone() },
  });
  await laundry.act(order, { action: "edit", priority: "urgent" });
  expect(await tablesWith(laundry, "Quillon")).toContain("order_edits");

  await erase(laundry, customerDetails.phoneNumber);

  expect(await tablesWith(laundry, "Quillon")).toEqual([]);
  expect((await laundry.history(order)).at(-1).changes).toEqual([
    { field: "priority", from: "normal", to: "urgent" },
  ]);
});
