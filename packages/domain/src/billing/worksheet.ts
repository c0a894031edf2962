import * as v from "valibot";
import { SameDay } from "../catalogue/same-day.ts";
import { WeightRate } from "../catalogue/service.ts";
import { sameDayPromises } from "../catalogue/speed.ts";
import { units } from "../pricing/unit.ts";

const rate = {
  id: v.string(),
  name: v.string(),
  nameAr: v.string(),
  service: v.optional(v.object({ id: v.string(), name: v.string(), nameAr: v.string() })),
  priceFils: v.number(),
  unit: v.optional(v.picklist(units)),
  byWeight: v.nullable(WeightRate),
};

const End = v.object({ mode: v.picklist(["van", "counter"]) });

/** What the Itemise dialog starts from, and all that it needs to show the total as it is typed. */
export const Worksheet = v.object({
  version: v.number(),
  /** Those of the services, and of what is counted. It is read at every change, so the price list is not in it. */
  rates: v.array(v.object({ ...rate, serviceId: v.string() })),
  askAboveFils: v.nullable(v.number()),
  /** The most that can be billed without asking: that, or what the customer has agreed to since. */
  allowedFils: v.nullable(v.number()),
  priced: v.object({
    services: v.array(
      v.object({
        ...v.omit(v.object(rate), ["service", "unit"]).entries,
        nameAr: v.optional(v.string()),
        turnaroundDays: v.number(),
        unknown: v.optional(v.literal(true)),
      }),
    ),
    items: v.array(
      v.object({ ...rate, quantity: v.number(), note: v.string(), byCustomer: v.optional(v.literal(true)) }),
    ),
    quote: v.nullable(
      v.object({
        amountFils: v.number(),
        note: v.string(),
        accepted: v.boolean(),
        added: v.optional(v.array(v.object({ id: v.string(), onTop: v.nullable(v.boolean()) }))),
      }),
    ),
    discount: v.nullable(v.object({ amountFils: v.number(), reason: v.string() })),
    billed: v.boolean(),
    express: v.boolean(),
    expressPercent: v.number(),
    sameDayPromise: v.nullable(v.picklist(sameDayPromises)),
    sameDay: v.nullable(SameDay),
    tipPercent: v.number(),
    deliveryFeeFils: v.number(),
    freeDeliveryAboveFils: v.nullable(v.number()),
    pickup: End,
    delivery: End,
    minimumOrderFils: v.number(),
  }),
});
export type Worksheet = v.InferOutput<typeof Worksheet>;
