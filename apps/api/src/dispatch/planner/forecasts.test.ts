import { clockText } from "@hamper/domain/time/clock";
import { dubaiMinute } from "@hamper/domain/time/dubai-time";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createFleet } from "../../testing/planning.ts";
import { vanPositions } from "../vans/tables.ts";

const morning = { time: "09:00-12:00" };
const timeOf = (at) => clockText(dubaiMinute(new Date(at)));

/** Ali drives 10 steps north and then 10 more. Each 10 is 15.6 km by road: 27 minutes at 35 km/h. A stop takes 7. */
async function twoStops() {
  const fleet = await createFleet();
  const [first, second] = [await fleet.acceptAt(10, morning), await fleet.acceptAt(20, morning)];
  await fleet.arrange([[first, second]]);
  const tracking = `/api/order-links/${second.order_link.split("/").at(-1)}/tracking`;
  return {
    fleet,
    at: async (time, action) => {
      fleet.clock.set(`2027-01-12 ${time}`);
      if (action) await fleet.act(await fleet.read(first), action);
    },
    onPhone: async () =>
      (await dataOf(fleet.ali.get("/api/stops"))).stops.flatMap(({ expectedAt }) =>
        expectedAt ? timeOf(expectedAt) : [],
      ),
    forCustomer: async () => timeOf((await dataOf(fleet.customer.get(tracking))).expectedAt),
    seenAt: (steps, accuracyMetres = 20) =>
      fleet.installation.db.insert(vanPositions).values({
        ...{ technicianId: fleet.ali.id, partnerId: fleet.id, at: fleet.clock.now() },
        ...{ lat: 25.1 + steps / 100, lng: 55.2, accuracyMetres },
      }),
  };
}

test("expected times follow the driver's taps, for the phone and the customer alike", async () => {
  const { at, onPhone, forCustomer } = await twoStops();
  expect([await onPhone(), await forCustomer()]).toEqual([["09:00", "09:34"], "09:34"]);

  await at("08:50");
  expect(await onPhone()).toEqual(["09:17", "09:51"]);

  await at("08:50", "start_pickup");
  await at("09:10");
  expect(await onPhone()).toEqual(["09:17", "09:51"]);

  await at("09:40", "complete_pickup");
  expect([await onPhone(), await forCustomer()]).toEqual([["10:07"], "10:07"]);
});

test.each([
  ["a position corrects the guess of how far a van has got", 20, ["09:37", "10:11"]],
  ["a position that is only good to kilometres does not", 5000, ["09:17", "09:51"]],
])("%s", async (_, accuracyMetres, times) => {
  const { at, onPhone, seenAt } = await twoStops();
  await at("08:50", "start_pickup");
  await at("09:10");

  await seenAt(0, accuracyMetres);

  expect(await onPhone()).toEqual(times);
});
