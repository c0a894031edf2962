import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { givePoints, standingOf } from "../../testing/scores.ts";

async function aliWith(points, ...offered) {
  const laundry = await createLaundry();
  const ali = await laundry.hire("technician");
  await givePoints(laundry, ali, points);
  for (const reward of offered) await dataOf(laundry.owner.put(`/api/rewards/${reward}`, { offered: true }));
  return {
    laundry,
    ali,
    redeem: (reward, key = randomUUID()) => ali.post("/api/redemptions", { reward, key }),
    redemptions: async (by = laundry.owner) => (await dataOf(by.get("/api/rewards"))).redemptions,
  };
}

test("a reward must be switched on, and paid for to the point", async () => {
  const { ali, redeem } = await aliWith(1999, "apparel");

  expect(await redeem("icon")).toMatchObject({ status: 409, error: "This reward is not switched on" });
  expect(await redeem("apparel")).toMatchObject({ status: 409, error: "Your balance is 1 short" });
  expect((await standingOf(ali)).balance).toBe(1999);
});

test("a virtual reward is delivered at once and once only, and lowers the balance but not the level", async () => {
  const { ali, redeem } = await aliWith(501, "icon");

  expect([(await redeem("icon")).status, (await redeem("icon")).status]).toEqual([200, 409]);

  expect(await standingOf(ali)).toMatchObject({
    balance: 251,
    currentPoints: 501,
    level: 3,
    perks: ["icon"],
  });
});

test("a retry redeems once, and two redemptions at once cannot overspend", async () => {
  const { ali, redeem } = await aliWith(4000, "apparel");

  const retries = await Promise.all([redeem("apparel", "one"), redeem("apparel", "one")]);
  const rivals = await Promise.all([redeem("apparel"), redeem("apparel")]);

  expect([...retries, ...rivals].map(({ status }) => status).sort()).toEqual([200, 200, 200, 409]);
  expect((await standingOf(ali)).balance).toBe(0);
});

test("the laundry's managers hear of a redemption and decide it once, and declining returns the points", async () => {
  const { laundry, ali, redeem, redemptions } = await aliWith(2000, "apparel");
  const coordinator = await laundry.hire("coordinator");
  await redeem("apparel");
  const [{ id }] = await redemptions();
  const decide = async (status, by = laundry.owner) =>
    (await by.patch(`/api/redemptions/${id}`, { status })).status;

  expect(await dataOf(laundry.owner.get("/api/notifications"))).toMatchObject([{ kind: "redemption" }]);
  expect(await redemptions(coordinator)).toEqual([]);
  expect([await decide("fulfilled", ali), await decide("fulfilled", (await createLaundry()).owner)]).toEqual([
    403, 404,
  ]);
  expect([await decide("declined"), await decide("declined"), await decide("fulfilled")]).toEqual([
    200, 200, 409,
  ]);
  expect((await standingOf(ali)).balance).toBe(2000);
});

test("a decision is taken back, unless the points that it returned have been spent again", async () => {
  const { laundry, ali, redeem, redemptions } = await aliWith(2000, "apparel");
  await redeem("apparel");
  const [{ id }] = await redemptions();
  const decide = async (status) => (await laundry.owner.patch(`/api/redemptions/${id}`, { status })).status;

  expect([await decide("fulfilled"), await decide("requested"), await decide("declined")]).toEqual([
    200, 200, 200,
  ]);
  await redeem("apparel");

  expect(await decide("requested")).toBe(409);
  expect((await standingOf(ali)).balance).toBe(0);
});
