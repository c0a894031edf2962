import { describe, expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

async function linkedOrder({ stage, settings, booking } = {}) {
  const laundry = await createLaundry({ settings });
  const booked = await laundry.book(booking);
  const order = stage ? await laundry.advance(booked, stage) : booked;
  const link = holderOf(laundry, order);
  return { laundry, order, link, ask: (action) => link.post("/actions", action) };
}

test("opening every address behind the link changes nothing, and shows nothing of the office's", async () => {
  const { laundry, order, link } = await linkedOrder({ stage: "confirmed" });
  await laundry.act(order, { action: "note", note: "Slow to pay" });
  const before = await laundry.history(order);
  expect(before.at(-1).note).toBe("Slow to pay");
  expect(await laundry.read(order)).toHaveProperty("flags");

  for (const path of ["", "/tracking", "/availability", "/calendar.ics"]) {
    const answer = await link.get(path);
    expect(answer.status).toBe(200);
    expect(answer.text).not.toMatch(/Slow to pay|"flags"/);
  }

  expect(await laundry.history(order)).toEqual(before);
});

test("the timeline says when each step happened, and takes back one that failed", async () => {
  const { laundry, order, link } = await linkedOrder({ stage: "confirmed" });
  laundry.clock.set("2027-01-12 10:20");
  await laundry.advance(order, "out_for_delivery");
  await laundry.act(order, { action: "fail_delivery", note: "Nobody home" });

  const { timeline, needsNewTime } = await dataOf(link.get("/tracking"));

  const [booked, collected] = ["2027-01-11T04:00:00.000Z", "2027-01-12T06:20:00.000Z"];
  expect(timeline.map(({ at }) => at)).toEqual([booked, booked, collected, collected, null, null]);
  expect(needsNewTime).toBe(true);
});

test("a quote that changed while the page was open is not accepted", async () => {
  const { laundry, order, ask } = await linkedOrder();
  await laundry.act(order, "request_quote");
  await laundry.act(order, { action: "send_quote", amountFils: 12_000 });
  await laundry.act(order, { action: "send_quote", amountFils: 18_000 });

  expect((await ask({ action: "accept_quote", amountFils: 12_000 })).status).toBe(409);
  expect((await laundry.read(order)).stage).toBe("quote_sent");

  await ask({ action: "accept_quote", amountFils: 18_000 });
  expect(await laundry.read(order)).toMatchObject({ stage: "confirmed", total_amount: 180 });
});

test("a customer cancels until the driver sets off, and never takes the office's steps", async () => {
  const early = await linkedOrder({ stage: "pickup_dispatched" });
  const late = await linkedOrder({ stage: "pickup_started" });

  expect((await early.ask({ action: "set_status", status: "completed" })).status).toBe(400);
  expect((await early.ask({ action: "cancel" })).status).toBe(200);
  expect((await late.ask({ action: "cancel" })).status).toBe(409);

  const { timeline } = await dataOf(early.link.get("/tracking"));
  expect(timeline.map(({ milestone }) => milestone)).toEqual(["new", "confirmed", "cancelled"]);
  expect((await late.laundry.read(late.order)).stage).toBe("pickup_started");
});

describe("rescheduling", () => {
  const move = (slots) => ({ action: "reschedule", ...slots });

  test("must leave the services their time, and cannot override", async () => {
    const { laundry, order, ask } = await linkedOrder({
      booking: { selectedServices: [{ id: "duvets-bulky" }], deliveryDetails: { date: "+3 days" } },
    });
    const pickupDetails = { date: "2027-01-13", time: "10:00" };

    expect((await ask(move({ pickupDetails }))).code).toBe("too_soon");
    expect((await ask(move({ pickupDetails: { date: "Today", time: "09:00" }, override: true }))).code).toBe(
      "too_soon",
    );
    expect((await laundry.read(order)).pickup_date).toBe("2027-01-12");

    await dataOf(ask(move({ pickupDetails, deliveryDetails: { date: "2027-01-16", time: "10:00" } })));
    expect(await laundry.read(order)).toMatchObject({
      pickup_date: "2027-01-13",
      delivery_date: "2027-01-16",
    });
  });

  test("moves only the delivery once we hold the laundry, and nothing once it is on its way", async () => {
    const { laundry, order, ask } = await linkedOrder({ stage: "ready" });
    const deliveryDetails = { date: "2027-01-15", time: "10:00" };

    expect((await ask(move({ pickupDetails: { date: "2027-01-13", time: "10:00" } }))).status).toBe(409);
    expect((await ask(move({ deliveryDetails }))).status).toBe(200);
    await laundry.advance(order, "out_for_delivery");
    expect((await ask(move({ deliveryDetails: { ...deliveryDetails, time: "12:00" } }))).status).toBe(409);
  });

  test("cannot leave a failed pickup where it is", async () => {
    const { laundry, order, ask } = await linkedOrder({ stage: "confirmed" });
    await laundry.act(order, { action: "fail_pickup", note: "Nobody home" });

    const refusal = await ask(move({ deliveryDetails: { date: "2027-01-15", time: "10:00" } }));

    expect(refusal.error).toBe("Please choose a new pickup time first");
    expect((await laundry.read(order)).flags).toEqual(["needs_rescheduling"]);
  });

  test("offers the order's own place, and refuses one that is full", async () => {
    const { laundry, link, ask } = await linkedOrder({ settings: { stopsPerHour: 1 } });
    await laundry.book({ pickupDetails: { time: "11:00" } });

    const { pickup } = await dataOf(link.get("/availability"));

    expect(pickup[1].slots.slice(1, 3)).toMatchObject([{ available: true }, { available: false }]);
    expect((await ask(move({ pickupDetails: { date: "Tomorrow", time: "11:00" } }))).code).toBe("slot_full");
  });
});

test("a customer approves the bill that they saw, and finds its invoice after the handover", async () => {
  const { laundry, order, link, ask } = await linkedOrder({
    stage: "cleaning",
    booking: { askAboveFils: 10_000 },
  });
  await laundry.act(order, { action: "itemise", items: [{ id: "wash-fold", grams: 10_500 }] });

  expect((await ask({ action: "approve_bill", totalFils: 10_000 })).status).toBe(409);
  expect((await ask({ action: "approve_bill", totalFils: 11_374 })).data.awaiting_approval).toBe(false);
  await laundry.advance(order, "pending_confirmation");

  expect((await link.get("/tracking")).data.invoices).toMatchObject([{ totalFils: 11_374 }]);
});
