import { expect, test } from "vitest";
import { billingLaundry } from "../../testing/billing.ts";
import { holderOf } from "../../testing/order-link.ts";

const on = (day, time = "10:00-11:00") => ({ date: `2027-01-${day}`, time });

/** Wash & Fold, AED 65, collected on the 12th and delivered on `day`. */
async function booked(day, status = "confirmed", { settings, items } = {}) {
  const laundry = await billingLaundry(settings);
  const details = { selectedServices: [{ id: "wash-fold" }], deliveryDetails: on(day), items };
  const order = await laundry.orderAt(status, details);
  const link = holderOf(laundry, order);
  const move = (request) => link.post("/actions", { action: "reschedule", ...request });
  const officeMove = (request) => laundry.act(order, { action: "reschedule", note: "By phone", ...request });
  const expressDays = async () =>
    (await link.get("/availability")).data.delivery.filter((day) => day.express).map(({ date }) => date);
  return { laundry, order, move, officeMove, expressDays };
}

test("an earlier day takes express on at the order's own rate, and only at the price that was seen", async () => {
  const { laundry, order, move, expressDays } = await booked(15, "ready", {
    settings: { expressPercent: 30 },
  });
  await laundry.owner.patch("/api/settings", { expressPercent: 0 });
  expect(await expressDays()).toEqual(["2027-01-13"]);

  expect(await move({ deliveryDetails: on(13), expectedTotalFils: 6500 })).toMatchObject({
    status: 409,
    code: "price_changed",
    error: expect.stringContaining("84.50"),
  });
  expect(await laundry.read(order)).toEqual(order);

  const first = await move({ deliveryDetails: on(13), expectedTotalFils: 8450 });
  const repeat = await move({ deliveryDetails: on(13), expectedTotalFils: 8450 });

  expect(first.data).toMatchObject({ express: true, express_percent: 30, total_amount: 84.5 });
  expect(repeat.data).toEqual(first.data);
  expect((await laundry.history(order)).at(-1).details).toMatchObject({
    express: "added",
    total: { fromFils: 6500, toFils: 8450 },
  });
});

test("a request that names no price takes express on by an earlier day, never by a later pickup", async () => {
  const { move } = await booked(15);

  expect((await move({ pickupDetails: on(14) })).code).toBe("price_changed");
  expect((await move({ pickupDetails: on(14), deliveryDetails: on(15) })).code).toBe("price_changed");
  expect((await move({ deliveryDetails: on(13) })).data).toMatchObject({ express: true, total_amount: 65 });
});

test("a later pickup takes express on once the price with it has been seen", async () => {
  const { move } = await booked(15);
  expect((await move({ pickupDetails: on(14), expectedTotalFils: 9750 })).data.express).toBe(true);
});

test("before the pickup, moving both days keeps express and a longer wait drops it", async () => {
  const { move } = await booked(13);

  expect((await move({ pickupDetails: on(14), deliveryDetails: on(15) })).data.express).toBe(true);
  expect((await move({ deliveryDetails: on(16), expectedTotalFils: 6500 })).data.express).toBe(false);
});

test("postponing an order that is ready keeps its price, and says so to a page that expected less", async () => {
  const { laundry, order, move } = await booked(13, "ready", { items: [{ id: "wash-fold", grams: 10_500 }] });

  expect((await move({ deliveryDetails: on(15), expectedTotalFils: 11_374 })).code).toBe("price_changed");
  expect((await move({ deliveryDetails: on(15) })).data.total_amount).toBe(170.61);
  laundry.clock.set("2027-01-15 10:30");
  expect((await laundry.moveTo(order, "delivered")).total_amount).toBe(170.61);
});

test("a change of hour adds nothing to a delivery that the office brought forward free", async () => {
  const { move, officeMove, expressDays } = await booked(15, "ready");
  await officeMove({ deliveryDetails: on(13) });

  expect(await expressDays()).toEqual([]);
  expect((await move({ deliveryDetails: on(13, "14:00") })).data).toMatchObject({
    delivery_time: "14:00-15:00",
    total_amount: 65,
  });
});

test("a change of hour does not drop express that the office kept", async () => {
  const { move, officeMove } = await booked(13);
  await officeMove({ deliveryDetails: on(15) });

  expect((await move({ deliveryDetails: on(15, "14:00") })).data.express).toBe(true);
});

test("a customer cannot say that the laundry asked, or switch express off", async () => {
  const { move } = await booked(13, "ready");
  const { data } = await move({ deliveryDetails: on(15), askedBy: "laundry", express: false });
  expect(data).toMatchObject({ delivery_date: "2027-01-15", agreed_delivery: null, total_amount: 97.5 });
});

test("at 0% the next day is open and free, and stays so for that order when the rate returns", async () => {
  const { laundry, move, expressDays } = await booked(15, "ready", { settings: { expressPercent: 0 } });
  const nextDay = async () =>
    (await laundry.customer.get("/api/availability?pickupDate=Tomorrow")).data.delivery[0];
  expect(await nextDay()).toMatchObject({ available: true, express: false });

  await laundry.owner.patch("/api/settings", { expressPercent: 50 });

  expect(await nextDay()).toMatchObject({ available: true, express: true });
  expect(await expressDays()).toEqual([]);
  expect((await move({ deliveryDetails: on(13) })).data).toMatchObject({ express: false, total_amount: 65 });
});
