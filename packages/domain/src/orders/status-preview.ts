import * as v from "valibot";
import { isCustomerCount } from "../pricing/customer-count.ts";
import { totalsOf } from "../pricing/totals.ts";
import { act } from "./act.ts";
import { balanceDueFils } from "./balance.ts";
import type { Circumstances } from "./circumstances.ts";
import type { Order } from "./order.ts";
import { isHandedOver, type Status } from "./stages.ts";

/** What setting a status would do besides, for the office to read first. */
export const StatusPreview = v.object({
  /** What would become the bill, if there is none yet. */
  billsFrom: v.nullable(v.picklist(["estimate", "customer_count", "quote"])),
  totalFils: v.number(),
  handsOver: v.boolean(),
  /** What the customer would owe while holding their laundry. */
  owedFils: v.number(),
});
export type StatusPreview = v.InferOutput<typeof StatusPreview>;

/** It is refused wherever the change itself would be. */
export function previewStatus(before: Order, status: Status, circumstances: Circumstances): StatusPreview {
  const after = act(before, { action: "set_status", status }, circumstances).order;
  const estimate = isCustomerCount(after.items) ? "customer_count" : "estimate";
  const source = after.quote?.accepted ? "quote" : estimate;
  return {
    billsFrom: after.billed && !before.billed ? source : null,
    totalFils: totalsOf(after.lines).totalFils,
    handsOver: isHandedOver(after.stage) && !isHandedOver(before.stage),
    owedFils: isHandedOver(after.stage) ? Math.max(0, balanceDueFils(after)) : 0,
  };
}
