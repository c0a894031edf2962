import { dataOf } from "../../apps/api/src/testing/client.ts";

/** Gives a driver today's pickups, so many steps of 1.1 km north of the shop. Each 10 take 27 minutes to drive. */
export async function givePickups(laundry, driver, steps, time = "09:00-12:00") {
  await dataOf(laundry.owner.patch("/api/planner/settings", { shop: { lat: 25.1, lng: 55.2 } }));
  const orders = [];
  for (const step of steps) {
    const location = { lat: 25.1 + step / 100, lng: 55.2 };
    const address = { street: `Villa ${step}`, area: "Jumeirah", details: "Blue gate", location };
    const order = await laundry.book({ pickupDetails: { date: "Today", time }, address }, laundry.integrator);
    await laundry.act(order, "accept");
    orders.push(await laundry.act(order, { action: "assign", leg: "pickup", technicianId: driver.id }));
  }
  return orders;
}
