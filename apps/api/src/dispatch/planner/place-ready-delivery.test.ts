import { timeRoutes } from "@hamper/domain/planner/time-routes";
import { expect, test } from "vitest";
import { assign } from "../../testing/boards.ts";
import { createFleet, onPhoneOf, refs } from "../../testing/planning.ts";

const date = "2027-01-13";

/** Ali's route was planned while its delivery was being cleaned. His pickups are 54 minutes north of the shop. */
async function plannedAhead(arranged) {
  const fleet = await createFleet();
  const delivery = await fleet.advance(await fleet.bookAt(18, { date: "Today" }), "cleaning", fleet.bilal);
  const pickUp = (time) => fleet.acceptAt(20, { date, time });
  const [first, second] = [await pickUp("10:00-11:00"), await pickUp("11:00-12:00")];
  await fleet.arrange([arranged({ first, second, delivery })], date);
  return {
    ...{ fleet, first, second, delivery },
    at: (time) => fleet.clock.set(`${date} ${time}`),
    holdOfDelivery: async () =>
      (await fleet.plannedDay(date)).day.stops.find(({ leg }) => leg === "delivery").hold,
    route: async () =>
      timeRoutes(await fleet.plan(date))[0].stops.map(({ stop, viaShop, lateMinutes }) => [
        stop.reference,
        viaShop,
        lateMinutes,
      ]),
  };
}

test("laundry that is ready before the van leaves keeps its place, and goes with the van", async () => {
  const { fleet, first, second, delivery, at, holdOfDelivery } = await plannedAhead((stops) => [
    stops.first,
    stops.delivery,
    stops.second,
  ]);
  at("08:00");
  await fleet.advance(delivery, "ready");
  at("09:00");
  await fleet.advance(first, "pickup_started");

  expect(await holdOfDelivery()).toBe("on_board");
  expect(await onPhoneOf(fleet.ali)).toEqual(refs(first, delivery, second));
});

test("laundry that is ready after the van has left is fetched from the shop, where that makes nothing late", async () => {
  const { fleet, first, second, delivery, at, holdOfDelivery, route } = await plannedAhead((stops) => [
    stops.first,
    stops.delivery,
    stops.second,
  ]);
  at("09:10");
  await fleet.advance(first, "pickup_started");
  expect(await holdOfDelivery()).toBeNull();

  await fleet.advance(delivery, "ready");

  expect(await route()).toEqual([
    [first.ref_no, false, 0],
    [second.ref_no, false, 0],
    [delivery.ref_no, true, 0],
  ]);
  expect(await onPhoneOf(fleet.ali)).toEqual(refs(first, second, delivery));
});

test("laundry that has missed its place does not go ahead of the stops that are due", async () => {
  const { fleet, first, second, delivery, at } = await plannedAhead((stops) => [
    stops.delivery,
    stops.first,
    stops.second,
  ]);
  at("10:05");

  await fleet.advance(delivery, "ready");

  const onPhone = await onPhoneOf(fleet.ali);
  expect([onPhone[0], onPhone.toSorted()]).toEqual([first.ref_no, refs(first, second, delivery).toSorted()]);
});

test.each([
  ["before it leaves goes with it", "08:00", false],
  ["once it has left is fetched from the shop", "09:30", true],
])("a delivery that is given to a van from another screen %s", async (_, time, viaShop) => {
  const { fleet, first, delivery, at, route } = await plannedAhead((stops) => [stops.first, stops.second]);
  const steps = {
    [time]: async () => assign(fleet, await fleet.advance(delivery, "ready"), "delivery", fleet.ali),
    "09:00": () => fleet.advance(first, "pickup_started"),
  };

  for (const when of Object.keys(steps).toSorted()) {
    at(when);
    await steps[when]();
  }

  expect(await route()).toContainEqual([delivery.ref_no, viaShop, 0]);
});
