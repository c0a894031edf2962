import { randomUUID } from "node:crypto";
import { expect, test } from "vitest";
import { aliWithADelivery, delivered } from "../../testing/claims.ts";
import { dataOf } from "../../testing/client.ts";

const post = ({ laundry, order }, path, body) =>
  dataOf(laundry.owner.post(`/api/orders/${order.id}/${path}`, { key: randomUUID(), ...body }));
const officeTakes = (road, amountFils) => post(road, "payments", { method: "cash", amountFils });
const statementOf = ({ laundry, order }) => dataOf(laundry.owner.get(`/api/orders/${order.id}/statement`));
const deactivate = ({ laundry, ali }) =>
  dataOf(laundry.owner.patch(`/api/technicians/${ali.id}`, { active: false }));
const setAside = async (road, moneyTaken) =>
  dataOf(road.decide((await road.claims())[0], "set-aside", { note: "Phoned", moneyTaken }));
const acceptByMistake = async ({ laundry, order, acceptFirst }) =>
  laundry.act(order, { action: "take_back", ...(await acceptFirst()) });

test.each([
  ["reassigned", (road) => road.giveTo(road.omar)],
  ["deactivated", deactivate],
])("the claim of a driver who was %s names the office's entry of the same cash", async (_, meanwhile) => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(10_350));
  await meanwhile(road);
  await officeTakes(road, 10_350);
  await road.sendAll(taps);

  const [{ effect }] = await road.claims();
  expect(effect.recordedTwice).toMatchObject({ amountFils: 10_350, takenBy: expect.stringMatching(/Owner/) });
  await post(road, "corrections", { entryId: effect.recordedTwice.id, amountFils: 0, note: "The same" });
  expect(await road.claims()).toMatchObject([{ effect: { recordedTwice: null } }]);
  await road.acceptFirst();
  expect(await road.laundry.read(road.order)).toMatchObject({ amount_paid: 103.5, flags: [] });
  expect(await road.cashUp()).toContainEqual(["Ali", 10_350]);
});

test.each([
  { office: 10_350, door: 10_350, named: 10_350 },
  { office: 6900, door: 10_350, named: 6900 },
  { office: 10_350, door: 5000, named: 10_350 },
  { office: 2000, door: 8500, named: undefined },
  { office: 0, door: 20_000, named: undefined },
])("with no claim, $office in the office and $door at the door", async ({ office, door, named }) => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(door));
  if (office) await officeTakes(road, office);
  await road.sendAll(taps);

  expect((await road.laundry.read(road.order)).flags).toEqual(["refund_due"]);
  expect((await statementOf(road)).recordedTwice?.amountFils).toBe(named);
});

test.each([
  ["a second figure", ["arrive", delivered(5000), delivered(10_350)]],
  ["an undo and a new figure", ["arrive", delivered(5000), "undo", delivered(10_350)]],
])("%s, handed in late, stands in the place of the first or not at all", async (_, deeds) => {
  const road = await aliWithADelivery();
  const taps = road.offline(...deeds);
  await road.sendAll(taps.slice(0, 2));
  await deactivate(road);
  await road.sendAll(taps.slice(2));
  const [claim] = await road.claims();
  expect(claim.effect.struckFils).toBe(5000);

  await setAside(road, true);
  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
  for (const _ of [1, 2]) {
    await dataOf(road.decide(claim, "reopen"));
    await acceptByMistake(road);
    expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
    await setAside(road, false);
    expect(await road.cashUp()).toEqual([["Ali", 5000]]);
  }
});

test("a late undo that is accepted by mistake, and then set aside, leaves the delivery paid", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline("arrive", delivered(10_350));
  await road.sendAll([...taps, ...road.offline({ kind: "undo", tapId: taps[1].id })]);
  await acceptByMistake(road);
  expect(await road.cashUp()).toEqual([["Ali", 0]]);

  await setAside(road);
  expect(await road.cashUp()).toEqual([["Ali", 10_350]]);
  expect(await road.laundry.read(road.order)).toMatchObject({ balance_due: 0, flags: [] });
});

test("a claim shows its money as the owner has corrected it", async () => {
  const road = await aliWithADelivery();
  const taps = road.offline(delivered(20_000));
  await road.giveTo(road.omar);
  await road.sendAll(taps);
  const [{ id: entryId }] = (await statementOf(road)).entries;
  await post(road, "corrections", { entryId, amountFils: 10_000, note: "He took 100" });

  expect(await road.claims()).toMatchObject([{ payments: [{ amountFils: 10_000, recorded: true }] }]);
  await road.acceptFirst();
  expect(await road.cashUp()).toEqual([["Ali", 10_000]]);
});
