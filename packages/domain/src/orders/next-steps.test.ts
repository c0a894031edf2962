import { expect, test } from "vitest";
import { nextSteps } from "./next-steps.ts";

type Order = Parameters<typeof nextSteps>[0];

const booked: Order = {
  ...{ stage: "new", quote: null, ask_above: null, flags: [] },
  ...{ pickup_date: "2027-01-12", pickup_time: "10:00-11:00", pickup_evening: null },
  ...{ delivery_date: "2027-01-14", delivery_time: "09:00-19:00", delivery_evening: null },
};
const quote = { amount: 120, note: "", accepted: false, offer: null, added: [] };
const told = (change: Partial<Order> = {}): string[] =>
  nextSteps({ ...booked, ...change }, new Date("2027-01-11T05:00Z")).map(
    ({ title, detail }) => `${title}: ${detail}`,
  );

test("a new booking is accepted, collected, billed and brought back", () => {
  expect(told()).toEqual([
    "We check your booking: Your order page shows when we have accepted it.",
    "We collect your laundry: Tomorrow 10:00–11:00",
    "We count it and get to work: The final bill then appears on your order page.",
    "We bring it back: Thu 14 Jan 09:00–19:00",
  ]);
});

test("an unverified customer is told to expect no message", () => {
  expect(told({ flags: ["unverified"] })[0]).toContain("We send no message until we have accepted it");
});

test("a quote is awaited, answered, and then is the price", () => {
  expect(told({ stage: "quote_required" })[0]).toContain("We send you a quote");
  expect(told({ stage: "quote_sent" })[0]).toContain("We send you a quote");
  expect(told({ stage: "quote_sent", quote })[0]).toContain("You answer our quote");
  expect(told({ stage: "confirmed", quote: { ...quote, accepted: true } })[1]).toContain(
    "price that you accepted",
  );
});

test("a customer who asked to be asked is reminded of the amount", () => {
  expect(told({ ask_above: 150 })[2]).toContain("more than AED 150");
});

test("what has happened is left out", () => {
  expect(told({ stage: "confirmed" })).toHaveLength(3);
  expect(told({ stage: "ready" })).toEqual(["We bring it back: Thu 14 Jan 09:00–19:00"]);
  expect(told({ stage: "delivered" })).toEqual([]);
  expect(told({ stage: "cancelled" })).toEqual([]);
});
