import { randomUUID } from "node:crypto";
import { newPhone } from "./bookings.ts";
import { dataOf } from "./client.ts";
import { createLaundry } from "./laundry.ts";

const registered = {
  trn: "100123456700003",
  legalName: "Marina Laundry LLC",
  invoiceAddress: "Shop 4, Dubai Marina",
};

/** A laundry that is registered for VAT, unless `settings` say otherwise. */
export async function billingLaundry(settings = registered) {
  const laundry = await createLaundry({ settings });
  const moveTo = (order, status) => laundry.act(order, { action: "set_status", status });
  const posting =
    (path, defaults) =>
    (order, amountFils, changes, by = laundry.owner) =>
      by.post(`/api/orders/${order.id}/${path}`, { key: randomUUID(), amountFils, ...defaults, ...changes });

  /** An order at `status`. With no `items`, its bill is the estimate of AED 69. */
  async function orderAt(status, { items, ...booking } = {}) {
    const order = await laundry.book(
      { customerDetails: { phoneNumber: newPhone() }, ...booking },
      laundry.owner,
    );
    if (items) {
      await moveTo(order, "picked_up");
      await laundry.act(order, { action: "itemise", items });
    }
    return moveTo(order, status);
  }

  return {
    ...laundry,
    moveTo,
    orderAt,
    pay: posting("payments", { method: "cash" }),
    refund: posting("refunds", { method: "cash", note: "A stain stayed" }),
    credit: posting("credits", { note: "Goodwill" }),
    correct: (order, entry, truth, by = laundry.owner) =>
      by.post(`/api/orders/${order.id}/corrections`, {
        key: randomUUID(),
        entryId: entry.id,
        note: "Mistyped",
        ...truth,
      }),
    statement: (order) => dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`)),
  };
}
