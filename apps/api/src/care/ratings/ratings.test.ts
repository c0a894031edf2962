import { expect, test } from "vitest";
import { createLaundry } from "../../testing/laundry.ts";
import { holderOf } from "../../testing/order-link.ts";

const delivered = async (laundry, technician) =>
  holderOf(laundry, await laundry.advance(await laundry.book(), "delivered", technician));

test("an order is rated once, and only after its delivery is confirmed", async () => {
  const laundry = await createLaundry();
  const order = await laundry.advance(await laundry.book(), "pending_confirmation");
  const link = holderOf(laundry, order);
  expect((await link.post("/rating", { stars: 5 })).status).toBe(409);

  await laundry.act(order, "confirm_delivery");
  expect((await link.post("/rating", { stars: 6 })).error).toBe("Please choose from 1 to 5 stars");
  const answers = await Promise.all([1, 2].map(() => link.post("/rating", { stars: 4, comment: "Crisp" })));

  expect(answers.map(({ status }) => status).sort()).toEqual([201, 409]);
  expect((await link.get("/tracking")).data).toMatchObject({
    canRate: false,
    rating: { stars: 4, comment: "Crisp" },
  });
});

test("a rating goes with the stops, when a take-back shows that someone else drove them", async () => {
  const laundry = await createLaundry();
  const [ali, omar] = [
    await laundry.hire("technician", { firstName: "Ali" }),
    await laundry.hire("technician", { firstName: "Omar" }),
  ];
  const order = await laundry.advance(await laundry.book(), "ready");
  await laundry.advance(order, "delivered", ali);
  await holderOf(laundry, order).post("/rating", { stars: 2 });

  for (const _ of ["confirmation", "handover"])
    await laundry.act(order, { action: "take_back", note: "It was Omar" });
  await laundry.act(order, { action: "assign", leg: "delivery", technicianId: omar.id });

  expect((await laundry.owner.get("/api/technicians")).data).toMatchObject([
    { name: "Ali", rating: null, reviews: 0 },
    { name: "Omar", rating: 2, reviews: 1 },
    { name: "Technician", rating: 2, reviews: 1 },
  ]);
});

test("rating closes 14 days after the handover", async () => {
  const laundry = await createLaundry();
  const link = await delivered(laundry);

  laundry.clock.advance({ days: 14, seconds: -1 });
  expect((await link.get("/tracking")).data.canRate).toBe(true);
  laundry.clock.advance({ seconds: 1 });

  expect((await link.post("/rating", { stars: 5 })).error).toBe(
    "An order can be rated for 14 days after its delivery",
  );
});

test("ratings are filtered by stars and technician, and feed the Technicians table", async () => {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician", { firstName: "Ali" });
  const omar = await laundry.hire("technician", { firstName: "Omar" });
  for (const [technician, stars] of [
    [ali, 5],
    [ali, 4],
    [omar, 2],
  ]) {
    await (await delivered(laundry, technician)).post("/rating", { stars });
  }
  const read = async (path) => (await laundry.owner.get(path)).data;

  expect((await read("/api/ratings")).map(({ stars }) => stars)).toEqual([2, 4, 5]);
  expect(await read("/api/ratings?stars=2")).toMatchObject([{ technicians: [{ name: "Omar" }] }]);
  expect(await read(`/api/ratings/summary?technicianId=${ali.id}`)).toMatchObject({ count: 2, average: 4.5 });
  expect(await read("/api/technicians")).toMatchObject([
    { name: "Ali", rating: 4.5, reviews: 2 },
    { name: "Omar", rating: 2, reviews: 1 },
  ]);
  const news = (await read("/api/notifications")).filter(({ kind }) => kind === "rating");
  expect(news).toMatchObject([{ details: { stars: 2 } }]);
  expect((await ali.get("/api/ratings")).status).toBe(403);
  expect((await (await createLaundry()).owner.get("/api/ratings")).data).toEqual([]);
});
