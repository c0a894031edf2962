import { expect, test } from "vitest";
import { changeSettings } from "../../identity/partners/change-settings.ts";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

const daily = (hours) => Array(7).fill(hours);
const iftar = { opens: "09:00", closes: "02:00", breaks: [{ from: "16:00", to: "20:00" }] };
const windows = [
  { from: "10:00", to: "14:00" },
  { from: "00:00", to: "01:30" },
];

const calendars = {
  "afternoons only": { openingHours: daily({ opens: "19:30", closes: "00:00" }).with(4, null) },
  "a night with a break across midnight": {
    openingHours: daily({ opens: "22:15", closes: "03:00", breaks: [{ from: "23:30", to: "01:00" }] }),
    closedDates: ["2027-01-13"],
  },
  "own windows, and a Ramadan that none fits": {
    openingHours: daily(iftar),
    specialHours: [{ from: "2027-01-13", to: "2027-01-14", hours: { opens: "20:00", closes: "20:20" } }],
    ownWindows: { pickup: windows, delivery: windows },
  },
};

const offeredIn = (days) =>
  days.flatMap(({ date, slots, express }) =>
    slots.filter(({ available }) => available).map((slot) => ({ express, ...slot, date })),
  );

test.each(Object.keys(calendars).flatMap((name) => ["seven-step", "five-step"].map((flow) => [name, flow])))(
  "with %s, a program can book every %s slot by its day's date and its time",
  async (name, flow) => {
    const laundry = await createLaundry({ at: "2027-01-11 00:10", settings: calendars[name] });
    const ask = (query) =>
      dataOf(laundry.integrator.get(`/api/availability?${new URLSearchParams({ flow, ...query })}`));
    const deliveriesAfter = async ({ date, time }) =>
      offeredIn((await ask({ services: "wash-fold", pickupDate: date, pickupTime: time })).delivery);
    async function expectBooked(pickup, delivery) {
      const [pickupDetails, deliveryDetails] = [pickup, delivery].map(({ date, time }) => ({ date, time }));
      const request = { flow, selectedServices: [{ id: "wash-fold" }], pickupDetails, deliveryDetails };
      const order = await laundry.book(request, laundry.integrator);
      expect([order.pickup_evening, order.delivery_evening, order.express, order.flags]).toEqual([
        pickup.evening ?? null,
        delivery.evening ?? null,
        delivery.express,
        [],
      ]);
    }

    const pickups = offeredIn((await ask()).pickup);
    const deliveries = await deliveriesAfter(pickups[0]);

    expect(Math.min(pickups.length, deliveries.length)).toBeGreaterThan(4);
    for (const pickup of pickups) await expectBooked(pickup, (await deliveriesAfter(pickup))[0]);
    for (const delivery of deliveries) await expectBooked(pickups[0], delivery);
  },
);

test("hours read back as they were saved, with breaks or without", async () => {
  const openingHours = daily({ opens: "20:00", closes: "02:00" }).with(0, iftar);
  const { owner } = await createLaundry({ settings: { openingHours } });

  expect((await owner.get("/api/settings")).data.openingHours).toStrictEqual(openingHours);
});

test("a break is closed, and a closed date closes its night but not the night before", async () => {
  const laundry = await createLaundry({
    settings: { openingHours: daily(iftar), closedDates: ["2027-01-12"] },
  });
  const codeFor = async (date, time) =>
    (
      await laundry.integrator.post(
        "/api/orders",
        booking({ pickupDetails: { date, time }, deliveryDetails: { time: "10:00" } }),
      )
    ).code ?? "booked";

  expect(await codeFor("2027-01-11", "15:30-16:30")).toBe("slot_closed");
  expect(await codeFor("2027-01-12", "00:30")).toBe("booked");
  expect(await codeFor("2027-01-13", "00:30")).toBe("slot_closed");
  expect(await codeFor("2027-01-14", "01:30")).toBe("slot_closed");
});

const overlapping = [
  { name: "Ramadan", from: "2027-02-08", to: "2027-03-08", hours: iftar },
  { name: "", from: "2027-03-08", to: "2027-03-12", hours: { opens: "12:00", closes: "13:00" } },
];

test("two special ranges on one date are pointed out, and nothing is saved", async () => {
  const { owner } = await createLaundry();

  expect(await owner.patch("/api/settings", { specialHours: overlapping, stopsPerHour: 4 })).toMatchObject({
    status: 400,
    field: "specialHours.1.from",
    error: "Ramadan and Period 2 both cover Mon 8 Mar. Please change the dates of one",
  });
  expect((await owner.get("/api/settings")).data).toMatchObject({ specialHours: [], stopsPerHour: null });
});

test("a laundry that is stored with such ranges can still save its other settings", async () => {
  const { owner, id, installation } = await createLaundry();
  await changeSettings(installation.db, id, { specialHours: overlapping });
  const stored = (await owner.get("/api/settings")).data;

  const changes = { stopsPerHour: 4, openingHours: daily(iftar) };
  expect((await owner.patch("/api/settings", { ...stored, ...changes })).data).toMatchObject(changes);
});

test("two people's changes to one list of windows clash, and to different lists merge", async () => {
  const { owner } = await createLaundry();
  const none = { pickup: [], delivery: [] };
  const save = (change) =>
    owner.patch("/api/settings", { ownWindows: { ...none, ...change }, was: { ownWindows: none } });

  await save({ pickup: [windows[0]] });

  expect((await save({ pickup: [windows[1]] })).code).toBe("field_clash");
  expect((await save({ delivery: windows })).data.ownWindows).toEqual({
    pickup: [windows[0]],
    delivery: windows,
  });
});
