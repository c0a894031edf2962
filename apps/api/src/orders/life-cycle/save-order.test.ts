import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { findOrder } from "../records/find-orders.ts";
import { changeOrder } from "./change-order.ts";

test("a form that is sent whole leaves only what changed in the history", async () => {
  const laundry = await createLaundry();
  const order = await laundry.book();
  const { customerDetails, address, selectedServices } = booking();

  await laundry.act(order, {
    action: "edit",
    customerDetails,
    address,
    selectedServices,
    priority: "urgent",
  });

  expect((await laundry.history(order)).at(-1).details).toEqual({ edited: ["priority"] });
});

test("after each change, the order in hand is the order as stored", async () => {
  const laundry = await createLaundry();
  const { installation } = laundry;
  const { id } = await laundry.book();
  const technician = await laundry.hire("technician");
  const caller = { partner: await partnerById(installation.db, laundry.id), actor: { kind: "system" } };

  for (const action of [
    { action: "accept" },
    { action: "assign", leg: "pickup", technicianId: technician.id },
    { action: "start_pickup" },
    { action: "fail_pickup", note: "Nobody home" },
    { action: "edit", selectedServices: [{ id: "wash-fold" }] },
    { action: "cancel", note: "Moved away" },
  ]) {
    const { moveId, ...changed } = await changeOrder(installation, caller, id, action);
    const stored = await findOrder(installation.db, laundry.id, id);
    expect(changed).toStrictEqual(stored);
  }
});
