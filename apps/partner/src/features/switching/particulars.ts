import { toFils } from "@hamper/domain/money/fils";
import { amountAsTyped, TypedAmount } from "@hamper/domain/money/typed-amount";
import type { OrderView } from "@hamper/domain/orders/order-view";
import { describedId } from "@hamper/domain/switching/carried-work";
import type { ShopStage } from "@hamper/domain/switching/old-order";
import { anyTime } from "@hamper/domain/time/describe-time";
import * as v from "valibot";

/** What the old system says of an order, as it is typed. */
export type TypedParticulars = {
  ticket: string;
  receivedDate: string;
  promisedDate: string;
  promisedTime: string;
  stage: ShopStage;
  collects: boolean;
  serviceIds: string[];
  description: string;
  totalFils: string;
  paidFils: string;
};

const blankAs = <Blank>(blank: Blank): v.GenericSchema<string, number | Blank> =>
  v.lazy((typed) =>
    String(typed).trim()
      ? TypedAmount
      : v.pipe(
          v.string(),
          v.transform(() => blank),
        ),
  );

/** In place of a request's amounts. A blank total is no bill yet. */
export const typedAmounts = { totalFils: v.optional(blankAs(null)), paidFils: v.optional(blankAs(0)) };

export function particularsOf(order: OrderView, paidFils: number): TypedParticulars {
  return {
    ticket: order.ticket ?? "",
    receivedDate: order.pickup_date,
    promisedDate: order.delivery_date,
    promisedTime: order.delivery_time === anyTime ? "" : order.delivery_time,
    stage: order.stage === "cleaning" || order.stage === "ready" ? order.stage : "received",
    collects: order.delivery_leg.mode === "counter",
    serviceIds: order.services.map(({ id }) => id).filter((id) => id !== describedId),
    description: order.services.find(({ id }) => id === describedId)?.name ?? "",
    totalFils: order.total_is_estimate ? "" : amountAsTyped(toFils(order.total_amount)),
    paidFils: paidFils ? amountAsTyped(paidFils) : "",
  };
}
