import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a customer needs a served area, and a pin that is not in an unserved one", async () => {
  const laundry = await createLaundry();
  const areas = await dataOf(laundry.customer.get("/api/areas"));
  const served = Object.fromEntries(areas.map(({ id, emirate }) => [id, emirate === "dubai"]));
  await dataOf(laundry.owner.patch("/api/areas", { served }));
  const book = (address) => laundry.customer.post("/api/orders", booking({ address }));
  const marina = { street: "Marina Gate 1", area: "Dubai Marina" };

  expect(await book({ street: "Yas Mall, Yas Island" })).toMatchObject({
    status: 400,
    field: "address.area",
  });
  expect(await book({ ...marina, location: { lat: 24.49, lng: 54.605 } })).toMatchObject({
    status: 400,
    field: "address.location",
  });
  expect(await laundry.orders()).toEqual([]);
  expect((await book({ ...marina, location: { lat: 25.08, lng: 55.14 } })).status).toBe(201);
});
