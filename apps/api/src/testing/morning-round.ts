import { dataOf } from "./client.ts";
import { holderOf } from "./order-link.ts";
import { createFleet } from "./planning.ts";

/** The day on which Ali is to collect from three customers, 10, 20 and 30 steps north, all between 09:00 and 12:00. */
export async function morningRound({ planned = true, ...options } = {}) {
  const fleet = await createFleet(options);
  const orders = [];
  for (const steps of [10, 20, 30]) orders.push(await fleet.acceptAt(steps, { time: "09:00-12:00" }));
  if (planned) await fleet.arrange([orders]);
  else for (const order of orders) await give(order, "pickup");

  function give(order, leg, { id } = fleet.ali) {
    return fleet.act(order, { action: "assign", leg, technicianId: id });
  }
  return {
    ...fleet,
    stops: orders,
    give,
    at: (time) => fleet.clock.set(`2027-01-12 ${time}`),
    seenAt: (steps, changes, by = fleet.ali) =>
      dataOf(
        by.put("/api/van/position", {
          lat: 25.1 + steps / 100,
          lng: 55.2,
          accuracyMetres: 20,
          ageMs: 0,
          ...changes,
        }),
      ),
    tracking: (order) => dataOf(holderOf(fleet, order).get("/tracking")),
  };
}
