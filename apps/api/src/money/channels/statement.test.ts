import { expect, test } from "vitest";
import { csvOf, pagesOf } from "../../testing/books.ts";
import { channelLaundry } from "../../testing/channel-money.ts";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";

test("a channel reads its own statement and no other, and a full key reads every one of its laundry's", async () => {
  const laundry = await channelLaundry();
  const { souq, integrator } = laundry;
  const rival = await laundry.connect("Washly");
  await dataOf(laundry.take(await laundry.sell(), 1000));
  await dataOf(laundry.take(await laundry.sell(rival), 2000, {}, rival));
  const stranger = (await createLaundry()).integrator;

  for (const path of ["/api/channel-statements", "/api/channel-statements/orders"]) {
    const taken = async (client, query = "") =>
      (await dataOf(client.get(path + query))).map(({ takenFils }) => takenFils).sort();
    expect(await taken(souq)).toEqual([1000]);
    expect(await taken(integrator)).toEqual([1000, 2000]);
    expect(await taken(integrator, `?channelId=${rival.id}`)).toEqual([2000]);
    expect(await taken(stranger)).toEqual([]);
    for (const client of [souq, stranger])
      expect((await client.get(`${path}?channelId=${rival.id}`)).status).toBe(404);
  }
});

test("the orders and the CSV add up to the statement, over more than a fortnight", async () => {
  const laundry = await channelLaundry();
  await dataOf(laundry.setRate(10));
  const ahead = await laundry.book({ externalId: "SW-1" }, laundry.souq);
  const [atTheDoor] = [await laundry.sell(), await laundry.sell()];
  await dataOf(laundry.take(ahead, 6900));
  await dataOf(laundry.payOut(3000, { reference: "TRF-1" }));
  await dataOf(laundry.voidPayout((await dataOf(laundry.payOut(99))).payouts[0]));
  await laundry.moveTo(atTheDoor, "delivered");
  await laundry.moveTo(ahead, "delivered");
  laundry.clock.advance({ days: 16 });
  await dataOf(laundry.giveBack(ahead, 900));
  const period = "from=2027-01-01&to=2027-01-31";

  expect(await laundry.account(period)).toMatchObject({
    delivered: 2,
    salesFils: 12_900,
    takenFils: 6000,
    commissionFils: 1290,
    closingFils: 1710,
  });
  expect(await pagesOf(laundry.souq, `/api/channel-statements/orders?${period}&limit=1`)).toMatchObject([
    [{ id: atTheDoor.id, salesFils: 6900, takenFils: 0, commissionFils: 690 }],
    [
      {
        id: ahead.id,
        externalId: "SW-1",
        delivered: 1,
        salesFils: 6000,
        takenFils: 6000,
        commissionFils: 600,
      },
    ],
  ]);
  expect(await csvOf(laundry.owner, `/api/reports/channels.csv?${period}`)).toMatchObject([
    { Channel: "Souq Wash", Reference: ahead.ref_no, "External ID": "SW-1", "Owed (AED)": 54 },
    { Kind: "order", "Commission (AED)": 6.9, "Owed (AED)": -6.9 },
    { Kind: "payout", Reference: "TRF-1", "Payout date": "2027-01-11", "Owed (AED)": -30 },
  ]);
});
