import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { aliOnTheRoad } from "../../testing/driving.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { loadedBags } from "./tables.ts";

/** Ali has collected three bags, which are clean and due today. It is 08:00. */
async function aliAtTheShop() {
  const road = await aliOnTheRoad();
  const { laundry, ali, order, press, stops } = road;
  await press("start");
  await press({ kind: "complete", bagCount: 3 });
  const { delivery_date: day } = await laundry.advance(order, "ready");
  laundry.clock.set(`${day} 08:00`);
  const check = (bags, changes, by = ali) =>
    by.put(`/api/van/bags/${order.id}`, { attempt: 1, bags, checkedAt: +laundry.clock.now(), ...changes });
  return {
    ...road,
    day,
    check,
    inVan: async (by) => (await stops(by)).findLast(({ leg }) => leg === "delivery").bagsLoaded,
    lines: async () => (await laundry.history(order)).filter(({ event }) => event === "load_bags"),
    rows: () => laundry.installation.db.$count(loadedBags, eq(loadedBags.orderId, order.id)),
    giveTo: ({ id }) => laundry.act(order, { action: "assign", leg: "delivery", technicianId: id }),
  };
}

test("bags are checked in, counted short and taken out again, and a repeat adds no line", async () => {
  const { check, inVan, lines, rows } = await aliAtTheShop();
  expect(await inVan()).toBe(0);

  for (const bags of [0, 3, 3, 2]) await dataOf(check(bags));
  expect([await inVan(), await rows()]).toEqual([2, 1]);
  await dataOf(check(0));

  expect([await inVan(), await rows()]).toEqual([0, 0]);
  expect(await lines()).toMatchObject(
    [3, 2, 0].map((bagCount) => ({ actor: { name: "Ali" }, details: { bagCount, bagsExpected: 3 } })),
  );
});

test("a check made with no signal is dated when it was made, and never in the future", async () => {
  const { laundry, day, check, lines } = await aliAtTheShop();
  const checkedAt = +laundry.clock.now();
  laundry.clock.set(`${day} 09:30`);

  await dataOf(check(2, { checkedAt }));
  await dataOf(check(3, { checkedAt: Number.MAX_SAFE_INTEGER }));

  expect((await lines()).map(({ at }) => at)).toEqual([`${day}T04:00:00.000Z`, `${day}T05:30:00.000Z`]);
});

test("loading spoils neither the driver's Undo nor the office's take-back", async () => {
  const { laundry, order, press, check, stops } = await aliAtTheShop();
  const markedReady = (await laundry.history(order)).at(-1);
  const started = await press("start", { leg: "delivery" });
  const { version } = await laundry.read(order);

  await dataOf(check(3));

  expect(await laundry.read(order)).toMatchObject({ version });
  expect((await stops()).at(-1).lastTap.id).toBe(started.id);
  expect(await press({ kind: "undo", tapId: started.id }, { leg: "delivery" })).toMatchObject({
    result: "applied",
  });
  const takeBack = { action: "take_back", eventId: markedReady.id, note: "Wrong order" };
  expect((await laundry.act(order, takeBack)).stage).toBe("cleaning");
});

test("another driver must load again, and the first driver's late check is refused", async () => {
  const { laundry, ali, check, inVan, giveTo, lines } = await aliAtTheShop();
  const omar = await laundry.hire("technician");
  await dataOf(check(3));

  await giveTo(omar);
  expect(await inVan(omar)).toBe(0);
  expect((await check(2)).code).toBe("conflict");
  await dataOf(check(3, {}, omar));
  expect(await inVan(omar)).toBe(3);

  await giveTo(ali);
  expect(await inVan()).toBe(0);
  expect(await lines()).toHaveLength(2);
});

test("a delivery that was given away by mistake, and given back, is still loaded", async () => {
  const { laundry, ali, check, inVan, giveTo } = await aliAtTheShop();
  await dataOf(check(3));

  await giveTo(await laundry.hire("technician"));
  await giveTo(ali);

  expect(await inVan()).toBe(3);
});

test("a second attempt is loaded afresh", async () => {
  const { ali, press, check, inVan, giveTo } = await aliAtTheShop();
  await dataOf(check(3));
  await press("start", { leg: "delivery" });
  await press({ kind: "fail", note: "Nobody answered" }, { leg: "delivery" });
  await giveTo(ali);

  expect(await inVan()).toBe(0);
  expect((await check(3)).code).toBe("conflict");
  await dataOf(check(3, { attempt: 2 }));
  expect(await inVan()).toBe(3);
});

test("laundry that is sent back for rework has left the van, and cannot be loaded until it is ready", async () => {
  const { laundry, order, check, inVan } = await aliAtTheShop();
  await dataOf(check(3));

  await laundry.act(order, { action: "rework", note: "A stain" });

  expect((await check(3)).code).toBe("conflict");
  await laundry.act(order, "mark_ready");
  expect(await inVan()).toBe(0);
});

test("an impossible count, and another laundry's driver, change nothing", async () => {
  const { check, rows } = await aliAtTheShop();
  const stranger = await (await createLaundry()).hire("technician");

  for (const bags of [-1, 1.5, 100, "3"]) expect((await check(bags)).code).toBe("invalid");
  expect((await check(3, {}, stranger)).status).toBe(404);

  expect(await rows()).toBe(0);
});
