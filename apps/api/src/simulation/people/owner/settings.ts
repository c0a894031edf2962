import type { Settings } from "@hamper/domain/partners/settings";
import { dubaiDate } from "@hamper/domain/time/dubai-time";
import { defineScreen } from "../screen.ts";

/** Changes that must leave the orders and documents that exist as they are. */
export const settings = defineScreen<Settings>({
  read: async ({ api }) => [await api("GET /api/settings")],
  label: (_, { clock }) => `settings on ${dubaiDate(clock.now())}`,
  withinMinutes: 5,
  errands: {
    raisePrices: {
      chance: 0.02,
      when: () => true,
      run({ priceList, deliveryFeeFils }, { api }): Promise<unknown> {
        const dearer = priceList.map((item) => ({ ...item, priceFils: item.priceFils + 75 }));
        return api("PATCH /api/settings", {
          body: { priceList: dearer, deliveryFeeFils: deliveryFeeFils + 100 },
        });
      },
    },
    movePremises: {
      chance: 0.02,
      when: () => true,
      run: (_, { api, random }) =>
        api("PATCH /api/settings", {
          body: { invoiceAddress: `Warehouse ${1 + random.below(99)}, Al Quoz, Dubai` },
        }),
    },
  },
});
