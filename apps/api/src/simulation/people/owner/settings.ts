import type { Service } from "@hamper/domain/catalogue/service";
import { settingsPage } from "./settings-page.ts";

/** They must leave the orders and documents that exist as they are. Odd amounts make the rounding work. */
export const settings = settingsPage(
  "settings",
  0.03,
  {
    raisePrices: ({ services, priceList }) => ({
      services: services.map(dearer),
      priceList: priceList?.map((item) => ({ ...item, priceFils: item.priceFils + 75 })),
    }),
    changeDeliveryFee: (_, { random }) => ({ deliveryFeeFils: random.pick([0, 725, 1500, 2500]) }),
    changeMinimum: (_, { random }) => ({ minimumOrderFils: random.pick([0, 3333, 5000, 7500]) }),
    changeFreeDelivery: (_, { random }) => ({ freeDeliveryAboveFils: random.pick([null, 6500, 9000]) }),
    changeExpressRate: (_, { random }) => ({ expressPercent: random.pick([0, 25, 33, 75, 100]) }),
    switchVat: ({ trn }) => ({ trn: trn ? "" : "100000000000003", invoiceAddress: "Al Quoz, Dubai" }),
    hideOrShowService: ({ services }) => ({
      services: services.map((each) =>
        each.id === "ironing-only" ? { ...each, hidden: !each.hidden } : each,
      ),
    }),
    emailDocuments: ({ messageChannels }) => ({
      messageChannels: { ...messageChannels, delivered: messageChannels.delivered?.length ? [] : ["email"] },
    }),
    movePremises: (_, { random }) => ({
      invoiceAddress: `Warehouse ${1 + random.below(99)}, Al Quoz, Dubai`,
    }),
  },
  {
    addAndDeleteService: {
      chance: 0.03,
      when: () => true,
      async run({ services }, { api, random }): Promise<void> {
        const { id: _, ...copy } = random.pick(services);
        const added = await api("POST /api/settings/services", {
          body: { ...copy, name: `Service ${random.below(9999)}` },
        });
        await api("DELETE /api/settings/services/:id", { params: { id: added.services.at(-1)?.id ?? "" } });
      },
    },
  },
);

function dearer({ terms, ...service }: Service): Service {
  const raised = (flow: keyof typeof terms): Service["terms"]["five-step"] => ({
    ...terms[flow],
    priceFils: terms[flow].priceFils + 75,
  });
  return { ...service, terms: { "seven-step": raised("seven-step"), "five-step": raised("five-step") } };
}
