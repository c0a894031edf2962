import { toAed } from "@hamper/domain/money/fils";
import { balanceDueFils } from "@hamper/domain/orders/balance";
import { referenceOf } from "@hamper/domain/orders/order";
import { stageViews } from "@hamper/domain/orders/stages";
import type { OrderFacts, OrderNames } from "@hamper/domain/webhooks/event";
import type { StoredOrder } from "../../orders/records/stored-order.ts";

export function orderFacts(order: StoredOrder): OrderFacts {
  return {
    ...orderNames(order),
    channel: channelOf(order),
    status: stageViews[order.stage].status,
    stage: order.stage,
    version: order.version,
    total_amount: toAed(order.totalFils),
    balance_due: toAed(balanceDueFils(order)),
  };
}

export function orderNames({ id, number, externalId }: StoredOrder): OrderNames {
  return { order_id: id, ref_no: referenceOf(number), external_id: externalId };
}

/** Without the laundry's settings for it. */
export function channelOf({ channel }: Pick<StoredOrder, "channel">): OrderFacts["channel"] {
  return channel && { id: channel.id, name: channel.name };
}
