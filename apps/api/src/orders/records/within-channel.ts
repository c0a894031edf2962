import type { OrderFilter } from "@hamper/domain/orders/order-query";
import { eq, type SQL } from "drizzle-orm";
import type { Caller } from "../../identity/access/caller.ts";
import { orders } from "./tables.ts";

/** A channel's key gets its own orders, whichever channel it asks for. */
export function withinChannel<Filter extends OrderFilter>({ channel }: Caller, filter: Filter): Filter {
  return channel ? { ...filter, channel: channel.id } : filter;
}

/** Narrows a query that joins `orders` to what this caller may see. */
export function reachedBy({ channel }: Caller): SQL | undefined {
  return channel ? eq(orders.channelId, channel.id) : undefined;
}
