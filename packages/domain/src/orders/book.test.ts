import { expect, test } from "vitest";
import { defaultSettings } from "../partners/settings.ts";
import { dubai } from "../testing/dubai.ts";
import { anOrder, on, sam, services } from "../testing/orders.ts";
import { refusalOf } from "../testing/refusal-of.ts";
import { readHandover } from "./handover.ts";

test("'Today' is Dubai's today, and delivery days count from the pickup", () => {
  expect(
    anOrder({ pickupDetails: on("Today", "09:00") }, { now: new Date("2027-01-11T23:30Z") }),
  ).toMatchObject({
    stage: "new",
    flags: [],
    pickup: { date: "2027-01-12", startMinute: 540, endMinute: 600 },
    delivery: { date: "2027-01-14" },
  });
});

test("services are priced by id: duplicates collapse, and an unknown one counts 0", () => {
  const order = anOrder({
    selectedServices: [{ id: "wash-fold", priceInfo: "AED 1" }, ...services("wash-fold", "curtains")],
  });
  expect(order.services.map(({ name, priceFils }) => [name, priceFils])).toEqual([
    ["Wash & Fold", 6500],
    ["curtains", 0],
  ]);
  expect(order.flags).toEqual(["unknown_service"]);
});

test("what the office can mend is saved and flagged", () => {
  const order = anOrder({ address: null, selectedServices: services("duvets-bulky") }, { verified: false });
  expect(order.flags).toEqual(["unverified", "address_needed", "short_turnaround"]);
});

test.each([
  ["no services", { selectedServices: [] }, "invalid", "selectedServices"],
  ["an ambiguous date", { pickupDetails: on("03/04/2027") }, "invalid", "pickupDetails.date"],
  ["an unreadable time", { deliveryDetails: on("+2 days", "9-10") }, "invalid", "deliveryDetails.time"],
  [
    "an unknown handover",
    { pickupDetails: { ...on("Tomorrow"), option: "drone" } },
    "invalid",
    "pickupDetails.option",
  ],
  ["a past pickup", { pickupDetails: on("2027-01-10") }, "too_soon", "pickupDetails.date"],
  [
    "a pickup inside the lead time",
    { pickupDetails: on("Today", "09:00") },
    "too_soon",
    "pickupDetails.time",
  ],
  [
    "a pickup before opening",
    { pickupDetails: on("Tomorrow", "08:30") },
    "slot_closed",
    "pickupDetails.time",
  ],
  ["a pickup 61 days ahead", { pickupDetails: on("+61 days") }, "invalid", "pickupDetails.date"],
  ["a delivery years ahead", { deliveryDetails: on("2072-01-14") }, "invalid", "deliveryDetails.date"],
  [
    "a delivery before its pickup",
    { deliveryDetails: on("Tomorrow", "09:00") },
    "invalid",
    "deliveryDetails.date",
  ],
  [
    "a landline",
    { customerDetails: { ...sam, phoneNumber: "04 123 4567" } },
    "invalid",
    "customerDetails.phoneNumber",
  ],
  ["no email", { customerDetails: { ...sam, email: "" } }, "invalid", "customerDetails.email"],
  ["a tip in the seven-step flow", { tip: 5 }, "invalid", "tip"],
])("a customer's booking with %s is refused", (_, changes, code, field) => {
  expect(refusalOf(() => anOrder(changes))).toMatchObject({ code, field });
});

test("customers book up to 60 days ahead, and API keys further", () => {
  expect(anOrder({ pickupDetails: on("+60 days"), deliveryDetails: on("+32 days") }).pickup.date).toBe(
    "2027-03-12",
  );
  expect(anOrder({ pickupDetails: on("+61 days") }, { source: "api" }).pickup.date).toBe("2027-03-13");
});

test.each([
  ["16:00", "15:05", [], "Today 17:00"],
  ["23:00", "22:10", [], "Tomorrow 09:00"],
  ["23:00", "22:10", ["2027-01-12"], "Wed 13 Jan 09:00"],
])(
  "a pickup for %s confirmed at %s is offered the next open hour (closed: %j)",
  (time, clock, closedDates, earliest) => {
    const how = { now: dubai(`2027-01-11 ${clock}`), settings: { ...defaultSettings, closedDates } };
    expect(refusalOf(() => anOrder({ pickupDetails: on("Today", time) }, how)).message).toBe(
      `That pickup is too soon. The earliest we can come is ${earliest}`,
    );
  },
);

test("the lead time is judged as of the first code request", () => {
  const how = { now: dubai("2027-01-11 15:01"), chosenAt: dubai("2027-01-11 14:59") };
  expect(anOrder({ pickupDetails: on("Today", "16:00") }, how).pickup.startMinute).toBe(960);
});

test("only the office may override the hours, and nobody the past", () => {
  const early = (source, date) =>
    refusalOf(() => anOrder({ pickupDetails: on(date, "08:00"), override: true }, { source }))?.code;
  expect(["office", "api", "online"].map((source) => early(source, "Today"))).toEqual([
    undefined,
    "slot_closed",
    "slot_closed",
  ]);
  expect(early("office", "2027-01-10")).toBe("too_soon");
});

test.each([
  ["in-person", ["in-person", "Collect from me in person", "Deliver to me in person"]],
  ["outside", ["outside", "door", "Collect from outside", "Leave outside", "Leave at the door"]],
  ["reception", ["reception", "Collect from porter", "Leave with porter", "Reception / Porter"]],
])("the handover %s is read from either flow's labels", (handover, labels) => {
  expect(new Set(labels.map(readHandover))).toEqual(new Set([handover]));
});

test("today's pickup is too soon whether its slot is about to start, under way or over", () => {
  const now = dubai("2027-01-11 11:30");

  for (const time of ["12:00", "11:00", "09:00"])
    expect(refusalOf(() => anOrder({ pickupDetails: on("Today", time) }, { now }))).toMatchObject({
      code: "too_soon",
      field: "pickupDetails.time",
      message: "That pickup is too soon. The earliest we can come is Today 13:00",
    });
});
