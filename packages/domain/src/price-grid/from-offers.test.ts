import { expect, test } from "vitest";
import { defaultServices } from "../catalogue/default-services.ts";
import { fromOffers } from "./from-offers.ts";

test("only a counted garment that costs something sets a From, and never that of a service priced by weight", () => {
  const list = [
    ["wash-fold", 500, "piece"],
    ["clean-iron", 0, "piece"],
    ["clean-iron", 900, "piece"],
    ["clean-iron", 800, "pair"],
    ["ironing-only", 700, "piece"],
    ["duvets-bulky", 1200, "m2"],
    ["sneakers-cleaning", 8900, "pair"],
  ].map(([serviceId, priceFils, unit]) => ({ serviceId, priceFils, unit }));

  const offers = fromOffers(defaultServices, list);

  expect(offers.map(({ service, terms }) => [service.id, terms["five-step"]])).toEqual([
    ["clean-iron", { priceFils: 800, turnaroundDays: 1 }],
    ["sneakers-cleaning", { priceFils: 8900, turnaroundDays: 5 }],
  ]);
});
