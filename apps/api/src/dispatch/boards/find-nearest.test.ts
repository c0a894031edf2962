import { expect, test } from "vitest";
import { partnerById } from "../../identity/partners/partner.ts";
import { findOrder } from "../../orders/records/find-orders.ts";
import { createFleet } from "../../testing/planning.ts";
import { findNearest } from "./find-nearest.ts";

test("an answer found ahead outlasts a new booking, but not a stop of its day changing hands", async () => {
  const fleet = await createFleet();
  const { db, now } = fleet.installation;
  const partner = await partnerById(db, fleet.id);
  const giveTo = (order, { id }) => fleet.act(order, { action: "assign", leg: "pickup", technicianId: id });
  const neighbour = await giveTo(await fleet.acceptAt(5), fleet.bilal);
  const order = await findOrder(db, fleet.id, (await fleet.acceptAt(5.1)).id);
  const earlier = await findNearest(db, partner, order, "pickup", now());
  expect(earlier.technicianId).toBe(fleet.bilal.id);

  await fleet.bookAt(9);
  expect(await findNearest(db, partner, order, "pickup", now(), earlier)).toBe(earlier);

  await giveTo(neighbour, fleet.ali);
  expect((await findNearest(db, partner, order, "pickup", now(), earlier)).technicianId).toBe(fleet.ali.id);
});
