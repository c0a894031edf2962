import type { Address } from "../addresses/address.ts";
import { type Addresses, legAddress } from "../scheduling/leg-address.ts";
import type { LegKind } from "../scheduling/leg-kind.ts";
import type { OrderView } from "./order-view.ts";

type Shown = Pick<OrderView, "address" | "delivery_address">;

/** A leg's address, from an order as the API shows it. */
export function shownAddress(order: Shown, kind: LegKind): Address | null {
  return legAddress(addressesOf(order), kind);
}

export function addressesOf({ address, delivery_address }: Shown): Addresses<Address> {
  return { address, deliveryAddress: delivery_address };
}
