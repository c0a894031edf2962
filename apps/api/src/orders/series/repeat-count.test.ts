import { expect, test } from "vitest";
import { dataOf } from "../../testing/client.ts";
import { createLaundry } from "../../testing/laundry.ts";
import { carpet, mixedPrices, shirts } from "../../testing/prices.ts";
import { bookOccurrences } from "./book-occurrences.ts";

const [shirt, rug] = mixedPrices;
const dearerShirt = { ...shirt, priceFils: 1100 };

test.each([
  ["is dearer", [dearerShirt, { ...rug, priceFils: 1400 }], 105, false],
  ["has left the list", [dearerShirt], 90, true],
  ["is now priced by the piece", [dearerShirt, { ...rug, unit: "piece", priceFils: 15_000 }], 90, true],
])(
  "a series repeats its count at today's rates, without notes, when a carpet %s",
  async (_, priceList, amount, flagged) => {
    const laundry = await createLaundry({ settings: { priceList: mixedPrices } });
    const items = [{ ...shirts(5), note: "Ink on a cuff" }, carpet];
    await laundry.book({ frequency: "weekly", items }, laundry.integrator);
    await dataOf(laundry.owner.patch("/api/settings", { priceList }));

    laundry.clock.set("2027-01-12 00:05");
    await bookOccurrences.run(laundry.installation);

    const [next] = await laundry.orders();
    expect(next).toMatchObject({
      pickup_date: "2027-01-19",
      counted_by_customer: true,
      lines: [
        { quantity: 5, amount: 55, note: "" },
        { quantity: 7.5, unit: "m2", amount },
        { id: "wash-fold" },
      ],
    });
    expect(next.flags.includes("no_longer_offered")).toBe(flagged);
  },
);
