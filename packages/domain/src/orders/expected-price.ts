import { m } from "@hamper/messages";
import * as v from "valibot";
import { maxItemLines } from "../billing/itemisation.ts";
import { WeightRate } from "../catalogue/service.ts";
import { line, listOf, maxNameLength, required } from "../input/fields.ts";
import { Fils } from "../money/amount.ts";
import { BookingRates } from "./prices.ts";

const notFils = (): string => m.expected_total_invalid();

/** A total that was on screen. Zero is that of a free service. */
export const ExpectedTotal = v.pipe(
  v.number(notFils),
  v.integer(notFils),
  v.minValue(0, notFils),
  v.maxValue(2 ** 31 - 1, notFils),
);

const ServiceRate = v.object({
  id: required(line(maxNameLength)),
  priceFils: Fils,
  byWeight: v.nullish(WeightRate),
});

/** What is left out is not compared, so a misspelt rate is refused. */
const ExpectedRates = v.partial(
  v.strictObject({
    services: listOf(ServiceRate, 50),
    /** The prices of what was counted, whose rise a minimum may hide. */
    items: listOf(v.pick(ServiceRate, ["id", "priceFils"]), maxItemLines),
    /** Whose rates they were. Null is the general ones. */
    zone: v.nullable(v.object({ id: line(40) })),
    ...BookingRates.entries,
  }),
);
export type ExpectedRates = v.InferOutput<typeof ExpectedRates>;

/** The part of a booking request that says what the customer was shown. */
export const ExpectedPrice = v.object({
  expectedTotalFils: v.nullish(
    v.pipe(
      ExpectedTotal,
      v.description(
        "The estimate that the customer saw. It leaves out express and same day. Another is 409 price_changed.",
      ),
    ),
  ),
  expectedRates: v.nullish(
    v.pipe(
      ExpectedRates,
      v.description(
        "The rates that the customer saw, from GET /api/prices. A change to one that applies to this order is 409 price_changed.",
      ),
    ),
  ),
});
export type ExpectedPrice = v.InferOutput<typeof ExpectedPrice>;
