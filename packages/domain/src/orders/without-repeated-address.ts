import type { Address } from "../addresses/address.ts";
import { isSame } from "../merging/same.ts";
import type { Addresses } from "../scheduling/leg-address.ts";

/** Many programs always send both. Kept twice, a correction to the one would leave the delivery at the old place. */
export function withoutRepeatedAddress({
  address,
  deliveryAddress = null,
}: Addresses<Address>): Required<Addresses<Address>> {
  return { address, deliveryAddress: isSame(address, deliveryAddress) ? null : deliveryAddress };
}
