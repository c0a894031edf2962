import { isDeepStrictEqual } from "node:util";
import { farPin } from "@hamper/domain/addresses/far-pin";
import { withDerivedFlags } from "@hamper/domain/orders/derived-flags";
import { withFlag, withoutFlag } from "@hamper/domain/orders/flags";
import type { Order } from "@hamper/domain/orders/order";
import { areasOf } from "../../identity/partners/areas.ts";
import type { Database } from "../../platform/database/database.ts";

const parts = ["address", "deliveryAddress"] as const;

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
  const placeOf = (address: Order["address"]): unknown => [address?.area, address?.location];
  const written = parts.filter(
    (part) => !before || !isDeepStrictEqual(placeOf(before[part]), placeOf(order[part])),
  );
  if (written.length === 0) return order;
  // One flag stands for both addresses, so mending one must not clear it for the other.
  const pinned = (order.flags.includes("pin_far") ? parts : written).flatMap((part) =>
    order[part]?.location ? order[part] : [],
  );
  const areas = pinned.length > 0 ? await areasOf(tx, partnerId) : [];
  const isFar = pinned.some((address) => farPin(areas, address));
  return isFar ? withDerivedFlags(withFlag(order, "pin_far")) : withoutFlag(order, "pin_far");
}
