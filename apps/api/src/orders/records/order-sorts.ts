import type { OrderSortKey } from "@hamper/domain/orders/order-query";
import { stagesWhere, statuses } from "@hamper/domain/orders/stages";
import { getLocale } from "@hamper/messages/runtime";
import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import {
  byDate,
  byInstant,
  byNumber,
  byRank,
  byText,
  type Sorts,
  type SortValue,
} from "../../platform/database/sort-values.ts";
import { deliveries, pickups } from "./find-orders.ts";
import { orders } from "./tables.ts";

const stagesByStatus = statuses.map((status) => stagesWhere((views) => views.status === status));

/** For any list that joins `orders`. "pickup" and "delivery" need that leg joined too. */
export function orderSorts(): Sorts<OrderSortKey> {
  const { contact } = orders;
  return {
    reference: [byNumber(orders.number)],
    created: [byInstant(orders.createdAt)],
    customer: [byText(sql`trim(concat(${contact} ->> 'firstName', ' ', ${contact} ->> 'lastName'))`)],
    service: [byText(sql`concat_ws(' ', ${serviceName(0)}, ${serviceName(1)}, ${serviceName(2)})`)],
    pickup: bySlot(pickups),
    delivery: bySlot(deliveries),
    total: [byNumber(orders.totalFils)],
    status: [byRank(orders.stage, stagesByStatus)],
  };
}

/** By the clock, which puts a slot after midnight at the end of its evening. */
export function bySlot(leg: Record<"date" | "startMinute" | "endMinute", SQLWrapper>): SortValue[] {
  return [byDate(leg.date), byNumber(leg.startMinute), byNumber(leg.endMinute)];
}

/** As the domain's `nameIn` gives it. */
function serviceName(index: number): SQL {
  const service = sql`${orders.services} -> ${sql.raw(`${index}`)}`;
  const english = sql`${service} ->> 'name'`;
  return getLocale() === "ar" ? sql`coalesce(nullif(${service} ->> 'nameAr', ''), ${english})` : english;
}
