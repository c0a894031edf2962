import { unknownFields } from "@hamper/domain/input/unknown-fields";
import { BookingRequest } from "@hamper/domain/orders/booking-request";
import { Refusal } from "@hamper/domain/refusal";
import { expect, test } from "vitest";
import { code, ordersRoute, samAtTheSummary, sendRoute } from "../testing/customer.ts";
import { fixFor } from "./fixes.ts";

test("a draft is booked with this laundry as the customer typed it, and only its receipt is kept", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  sam.useDraft.setState({ askAbove: "90.50", frequency: "weekly" });
  expect(sam.keptDraft()).toContain("Marina Gate 1");

  await sam.confirm();

  expect(laundry.requestsTo(ordersRoute)).toMatchObject([{ query: { partner: "marina", lang: "en" } }]);
  expect(laundry.orders).toMatchObject([
    {
      customerDetails: { firstName: "Sam", phoneNumber: "+971501234567" },
      selectedServices: [{ id: "wash-fold" }],
      pickupDetails: { date: "2027-01-12", time: "10:00-11:00" },
      deliveryDetails: { date: "2027-01-14", time: "09:00-19:00" },
      address: { street: "Marina Gate 1" },
      askAboveFils: 9050,
      frequency: "weekly",
    },
  ]);
  expect(sam.sees()).toMatchObject({ order: { ref_no: "H-1001" }, busy: false });
  expect(sam.keptDraft()).toContain("H-1001");
  expect(sam.keptDraft()).not.toMatch(/Sam|Marina|4567/);
});

test("a booking holds nothing that the server would ignore", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });

  await sam.confirm();

  const [{ body }] = laundry.requestsTo(ordersRoute);
  expect(body.pickupDetails.date).toBe("2027-01-12");
  expect([...unknownFields(BookingRequest, body)]).toEqual([]);
});

test("a second press while the first is on its way sends nothing", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });

  const held = laundry.holdNext(ordersRoute);
  const first = sam.confirm();
  const answer = await held;
  expect(sam.sees().busy).toBe(true);
  await sam.retryBooking();
  answer();
  await first;

  expect(laundry.requestsTo(ordersRoute)).toHaveLength(1);
});

test.each(["lost answer", "no signal", "outage"])(
  "after %s nothing is called booked, and Retry books once with no second code",
  async (mishap) => {
    const { sam, laundry } = await samAtTheSummary();
    laundry.failNext(ordersRoute, mishap, mishap);
    await sam.confirm();
    await sam.verifyCode(code);
    await sam.retryBooking();

    expect(sam.sees().order).toBeUndefined();
    expect(sam.sees().failure.text).toContain("Failed to save booking");
    expect(sam.keptDraft()).toContain("Marina Gate 1");
    expect(sam.localCopies()).toMatchObject([
      { customerName: "Sam", totalPrice: "AED 65.00", partner: "marina" },
    ]);
    await sam.retryBooking();

    expect(sam.sees()).toMatchObject({ order: { ref_no: "H-1001" }, failure: undefined });
    expect(laundry.orders).toHaveLength(1);
    expect(laundry.requestsTo(sendRoute)).toHaveLength(1);
    expect(sam.localCopies()).toEqual([]);
  },
);

test("the unsaved copy of an express booking shows the total with its surcharge", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  sam.changeLeg("delivery", { date: "2027-01-13" });
  laundry.failNext(ordersRoute, "no signal");

  await sam.confirm();

  expect(sam.localCopies()).toMatchObject([{ totalPrice: "AED 97.50" }]);
});

test("after a lost answer, going back and confirming the same booking does not book it again", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  laundry.failNext(ordersRoute, "lost answer");
  await sam.confirm();

  sam.returnToDraft();
  await sam.confirm();

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
  expect(laundry.orders).toHaveLength(1);
});

test("when someone else took the slot, the customer is led to it, and needs no second code", async () => {
  const { sam, laundry } = await samAtTheSummary();
  laundry.failNext(ordersRoute, new Refusal("slot_full", "That time is fully booked", "pickupDetails.time"));
  await sam.confirm();
  await sam.verifyCode(code);

  const { text, field } = sam.sees().failure;
  expect(text).toBe("That time is fully booked");
  expect(fixFor(field)).toEqual({ part: "pickupDetails", label: "Change the pickup time" });
  sam.changeLeg("pickup", { time: "11:00-12:00" });
  await sam.confirm();

  expect(laundry.orders).toMatchObject([{ pickupDetails: { time: "11:00-12:00" } }]);
  expect(laundry.requestsTo(sendRoute)).toHaveLength(1);
});

test("the same booking made again on purpose is a second order", async () => {
  const { sam, laundry } = await samAtTheSummary({ verification: "off" });
  await sam.confirm();

  sam.startAnotherBooking();
  sam.fillIn();
  await sam.confirm();

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1002" });
  expect(laundry.orders.map(({ separate }) => separate)).toEqual([false, true]);
});

test("with the browser's storage blocked, a failed save is still retried", async () => {
  const refuse = () => {
    throw new DOMException("Access is denied", "SecurityError");
  };
  const storage = () => ({ getItem: refuse, setItem: refuse, removeItem: refuse });
  const { sam, laundry } = await samAtTheSummary({ verification: "off", storage });
  laundry.failNext(ordersRoute, "no signal");

  await sam.confirm();
  expect(sam.sees().failure.text).toContain("Failed to save booking");
  await sam.retryBooking();

  expect(sam.sees().order).toMatchObject({ ref_no: "H-1001" });
});
