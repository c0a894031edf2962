import type { LegKind } from "./leg-kind.ts";

export type Addresses<Place> = { address: Place | null; deliveryAddress?: Place | null };

/** Where the van calls. Laundry goes back to where it came from, unless the order says otherwise. */
export function legAddress<Place>(
  { address, deliveryAddress }: Addresses<Place>,
  kind: LegKind,
): Place | null {
  return (kind === "delivery" && deliveryAddress) || address;
}
