import { isDeepStrictEqual } from "node:util";
import { farPin } from "@hamper/domain/addresses/far-pin";
import { withDerivedFlags } from "@hamper/domain/orders/derived-flags";
import { withFlag, withoutFlag } from "@hamper/domain/orders/flags";
import type { Order } from "@hamper/domain/orders/order";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Database } from "../../platform/database/database.ts";

/**
 * Flags a pin that is far from its area, or unflags one that no longer is. It is judged only when the pin or the
 * area is written, so a pin that the office has vouched for stays unflagged, as does an order that nobody touches.
 */
export async function checkPin(
  tx: Database,
  partnerId: string,
  order: Order,
  before?: Order,
): Promise<Order> {
  const placeOf = ({ address }: Order): unknown => [address?.area, address?.location];
  if (before && isDeepStrictEqual(placeOf(before), placeOf(order))) return order;
  const isFar = order.address?.location && farPin(await areasOf(tx, partnerId), order.address);
  return isFar ? withDerivedFlags(withFlag(order, "pin_far")) : withoutFlag(order, "pin_far");
}
