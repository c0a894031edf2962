import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { morningRound } from "../../testing/morning-round.ts";

const atRisk = async ({ owner }) => (await dataOf(owner.get("/api/stops-at-risk"))).stops;

test.each([true, false])(
  "a stop is flagged before it misses its slot, until it is overdue (planned: %s)",
  async (planned) => {
    const round = await morningRound({ planned });
    round.at("09:00");
    expect(await atRisk(round)).toEqual([]);

    round.at("10:30");
    expect(await atRisk(round)).toEqual([
      { orderId: round.stops[2].id, leg: "pickup", expectedAt: "2027-01-12T08:05:00.000Z" },
    ]);

    round.at("11:59");
    expect(await atRisk(round)).toHaveLength(3);
    round.at("12:00");
    expect(await atRisk(round)).toEqual([]);
  },
);

test("another laundry sees no flag of ours, and a free driver clears it", async () => {
  const round = await morningRound();
  round.at("10:30");
  expect(await atRisk(round)).toHaveLength(1);
  expect(await atRisk(await createLaundry({ at: "2027-01-12 10:30" }))).toEqual([]);

  await round.give(round.stops[2], "pickup", round.bilal);

  expect(await atRisk(round)).toEqual([]);
});
