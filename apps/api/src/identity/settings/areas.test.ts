import { expect, test } from "vitest";
import { booking } from "../../testing/bookings.ts";
import { createLaundry } from "../../testing/laundry.ts";

const hatta = { emirate: "dubai", name: "Hatta Hills", latitude: 24.8, longitude: 56.12 };
const bookIn = (client, area) =>
  client.post("/api/orders", booking({ address: { street: "Villa 4", area } }));
const named = (areas, name) => areas.find((area) => area.name === name);

test("everywhere is served until an area is switched off; staff can still book there", async () => {
  const { owner, customer } = await createLaundry();
  const { id } = named((await customer.get("/api/areas")).data, "Dubai Marina");
  expect((await bookIn(customer, "Nowhere listed")).status).toBe(201);

  await owner.patch("/api/areas", { served: { [id]: false } });

  expect(await bookIn(customer, "Dubai Marina")).toMatchObject({ status: 400, field: "address.area" });
  expect((await bookIn(customer, "Nowhere listed")).status).toBe(400);
  expect((await bookIn(customer, "Abu Hail")).status).toBe(201);
  expect((await bookIn(owner, "Dubai Marina")).status).toBe(201);
});

test("a laundry adds, renames and removes an area of its own", async () => {
  const [{ owner }, theirs] = [await createLaundry(), await createLaundry()];
  const path = `/api/areas/${named((await owner.post("/api/areas", hatta)).data, "Hatta Hills").id}`;

  expect((await owner.post("/api/areas", hatta)).error).toBe("Hatta Hills, Dubai is already in the list");
  expect((await theirs.owner.delete(path)).status).toBe(404);
  expect(named((await owner.put(path, { ...hatta, name: "Hatta Dam" })).data, "Hatta Dam").served).toBe(true);
  expect(named((await owner.delete(path)).data, "Hatta Dam")).toBeUndefined();
});

test("swapped coordinates are refused, and a shipped area cannot be removed", async () => {
  const { owner } = await createLaundry();
  const [shipped] = (await owner.get("/api/areas")).data;

  const swapped = await owner.post("/api/areas", { ...hatta, latitude: 56.12, longitude: 24.8 });

  expect(swapped).toMatchObject({ status: 400, field: "latitude" });
  expect((await owner.delete(`/api/areas/${shipped.id}`)).status).toBe(409);
});
